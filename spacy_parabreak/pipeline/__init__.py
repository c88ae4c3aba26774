"""The spaCy component, its factory and extensions, and pipelines that hold it."""
