"""Markdown, in which the user's text is escaped unless it was Markdown to begin with."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ..text.outline import Outline
from ..text.words import without_underline
from .base import Writer, one_line, short_clock
from .contents import Anchors, Contents, Entry
from .links import moment
from .markdown_source import spliced
from .passages import ShownParagraph, passages

_ENTITY = re.compile(r"&(?=#?\w{1,32};)")
_INLINE = re.compile(rf"[\\`*<|~]|(?<![^\W_])_|_(?![^\W_])|{_ENTITY.pattern}")
# Brackets, as in "[Music]", are left readable unless something here could make a link of them.
_LINK = re.compile(r"\][(:]|\[[\^\[]")
_BLOCK_START = re.compile(r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[#>+=:-]))")
_LIST_NUMBER = re.compile(r"([0-9]{1,9})([.)])")


@dataclass(frozen=True, kw_only=True)
class MarkdownWriter(Writer):
    suffix = ".md"
    separator = "\n---\n\n"
    has_links = True

    _anchors: Anchors = field(default_factory=Anchors, init=False)

    def document(self, outline: Outline) -> str:
        contents = Contents.of(outline, self.title, self._anchors, top=2)
        added = self.additions(outline, contents)
        if outline.source.is_markdown:
            return spliced(outline, added, speakers=self.speakers)
        blocks: list[str] = []
        for is_list, group in groupby(passages(outline, self), _is_item):
            for run in _cut_before(group, added):
                if addition := added.get(run[0].paragraph.start_char):
                    blocks.append(addition)
                blocks += ["\n".join(self._items(run))] if is_list else map(self._block, run)
        return "\n".join(f"{block}\n" for block in blocks)

    def additions(self, outline: Outline, contents: Contents) -> dict[int, str]:
        """The title, the contents and the made headings, by the paragraph that follows each."""
        added: dict[int, list[str]] = {contents.start_char: []}
        if contents.title:
            added[contents.start_char].append(_heading(_escaped(contents.title), 1))
        if contents.entries:
            added[contents.start_char].append("\n".join(map(self._entry, contents.entries)))
            if contents.start_char not in contents.headings:
                added[contents.start_char].append("---")  # or a list or code would join that one
        for at, (each, _) in contents.headings.items():
            if each.is_made:
                added.setdefault(at, []).append(_heading(_escaped(each.text), each.level))
        return {at: "\n\n".join(blocks) for at, blocks in added.items()}

    def _entry(self, entry: Entry) -> str:
        time = "" if entry.start is None else self._linked(short_clock(entry.start), entry.start)
        link = f"[{_escaped(entry.text, ']()')}](#{entry.anchor})"
        return f"{'  ' * entry.depth}- {f'{time} {link}'.lstrip()}"

    def _linked(self, time: str, seconds: float | None) -> str:
        address = moment(self.link, seconds)
        return f"[{time}]({_ENTITY.sub('&amp;', address)})" if address else time

    def _block(self, passage: ShownParagraph) -> str:
        kind = passage.paragraph.kind
        if kind == "heading":
            text = one_line(self._inline(passage, without_underline(passage.text)))
            return _heading(text, passage.paragraph.level or 1)
        if kind in ("code", "table"):
            rows = passage.as_rows() if kind == "table" else None
            lead = self._paragraph(passage, "") + "\n\n" if passage.lead else ""
            return lead + (_table(rows) if rows else _fenced(passage.text))
        if kind == "quote":
            text = self._paragraph(passage, passage.as_quote(), indent=2)
            return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
        text = self._paragraph(passage, passage.text)
        # Markdown has no captions, and its footnotes show only where a mark refers to them.
        return f"*{text}*" if kind in ("caption", "footnote") and not passage.lead else text

    def _items(self, items: list[ShownParagraph]) -> Iterator[str]:
        """A renderer counts for itself, so a number that it would change is written as text."""
        above: list[str] = []
        for each in items:
            depth = min(each.depth, len(above))
            number, text = each.as_item()
            if number and _keeps_count(number, above[depth] if depth < len(above) else "", depth):
                marker = f"{number} "
            else:
                marker, text = "- ", each.text if number else text
            above[depth:] = [marker]
            indent = " " * sum(map(len, above))
            body = self._paragraph(each, text, len(indent)).replace("\n", f"\n{indent}")
            yield indent[len(marker) :] + marker + body

    def _paragraph(self, passage: ShownParagraph, text: str, indent: int = 0) -> str:
        is_verse = passage.paragraph.kind == "verse"
        text = self._inline(passage, textwrap.dedent(text) if is_verse else text)
        # A line end that unwrapping has left, as in verse, needs a hard break to show.
        parts = text.split("\n") if self.unwrap or is_verse else [text]
        lines = []
        for part in parts:
            short = (_BLOCK_START.sub(r"\g<0>\\", s.strip()) for s in self.lines(part, indent))
            n_spaces = len(part) - len(part.lstrip()) if is_verse else 0
            lines.append("\u00a0" * n_spaces + "\n".join(short))
        return re.sub(r"(?:  \n){2,}", "\n\n", "  \n".join(lines))

    def _inline(self, passage: ShownParagraph, text: str) -> str:
        around = "".join(run.text for run in passage.lead)
        escape = _escaper(f"{around}{text}" + ("]()" if self.link and "[" in around else ""))
        parts = []
        for run, role in passage.lead:
            if role in ("stamp", "time"):
                linked = self._linked(run, passage.paragraph.start)
                parts.append(f"[{run}]" if role == "stamp" and linked == run else linked)
            else:
                parts.append(f"**{escape(run)}**" if role == "name" else escape(run))
        return "".join([*parts, escape(text)])


def _is_item(passage: ShownParagraph) -> bool:
    return passage.paragraph.kind == "item"


def _cut_before(
    group: Iterable[ShownParagraph], added: dict[int, str]
) -> list[list[ShownParagraph]]:
    runs: list[list[ShownParagraph]] = []
    for each in group:
        if not runs or each.paragraph.start_char in added:
            runs.append([])
        runs[-1].append(each)
    return runs


def _keeps_count(number: str, marker_before: str, depth: int) -> bool:
    this, before = _LIST_NUMBER.fullmatch(number), _LIST_NUMBER.match(marker_before)
    if this and before and this[2] == before[2]:
        return int(this[1]) == int(before[1]) + 1
    # Straight under a line of text, only a 1 opens a list.
    return bool(this and (not depth or marker_before or this[1] == "1"))


def _heading(text: str, level: int) -> str:
    return "#" * min(level, 6) + " " + re.sub(r"(?<!\S)#+$|\{(?=[#.:])", r"\\\g<0>", text)


def _fenced(code: str) -> str:
    fence = "`" * (max(map(len, re.findall("`{3,}", code)), default=2) + 1)
    return f"{fence}\n{textwrap.dedent(code)}\n{fence}"


def _table(rows: list[list[str]]) -> str:
    """A renderer drops the cells that the first row lacks, and adds those that others do."""
    n_columns = max(map(len, rows))
    head, *rest = ([_escaped(cell.strip()) for cell in row] for row in rows)
    rows = [head + [""] * (n_columns - len(head)), ["---"] * n_columns, *rest]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _escaped(text: str, beside: str = "") -> str:
    return _escaper(text + beside)(text)


def _escaper(paragraph: str) -> Callable[[str], str]:
    """For the parts of a paragraph, whose marks could pair up."""
    marks = "[]" if _LINK.search(paragraph) else ""
    marks += "$" if paragraph.count("$") > 1 else ""  # many renderers set $...$ as mathematics
    table = {ord(mark): f"\\{mark}" for mark in marks}
    return lambda text: _INLINE.sub(r"\\\g<0>", text).translate(table)
