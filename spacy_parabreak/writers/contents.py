"""A document's title, its headings, and the list of its chapters."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from ..readers.markdown import FRONT_MATTER, markup_remover
from ..text.outline import Outline, Paragraph
from ..text.words import without_underline
from .base import one_line
from .passages import unwrapped

_TITLE_CHARACTERS = 60


class Heading(NamedTuple):
    text: str
    level: int
    paragraph: Paragraph
    """The heading itself, or the paragraph that a made one stands before."""
    is_made: bool
    is_chapter: bool


class Entry(NamedTuple):
    text: str
    anchor: str
    start: float | None
    depth: int


class Anchors:
    """Names for headings as GitHub makes them, so that the links of a Markdown file work."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def new(self, heading: str) -> str:
        kept = (c for c in heading.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
        name = base = "".join(kept).replace(" ", "-") or "section"
        while name in self._counts:
            self._counts[base] += 1
            name = f"{base}-{self._counts[base]}"
        self._counts[name] = 0
        return name


@dataclass(frozen=True)
class Contents:
    title: str | None
    """One to show above the text, which has none of its own."""
    headings: dict[int, tuple[Heading, str]]
    """With their anchors, by the offset of their paragraph."""
    entries: list[Entry]
    start_char: int
    """Of the paragraph that the list of chapters stands before."""

    @classmethod
    def of(cls, outline: Outline, title: str | None, anchors: Anchors, top: int) -> "Contents":
        """A made heading has the level `top`, unless it lies under one of the text's own."""
        found, body = list(headings(outline, top)), _body(outline)
        own_title = _own_title(found, body)
        has_list = len(outline.chapters) > 1
        if not title and has_list and not own_title and not outline.source.is_markdown:
            title = page_title(outline)
            # The first of several equal headings names the page, but is not to stand there twice.
            if found and not found[0].is_made and found[0].text == title:
                title = None
        title = one_line(title or "") or None
        if title:
            anchors.new(title)
        named = [(each, anchors.new(each.text)) for each in found]
        entries = []
        above: list[int] = []
        for each, anchor in named:
            if has_list and each.is_chapter and each is not own_title:
                above = [*(level for level in above if level < each.level), each.level]
                entries.append(Entry(each.text, anchor, each.paragraph.start, len(above) - 1))
        first = body[1:] if own_title else body
        by_offset = {each.paragraph.start_char: (each, anchor) for each, anchor in named}
        return cls(title, by_offset, entries, first[0].start_char if first else -1)


def headings(outline: Outline, top: int = 1) -> Iterator[Heading]:
    titles = {each.start_char: each.title for each in outline.chapters}
    waiting, level = None, top - 1
    body = _body(outline)
    words = markup_remover(outline.text) if outline.source.is_markdown else unwrapped
    for each in outline:
        title, waiting = titles.get(each.start_char, waiting), None
        if each.kind == "heading":
            level = each.level or 1
            yield Heading(
                one_line(words(without_underline(each.text))), level, each, False, title is not None
            )
        elif not body or each.start_char < body[0].start_char:
            waiting = title
        elif title is not None:
            yield Heading(one_line(title), level + 1, each, True, True)


def page_title(outline: Outline) -> str:
    """A file's name serves only if a person wrote it, which its spaces show."""
    source = outline.source
    found = list(headings(outline))
    own = _own_title(found, _body(outline))
    if title := one_line(own.text if own else source.title or ""):
        return title
    stem = PurePath((source.name or "").removesuffix(".gz")).stem
    if " " in stem:
        return stem
    if found and not found[0].is_made:
        return found[0].text
    return one_line(outline.title or "") or _opening_words(outline) or stem or "Untitled"


def _opening_words(outline: Outline) -> str:
    """Of the first paragraph that is more than a greeting."""
    texts = [each.text for each in outline[:20] if each.kind == "prose"] or [""]
    text = next((each for each in texts if len(each) > 2 * _TITLE_CHARACTERS), texts[0])
    text = one_line(unwrapped(text[: 4 * _TITLE_CHARACTERS]))
    if len(text) <= _TITLE_CHARACTERS:
        return text
    if sentences := re.match(rf".{{20,{_TITLE_CHARACTERS}}}(?:[.?!](?= )|[。？！])", text):
        return sentences[0]
    return text[:_TITLE_CHARACTERS].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def _body(outline: Outline) -> list[Paragraph]:
    """Nothing may stand before Markdown's front matter."""
    front_matter = outline.source.is_markdown and FRONT_MATTER.match(outline.text)
    return [each for each in outline if not front_matter or each.start_char >= front_matter.end()]


def _own_title(found: list[Heading], body: list[Paragraph]) -> Heading | None:
    """A heading that opens the text, and outranks all others."""
    if not found or found[0].is_made or found[0].paragraph is not body[0]:
        return None
    return found[0] if all(each.level > found[0].level for each in found[1:]) else None
