"""What a reader knows about a text beyond its characters."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Hints:
    """Every position is the character offset at which a word begins."""

    breaks: Sequence[int] = ()
    """Where a paragraph must start, as at a change of speaker."""

    sentence_starts: Sequence[int] | None = None
    """The caller's own sentences. No other gap is considered."""

    likely_breaks: Sequence[int] = ()
    """Where a rule is all but sure of a break, although no sentence may end there."""

    needed: Sequence[tuple[int, int]] | None = None
    """The first and last offset of each stretch in which a score can matter, or None for all."""

    pauses: Sequence[tuple[int, float]] = ()
    """Seconds from the end of the word before to the start of this one, in the text's order."""

    is_timed: bool = False
    """Whether the text came with times, as speech does."""

    word_times: bool = False
    """Whether `pauses` come from the times of words, not of whole captions or segments."""
