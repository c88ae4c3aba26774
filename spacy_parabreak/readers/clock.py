"""Times as captions write them."""

import re

from .limits import MAX_SECONDS

# Wider than WebVTT and SRT allow: real files drop the hours, the minutes or the fraction.
CLOCK = r"(?:\d{1,6}: ?){0,2}\d{1,10}(?:[.,]\d{1,20}|(?<=\d\d:\d\d:\d\d):\d{3})?"


def parse_clock(value: str) -> float | None:
    if not re.fullmatch(CLOCK, value):
        return None
    fields = value.replace(",", ".").split(":")
    if len(fields) == 4:
        fields[2:] = [".".join(fields[2:])]
    seconds = sum(float(field) * 60**place for place, field in enumerate(reversed(fields)))
    return round(seconds, 3) if seconds <= MAX_SECONDS else None
