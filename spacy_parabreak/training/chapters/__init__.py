"""Trainers for where chapters start, for their titles, and for the word classes of both."""
