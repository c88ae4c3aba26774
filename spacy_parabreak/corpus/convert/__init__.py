"""From paragraphed documents to a corpus."""

from .files import convert_files, find_files, is_corpus_file
from .output import write_corpora
from .splits import SPLITS, split_by_group

__all__ = [
    "SPLITS",
    "convert_files",
    "find_files",
    "is_corpus_file",
    "split_by_group",
    "write_corpora",
]
