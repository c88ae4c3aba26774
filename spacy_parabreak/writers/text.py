"""Plain text, with a blank line between paragraphs."""

from ..text.outline import Outline
from .base import Writer, one_line
from .contents import headings
from .markdown import MarkdownWriter
from .passages import LINED_KINDS, ShownParagraph, passages


class TextWriter(Writer):
    suffix = ".txt"
    separator = "\n\n"

    def document(self, outline: Outline) -> str:
        if outline.source.is_markdown:
            return MarkdownWriter(title=self.title, speakers=self.speakers).document(outline)
        made = {each.paragraph.start_char: each.text for each in headings(outline) if each.is_made}
        blocks = [one_line(self.title)] if self.title and outline else []
        for passage in passages(outline, self):
            if title := made.get(passage.paragraph.start_char):
                blocks.append(title)
            blocks.append(self._block(passage))
        return "\n".join(f"{block}\n" for block in blocks)

    def _block(self, passage: ShownParagraph) -> str:
        kind = passage.paragraph.kind
        lead = "".join(f"[{text}]" if role == "stamp" else text for text, role in passage.lead)
        if kind in LINED_KINDS:
            return lead + passage.text
        is_bare_quote = kind == "quote" and not passage.text.startswith(">")
        indent = "    " if is_bare_quote else "  " * passage.depth
        hanging = indent + ("  " if kind == "item" else "")
        return indent + f"\n{hanging}".join(self.lines(lead + passage.text, len(hanging)))
