"""Transcripts that were saved as plain text, whose times and names stand among the words."""

from collections.abc import Callable
from functools import partial

from ...errors import ParabreakError
from ...text.source import Source
from ..located import warn_here
from ..plain import unify_line_ends
from .entries import Style, Verdict
from .styles import STYLES

_HEAD_LENGTH = 50_000


def detect(text: str) -> str | None:
    """The format that the text surely has. If it only may have one, a warning names that."""
    lines = _lines(text[:_HEAD_LENGTH])
    possible = None
    for name, style in STYLES.items():
        transcript = style.parse(lines)
        verdict = style.judge(transcript) if transcript.entries else Verdict.NO
        if verdict is Verdict.SURE:
            return name
        if verdict is Verdict.MAYBE:
            possible = possible or name
    if possible:
        warn_here(
            f"This may be a transcript, but its {STYLES[possible].marks} were kept as words. "
            f"--from {possible} reads it as one, and --from text ends this warning."
        )
    return None


def _read(style: Style, text: str) -> Source:
    transcript = style.parse(_lines(text))
    if not transcript.entries and text.strip():
        raise ParabreakError(
            f"No line here reads like {style.example!r}. If this is plain text, add --from text."
        )
    return transcript.source()


def _lines(text: str) -> list[str]:
    # Files that were joined end to end have a byte order mark in the middle.
    text = unify_line_ends(text).replace("\ufeff", "").replace("\f", "\n").rstrip("\x1a\0")
    return [line.strip() for line in text.replace("\xa0", " ").split("\n")]


READERS: dict[str, Callable[[str], Source]] = {
    name: partial(_read, style) for name, style in STYLES.items()
}
