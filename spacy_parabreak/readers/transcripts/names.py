"""Speakers' names in text: before a colon, or on a line of their own."""

import re
from collections import Counter
from itertools import pairwise

from ...text.words import UNSPACED
from ..clock import parse_clock
from ..plain.endings import ends_sentence
from .entries import Entry, Marks

TIME = r"\d{1,3}:[0-5]\d(?::[0-5]\d)?(?:[.,]\d{1,3})?"
_STAMP = rf"[\[(]?({TIME})[\])]?"
# "Ann: ...", "[00:12] Ann: ...", "Ann (00:12): ...", "Ann: [00:12] ..." and "**Ann:** ...".
_LABEL = re.compile(
    rf"(?:{_STAMP}\s{{1,4}}(?:[-–]\s)?)?(?:\*\*|\[)?([^\s:：*\[][^:：*\]]{{0,59}}?)(?:\*\*|\])?"
    rf"(?:\s[\[(]({TIME})[\])])?\s?(?::(?:\*\*)?(?:\s+|$)|：\s*)(?:[\[(]({TIME})[\])]\s*)?(.*)"
)
_NUMBERED = re.compile(
    r"(?:speaker|sprecher|locuteur|hablante|spk|话者|話者|说话人)[ _]?\w{1,2}", re.I
)
_NAME = re.compile(r"[^\W\d_][^\s!?;=/\"“”<>{}。，、]*(?: [^\s!?;=\"“”<>{}]+){0,5}")
_PARTICLES = frozenset(
    {"de", "van", "von", "der", "den", "da", "di", "del", "la", "le", "al", "bin"}
)
# The first words of fields, log levels and days, which stand before a colon and name nobody.
_NOT_NAMES = """
    act address advantages after age also answer attendees author bcc before but cause cc chapter
    comment conclusion cons cost critical date day debug definition description dialogue
    directions duration email format style
    error example exercise expected fatal figure finally first fix from hint important info
    ingredients input instructions item lesson location meaning method name nb note notes notice
    number option output part phone point price problem pros ps question reason remember result
    rule scene second section serves so solution source status step subject summary table task
    tel third time tip title to today todo topic total trace translation type update usage warn
    warning week when where why breakfast lunch dinner morning afternoon evening
    monday tuesday wednesday thursday friday saturday sunday
    achtung antwort aufgabe beispiel betreff datum fehler frage hinweis lösung schritt tipp
    zubereitung zutaten montag dienstag mittwoch donnerstag freitag samstag sonntag
    étape exemple ingrédients préparation remarque réponse ejemplo ingredientes nota paso pregunta
    preparación respuesta απάντηση βήμα εκτέλεση ερώτηση παράδειγμα σημείωση υλικά
    вопрос ответ пример примечание шаг 注 注意 例 材料 做法 作り方 时间 地点 日時 場所
"""
_FIELDS = frozenset(_NOT_NAMES.split())
OTTER_HEADINGS = ("SUMMARY KEYWORDS", "SPEAKERS")


def is_numbered(name: str) -> bool:
    """As a recognizer names a voice."""
    return _NUMBERED.fullmatch(name) is not None


def is_field(label: str) -> bool:
    return label.strip().partition(" ")[0].lower().strip(",.") in _FIELDS


def is_name(label: str) -> bool:
    if is_numbered(label):
        return True
    words = label.partition(" (")[0].split()
    if not _NAME.fullmatch(label) or is_field(label):
        return False
    if UNSPACED.match(label):
        return len(label) <= 10
    if label.lower() == label.upper():  # a script without capitals
        return len(words) <= 3
    ends_sentence = any(word.endswith(".") and len(word) > 5 for word in words)
    return not ends_sentence and all(not w[0].islower() or w in _PARTICLES for w in words)


def find_labels(lines: list[str]) -> Marks:
    """Every line that could be a turn."""
    marks = {}
    for index, line in enumerate(lines):
        if (":" in line[:100] or "：" in line[:100]) and (match := _LABEL.fullmatch(line)):
            times = [time for time in match.group(1, 3, 4) if time]
            if len(times) < 2 and any(map(str.isalpha, match[2])):
                start = parse_clock(times[0]) if times else None
                marks[index] = Entry(start, None, match[2].strip(), [match[5]])
    return marks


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
                marks[index] = Entry(speaker=name)
    return marks


def speakers_labels(lines: list[str]) -> Marks:
    """The labels that are names. In a call, people go by whatever they typed."""
    labels = find_labels(lines)
    counts = Counter(entry.speaker for entry in labels.values())
    has_stops = sum(map(ends_sentence, lines)) > len(labels) / 2

    def is_speaker(index: int, name: str) -> bool:
        if counts[name] > 1:
            return is_name(name) or (len(name.split()) <= 2 and not is_field(name))
        # A wrapped line may open with a title such as "Star Wars:" in mid-sentence.
        above = lines[index - 1] if index else ""
        return is_name(name) and (not above[-1:].isalnum() or not has_stops)

    return {i: entry for i, entry in labels.items() if is_speaker(i, entry.speaker or "")}
