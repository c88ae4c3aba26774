"""Subtitle and caption files. Each format's module makes cues, and `speech.py` their text."""
