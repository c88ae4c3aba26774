"""Sporleder & Lapata (2006) and Filippova & Strube (2006): features, learners and studies."""
