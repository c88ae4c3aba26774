"""From probabilities and settings to breaks."""
