"""TTML and its forerunner DFXP."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from .. import limits
from ..clock import parse_clock
from ..located import excerpt
from ..segments import Segment, Word, join_segments
from ..speakers import with_speakers
from ..xml import local_attributes, local_name, parse_xml

_NUMBER = r"\d{1,20}(?:\.\d{1,20})?"
_OFFSET = re.compile(rf"({_NUMBER})(h|ms|m|s|f|t)")
_FRAMES = re.compile(r"(\d{1,6}:\d\d:\d\d)[:;](\d{1,3})(?:\.\d+)?")
_NOT_SPOKEN = {"metadata", "set", "animate", "desc", "title", "image", "audio"}


def read_ttml(text: str) -> Source:
    if not text.strip():
        return Source("")
    root = parse_xml(text, "TTML")
    if local_name(root.tag) != "tt":
        raise ParabreakError(
            "This is XML but not TTML. Export the captions as WebVTT, SRT or TTML."
        )
    reader = _Reader(_seconds_of_units(local_attributes(root)), _agents(root))
    segments = [
        segment
        for body in root
        if local_name(body.tag) == "body"
        for segment in reader.segments(body, 0.0, None, None, is_timed=False)
    ]
    return join_segments(with_speakers(segments), language_code(local_attributes(root).get("lang")))


@dataclass
class _Reader:
    seconds_of_unit: dict[str, float]
    agents: dict[str, str]

    def segments(
        self,
        element: Element,
        origin: float,
        limit: float | None,
        agent: str | None,
        is_timed: bool,
    ) -> Iterator[Segment]:
        """Times count from the parent's start, or in a sequence from the sibling's end."""
        attributes = local_attributes(element)
        start, end = self._interval(attributes, origin)
        end = limit if end is None else end
        is_timed = is_timed or bool({"begin", "end", "dur"} & attributes.keys())
        agent = self._agent(attributes) or agent
        if local_name(element.tag) == "p":
            words: list[Word] = []
            text = "".join(self._text(element, start, words))
            agent = agent or next(
                filter(None, map(self._agent, map(local_attributes, element))), None
            )
            yield Segment(text, start if is_timed else None, end, agent, words)
            return
        origin = start
        for child in element:
            if local_name(child.tag) in ("div", "p"):
                yield from self.segments(child, origin, end, agent, is_timed)
                if attributes.get("timeContainer") == "seq":
                    origin = self._interval(local_attributes(child), origin)[1] or origin

    def _text(self, element: Element, origin: float, words: list[Word]) -> Iterator[str]:
        yield (element.text or "").replace("\n", " ")
        for child in element:
            attributes = local_attributes(child)
            is_reading_aid = attributes.get("ruby") in ("text", "textContainer", "delimiter")
            if local_name(child.tag) == "br":
                yield "\n"
            elif local_name(child.tag) not in _NOT_SPOKEN and not is_reading_aid:
                start, end = self._interval(attributes, origin)
                n_words = len(words)
                text = "".join(self._text(child, start, words))
                if "begin" in attributes and len(words) == n_words and text.strip():
                    words.append(Word(text.strip(), start, end))
                yield text
            yield (child.tail or "").replace("\n", " ")

    def _agent(self, attributes: dict[str, str]) -> str | None:
        return (
            ", ".join(self.agents.get(id_, id_) for id_ in attributes.get("agent", "").split())
            or None
        )

    def _interval(self, attributes: dict[str, str], origin: float) -> tuple[float, float | None]:
        start = origin + self._seconds(attributes.get("begin", "0"))
        ends = [
            round(base + self._seconds(attributes[name]), 3)
            for name, base in (("end", origin), ("dur", start))
            if name in attributes
        ]
        return round(start, 3), min(ends, default=None)

    def _seconds(self, expression: str) -> float:
        expression = expression.strip()
        if offset := _OFFSET.fullmatch(expression):
            seconds: float | None = float(offset[1]) * self.seconds_of_unit[offset[2]]
        elif frames := _FRAMES.fullmatch(expression):
            seconds = (parse_clock(frames[1]) or 0) + int(frames[2]) * self.seconds_of_unit["f"]
        else:
            seconds = parse_clock(expression)
        if seconds is None or seconds > limits.MAX_SECONDS:
            raise ParabreakError(
                f"{excerpt(expression)} is not a TTML time. Write it as 00:01:02.500 or 62.5s."
            )
        return seconds


def _seconds_of_units(parameters: dict[str, str]) -> dict[str, float]:
    def numbers(name: str, default: str) -> list[float]:
        values = parameters.get(name, default).split()
        if len(values) != len(default.split()) or not all(
            re.fullmatch(_NUMBER, value) and float(value) for value in values
        ):
            raise ParabreakError(
                f"ttp:{name} must read like {default!r}, not {excerpt(parameters[name])}."
            )
        return [float(value) for value in values]

    numerator, denominator = numbers("frameRateMultiplier", "1 1")
    frame = denominator / numerator / numbers("frameRate", "30")[0]
    if "frameRate" in parameters and "tickRate" not in parameters:
        tick = frame / numbers("subFrameRate", "1")[0]
    else:
        tick = 1 / numbers("tickRate", "1")[0]
    return {"h": 3600, "m": 60, "s": 1, "ms": 0.001, "f": frame, "t": tick}


def _agents(root: Element) -> dict[str, str]:
    return {
        local_attributes(agent).get("id", ""): name
        for agent in root.iterfind(".//{*}agent")
        if (name := " ".join(agent.findtext("{*}name", "").split()))
    }
