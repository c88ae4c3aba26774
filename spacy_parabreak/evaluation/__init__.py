"""Score a segmentation against a corpus: the measures, and their significance."""
