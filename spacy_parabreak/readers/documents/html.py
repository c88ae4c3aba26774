"""A web page: its article, without what surrounds it."""

from ...errors import ParabreakError
from ...text.source import Source
from .article import keep_article
from .markup import pieces_of
from .pieces import assembled
from .tree import drop_unseen, parse_html


def read_html(data: bytes) -> Source:
    page = parse_html(data)
    title, has_scripts = page.findtext("head/title"), page.find(".//script") is not None
    author = page.xpath("string(//meta[@name='author']/@content)")
    lang = page.get("lang") or page.get("xml:lang")
    drop_unseen(page)
    keep_article(page)
    pieces = pieces_of(page)
    if has_scripts and not pieces:
        raise ParabreakError(
            "This page has no text until its scripts run. Open it in a browser, and save it there."
        )
    heading = next((piece.text for piece in pieces if piece.level == 1), None)
    return assembled(pieces, title=heading or title, author=author, lang=lang)
