"""Train the scorers of `accurate`, which needs PyTorch, and of `best`."""
