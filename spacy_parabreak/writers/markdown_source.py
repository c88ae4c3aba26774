"""Markdown input comes back as it was typed."""

from collections.abc import Mapping

from ..readers.markdown import LINE_END
from ..text.outline import Outline
from .labels import LabelledText, guessed_labels
from .passages import indent_start


def spliced(outline: Outline, additions: Mapping[int, str], *, speakers: bool) -> str:
    """The source with blank lines in its prose, and `additions` before paragraphs, by offset."""
    source = outline.source
    labelled = LabelledText(source.text, guessed_labels(source, speakers=speakers))
    first_line_end = LINE_END.search(source.text)
    line_end = first_line_end[0] if first_line_end else "\n"
    parts: list[str] = []
    done = 0
    for each in outline:
        block = source.block_at(each.start_char)
        assert block is not None
        gap = source.text[done : each.start_char]
        indent = source.text[indent_start(source.text, each.start_char) : each.start_char]
        if each.start_char != block.start_char or gap.strip():
            gap, indent = 2 * line_end if parts else "", ""
        if added := additions.get(each.start_char):
            gap = (("\n\n" if parts else "") + added + "\n\n").replace("\n", line_end) + indent
        text = labelled.text[labelled.forward(each.start_char) : labelled.forward(each.end_char)]
        if each.end_char > block.end_char:  # keep_breaks="none" has joined paragraphs
            text = line_end.join(filter(str.strip, LINE_END.split(text)))
        parts += [gap, text]
        done = each.end_char
    tail = source.text[done:]
    return "".join([*parts, line_end if tail.strip() else tail])
