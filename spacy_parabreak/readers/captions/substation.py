"""SubStation Alpha and Advanced SubStation Alpha (SSA and ASS).

pysubs2 ignores the Format line that gives the order of the fields, passes over lines that it does
not know without a word, and takes quadratic time to tell a drawing from text.
"""

import re

from ...errors import ParabreakError
from ...text.source import Source
from ..accounting import left_out
from ..clock import parse_clock
from ..located import LineError, excerpt
from ..plain import unify_line_ends
from .cue import Cue, Run
from .speech import spoken

OPENING = re.compile(r"\[(script info|v4\+? styles)\]", re.IGNORECASE)
_FIELDS = ("layer", "start", "end", "style", "name", "left", "right", "vertical", "effect", "text")
_OTHER_EVENTS = {"comment", "picture", "sound", "movie", "command"}
_ATTACHMENTS = {"[fonts]", "[graphics]"}
_SECTION = re.compile(r"\[[\w+ ]{1,40}\]")
_OVERRIDE = re.compile(r"(?<!\\)\{([^{}]*)\}")
_DRAWING_MODE = re.compile(r"\\p(?![a-z])[ (]{0,9}([+-]?\d{0,9})")
_ESCAPES = {r"\N": "\n", r"\n": "\n", r"\h": " ", r"\{": "{", r"\}": "}"}
_ESCAPE = re.compile(r"\\[Nnh{}]")


def read_ass(text: str) -> Source:
    fields: tuple[str, ...] = _FIELDS
    section, strays = "", []
    cues: list[Cue] = []
    layers: dict[tuple[float | None, float | None, Run], str | None] = {}
    for number, line in enumerate(unify_line_ends(text).split("\n"), 1):
        line = line.strip().lstrip("\ufeff")
        kind, colon, rest = line.partition(":")
        kind = kind.strip().lower()
        # An attachment is encoded in capitals, digits and signs, so its line may be in brackets.
        is_data = section in _ATTACHMENTS and line.isupper() and line != "[EVENTS]"
        if _SECTION.fullmatch(line) and not is_data:
            section = line.lower()
        elif kind == "dialogue":
            values = dict(zip(fields, rest.split(",", len(fields) - 1), strict=False))
            cue = _cue(values, number)
            # Outlines and shadows are made by drawing one line on several layers.
            layer = values.get("layer")
            if layers.setdefault((cue.start, cue.end, cue.runs[0]), layer) == layer:
                cues.append(cue)
        elif kind == "format" and section == "[events]":
            fields = _format(rest, number)
        elif line.startswith(";") or section in _ATTACHMENTS or kind in _OTHER_EVENTS:
            continue
        elif not colon or section in ("", "[events]"):
            strays.append(line)
    if not section and not cues and text.strip():
        raise ParabreakError(
            "There are no captions here: no line starts with Dialogue:. "
            "If this is plain text, add --from text."
        )
    left_out(strays, "it is on no Dialogue line")
    return spoken(sorted(cues, key=lambda cue: cue.start or 0.0))


def _format(line: str, number: int) -> tuple[str, ...]:
    fields = tuple(name.strip().lower().replace("actor", "name") for name in line.split(","))
    if "start" not in fields or fields[-1] != "text":
        raise LineError(number, f"The Format {excerpt(line)} must name Start, and end with Text.")
    return fields


def _cue(values: dict[str, str], number: int) -> Cue:
    if "text" not in values:
        shown = excerpt(",".join(values.values()))
        raise LineError(number, f"The Dialogue {shown} has fewer fields than its Format names.")
    start, end = (_time(values[key], number) if key in values else None for key in ("start", "end"))
    speaker = " ".join(values.get("name", "").split()) or None
    return Cue(start, end, [Run(_plain(values["text"]), speaker)])


def _time(value: str, number: int) -> float:
    seconds = parse_clock(value.strip().removeprefix("-"))
    if seconds is None:
        raise LineError(number, f"{excerpt(value)} is not a time. Write it as 0:01:02.50.")
    return 0.0 if "-" in value else seconds  # shifting a file can push a time below zero


def _plain(text: str) -> str:
    """Without override tags, notes in braces and drawings."""
    first, *rest = _OVERRIDE.split(text)
    parts, is_drawing = [first], False
    for tags, part in zip(rest[::2], rest[1::2], strict=True):
        if modes := _DRAWING_MODE.findall(tags):
            is_drawing = bool(modes[-1].lstrip("+0")) and not modes[-1].startswith("-")
        parts.append(" " if is_drawing else part)
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0]], "".join(parts))
