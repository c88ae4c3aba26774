"""The rule of all readers: each word of a file is kept, is known markup, or is named to the user.

A reader that meets text with no place in its format keeps it, refuses the file, or hands it to
`left_out`. It never just passes over it.
"""

import re
from collections import Counter
from collections.abc import Iterable

from ..text.source import Source
from ..text.words import UNSPACED
from .located import warn_here

_UNIT = re.compile(rf"(?=\w){UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})\w)+")
_SHOWN_CHARS = 300


def left_out(pieces: Iterable[str | None], reason: str) -> None:
    """Name the pieces that hold a word. `reason` completes "This text was left out because"."""
    text = " ".join(word for piece in pieces if piece for word in piece.split())
    if any(map(str.isalnum, text)):
        n_more = text.count(" ", _SHOWN_CHARS)
        more = f" and {n_more:,} more words" if n_more else ""
        warn_here(f"This text was left out because {reason}: {text[:_SHOWN_CHARS]!r}{more}.")


def check_kept(whole: str, source: Source) -> None:
    """For files that hold their text twice: name what only the copy that was not read has."""
    if "".join(whole.split()) == "".join(source.text.split()):
        return
    kept = " ".join([source.text, *(turn.speaker or "" for turn in source.turns)])
    missing = Counter(_UNIT.findall(whole.lower())) - Counter(_UNIT.findall(kept.lower()))
    left_out(missing.elements(), "it is in the file's full text but in none of its segments")
