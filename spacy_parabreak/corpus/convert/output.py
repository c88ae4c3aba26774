"""Write corpus files."""

import gzip
import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from ...atomic import atomic_write
from ..documents import Document


def write_corpora(corpora: Mapping[Path, Sequence[Document]]) -> None:
    """No file is replaced until all are written."""
    with ExitStack() as stack:
        for path, documents in corpora.items():
            data = "".join(map(_line, documents)).encode("utf-8", "backslashreplace")
            if path.suffix == ".gz":
                data = gzip.compress(data, compresslevel=6, mtime=0)
            stack.enter_context(atomic_write(path)).write(data)


def _line(document: Document) -> str:
    row = {
        "id": document.id,
        "group": document.group,
        "title": document.title,
        "paragraphs": document.paragraphs,
        "sections": document.sections,
        "titles": document.titles or None,
        "speakers": document.speakers or None,
    }
    known = {key: value for key, value in row.items() if value is not None}
    return json.dumps(known, ensure_ascii=False) + "\n"
