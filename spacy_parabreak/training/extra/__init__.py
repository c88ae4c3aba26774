"""Text that the bundled models learn from, beyond the corpora's `train`."""
