"""Parse XML within the limits: in linear time, and without expanding entities."""

import re
from html.entities import entitydefs
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from ..errors import ParabreakError
from . import limits
from .located import LineError

# A default attribute or a namespace is copied to every element, as an entity is to every use.
_DECLARATION = re.compile(r"<!(ENTITY|ATTLIST)")
_LONG_NAMESPACE = re.compile(r"""xmlns[\w:.-]{0,1000}\s*=\s*("[^"]{500}|'[^']{500})""")
_PROLOG = re.compile(r"\s*(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)", re.I | re.S)
_START_TAG = re.compile(r"\s*<(?:[\w.-]+:)?([^\W\d][\w.-]*)(?=[\s/>]|$)")


def parse_xml(text: str, kind: str = "XML") -> Element:
    """The root element. `kind` names the format in errors."""
    if _DECLARATION.search(text):
        raise ParabreakError(
            "This XML declares entities or attributes, which can expand without limit. "
            "Remove the declarations."
        )
    if _LONG_NAMESPACE.search(text):
        raise ParabreakError("This XML has a namespace of over 500 characters. Shorten it.")
    limits.check_parts(text.count("<") - text.count("</"))
    content = text.lstrip()
    parser = XMLParser(target=_ShallowTree())
    parser.entity.update(entitydefs)  # XHTML's &nbsp; and the like, one character each
    try:
        # In one piece, because expat reads a tag again from its start whenever more of it arrives.
        parser.feed(content.rstrip("\x1a\0"))
        return parser.close()
    except (ParseError, UnicodeError) as error:
        n_skipped = text.count("\n", 0, len(text) - len(content))
        reason = str(error).partition(":")[0][:60]
        raise LineError(
            getattr(error, "position", (1, 0))[0] + n_skipped,
            f"This {kind} is broken ({reason}). Mend it, or export it again.",
        ) from None


def root_name(text: str) -> str | None:
    """The name of the first element, without its prefix, if the text opens as XML does."""
    position = 0
    while prolog := _PROLOG.match(text, position):
        position = prolog.end()
    tag = _START_TAG.match(text, position)
    return tag[1] if tag else None


def local_name(name: str) -> str:
    """A tag or an attribute without its namespace, which changes with a format's version."""
    return name.rpartition("}")[2]


def local_attributes(element: Element) -> dict[str, str]:
    return {local_name(name): value for name, value in element.items()}


class _ShallowTree(TreeBuilder):
    _depth = 0

    def start(self, tag: Any, attrs: Any) -> Element:
        self._depth += 1
        if self._depth > limits.MAX_NESTING:
            raise limits.too_deep()
        return super().start(tag, attrs)

    def end(self, tag: Any) -> Element:
        self._depth -= 1
        return super().end(tag)
