"""The running prose of a source, which is what a model learns from."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ...readers.markdown import markup_remover
from ...readers.segments import join_lines
from ...text.line_ends import KEPT_BREAKS
from ...text.source import Block, Source
from ...text.words import count_words, without_underline

_LETTER = re.compile(r"[^\W\d_]")
_FINAL_MARK = re.compile(r"[.!?…:;,\u037e\u00b7\u0387。！？।؟—–\"'“”‘’«»‹›」』][\W\d_]*$")
_OPENING_MARK = re.compile(r"[\"'“”„‘‚«»‹›「—–―-]")
_NUMBERED_HEADING = re.compile(r"(?:\w+ )?(?:\d+|[IVXLC]{2,}|[VX])\.|\w+ I\.|I\.")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\ufeff"))
_NOTE_MARK = re.compile(r"(?<=\S)\[\d{1,3}\]")
_GUTENBERG_MARK = re.compile(r"\*\*\* ?(START|END) OF TH.{1,30}PROJECT GUTENBERG.*")
_GUTENBERG_ASIDE = re.compile(r"\[(?:Illustration|Footnote|Sidenote)")
_LONGEST_HEADING = 15
_WIDEST_WRAP = 130


class ProseParagraph(NamedTuple):
    text: str
    headings: tuple[tuple[int, str], ...] = ()
    """The level and the words of each heading between it and the passage before."""
    follows_gap: bool = False
    """Whether anything was left out before it."""


def passages_of(source: Source, *, is_marked_up: bool = False) -> list[ProseParagraph]:
    """`is_marked_up` says that every paragraph of prose is one, even without a stop."""
    words = markup_remover(source.text) if source.is_markdown else lambda text: text
    marks = {match[1]: match.span() for match in _GUTENBERG_MARK.finditer(source.text)}
    first, last = marks.get("START", (0, 0))[1], marks.get("END", (len(source.text),))[0]
    passages: list[ProseParagraph] = []
    headings: list[tuple[int, str]] = []
    follows_gap = False
    for start, end, kind, level, *_ in _paragraphs(source):
        text = words(without_underline(source.text[max(start, first) : min(end, last)]))
        text = tidy(_NOTE_MARK.sub("", join_lines(text.splitlines())))
        text = text.replace("_", "") if marks else text  # Project Gutenberg's mark for italics
        is_running = kind == "prose" or (
            kind == "quote" and not source.is_markdown and text[:1] != ">"
        )
        if kind == "heading" and text:
            headings.append((level or 1, text))
        if is_running and _LETTER.search(text) and not _GUTENBERG_ASIDE.match(text):
            if is_marked_up or is_prose(text):
                passages.append(ProseParagraph(text, tuple(headings), follows_gap))
                headings, follows_gap = [], False
                continue
            if _NUMBERED_HEADING.fullmatch(text):
                headings.append((1, text))
        follows_gap |= kind != "footnote"
    return passages


def sections_of(passages: list[ProseParagraph]) -> list[list[str]]:
    """The paragraphs between one heading and the next."""
    sections: list[list[str]] = [[]]
    for passage in passages:
        if passage.headings and sections[-1]:
            sections.append([])
        sections[-1].append(passage.text)
    return sections


def tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def is_prose(text: str) -> bool:
    """Where no markup says so, a paragraph may also be a heading, a caption or a rule."""
    if count_words(text) > _LONGEST_HEADING or _OPENING_MARK.match(text):
        return True
    return _ends_like_prose(text) and not text.isupper() and not _NUMBERED_HEADING.fullmatch(text)


def _ends_like_prose(text: str) -> bool:
    return _FINAL_MARK.search(text[-_LONGEST_HEADING:]) is not None


def _paragraphs(source: Source) -> Iterator[Block]:
    """The text is known to have paragraphs. If none show, its indents or its lines are them."""
    text = source.text
    starts = {match.end() for match in KEPT_BREAKS["blank_lines"].finditer(text.rstrip())}
    starts.update(source.layout.breaks if source.layout else ())
    if not source.is_markdown:
        starts.update(_line_starts(text, has_others=len(starts) > 1))
    edges = sorted({0, len(text), *starts, *(block.start_char for block in source.blocks)})
    for block, spans in groupby(pairwise(edges), lambda span: source.block_at(span[0])):
        if block is None or block.is_prose:
            yield from (Block(*span) for span in spans)
        else:
            yield block


def _line_starts(text: str, *, has_others: bool) -> list[int]:
    """A line that is too long to have been wrapped ends a paragraph in any text."""
    lines = list(re.finditer(r"^[^\S\n]*(\S.*)", text, re.MULTILINE))
    if not has_others:
        if 2 * sum(_ends_like_prose(line[0]) for line in lines) > len(lines):
            return [line.start(1) for line in lines]
        if 0 < len(indented := [x.start(1) for x in lines if x[0] != x[1]]) < len(lines):
            return indented
    return [
        line.start(1)
        for above, line in pairwise(lines)
        if len(above[1]) > _WIDEST_WRAP and _ends_like_prose(above[1])
    ]
