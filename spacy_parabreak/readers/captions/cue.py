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

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class MarkedCue(NamedTuple):
    """A cue with the tags of WebVTT and SRT still in its text."""

    start: float | None
    end: float | None
    payload: str
