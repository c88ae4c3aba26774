"""Measures, significance tests and baselines. Run-time code never imports from here."""
