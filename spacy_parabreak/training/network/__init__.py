"""The trainer of the bundled fast models. It streams its examples from a cache on disk."""
