"""Plain text. Its hard wraps stay until a writer unwraps them."""

import re

from ...text.source import Source
from ..cleanup import join_hyphenated

_LINE_END = re.compile(r"\r\r?\n|[\r\v\x85\u2028]")
_WHITESPACE = re.compile(r"\s{2,}|\f")
_MID_SENTENCE = re.compile(r"[\w,\-\u00ad\u0300-\u036f]")


def unify_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\u2029", "\n\n")


def read_plain(text: str) -> Source:
    # DOS ended files with this mark, and some OCR programs still do.
    text = unify_line_ends(text).rstrip("\x1a\0")
    if "\f" in text:
        text = _WHITESPACE.sub(_without_page_end, text)
    return Source(text)


def _without_page_end(match: re.Match[str]) -> str:
    """The end of a page is only the end of a line, unless a paragraph ends there too."""
    space, text = match[0], match.string
    if "\f" not in space:
        return space
    # PDF tools put a blank line before every form feed, even in the middle of a sentence.
    runs_on = match.start() and _MID_SENTENCE.match(text, match.start() - 1)
    if runs_on and text[match.end() : match.end() + 1].islower():
        return "\n"
    return "\n\n" if space.replace("\f\n", "").count("\n") > 1 else "\n"


def repaired(source: Source, *, dehyphenate: bool, drop_page_headers: bool) -> Source:
    return join_hyphenated(source) if dehyphenate else source
