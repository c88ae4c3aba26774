"""Tables and JSON of no known program: what their names mean, and in what unit they count."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import lru_cache
from itertools import pairwise
from statistics import median_low
from typing import Any, NamedTuple

from ...text.words import count_words
from ..fields import label, seconds
from ..located import warn_here

_CLOCK = r"(?:time|timestamp|timecode|tc|at|offset)?(?:in)?"
_UNIT = r"(?:(?P<ms>ms|msec|millis|milliseconds)|(?P<s>s|secs?|seconds))?"
# Names are matched in small letters, without spaces or signs. An earlier pattern is preferred.
_PATTERNS = [
    ("start", rf"(?:start|begin){_CLOCK}{_UNIT}"),
    ("start", rf"(?:from|timestamp|timecode|time|offset){_UNIT}"),
    ("end", rf"(?:end|stop|finish|to){_CLOCK}{_UNIT}"),
    ("duration", rf"(?:duration|dur){_UNIT}"),
    ("speaker", r"(?:speaker|spk|participant)(?:display)?name"),
    ("speaker", r"(?:speaker|spk|participant)(?:s|id|label|tag|number|no|index)?"),
    ("speaker", r"name|who|voice|talker|person|character|actor|sprecher|locuteur|hablante"),
    ("text", r"text"),
    ("text", r"transcript(?:ion)?|content|utterance|sentence|caption|subtitle|dialogue"),
]
_TELLING_NAME = re.compile(r"speaker|spk|start|begin|offset|time(?:stamp|code)", re.IGNORECASE)
# A word takes some 0.4 seconds. These bounds are far from that in either unit.
_MOST_SECONDS_A_WORD, _LEAST_MILLISECONDS_A_WORD = 12, 80

Stretch = tuple[float | None, float | None, str]


class Column(NamedTuple):
    name: str
    per_second: int | None
    """If the name states the unit."""


@lru_cache(maxsize=256)
def columns(names: tuple[str, ...]) -> dict[str, Column]:
    """Which name holds the start, the end, the duration, the speaker and the text."""
    found: dict[str, Column] = {}
    for role, pattern in _PATTERNS:
        for name in names:
            if match := re.fullmatch(pattern, re.sub(r"[\W_]", "", name[:40].lower())):
                unit = {"ms": 1000, "s": 1}.get(match.lastgroup or "")
                found.setdefault(role, Column(name, unit))
    return found


def with_usual_keys(item: Any, *, is_word: bool = False) -> Any:
    """A segment and its words with Whisper's keys beside their own."""
    if not isinstance(item, Mapping):
        return item
    usual = dict(item)
    for role, (key, unit) in columns(tuple(key for key in item if isinstance(key, str))).items():
        value = item[key]
        if role == "speaker" and isinstance(value, Mapping):
            value = next(
                (value[k] for k in ("name", "label", "id") if value.get(k) is not None), None
            )
        if unit and (time := seconds(value, unit)) is not None:
            value = timedelta(seconds=time)
        if role == "speaker" or (role not in item and not isinstance(value, list | tuple)):
            usual[role] = value if value is not None else item.get(role)
    words = item.get("words", item.get("tokens") if "text" in usual else None)
    if not is_word and isinstance(words, list) and words and isinstance(words[0], Mapping):
        usual["words"] = [with_usual_keys(word, is_word=True) for word in words]
    return usual


def warn_of_unread_keys(item: Any, *, has_times: bool, has_speakers: bool) -> None:
    for key, value in item.items() if isinstance(item, Mapping) else ():
        found = _TELLING_NAME.search(str(key))
        if found and (label(value) or isinstance(value, float | Mapping)):
            role = "speaker" if found[0].lower().startswith("sp") else "start"
            if not (has_speakers if role == "speaker" else has_times) and key != role:
                warn_here(
                    f'The key "{key}" was not read. If it gives the {role}, call it "{role}".'
                )


def units_per_second(stretches: Sequence[Stretch], default: int) -> int:
    """Seconds or milliseconds, whichever makes the whole file speak at a human pace."""
    paces, lengths = [], []
    for (start, end, text), after in pairwise([*stretches, (None, None, "")]):
        end = end or after[0]
        if start is not None and end is not None and end > start and text.strip():
            lengths.append(max(count_words(text), 1))
            paces.append((end - start) / lengths[-1])
    are_whole = not any(time % 1 for each in stretches for time in each[:2] if time)
    if not paces:
        return default if are_whole else 1
    pace = median_low(paces)
    is_long = median_low(lengths) >= 4  # A word or two may stand for a long silence.
    if _LEAST_MILLISECONDS_A_WORD <= pace <= 1000 * _MOST_SECONDS_A_WORD and (are_whole or is_long):
        return 1000
    if pace > _MOST_SECONDS_A_WORD and (is_long or pace > 1000):
        warn_here(
            "These times fit the words neither as seconds nor as milliseconds. "
            "They were read as seconds: convert them if they are in another unit."
        )
    return 1
