"""TTML and its forerunner DFXP."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from ..accounting import left_out
from ..xml import local_attributes, local_name, parse_xml
from .cue import Cue, Run
from .speech import spoken
from .ttml_clock import Clock

# Descriptions of the document, and embedded pictures, sounds and fonts.
_NOT_SPOKEN = {
    *["metadata", "desc", "title", "copyright", "agent", "item", "information", "profile"],
    *["set", "animate", "image", "audio", "data"],
}
_READING_AIDS = ("text", "textContainer", "delimiter")
_LONGEST_NAME = 200


def read_ttml(text: str) -> Source:
    if not text.strip():
        return Source("")
    root = parse_xml(text, "TTML")
    if local_name(root.tag) != "tt":
        raise ParabreakError("This is XML but not TTML. Name its format with --from.")
    parameters = local_attributes(root)
    document = _Document(root)
    document.walk(root, _Context(keeps_lines=parameters.get("space") == "preserve"), None)
    left_out(document.strays, "it is outside the captions")
    start_code = root.findtext(".//{*}documentStartOfProgramme", "").strip()  # EBU-TT's
    lead = document.clock.seconds(start_code) if start_code else document.lead
    cues = _moved_back(_by_language(document.cues), lead)
    return spoken(cues, language_code(parameters.get("lang")))


class _Context(NamedTuple):
    """What an element inherits."""

    start: float = 0.0
    end: float | None = None
    is_timed: bool = False
    is_timed_word: bool = False
    speaker: str | None = None
    keeps_lines: bool = False
    lang: str | None = None


class _Document:
    def __init__(self, root: Element) -> None:
        self.cues: list[tuple[str | None, Cue]] = []
        self.strays: list[str | None] = []
        self.lead = 0.0
        """The time code at which the film starts."""
        self.clock = Clock(local_attributes(root))
        self._names = _agent_names(root)
        self._aid_styles = _reading_aid_styles(root)

    def walk(self, element: Element, outer: _Context, runs: list[Run] | None) -> float | None:
        """Collect an element's text, and return when it ends. `runs` is None outside a caption."""
        name, attributes = local_name(element.tag), local_attributes(element)
        if name in _NOT_SPOKEN or self._is_reading_aid(attributes):
            return None
        if runs is None and name != "p" and attributes.get("begin", "").startswith("-"):
            self.lead = self.clock.seconds(attributes.pop("begin")[1:])  # as iTunes writes it
        context, own_end = self._entered(attributes, outer, in_caption=runs is not None)
        opens_caption = runs is None and name in ("p", "span")
        if opens_caption:
            runs = []
        if name in ("br", "p") and runs:
            runs.append(self._run("\n", outer._replace(keeps_lines=True)))
        self._add(element.text, context, runs)
        origin, ends = context.start, []
        for child in element:
            if (end := self.walk(child, context._replace(start=origin), runs)) is not None:
                ends.append(end)
                if attributes.get("timeContainer") == "seq":
                    origin = end
            self._add(child.tail, context, runs)
        end = max(ends, default=None) if own_end is None else own_end
        if opens_caption and runs:
            self.cues.append((context.lang, _cue(context, end, runs)))
        return end

    def _entered(
        self, attributes: dict[str, str], outer: _Context, *, in_caption: bool
    ) -> tuple[_Context, float | None]:
        """Times count from the parent's start, or in a sequence from the sibling's end."""
        start = self._time(attributes["begin"], outer) if "begin" in attributes else outer.start
        ends = [self._time(attributes["end"], outer)] if "end" in attributes else []
        if "dur" in attributes:
            ends.append(round(start + self.clock.seconds(attributes["dur"]), 3))
        is_timed = bool(ends) or "begin" in attributes
        limit = [] if outer.end is None or outer.end <= start else [outer.end]
        agents = attributes.get("agent", "").split()[:10]
        context = _Context(
            start,
            min(ends + limit, default=None),
            outer.is_timed or is_timed,
            outer.is_timed_word or (is_timed and in_caption),
            ", ".join(self._names.get(id_, id_) for id_ in agents) or outer.speaker,
            attributes["space"] == "preserve" if "space" in attributes else outer.keeps_lines,
            attributes.get("lang", outer.lang),
        )
        return context, min(ends, default=None)

    def _time(self, expression: str, outer: _Context) -> float:
        origin = 0.0 if self.clock.is_absolute(expression) else outer.start
        return round(origin + self.clock.seconds(expression), 3)

    def _add(self, text: str | None, context: _Context, runs: list[Run] | None) -> None:
        if runs is None:
            self.strays.append(text)
        elif text:
            runs.append(self._run(text, context))

    def _run(self, text: str, context: _Context) -> Run:
        text = text if context.keeps_lines else text.replace("\n", " ")
        if context.is_timed_word:
            return Run(text, context.speaker, context.start, context.end)
        return Run(text, context.speaker)

    def _is_reading_aid(self, attributes: dict[str, str]) -> bool:
        if "ruby" in attributes:
            return attributes["ruby"] in _READING_AIDS
        return not self._aid_styles.isdisjoint(attributes.get("style", "").split())


def _cue(context: _Context, implied_end: float | None, runs: list[Run]) -> Cue:
    end = implied_end if context.end is None else context.end
    starts = [run.start for run in runs if run.text.strip()]
    if starts and None not in starts:
        return Cue(min(start or 0.0 for start in starts), end, runs)
    return Cue(context.start if context.is_timed or any(starts) else None, end, runs)


def _by_language(cues: list[tuple[str | None, Cue]]) -> list[Cue]:
    """Translations share their times, and come one after the other. A quotation keeps its place."""
    tracks: dict[str | None, list[Cue]] = defaultdict(list)
    for lang, cue in cues:
        tracks[lang].append(cue)
    spans = sorted(
        (cue.start, cue.end or cue.start, lang or "") for lang, cue in cues if cue.start is not None
    )
    n_shared = sum(a[2] != b[2] and (b[0] < a[1] or a[0] == b[0]) for a, b in pairwise(spans))
    if n_shared < len(cues) / 4:
        return _in_time_order([cue for _, cue in cues])
    return [
        cue._replace(new_turn=not index)
        for track in tracks.values()
        for index, cue in enumerate(_in_time_order(track))
    ]


def _in_time_order(cues: list[Cue]) -> list[Cue]:
    """A caption without times stays behind the one before it."""
    keyed, time = [], 0.0
    for index, cue in enumerate(cues):
        time = time if cue.start is None else cue.start
        keyed.append((time, index))
    return [cues[index] for _, index in sorted(keyed)]


def _moved_back(cues: list[Cue], lead: float) -> list[Cue]:
    """Unless a caption would come before the film: some converters write the lead regardless."""
    if not lead or any(cue.start is not None and cue.start < lead for cue in cues):
        return cues

    def moved(time: float | None) -> float | None:
        return None if time is None else round(max(time - lead, 0.0), 3)

    def moved_run(run: Run) -> Run:
        return run._replace(start=moved(run.start), end=moved(run.end))

    return [
        cue._replace(start=moved(cue.start), end=moved(cue.end), runs=[*map(moved_run, cue.runs)])
        for cue in cues
    ]


def _agent_names(root: Element) -> dict[str, str]:
    return {
        local_attributes(agent).get("id", ""): name[:_LONGEST_NAME]
        for agent in root.iterfind(".//{*}agent")
        if (name := _full_name(agent))
    }


def _full_name(agent: Element) -> str:
    names = {name.get("type"): name.text or "" for name in agent.findall("{*}name")[::-1]}
    in_parts = f"{names.get('given', '')} {names.get('family', '')}".strip()
    return " ".join((names.get("full") or in_parts or agent.findtext("{*}name", "")).split())


def _reading_aid_styles(root: Element) -> set[str]:
    """The styles that make a span a reading aid, by themselves or through another style."""
    found, heirs = [], defaultdict(list)
    for style in map(local_attributes, root.iterfind(".//{*}style")):
        if style.get("ruby") in _READING_AIDS:
            found.append(style.get("id", ""))
        elif "ruby" not in style:
            for parent in style.get("style", "").split():
                heirs[parent].append(style.get("id", ""))
    for name in found:
        found += heirs.pop(name, [])
    return set(found)
