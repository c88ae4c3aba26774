"""Corpora, training and packaging. Run-time code never imports from here."""
