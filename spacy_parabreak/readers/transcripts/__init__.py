"""Transcripts that were saved as plain text, whose times and names stand among the words.

They leave the text for good only if the file's tool has signed it, or the user names its format.
Anything else is a guess, and what a guess takes out is kept in `Source.labels`.
"""

import re
from collections.abc import Callable, Container, Iterable
from functools import lru_cache, partial

from ...errors import ParabreakError
from ...text.source import Source
from ..plain import unify_line_ends
from .entries import Style, Transcript
from .styles import STYLES

_HEAD_LENGTH = 50_000
_TAIL_LENGTH = 500
# An entry's lines are joined, which printed pages, code or a table would not survive.
_DISPLAY = re.compile(
    r"\f[^\f]*\f|\n[ \t\r]*\n(?: {4}|\t)\s{0,80}\S[^\n]*\n(?: {4}|\t)|^```", re.MULTILINE
)


def signed_format(text: str) -> str | None:
    """The format of a transcript that only its tool could have written."""
    return next((name for name, each in _readings(_sample(text)).items() if each.is_signed), None)


def guess(text: str, names: Container[str] = STYLES) -> Source | None:
    """The text as a transcript with all its labels, if it reads like speech."""
    for name, sample in _readings(_sample(text)).items():
        if name in names and (fits := STYLES[name].fits) and fits(sample):
            return None if _DISPLAY.search(text) else _guessed(STYLES[name], text)
    return None


def read_paragraphs(paragraphs: Iterable[str]) -> Source | None:
    """The paragraphs of a Word file, if they are a transcript from Teams, Otter or Meet."""
    text = "\n\n".join(paragraphs)
    name = signed_format(text)
    return READERS[name](text) if name else guess(text, ("otter", "google-meet"))


def _guessed(style: Style, text: str) -> Source | None:
    """Nothing, unless the text and its labels together hold all that the file does, in order."""
    lines = _lines(text)
    transcript = style.parse(lines)
    if not (style.fits and style.fits(transcript)):  # The sample may not be like the rest.
        return None
    source = transcript.labelled_source()
    parts, done = [], 0
    for at, label in source.labels:
        parts += [source.text[done:at], label]
        done = at
    restored = "".join([*parts, source.text[done:]])
    return source if "".join(restored.split()) == "".join("".join(lines).split()) else None


def _read(style: Style, text: str) -> Source:
    transcript = style.parse(_lines(text))
    if not transcript.entries and text.strip():
        raise ParabreakError(
            f"No line here reads like {style.example!r}. If this is plain text, add --from text."
        )
    return transcript.source()


def _sample(text: str) -> str:
    """Tools sign their files at either end."""
    is_long = len(text) > _HEAD_LENGTH + _TAIL_LENGTH
    return f"{text[:_HEAD_LENGTH]}\n{text[-_TAIL_LENGTH:]}" if is_long else text


@lru_cache(maxsize=1)  # A signature is looked for first, and a guess made later.
def _readings(sample: str) -> dict[str, Transcript]:
    lines = _lines(sample)
    return {name: found for name, style in STYLES.items() if (found := style.parse(lines)).entries}


def _lines(text: str) -> list[str]:
    # Files that were joined end to end have a byte order mark in the middle.
    text = unify_line_ends(text).replace("\ufeff", "").replace("\f", "\n").rstrip("\x1a\0")
    return [line.strip() for line in text.replace("\xa0", " ").split("\n")]


READERS: dict[str, Callable[[str], Source]] = {
    name: partial(_read, style) for name, style in STYLES.items()
}
