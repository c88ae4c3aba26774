"""Scripts that run from right to left. Their pages are mirrored, so that one layout serves."""

import re
from collections.abc import Iterable

from .model import Line

_LETTERS = "\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_OTHER = rf"[^\W_{_LETTERS}]"
_LEFT_TO_RIGHT_RUN = re.compile(rf"{_OTHER}(?:[^{_LETTERS}]*{_OTHER})?")
_RIGHT_TO_LEFT_RUN = re.compile(rf"[{_LETTERS}](?:[\W{_LETTERS}]*[{_LETTERS}])?")


def runs_right_to_left(text: str) -> bool:
    return not text.isascii() and 2 * len(RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text))


def mirror(lines: Iterable[Line]) -> None:
    for line in lines:
        line.left, line.right = -line.right, -line.left


def as_read(text: str, *, is_right_to_left: bool) -> str:
    """The order in which a line is read, from the order in which it stands on the page."""
    if not RIGHT_TO_LEFT.search(text):
        return text
    if is_right_to_left:
        return _LEFT_TO_RIGHT_RUN.sub(lambda run: run[0][::-1], text[::-1])
    return _RIGHT_TO_LEFT_RUN.sub(lambda run: run[0][::-1], text)
