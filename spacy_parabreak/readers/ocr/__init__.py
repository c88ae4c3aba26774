"""What OCR programs write: words in lines and blocks, with their places on the page."""

import re

from ..xml import root_name
from .tesseract import has_tesseract_header

_FORMAT_OF_ROOT = {"alto": "alto", "PcGts": "page-xml"}
_HOCR_CLASS = re.compile(
    r"<\w+\s[^<>]{0,300}?class\s?=\s?[\"']?(?:[\w -]{0,60} )?ocrx?_[a-z]", re.I
)
_HEAD_LENGTH = 50_000


def detect(text: str) -> str | None:
    head = text[:_HEAD_LENGTH]
    root = root_name(head)
    if root is None:
        return "tesseract-tsv" if has_tesseract_header(head) else None
    return _FORMAT_OF_ROOT.get(root) or ("hocr" if _HOCR_CLASS.search(head) else None)
