"""YouTube's own caption formats: json3, and the XML that it calls timedtext (srv1 to srv3)."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...text.source import Source
from ..accounting import left_out
from ..fields import get, label, seconds, series
from ..xml import local_name, parse_xml
from .cue import Cue, MarkedCue, Run, without_copies
from .markup import parsed
from .speech import spoken

ROOTS = ("transcript", "timedtext")
# A pen's "rb" for the brackets around a reading aid, and for the aid above or below its word.
_READING_AIDS = ("2", "4", "5", "6")
# Zero-width spaces pad styled captions. Between letters they part the words of Thai.
_PADDING = re.compile(r"(?<!\S)\u200b+|(?<!\u200b)\u200b+(?!\S)")


def read_events(events: list[Any], pens: list[Any]) -> Source:
    aids = {str(n) for n, pen in enumerate(pens) if label(get(pen, "rbRuby")) in _READING_AIDS}
    cues = []
    for event in events:
        start = seconds(get(event, "tStartMs"), 1000) or 0.0
        runs = [
            Run(text, start=_after(start, get(seg, "tOffsetMs")) or start)
            for seg in series(event, "segs")
            if isinstance(text := get(seg, "utf8"), str) and label(get(seg, "pPenId")) not in aids
        ]
        cues.append(Cue(start, _after(start, get(event, "dDurationMs")), runs))
    return _spoken(cues)


def read_timedtext(text: str) -> Source:
    if not text.strip():
        return Source("")
    root = parse_xml(text)
    name = local_name(root.tag)
    captions = list(_captions(root))
    has_times = all("start" in each.attrib or "t" in each.attrib for each in captions)
    if name not in ROOTS or not has_times or (not captions and "".join(root.itertext()).strip()):
        raise ParabreakError(
            "This XML is not YouTube's timedtext. The XML that is read is TTML, timedtext, "
            "hOCR, ALTO and PAGE."
        )
    aids = {pen.get("id") for pen in root.iter("pen") if pen.get("rb") in _READING_AIDS}
    left_out(_outside_captions(root), "it is outside the captions")
    return _spoken([_cue(caption, aids) for caption in captions])


def _spoken(cues: list[Cue]) -> Source:
    cues = [
        cue._replace(runs=[run._replace(text=_PADDING.sub("", run.text)) for run in cue.runs])
        for cue in cues
    ]
    return spoken(without_copies(_without_idle_times(cues)))


def _is_caption(element: Element) -> bool:
    return local_name(element.tag) in ("p", "text")


def _captions(element: Element) -> Iterator[Element]:
    for child in element:
        yield from [child] if _is_caption(child) else _captions(child)


def _outside_captions(element: Element) -> Iterator[str | None]:
    yield element.text
    for child in element:
        if not _is_caption(child):
            yield from _outside_captions(child)
        yield child.tail


def _cue(caption: Element, aids: set[str | None]) -> Cue:
    if "start" in caption.attrib:
        start = seconds(caption.get("start")) or 0.0
        end = _after(start, caption.get("dur"), per_second=1)
    else:
        start = seconds(caption.get("t"), 1000) or 0.0
        end = _after(start, caption.get("d"))
    runs = [Run(caption.text or "")]
    for child in caption:
        if local_name(child.tag) == "br":
            runs.append(Run("\n"))
        elif child.get("p", "") not in aids:
            runs.append(
                Run("".join(child.itertext()), start=_after(start, child.get("t")) or start)
            )
        runs.append(Run(child.tail or ""))
    cue = Cue(start, end, [run for run in runs if run.text])
    # The two older versions hold HTML, and so are escaped twice.
    return cue if local_name(caption.tag) == "p" else parsed(MarkedCue(start, end, cue.text))


def _after(start: float, offset: Any, per_second: int = 1000) -> float | None:
    delay = seconds(offset, per_second)
    return None if delay is None else round(start + delay, 3)


def _without_idle_times(cues: list[Cue]) -> list[Cue]:
    """Written captions are cut into runs for their styles, and time no words."""
    if any(run.start not in (None, cue.start) for cue in cues for run in cue.runs):
        return cues
    return [cue._replace(runs=[Run(cue.text)]) for cue in cues]
