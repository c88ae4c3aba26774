"""Markdown, in which the user's text is escaped unless it was Markdown to begin with."""

import re

from ..readers.markdown import LINE_END
from ..text.outline import Outline
from .links import LinkingWriter

_ENTITY = re.compile(r"&(?=#?\w{1,32};)")
_INLINE = re.compile(rf"[\\`*<|~]|(?<![^\W_])_|_(?![^\W_])|{_ENTITY.pattern}")
# Brackets, as in "[Music]", are left readable unless something here could make a link of them.
_LINK = re.compile(r"\][(:]|\[[\^\[]")
_BLOCK_START = re.compile(r"^(?:\d{1,9}(?=[.)](?:\s|$))|(?=[#>+=:-]))")


class MarkdownWriter(LinkingWriter):
    suffix = ".md"
    separator = "\n---\n\n"

    def document(self, paragraphs: Outline) -> str:
        if paragraphs.source.is_markdown:
            return spliced(paragraphs)
        blocks = []
        for each, (time, speaker, text) in zip(paragraphs, self.passages(paragraphs), strict=True):
            label = f"[{time}] " if time else ""
            if address := self.address(each):
                label = f"[{time}]({_ENTITY.sub('&amp;', address)}) "
            if speaker:
                name = _escaped(" ".join(speaker.split()), beside=text)
                label += f"**{name}:** "
            text = label + _escaped(text, beside=speaker or "")
            # A line end that unwrapping has left, as in verse, needs a hard break to show.
            parts = text.split("\n") if self.unwrap else [text]
            wrapped = (
                "\n".join(_BLOCK_START.sub(r"\g<0>\\", line.strip()) for line in self.lines(part))
                for part in parts
            )
            blocks.append("  \n".join(wrapped) + "\n")
        return "\n".join(blocks)


def spliced(paragraphs: Outline) -> str:
    """A Markdown source as it was, but for the blank lines in its prose."""
    source = paragraphs.source
    first_line_end = LINE_END.search(source.text)
    line_end = first_line_end[0] if first_line_end else "\n"
    parts: list[str] = []
    done = 0
    for each in paragraphs:
        block = source.block_at(each.start_char)
        assert block is not None
        gap = source.text[done : each.start_char]
        if each.start_char != block.start_char or gap.strip():
            gap = 2 * line_end if parts else ""
        text = each.text
        if each.end_char > block.end_char:  # keep_breaks="none" has joined paragraphs
            text = line_end.join(filter(str.strip, LINE_END.split(text)))
        parts += [gap, text]
        done = each.end_char
    tail = source.text[done:]
    return "".join([*parts, line_end if tail.strip() else tail])


def _escaped(text: str, *, beside: str) -> str:
    """`beside` is the rest of the paragraph, with which the text could pair up."""
    escaped = _INLINE.sub(r"\\\g<0>", text)
    if _LINK.search(text) or _LINK.search(beside):
        escaped = escaped.replace("[", r"\[").replace("]", r"\]")
    if text.count("$") + beside.count("$") > 1:  # many renderers set $...$ as mathematics
        escaped = escaped.replace("$", r"\$")
    return escaped
