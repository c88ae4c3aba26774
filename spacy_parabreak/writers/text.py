"""Plain text, with a blank line between paragraphs."""

from ..text.paragraphs import Paragraphs
from .base import Writer
from .markdown import spliced


class TextWriter(Writer):
    suffix = ".txt"
    separator = "\n\n"

    def document(self, paragraphs: Paragraphs) -> str:
        if paragraphs.source.blocks:
            return spliced(paragraphs)
        blocks = []
        for time, speaker, text in self.passages(paragraphs):
            label = (f"[{time}] " if time else "") + (f"{speaker}: " if speaker else "")
            blocks.append("\n".join(self.lines(label + text)) + "\n")
        return "\n".join(blocks)
