"""Plain text, with a blank line between paragraphs."""

from ..text.outline import Outline
from .base import Writer
from .markdown import spliced


class TextWriter(Writer):
    suffix = ".txt"
    separator = "\n\n"

    def document(self, paragraphs: Outline) -> str:
        if paragraphs.source.is_markdown:
            return spliced(paragraphs)
        blocks = []
        for time, speaker, text in self.passages(paragraphs):
            label = (f"[{time}] " if time else "") + (f"{speaker}: " if speaker else "")
            blocks.append("\n".join(self.lines(label + text)) + "\n")
        return "\n".join(blocks)
