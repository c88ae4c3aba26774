"""The text that `spacy train` teaches a fast model, and the bundled models made from it."""
