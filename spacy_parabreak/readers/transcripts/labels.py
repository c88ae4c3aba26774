"""Speakers' names in text: before a colon, or on a line of their own."""

import re
from collections import Counter
from itertools import pairwise

from ..clock import parse_clock
from ..plain.endings import ends_sentence
from ..speakers import is_name, is_numbered
from .entries import TIME, Entry, Marks, label_of

OTTER_HEADINGS = {"SUMMARY KEYWORDS", "SPEAKERS"}
_STAMP = rf"[\[(]?({TIME})[\])]?"
# "Ann: ...", "[00:12] Ann: ...", "Ann (00:12): ...", "Ann: [00:12] ..." and "**Ann:** ...".
_LABEL = re.compile(
    rf"(?:{_STAMP}\s{{1,4}}(?:[-–]\s)?)?(?:\*\*|\[)?([^\s:：*\[][^:：*\]]{{0,59}}?)(?:\*\*|\])?"
    rf"(?:\s[\[(]({TIME})[\])])?\s?(?::(?:\*\*)?(?:\s+|$)|：\s*)(?:[\[(]({TIME})[\])]\s*)?(.*)"
)


def speakers_labels(lines: list[str]) -> Marks:
    """The labels that are names. In a call, people go by whatever they typed."""
    labels = {}
    for index, line in enumerate(lines):
        if (":" in line[:100] or "：" in line[:100]) and (match := _LABEL.fullmatch(line)):
            times = [time for time in match.group(1, 3, 4) if time]
            if len(times) < 2 and any(map(str.isalpha, match[2])):
                start, text = parse_clock(times[0]) if times else None, match[5]
                labels[index] = Entry(start, None, match[2].strip(), [text], label_of(line, text))
    counts = Counter(entry.speaker for entry in labels.values())
    has_stops = sum(map(ends_sentence, lines)) > len(labels) / 2

    def is_speaker(index: int, name: str) -> bool:
        if counts[name] > 1:
            return is_name(name) or len(name.split()) <= 2
        # A wrapped line may open with a title such as "Star Wars:" in mid-sentence.
        above = lines[index - 1] if index else ""
        return is_name(name) and (not above[-1:].isalnum() or not has_stops)

    return {i: entry for i, entry in labels.items() if is_speaker(i, entry.speaker or "")}


def lone_names(lines: list[str]) -> Marks:
    """The names that stand on a line of their own, at the top of a block of speech."""
    counts = Counter(lines)
    filled = [index for index, line in enumerate(lines) if line]
    marks = {}
    for index, below in pairwise(filled):
        name = lines[index]
        opens_block = not index or not lines[index - 1]
        if len(name) <= 60 and opens_block and name not in OTTER_HEADINGS and is_name(name):
            is_over_text = below == index + 1 or counts[name] > 1 or is_numbered(name)
            if is_over_text and name[-1].isalnum():
                marks[index] = Entry(speaker=name, lines=[""], label=label_of(name, ""))
    return marks
