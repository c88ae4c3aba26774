"""Tell a text's format: by content where that is unmistakable, and else by its extension."""

import re

from ..errors import ParabreakError
from . import ocr, transcripts
from .captions import lrc, substation, webvtt, youtube
from .formats import FORMAT_OF_SUFFIX, FORMATS
from .json_values import is_meant_as_json
from .located import warn_here
from .markdown import looks_like_markdown
from .recognizers.tables import looks_like_table
from .xml import root_name

HEAD_LENGTH = 50_000
_FORMAT_OF_ROOT = {"tt": "ttml", **dict.fromkeys(youtube.ROOTS, "timedtext")}
# Text and Markdown may open and close with these.
_HTML_IN_TEXT = re.compile(r"[abipsu]|em|strong|font|span|div|center|details|h\d|br|img|su[bp]")
_PAGE_START = re.compile(r"html|head|body|meta|article|main", re.IGNORECASE)
_BLOCK_START = re.compile(r"p|div|section|header|h\d|[ou]l|blockquote|table", re.IGNORECASE)
_BARE_PARAGRAPH = re.compile(r">[ \t\r]*\n[ \t\r]*\n[^\s<]")
_FRACTION = re.compile(r"[.,]|:\d{3}$")
_PROSE = (None, "text", "markdown")


def binary_format(data: bytes, suffix: str, given: str | None) -> str | None:
    """The binary format that the user, the first bytes or else the extension names."""
    found = next((name for name, each in FORMATS.items() if each.has_magic(data)), None)
    if given is None:
        given = found or FORMAT_OF_SUFFIX.get(suffix)
    elif found not in (None, given):
        raise ParabreakError(f"This is a {found} file, not {given}. Leave out --from.")
    return given if given in FORMATS and FORMATS[given].magic else None


def is_html(head: str, suffix: str) -> bool:
    """Whether this starts a web page, and not hOCR, or text or Markdown that has tags."""
    head, named = head.lstrip("\ufeff"), FORMAT_OF_SUFFIX.get(suffix)
    if named not in (None, "text", "xml", "html") or ocr.detect(head):
        return False
    root = root_name(head) or ""
    if named == "html" or root.lower() == "html" or re.match(r"(?i)\s*<!doctype html", head):
        return True
    if named or _PAGE_START.fullmatch(root):
        return not named
    is_closed = len(head) > HEAD_LENGTH / 4 or head.rstrip().endswith(">")
    return bool(_BLOCK_START.fullmatch(root)) and is_closed and not _BARE_PARAGRAPH.search(head)


def detect_format(text: str, suffix: str) -> str | None:
    """None for plain text, which may yet be guessed to be a transcript."""
    if is_html(text[:HEAD_LENGTH], suffix):
        return "html"
    named = FORMAT_OF_SUFFIX.get(suffix)
    head = text[:HEAD_LENGTH].lstrip()
    lines = [line.strip() for line in head.splitlines() if line.strip()]
    if not lines:
        return "text" if named in (None, "xml", "jsonl", "table") else named
    if found := _signed_captions(head, lines, named) or _xml(text, named):
        return found
    if is_meant_as_json(text, is_named_prose=named in ("text", "markdown")):
        return "json"
    if named in (None, "text", "table") and (found := ocr.detect(text)):
        return found
    if named in (None, "text") and looks_like_table(lines):
        return "table"
    if named in (None, "text") and (found := transcripts.signed_format(text)):
        return found
    if named in _PROSE and (found := _bare_captions(lines)):
        return found
    if named not in (None, "text"):
        return "json" if named == "jsonl" else named
    return "markdown" if not named and looks_like_markdown(text) else None


def _signed_captions(head: str, lines: list[str], named: str | None) -> str | None:
    """Captions that open as nothing else does."""
    if webvtt.SIGNATURE.match(head):
        # "WEBVTT is a format for captions" is prose, unless cues follow.
        is_bare = len(lines[0].split()) == 1
        if is_bare or named not in _PROSE or any(map(_is_exact_timing, lines)):
            return "vtt"
    if len(lines) > 1 and lines[0].isdecimal() and _is_exact_timing(lines[1]):
        return "vtt" if named == "vtt" else "srt"
    if webvtt.SBV_TIMING.fullmatch(lines[0]):
        return "sbv"
    if substation.OPENING.fullmatch(next((line for line in lines if line[0] != ";"), "")):
        return "ass"
    return "lrc" if named != "markdown" and lrc.looks_like_lrc(lines[:20]) else None


def _bare_captions(lines: list[str]) -> str | None:
    """Cues without numbers, or under a title. A timetable has no fractions of a second."""
    found = [index for index, line in enumerate(lines) if _is_exact_timing(line)]
    if not found:
        return None
    is_numbered = found[0] and lines[found[0] - 1].isdecimal()
    is_quoted = any(line.startswith(("```", "~~~")) for line in lines[: found[0]])
    if not found[0] or (found[0] < 5 and not is_quoted and is_numbered and len(found) > 1):
        return "srt"
    if found[0] < 5 and not is_quoted:
        warn_here(
            "This may be captions, but their times were kept as words. "
            "--from srt reads it as captions, and --from text ends this warning."
        )
    return None


def _is_exact_timing(line: str) -> bool:
    match = webvtt.TIMING.fullmatch(line)
    if not match or not (":" in match[1] or re.search(r"\.\d{3}$", match[1])):
        return False
    return bool(_FRACTION.search(match[1])) or match[1].startswith("00:00:")


def _xml(text: str, named: str | None) -> str | None:
    """The format of XML. XML of no known format is refused, and never read as prose."""
    root = root_name(text)
    if named == "markdown" and not text.lstrip().startswith("<?xml"):
        return None
    if root is not None:
        if found := ocr.detect(text):
            return found
        is_closed = re.search(
            rf"(?:[/:]{re.escape(root)}\s*|/)>[\s\x1a]*$", text[-1000:], re.IGNORECASE
        )
        is_declared = text.lstrip()[:9].lower().startswith(("<?xml", "<!doctype"))
        has_namespace = re.match(r"[^>]*xmlns", text[:HEAD_LENGTH])
        is_whole = is_closed and (root == "tt" or not _HTML_IN_TEXT.fullmatch(root.lower()))
        if named not in _PROSE or is_declared or has_namespace or is_whole:
            if root in _FORMAT_OF_ROOT:
                return _FORMAT_OF_ROOT[root]
            if named in (*_PROSE, "xml"):
                raise _unknown_xml()
    if named == "xml" or (root is None and text.lstrip().startswith("<?xml")):
        raise _unknown_xml()
    return None


def _unknown_xml() -> ParabreakError:
    return ParabreakError(
        "This is not XML of a known kind. The XML that is read is TTML, YouTube's timedtext, "
        "hOCR, ALTO and PAGE. To keep its tags as text, add --from text."
    )
