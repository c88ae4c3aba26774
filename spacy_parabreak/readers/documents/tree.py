"""Parse HTML, and take out of it whatever a reader does not see as text."""

# ruff: noqa: SIM905

import codecs
import re
from typing import Any

from lxml import etree

from ...errors import ParabreakError
from .. import limits
from ..decoding import decode

Element = Any

HEADINGS = frozenset(["h1", "h2", "h3", "h4", "h5", "h6"])
BLOCKS = HEADINGS | frozenset(
    "address article aside blockquote body caption center dd details div dl dt fieldset "
    "figcaption figure footer form header hgroup hr legend li main menu nav ol p pre section "
    "summary table tbody td tfoot th thead tr ul".split()
)
MAX_DEPTH = 250
"""Of elements inside each other. Real pages stay under 100."""

_UNSEEN = frozenset(
    "title script style noscript template svg canvas iframe noembed noframes video audio button "
    "select datalist textarea dialog rt rp annotation annotation-xml".split()
)
_UNSEEN_NAMES = frozenset(
    "sr-only visually-hidden visuallyhidden screen-reader-text headerlink header-anchor "
    "mw-editsection mw-cite-backlink footnote-back footnote-backref backlink doc-backlink "
    "pagenum linenos lineno".split()
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_CHARSET = re.compile(rb"""<(?:meta|\?xml)[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I)
# Browsers read these as their supersets.
_SUPERSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949"}
# XHTML closes any element in this way, where HTML would leave it open.
_SELF_CLOSED = re.compile(r"<(?!br\b)([a-zA-Z][\w:-]{0,40})(\s[^<>]*)?/>")
# A browser shows what follows the end of the page as well.
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)


def parse_html(data: bytes) -> Element:
    """Nothing that the page links to is opened, and no entity of its own is expanded."""
    text = decode(data, _declared_encoding(data))
    limits.check_parts(text.count("<") - text.count("</"))
    text = _PAGE_END.sub("", _SELF_CLOSED.sub(r"<\1\2></\1>", text)).replace("\0", "")
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    page = etree.fromstring(text.encode("utf-8", "replace") + b" ", parser)
    if page is None:
        return etree.Element("html")
    depth = 0
    for event, _ in etree.iterwalk(page, events=("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > MAX_DEPTH:
            raise ParabreakError(
                f"This page is nested more than the limit of {MAX_DEPTH} elements deep. "
                "Open it in a browser, and save it as text."
            )
    return page


def drop_unseen(page: Element) -> None:
    drop([each for each in page.iter() if _is_unseen(each)])


def drop(elements: list[Element]) -> None:
    """The text that follows each one stays."""
    for element in elements:
        element.text = None
        del element[:]
        element.tag = (
            "div" if element.tag in BLOCKS and element.tag not in ("td", "th") else element.tag
        )
        element.attrib.clear()


def names_of(element: Element) -> list[str]:
    """Its classes and roles, and its types in an e-book."""
    names = " ".join(element.get(key, "") for key in ("class", "role", "epub:type"))
    return [
        name.rpartition(":")[2] if name.startswith("z3998") else name
        for name in names.lower().split()
    ]


def _is_unseen(element: Element) -> bool:
    if element.tag in ("html", "body"):
        return False
    if element.tag == "a" and element.get("href", "").startswith("#"):
        return (element.text or "").strip() in ("¶", "#", "§", "↩", "↩︎", "↑", "^") or bool(
            _UNSEEN_NAMES.intersection(names_of(element))
        )
    names = names_of(element)
    is_page_number = "pagebreak" in names or "doc-pagebreak" in names
    return bool(
        element.tag in _UNSEEN
        or element.get("hidden") not in (None, "until-found")
        or _HIDDEN.search(element.get("style", ""))
        or _UNSEEN_NAMES.intersection(names)
        or (is_page_number and not len(element) and len((element.text or "").split()) < 3)
    )


def _declared_encoding(data: bytes) -> str | None:
    """What the page says of itself, unless its bytes show better, as after being saved again."""
    match = _CHARSET.search(data[:4096])
    if match is None or data.startswith(codecs.BOM_UTF8):
        return None
    try:
        codec = codecs.lookup(match[1].decode()).name
        data.decode(codec := _SUPERSETS.get(codec, codec))
    except (LookupError, UnicodeError):
        return None
    is_utf8 = len(data.decode("utf-8", "ignore").encode()) == len(data)
    return None if is_utf8 or codec.startswith("utf") else codec
