"""Training of the best model's head. It needs the `best` extra."""
