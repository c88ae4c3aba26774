"""Paragraphed documents to learn from and to measure on."""
