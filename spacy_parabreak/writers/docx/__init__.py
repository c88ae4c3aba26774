"""Word. It is made from the HTML, so that both show the same structure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..base import Document, one_line
from ..contents import page_title
from ..html import HtmlWriter


@dataclass(frozen=True, kw_only=True)
class DocxWriter(HtmlWriter):
    suffix = ".docx"
    is_binary = True
    chapter_level = 1

    def stream(self, documents: Iterable[Document]) -> Iterator[bytes]:
        from .body import Body
        from .package import packed

        body = Body()
        title, lang = self.title, None
        for outline, _ in documents:
            title, lang = title or page_title(outline), lang or outline.lang
            body.feed(self.document(outline))
        yield packed(body, one_line(title or ""), lang)
