"""Fine-tuning of the accurate model's transformer. It needs the `train-accurate` extra."""
