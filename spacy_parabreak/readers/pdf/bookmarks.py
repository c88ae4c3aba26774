"""A file's bookmarks, which name its headings and their levels."""

import re
from itertools import islice

from pypdfium2 import PdfDocument

from ..pages.headings import Contents, key_of

_MOST = 20_000
_FLOAT = re.compile(r"(?i)(?:fig|tab|page|slide)\w* ?\.? ?\d")


def read_bookmarks(document: PdfDocument) -> Contents:
    levels = {}
    for bookmark in islice(document.get_toc(), _MOST):
        try:
            title = bookmark.get_title()
        except UnicodeDecodeError:
            continue
        target = bookmark.get_dest()
        index = target.get_index() if target else None
        if key_of(title) and not _FLOAT.match(title):
            levels[None if index is None else index + 1, key_of(title)] = bookmark.level + 1
    return levels
