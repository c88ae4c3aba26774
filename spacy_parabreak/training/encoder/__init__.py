"""Train the encoder of `accurate` or `best`. It needs PyTorch."""
