"""The stretches that no chunk crosses, and the sentences and lines that chunks are made of."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from ...text.outline import Outline, Paragraph
from ..contents import Heading, headings
from ..labels import LabelledText
from ..passages import LINED_KINDS, indent_start
from .fitting import LINE, WORD, Limit
from .packing import Unit

# Only for paragraphs that do not come from the engine, which knows the sentences.
_AFTER_STOP = re.compile(r"[.?!][\"'”’»)\]]*\s+(?=[^\sa-z])|[。？！][」』”）]*\s*(?=[^\s」』”）])")


def sections(
    outline: Outline, chosen: Sequence[Paragraph]
) -> Iterator[tuple[list[str], list[Paragraph]]]:
    """The paragraphs under each heading, with the headings above. Headings in a row open one."""
    found = {each.paragraph.start_char: each for each in headings(outline)}
    above: list[Heading] = []
    paths: dict[int, list[str]] = {}
    path: list[str] = []
    for each in outline:
        if heading := found.get(each.start_char):
            above = [*(one for one in above if one.level < heading.level), heading]
            path = [one.text for one in above]
        paths[each.start_char] = path
    section: list[Paragraph] = []
    for each in chosen:
        if section:
            last = section[-1]
            is_next = last.end_char <= each.start_char and _is_blank(outline.text, last, each)
            if not is_next or (each.start_char in found and last.kind != "heading"):
                yield paths[last.start_char], section
                section = []
        section.append(each)
    if section:
        yield paths[section[-1].start_char], section


def units(
    outline: Outline, section: list[Paragraph], labelled: LabelledText, limit: Limit
) -> list[Unit]:
    """The headings are one with what follows them, so that no chunk ends there."""
    n_headings = len(list(takewhile(lambda each: each.kind == "heading", section)))
    rest = [unit for each in section[n_headings:] for unit in _parts(outline, each, labelled)]
    if not n_headings:
        return rest
    lines = [
        Unit(labelled.forward(each.start_char), labelled.forward(each.end_char), 1.0, True)
        for each in section[:n_headings]
    ]
    if not rest:
        return lines
    first = rest[0]
    words = [word.span() for word in WORD.finditer(labelled.text, first.start, first.end)]
    is_whole = section[n_headings].kind in LINED_KINDS and limit.fits(first.start, first.end)
    least = first.end if is_whole else words[0][1]
    joined = next((n for n, line in enumerate(lines) if limit.fits(line.start, least)), None)
    if joined is None:
        return lines + rest
    spans = [(lines[joined].start, least), *(word for word in words if word[1] > least)]
    last = limit.last_that_fits(spans, 0, 0)
    tail = [Unit(start, first.end, 0.0, False) for start, _ in spans[last + 1 : last + 2]]
    return [*lines[:joined], Unit(spans[0][0], spans[last][1], 1.0, True), *tail, *rest[1:]]


def _parts(outline: Outline, paragraph: Paragraph, labelled: LabelledText) -> Iterator[Unit]:
    start, end, text = paragraph.start_char, paragraph.end_char, labelled.text
    if paragraph.kind in LINED_KINDS:
        first = indent_start(text, labelled.forward(start))
        for n, line in enumerate(LINE.finditer(text, first, labelled.forward(end))):
            yield Unit(*line.span(), 0.0, n == 0)
        return
    known = outline.sentences
    starts = [at for at in range(start + 1, end) if at in known]
    if not starts and not (known and paragraph.kind == "prose"):
        starts = [stop.end() for stop in _AFTER_STOP.finditer(outline.text, start, end)]
    for at, following in pairwise([start, *starts, end]):
        first = labelled.forward(at)
        if sentence := (content := text[first : labelled.forward(following)]).strip():
            first += len(content) - len(content.lstrip())
            yield Unit(first, first + len(sentence), known.get(at, 0.0), at == start)


def _is_blank(text: str, before: Paragraph, after: Paragraph) -> bool:
    return not WORD.search(text, before.end_char, after.start_char)
