"""The weights that spacy-parabreak loads for `model="accurate"`."""
