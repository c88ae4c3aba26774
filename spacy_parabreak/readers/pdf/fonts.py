"""What a font is like. Its name tells most, and the widths of its letters the rest."""

import re
from collections import Counter, defaultdict
from statistics import median

from ..pages.model import Style

NAMELESS = "\0"
"""Starts the name that is made up for a font without one, as TeX's bitmap fonts are."""

_SUBSET = re.compile(r"^[A-Z]{6}\+|^[A-Za-z]{6}(?=Adv)|\+\w\w$")
_BOLD = re.compile(r"(?i:bold|black|heavy|demi|medi(?!um))|[-.](?:B|Bd|Sb)(?:I|It|Cn)?$|BX|CMB\d")
_ITALIC = re.compile(r"(?i:ital|obli|slant)|[-.]B?I$|It$|TI\d")
_MONOSPACED = re.compile(r"(?i:courier|mono(?!type)|consol|menlo|monaco|typewriter)|TT\d\d?$|MonL")
_ITALIC_FLAG = 64
_NARROW, _WIDE = frozenset("ijlrtf"), frozenset("abdemnopsuw")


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
    by_style: dict[Style, dict[str, float]] = defaultdict(dict)
    for (style, text), width in widths.items():
        by_style[style][text] = width
    nameless = Counter(style.font for style, _ in widths if style.font.startswith(NAMELESS))
    corrected = {}
    for style, own in by_style.items():
        letters = [width for text, width in own.items() if text in _NARROW or text in _WIDE]
        is_even = len(letters) > 3 and max(letters) < 1.08 * min(letters)
        better = style
        if is_even and _NARROW & own.keys() and _WIDE & own.keys():
            # The Latin letters of Japanese and Korean fonts are as even, and are no code.
            better = better._replace(is_monospaced=max(own) < "\u3000")
        if style.font in nameless:
            # Such a font has units of its own, and only its share tells it on the next page.
            rank = [font for font, _ in nameless.most_common()].index(style.font)
            size = 2 * median(letters or own.values())
            is_right = 0.5 < size / style.size < 2.5 or not size
            better = better._replace(
                font=f"{NAMELESS}{rank}", size=style.size if is_right else round(size) or 0.1
            )
        if better != style:
            corrected[style] = better
    return corrected
