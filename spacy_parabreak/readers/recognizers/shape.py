"""How a recognizer's result is described. Every string is a path, as `fields.py` defines them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..segments import Word


class Token(NamedTuple):
    """A word, a piece of one, a space or a punctuation mark."""

    text: str
    start: float | None
    end: float | None
    speaker: str | None = None
    attaches_to: str | None = None
    """For punctuation: "previous", "next", "both" or "none"."""
    channel: str | None = None

    def as_word(self) -> Word | None:
        is_timed_word = self.attaches_to is None and self.text.strip()
        return (
            Word(self.text, self.start, self.end)
            if is_timed_word and self.start is not None
            else None
        )


@dataclass
class Utterance:
    """A recognizer's unit of speech: a segment, phrase or utterance, or a whole channel."""

    text: str
    start: float | None = None
    end: float | None = None
    speaker: str | None = None
    channel: str | None = None
    tokens: list[Token] = field(default_factory=list)
    new_turn: bool = False
    continues_word: bool = False


@dataclass(frozen=True, kw_only=True)
class Shape:
    name: str
    mark: str
    """Leads to a value only in this recognizer's results."""
    confirm: Callable[[Any], bool] | None = None
    """A further test, where no field tells."""
    utterances: str
    language: str = ""
    full_text: str = ""
    """The second copy of the text, against which the utterances are checked."""
    speaker_table: str = ""
    """Entries with a start and a speaker, where speakers are listed apart from the words."""

    # Inside an utterance.
    message: str = ""
    """Only in those messages of a live session that hold its words."""
    turn: str = ""
    """Of the messages that have the same value here, the last counts."""
    text: str = "text"
    tokens: str = "words"
    # Inside a token.
    token_text: str = "word text"
    # Inside either.
    start: str = "start"
    end: str = "end"
    duration: str = "duration"
    speaker: str = "speaker"
    channel: str = ""

    per_second: int = 1
    is_generic: bool = False
    """Many programs write this shape, each with its own keys and its own unit of time."""
    nobody: tuple[str, ...] = ()
    """What stands for an unknown speaker."""
    has_textless_utterances: bool = False
    """Silence gives an utterance without any text field."""
    has_stray_speakers: bool = False
    """Where an utterance has a speaker, its words' are unreliable at the edges of a turn."""
    counts_speakers_by_channel: bool = False
    mend: Callable[[Any, list[Any], list[Utterance]], list[Utterance]] | None = None
    """For what paths cannot say. It gets the result, its items, and an utterance for each."""
