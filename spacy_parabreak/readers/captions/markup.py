"""The tags in a caption's text, as WebVTT defines them and other formats borrow them."""

import html
import re
from html.entities import html5

from ..clock import CLOCK, parse_clock
from .cue import Cue, MarkedCue, Run

# Only known tags are markup: Whisper and SRT leave a spoken "<" unescaped.
_CLASSES = r"(?:\.[^\s<>]{0,200})?"
_STYLE = re.compile(
    rf"</?(?:[bcius]|em|strong|ruby|r[bpt]){_CLASSES} ?>"
    rf"|</?(?:font|span|lang){_CLASSES}(?:\s[^<>]{{0,300}})?>"
    r"|<(?:[bciu]|ruby)\.[^\s<>]{0,200}\s[^<>]{0,300}>"
    r"|\{\\[^{}]{1,200}\}|\{/?[biu]\}",
    re.IGNORECASE,
)
_RUBY = re.compile(r"<ruby[.\s>](?:(?!</?ruby).)*", re.IGNORECASE | re.DOTALL)
_READING_AID = re.compile(rf"<r[pt]{_CLASSES}>(?:(?!</?r[pt]).)*", re.IGNORECASE | re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>|\[br\]", re.IGNORECASE)
_VOICE_OR_TIME = re.compile(rf"(<v{_CLASSES}(?:\s([^<>]{{0,200}}))?>)|</v>|<(?=\d+:\d\d)({CLOCK})>")
# Of the names that HTML takes without a semicolon, these are no words.
_ENTITY = re.compile(
    r"&(#[0-9]{1,8}(?:;|\b)|#[xX][0-9a-fA-F]{1,8}(?:;|\b)|\w{1,32};|(?:amp|lt|gt|nbsp|quot)\b)"
)


def parsed(cue: MarkedCue) -> Cue:
    payload = _RUBY.sub(_without_reading_aids, cue.payload)
    payload = _STYLE.sub("", _LINE_BREAK.sub("\n", payload))
    first, *rest = _VOICE_OR_TIME.split(payload)
    runs = [Run(_unescape(first))] if first else []
    voices: list[str | None] = [None]
    start = None
    for opening, name, time, text in zip(*(rest[n::4] for n in range(4)), strict=True):
        if opening:
            voices.append(" ".join(_unescape(name or "").split()) or None)
        elif time:
            start = parse_clock(time)
            # A time with no word after it is the end of the word before.
            if runs and not text.strip() and runs[-1].end is None:
                runs[-1] = runs[-1]._replace(end=start)
        elif len(voices) > 1:
            voices.pop()
        if text:
            runs.append(Run(_unescape(text), voices[-1], start))
            start = None if text.strip() else start
    return Cue(cue.start, cue.end, runs)


def _without_reading_aids(ruby: re.Match[str]) -> str:
    return _READING_AID.sub("", ruby[0])


def _unescape(text: str) -> str:
    # By itself, html.unescape would read the start of "&notes;" as the sign for "not".
    return _ENTITY.sub(
        lambda name: html.unescape(name[0]) if name[1][0] == "#" or name[1] in html5 else name[0],
        text,
    )
