"""Stops as people type them when the keyboard lacks the proper one."""

import re

_AFTER_DEVANAGARI = r"(?:(?<=[\u0900-\u0963].)|(?<=[\u0900-\u0963] .))(?!\S)"
# The character to look for, what it is in context, and the stop that it stands for.
_STAND_INS = [
    ("፡", re.compile("፡፡"), "።።"),
    (":", re.compile(":(?<=[\u1200-\u135a]:):"), "።።"),
    (":", re.compile(":(?<=[\u0561-\u0587]:)"), "։"),
    ("৷", re.compile("৷"), "।"),
    ("|", re.compile(rf"\|{_AFTER_DEVANAGARI}"), "।"),
    ("ा", re.compile(f"l{_AFTER_DEVANAGARI}"), "।"),
]


def with_proper_stops(text: str) -> str:
    """A text of the same length, so that its offsets hold for the original."""
    if not text.isascii():
        for sign, pattern, stop in _STAND_INS:
            if sign in text:
                text = pattern.sub(stop, text)
    return text
