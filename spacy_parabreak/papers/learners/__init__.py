"""Learners: from a feature table to the log-odds of a break before each sentence."""
