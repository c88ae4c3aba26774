"""What a font is like. Its name tells most, and the widths of its letters the rest."""

import re
from collections import defaultdict
from statistics import median
from string import ascii_lowercase

from ..pages.model import Style

NAMELESS = "\0"
"""Starts the name that is made up for a font without one, as Chromium and old TeX write."""

_SUBSET = re.compile(r"^[A-Z]{6}\+|^[A-Za-z]{6}(?=Adv)|\+\w\w$")
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|medi(?!um))|[-.](?:B|Bd|Sb)(?:I|It|Cn)?$|BX|CMB\d")
_ITALIC = re.compile(r"(?i:ital|obli|slant)|[-.]B?I$|It$|TI\d")
_MONOSPACED = re.compile(r"(?i:courier|mono(?!type)|consol|menlo|monaco|typewriter)|TT\d\d?$|MonL")
_ITALIC_FLAG = 64
_NARROW, _WIDE = frozenset("ijlrtf.,:()"), frozenset("abdemnopsuw")
_LETTERS = frozenset(ascii_lowercase)

Widths = dict[str, float]


def style_of(name: str, size: float, flags: int, *, is_stroked: bool) -> Style:
    name = _SUBSET.sub("", name)
    return Style(
        size,
        name,
        is_bold=is_stroked or bool(_BOLD.search(name)),
        is_italic=bool(flags & _ITALIC_FLAG or _ITALIC.search(name)),
        is_monospaced=bool(_MONOSPACED.search(name)),
    )


def corrections(widths: dict[tuple[Style, str], float]) -> dict[Style, Style]:
    """The styles of a page that the widths of their characters show to be otherwise."""
    by_style: dict[Style, Widths] = defaultdict(dict)
    for (style, text), width in widths.items():
        by_style[style][text] = width
    nameless = [style for style in by_style if style.font.startswith(NAMELESS)]
    main = max(nameless, key=lambda style: len(_LETTERS & by_style[style].keys()), default=None)
    corrected = {}
    for style, own in by_style.items():
        better = (
            _measured(style, own, main, by_style[main]) if main and style in nameless else style
        )
        if _is_monospaced(own):
            better = better._replace(is_monospaced=True)
        if better != style:
            corrected[style] = better
    return corrected


def _is_monospaced(widths: Widths) -> bool:
    """The Latin letters of Japanese and Korean fonts are as even, and are no code."""
    usual = median(widths.values())
    even = {text for text, width in widths.items() if abs(width - usual) < 0.02 * usual}
    is_varied = even & _NARROW and even & _WIDE and len(even) > 4
    return bool(is_varied) and len(even) > 0.75 * len(widths) and max(widths) < "\u3000"


def _measured(style: Style, own: Widths, main: Style, usual: Widths) -> Style:
    """A face without a name comes as many fonts, which may each have a unit of their own."""
    size = 2 * median([own[text] for text in _LETTERS & own.keys()] or own.values())
    if size and not 0.3 < size / style.size < 2.5:
        style = style._replace(size=round(size) or 0.1)
        main = main._replace(size=round(2 * median(usual.values())) or 0.1)
    shared = [text for text in own if text.isalpha() and usual.get(text)]
    ratios = [own[text] / style.size / usual[text] * main.size for text in shared] or [1]
    is_same = all(abs(ratio - 1) < 0.02 for ratio in ratios)
    return style._replace(font="" if is_same else NAMELESS, is_bold=median(ratios) > 1.04)
