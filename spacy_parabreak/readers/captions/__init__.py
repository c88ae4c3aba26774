"""Subtitle and caption files. Each format's module makes cues, and `speech.py` their text."""

from collections.abc import Callable

from ...text.source import Source
from .lrc import read_lrc
from .substation import read_ass
from .ttml import read_ttml
from .webvtt import read_sbv, read_srt, read_vtt
from .youtube import read_timedtext

READERS: dict[str, Callable[[str], Source]] = {
    "srt": read_srt,
    "vtt": read_vtt,
    "sbv": read_sbv,
    "ttml": read_ttml,
    "timedtext": read_timedtext,
    "ass": read_ass,
    "lrc": read_lrc,
}
