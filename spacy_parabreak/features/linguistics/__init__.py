"""What several groups read off a Doc: words, word classes, trees, connectives and people."""
