"""SubRip and WebVTT."""

import re
from collections.abc import Iterator
from html import escape

from ...text.outline import Outline
from ...text.source import Label
from ..base import Writer, clock, one_line, require_times
from ..labels import guessed_labels, merged, turn_labels
from .cues import Cue, cues

_STYLE_CODE = re.compile(r"\{(?=\\|/?[biu]\})")
# SubRip has no escapes, so they are kept to what a player would take for markup or times.
_SUBRIP_MARKUP = re.compile(rf"<(?=[A-Za-z/]|\d+:)|(?<=--)>|&(?=#?\w+;)|{_STYLE_CODE.pattern}")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "{": "&#123;"}


class _CaptionWriter(Writer):
    is_for_one_recording = True

    def _cues(self, outline: Outline, *, with_names: bool) -> tuple[list[Cue], set[int]]:
        """Also the offsets of the turns that no label of the input names."""
        require_times(outline, "Captions")
        source = outline.source
        labels = guessed_labels(source, speakers=self.speakers)
        named = turn_labels(source, labels) if self.speakers else []
        dashes = [Label(at, "- ") for at, name in source.turns[1:] if self.speakers and not name]
        added = merged(dashes, named if with_names else [])
        return cues(outline, merged(added, labels)), {label.start_char for label in named}


class SubRipWriter(_CaptionWriter):
    """A name stands in the text, where its speaker starts."""

    suffix = ".srt"

    def document(self, outline: Outline) -> str:
        blocks = []
        for number, cue in enumerate(self._cues(outline, with_names=True)[0], 1):
            text = _escaped("\n".join(cue.lines), _SUBRIP_MARKUP)
            blocks.append(f"{number}\n{_times(cue, ',')}\n{text}\n\n")
        return "".join(blocks)


class WebVttWriter(_CaptionWriter):
    """Each cue has its speaker in a voice tag."""

    suffix = ".vtt"

    def opening(self, first: Outline) -> str:
        return "WEBVTT\n"

    def document(self, outline: Outline) -> str:
        return "".join(self._blocks(outline))

    def _blocks(self, outline: Outline) -> Iterator[str]:
        found, unnamed = self._cues(outline, with_names=False)
        turns, voice = dict(outline.source.turns), ""
        for cue in found:
            if cue.start_char in turns:
                name = turns[cue.start_char] if cue.start_char in unnamed else None
                voice = f"<v {escape(one_line(name), quote=False)}>" if name else ""
            text = _escaped(escape("\n".join(cue.lines), quote=False), _STYLE_CODE)
            yield f"\n{_times(cue, '.')}\n{voice}{text}\n"


def _escaped(text: str, markup: re.Pattern[str]) -> str:
    return markup.sub(lambda mark: _ENTITIES[mark[0]], text)


def _times(cue: Cue, point: str) -> str:
    return " --> ".join(f"{clock(ms // 1000)}{point}{ms % 1000:03}" for ms in (cue.start, cue.end))
