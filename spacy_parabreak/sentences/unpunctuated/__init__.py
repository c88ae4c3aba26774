"""Text without punctuation: where it stands, and where it may be cut."""
