"""What every step passes on: a source, its hints, words and paragraphs."""
