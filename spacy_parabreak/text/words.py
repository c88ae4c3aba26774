"""What counts as a word: a run between spaces, or two characters of a script that has none."""

import re
import unicodedata
from collections.abc import Sequence

UNSPACED = re.compile(
    "["
    "\u0e00-\u0eff"  # Thai, Lao
    "\u0f00-\u109f"  # Tibetan, Burmese
    "\u1780-\u17ff"  # Khmer
    "\u3001-\u30ff"  # Chinese and Japanese punctuation, kana
    "\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # Han
    "\uff01-\uff9f"  # full-width forms
    "]"
)
_UNSPACED_RUN = re.compile(f"{UNSPACED.pattern}+")
_KANA_OR_HAN = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
WORD = re.compile(r"\w+(?:['’-]\w+)*")
_UNDERLINE = re.compile(r"\n[ \t]*(?:={3,}|-{3,})\s*\Z")


def bare(text: str, between: str | None = None) -> str:
    """The text in lower case and without punctuation, as automatic captions have it.

    For part of a document, `between` is the `separator` of the whole.
    """
    return (separator([text]) if between is None else between).join(WORD.findall(text.lower()))


def is_letter(char: str) -> bool:
    """Also a digit, an accent or a vowel sign."""
    return char.isalnum() or unicodedata.category(char).startswith("M")


def without_underline(heading: str) -> str:
    return _UNDERLINE.sub("", heading)


def separator(parts: Sequence[str]) -> str:
    """What stands between these sentences or paragraphs: nothing in Chinese and Japanese."""
    n_unspaced = sum(len(_KANA_OR_HAN.findall(part)) for part in parts if not part.isascii())
    return "" if n_unspaced > sum(map(len, parts)) / 5 else " "


def joined(parts: Sequence[str]) -> str:
    return separator(parts).join(parts)


def count_words(text: str) -> int:
    if text.isascii():
        return len(text.split())
    spaced, n_runs = _UNSPACED_RUN.subn(" ", text)
    n_characters = len(text) - len(spaced) + n_runs
    return len(spaced.split()) + (n_characters + 1) // 2
