"""The catalogue, the bundled weights and the saved format."""
