"""Paragraphs as people read them: with their times and names, and without the input's wrapping."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from ..readers.plain.hyphens import is_suspended
from ..readers.segments import joiner
from ..text.outline import Outline, Paragraph
from .base import Writer, clock, one_line
from .labels import LabelledText, guessed_labels, name_pattern, names

LINED_KINDS = ("code", "table", "verse")
"""Their lines and indents mean something."""

_CLOCK = r"(?<![\w!])\d+:\d\d(?::\d\d)?(?:[.,]\d+)?"
_MARKER = re.compile(
    r"(?:[-*+–—]\s|[•◦‣⁃▪▫■□●○·∙\uf0b7\uf0a7])\s*(?=\S)"
    r"|(?P<number>\(?(?:\d{1,9}(?:\.\d{1,3})*|[^\W\d_]|[ivxlc]{2,7}|[IVXLC]{2,7})[.)]"
    r"|\d{1,3}(?:\.\d{1,3})+|\[\d{1,4}\])\s+(?=\S)"
)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_HYPHEN_AT_END = re.compile(r"[^\W_][-‐\u00ad]$")


class Run(NamedTuple):
    text: str
    role: Literal["stamp", "time", "name", "plain"] = "plain"
    """A stamp is a time that the writer adds."""


class ShownParagraph(NamedTuple):
    paragraph: Paragraph
    lead: list[Run]
    """The time and the name that stand before the text, with their spaces."""
    text: str
    """If the writer unwraps, each line end that is left is one that the author meant."""
    depth: int

    def as_item(self) -> tuple[str | None, str]:
        """Its number, or None for a bullet, and the text after that."""
        marker = _MARKER.match(self.text)
        return (marker["number"], self.text[marker.end() :]) if marker else (None, self.text)

    def as_quote(self) -> str:
        """Without the marks that e-mail puts before each line."""
        return _QUOTE_MARK.sub("", self.text) if self.text.startswith(">") else self.text

    def as_rows(self) -> list[list[str]] | None:
        """None for a table whose columns are only lined up with spaces."""
        if "\t" not in self.text:
            return None
        return [line.split("\t") for line in self.text.split("\n") if line.strip()]


def passages(outline: Outline, writer: Writer) -> Iterator[ShownParagraph]:
    """A speaker is named where they start, and not again."""
    source = outline.source
    labelled = LabelledText(source.text, guessed_labels(source, speakers=writer.speakers))
    before = None
    for each in outline:
        label = "".join(text for _, text in labelled.labels(each.start_char, each.start_char + 1))
        lead = []
        if writer.timestamps and each.start is not None and not re.search(_CLOCK, label):
            lead += [Run(clock(each.start), "stamp"), Run(" ")]
        is_new = writer.speakers and each.speaker != before and not names(label, each.speaker)
        if is_new and each.speaker:
            lead += [Run(f"{one_line(each.speaker)}:", "name"), Run(" ")]
        before = each.speaker
        start, end = labelled.forward(each.start_char) + len(label), labelled.forward(each.end_char)
        if each.kind in LINED_KINDS:
            lines = labelled.text[indent_start(labelled.text, start) : end].splitlines()
            text = "\n".join(map(str.rstrip, lines))
        elif writer.unwrap:
            edges = pairwise([start, *map(labelled.forward, _kept(outline, each, labelled)), end])
            text = "\n".join(filter(None, (unwrapped(labelled.text[a:b]) for a, b in edges)))
        else:
            text = "\n".join(filter(str.strip, labelled.text[start:end].splitlines()))
        block = source.block_at(each.start_char)
        if block and block.kind == "item" and block.start_char < each.start_char:
            each = replace(each, kind="prose")  # A long item goes on, and needs no second bullet.
        yield ShownParagraph(
            each, lead + _runs(label, each.speaker), text, block.depth if block else 0
        )


def indent_start(text: str, start: int) -> int:
    """A paragraph starts at its first word, and so lacks the indent of its first line."""
    at = start
    while at and text[at - 1] in " \t":
        at -= 1
    return at if not at or text[at - 1] in "\r\n\f" else start


def unwrapped(text: str) -> str:
    parts: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        if parts and not _goes_on_after_hyphen(parts[-1], line):
            parts.append(joiner(parts[-1][-1], line[0]))
        parts.append(line)
    return "".join(parts)


def _goes_on_after_hyphen(line: str, following: str) -> bool:
    has_hyphen = _HYPHEN_AT_END.match(line[-2:])
    return bool(has_hyphen and following[0].isalnum() and not is_suspended(following))


def _kept(outline: Outline, paragraph: Paragraph, labelled: LabelledText) -> list[int]:
    """Where lines stay apart: in addresses and signatures, and before a label with a name."""
    source, start, end = outline.source, paragraph.start_char, paragraph.end_char
    named = [at for at, text in labelled.labels(start + 1, end) if names(text, paragraph.speaker)]
    return sorted({*named, *(source.layout.line_edges(start, end) if source.layout else ())})


def _runs(label: str, speaker: str | None) -> list[Run]:
    label = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else gap[0], label)
    name = rf"(?<!\S){name_pattern(speaker)}:?(?!\S)" if speaker else "(?!)"
    runs, done = [], 0
    for found in re.finditer(rf"(?P<name>{name})|{_CLOCK}", label):
        runs += [Run(label[done : found.start()]), Run(found[0], "name" if found[1] else "time")]
        done = found.end()
    return [run for run in (*runs, Run(label[done:])) if run.text]
