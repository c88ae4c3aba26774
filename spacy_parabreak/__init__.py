"""Turn a wall of text into paragraphs."""
