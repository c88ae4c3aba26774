"""Strings, or any selection of paragraphs, as a text of their own."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any

from ..errors import ParabreakError
from ..text.layout import Layout
from ..text.outline import Outline, Paragraph
from ..text.source import Block, PageStart, Source, Timing, Turn
from .passages import LINED_KINDS, indent_start


def listed(paragraphs: Iterable[Paragraph | str]) -> list[Paragraph]:
    is_series = isinstance(paragraphs, Iterable) and not isinstance(paragraphs, str)
    given = list(paragraphs) if is_series else []
    if not is_series or not all(isinstance(each, Paragraph | str) for each in given):
        raise ParabreakError("paragraphs must be the list that segment() or split() returns.")
    return [Paragraph(each, 0, 0) if isinstance(each, str) else each for each in given]


def as_outline(paragraphs: Iterable[Paragraph | str]) -> Outline:
    """Each paragraph brings along what its source says about it."""
    if isinstance(paragraphs, Outline):
        return paragraphs
    given = listed(paragraphs)
    parts: list[str] = []
    placed: list[Paragraph] = []
    found: dict[str, Any] = {k: [] for k in ("blocks", "labels", "timings", "turns", "pages")}
    kept_lines: list[int] = []
    for each in given:
        source = each._outline.source if each._outline else Source("")
        at = each.start_char if each._outline else 0
        indent = source.text[indent_start(source.text, at) : at] if each.kind in LINED_KINDS else ""
        start = (placed[-1].end_char + 2 if placed else 0) + len(indent)
        end, shift = start + len(each.text), start - at
        span = at, at + len(each.text)
        parts.append(indent + each.text)
        block = source.block_at(at)
        found["blocks"].append(
            Block(start, end, each.kind, each.level, block.depth if block else 0)
        )
        is_last = each._outline and each is each._outline[-1]
        labels = _within(source.labels, at, len(source.text) + 1 if is_last else span[1])
        found["labels"] += [one._replace(start_char=min(one[0] + shift, end)) for one in labels]
        found["timings"] += _timings(each, source, span, shift)
        if each.speaker != (placed[-1].speaker if placed else None):
            found["turns"].append(Turn(start, each.speaker))
        if each.page is not None:
            found["pages"].append(PageStart(start, each.page))
        if source.layout:
            kept_lines += [edge + shift for edge in source.layout.line_edges(*span)]
        placed.append(replace(each, start_char=start, end_char=end))
    origins = [each._outline for each in given]
    is_markdown = bool(given) and all(each and each.source.is_markdown for each in origins)
    text = "\n\n".join(parts) + ("\n" if is_markdown else "")
    joined = Source(text, is_markdown=is_markdown, layout=Layout(kept_lines=kept_lines), **found)
    return Outline(placed, joined, origins[0].lang if given and origins[0] else None)


def _timings(
    each: Paragraph, source: Source, span: tuple[int, int], shift: int
) -> Iterator[Timing]:
    if each.start is None:
        return
    inner = _within(source.timings, span[0] + 1, span[1])
    first_end = inner[0].start_char if inner else span[1]
    until = source.times(span[0], first_end)[1] if inner else each.end
    yield Timing(span[0] + shift, first_end + shift, each.start, until)
    for one in inner:
        end_char = min(one.end_char, span[1])
        yield Timing(one.start_char + shift, end_char + shift, one.start, one.at(end_char))


def _within(items: Sequence[Any], start: int, end: int) -> Sequence[Any]:
    first, stop = (bisect_left(items, at, key=itemgetter(0)) for at in (start, end))
    return items[first:stop]
