"""The characters of a Word paragraph, with its tracked changes accepted."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from .numbering import value
from .pieces import raised

_UNSEEN = frozenset(["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "sdtEndPr", "fldChar"])
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# An equation is set on one line. Each of these parts follows its sign.
_MATH_SIGNS = {"sup": "^", "sub": "_", "den": "/", "num": ""}
_SYMBOL_FONT = dict(
    zip(
        "abgdezhqiklmnxoprstufcywGDQLXPSFYW\xa3\xb3\xb4\xb7\xb8\xb9\xbb\xa5\xae\xac\xa2\xd2\xd3\xd4",
        "αβγδεζηθικλμνξοπρστυφχψωΓΔΘΛΞΠΣΦΨΩ≤≥×•÷≠≈∞→←′®©™",
        strict=True,
    )
)


def is_on(element: Element | None, path: str) -> bool:
    return value(element, path) not in (None, "0", "false", "off")


def shown(parent: Element) -> Iterator[Element]:
    """The children that a reader sees. Of a drawing's versions, that is the first with text."""
    if parent.tag == "AlternateContent":
        yield from [each for each in parent if each.find(".//t") is not None][:1]
    else:
        yield from (c for c in parent if c.tag not in _UNSEEN and not is_on(c, "rPr/vanish"))


def characters(element: Element, set_aside: Callable[[Element], str]) -> str:
    """`set_aside` takes each text box and each reference to a note, and gives its mark."""
    tag = element.tag
    if tag == "t":
        return (element.text or "").replace("\n", " ")
    if tag in ("txbxContent", "footnoteReference", "endnoteReference", "relIds"):
        return set_aside(element)
    if tag == "sym":
        return _symbol(element)
    if tag == "br" and element.get("type") in ("page", "column"):
        return " "
    parts = [characters(child, set_aside) for child in shown(element)]
    text = _CHARACTERS.get(tag) or "".join(parts)
    if tag in _MATH_SIGNS and text:
        return _MATH_SIGNS[tag] + (text if text.isalnum() else f"({text})")
    if tag == "d":
        opening, closing = (value(element, f"dPr/{each}Chr") for each in ("beg", "end"))
        return ("(" if opening is None else opening) + text + (")" if closing is None else closing)
    if tag in ("nary", "rad"):
        return (value(element, "naryPr/chr") or "∫") + text if tag == "nary" else f"√({text})"
    return raised(text) if value(element, "rPr/vertAlign") == "superscript" else text


def _symbol(element: Element) -> str:
    try:
        character = chr(int(element.get("char", ""), 16))
        character.encode()
    except (ValueError, OverflowError):
        return ""
    if element.get("font") != "Symbol":
        return character
    return _SYMBOL_FONT.get(key := chr(ord(character) % 256), key)
