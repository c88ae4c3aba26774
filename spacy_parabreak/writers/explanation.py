"""The page of `parabreak explain`. Its script draws the text from the data made here."""

import json
import re
from dataclasses import replace
from html import escape
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from statistics import median_high
from string import Template
from typing import Any

from ..pipeline.segmenter import Segmenter
from ..readers.segments import join_lines
from ..text.source import Source
from .base import clock
from .html import lang_attribute

_BREAK = {"blank_lines": r"\n[^\S\n]*\n\s*", "lines": r"\n\s*"}


def explanation(source: Source, segmenter: Segmenter, keep_breaks: str) -> str:
    """`keep_breaks` says which line ends are the author's breaks.

    The model does not see them, given a `segmenter` that keeps none.
    """
    authors = _authors_breaks(source, keep_breaks)
    wall = replace(source, text=re.sub(r"\s", " ", source.text), layout=None)
    gaps = segmenter.decide(wall, explains=True)
    row_of_start = {start: row for row, start in enumerate(gaps.starts.tolist())}
    units = []
    # An author may break where the splitter sees no sentence end, as after a heading.
    for start, end in pairwise([*sorted(authors | row_of_start.keys()), len(source.text)]):
        text = source.text[start:end]
        unit: dict[str, Any] = {
            "text": join_lines(text.splitlines()) + (" " if text[-1].isspace() else ""),
            "author": start in authors,
            "speaker": source.speaker_at(start),
        }
        if (seconds := source.times(start, end)[0]) is not None:
            unit["time"] = clock(seconds)
        if (row := row_of_start.get(start)) is not None:
            unit["p"] = round(float(gaps.probabilities[row]), 6)
            unit["kept"] = bool(gaps.kept[row])
            unit["chosen"] = bool(gaps.breaks[row])
            unit["evidence"] = [round(float(moves[row]), 2) for moves in gaps.evidence.values()]
        units.append(unit)
    usual_threshold = median_high(gaps.thresholds.tolist())
    data = {"threshold": usual_threshold, "groups": list(gaps.evidence), "units": units}
    page = Template(files(__package__).joinpath("explanation.html").read_text("utf-8"))
    return page.substitute(
        title=escape(Path(source.name or "Paragraphs").stem),
        lang=lang_attribute(segmenter.language(wall)),
        # No "<" may stand in a script element, where the user's "</script>" would end it.
        data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
    )


def _authors_breaks(source: Source, keep_breaks: str) -> set[int]:
    text = source.text
    if source.turns or keep_breaks not in _BREAK:
        return set()
    if source.blocks:
        pairs = pairwise(source.blocks)
        return {block.start_char for before, block in pairs if before.is_prose and block.is_prose}
    first = len(text) - len(text.lstrip())
    ends = (match.end() for match in re.finditer(_BREAK[keep_breaks], text))
    shown = source.layout.breaks if source.layout else ()
    return {end for end in (*ends, *shown) if first < end < len(text)}
