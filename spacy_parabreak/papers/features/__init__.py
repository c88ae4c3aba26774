"""The feature groups that only the papers' systems read."""
