"""What a caption shows, whatever its format."""

from typing import NamedTuple


class Run(NamedTuple):
    """A stretch of a caption in one voice. It has times only if the file times words."""

    text: str
    speaker: str | None = None
    start: float | None = None
    end: float | None = None


class Cue(NamedTuple):
    start: float | None
    end: float | None
    runs: list[Run]
    new_turn: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


def without_copies(cues: list[Cue]) -> list[Cue]:
    """A caption is drawn on several layers for its outline, or sent with two parts of a stream."""
    keys = [(c.start, c.end, c.text.strip(), frozenset(r.speaker for r in c.runs)) for c in cues]
    firsts = {key: index for index, key in reversed(list(enumerate(keys)))}
    return [cue for n, cue in enumerate(cues) if firsts[keys[n]] == n or cue.start == cue.end]


class MarkedCue(NamedTuple):
    """A cue with the tags of WebVTT and SRT still in its text."""

    start: float | None
    end: float | None
    payload: str
