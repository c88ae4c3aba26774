"""From words to the rows that the word model embeds.

Every input is local: it depends on no word more than `REACH` words away.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ...text.running import running_mean
from ...text.words import WORD

REACH = 80

# The first rows of the table have a fixed meaning, and the vocabulary's rows follow them.
NOTHING, CAPITAL = 0, 1
_REPEAT, _LINKS, _FROM_START, _FROM_END, N_FIXED_ROWS = 2, 11, 24, 33, 42
CASE_COLUMN = 0

_EDGE_BUCKETS = (1, 2, 4, 8, 16, 24, 40, 64)
_MOST_LINKS = 12
_NEAR = 20
_STEM_LENGTH = 5
# German capitalises about a third of its words. Above this share, capitals tell nothing.
_MOST_CAPITALS = 0.7


def normalise(word: str) -> str:
    """A run of characters between spaces, as the vocabulary spells it."""
    found = WORD.search(unicodedata.normalize("NFC", word))
    return re.sub(r"\d", "0", found[0].casefold().replace("’", "'")) if found else ""


def word_keys(form: str) -> tuple[str, str, str]:
    return form, f"{form[:4]}>", f"<{form[-3:]}"


def pair_keys(forms: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(forms))


def encode(words: Sequence[str], vocabulary: dict[str, int]) -> NDArray[np.int32]:
    """One line of table rows for each word."""
    form_of = {word: normalise(word) for word in set(words)}
    rows_of = {
        form: [vocabulary.get(key, NOTHING) for key in word_keys(form)] for form in form_of.values()
    }
    forms = [form_of[word] for word in words]
    edge = np.digitize(np.arange(len(words)), _EDGE_BUCKETS)
    return np.column_stack(
        [
            case_rows([word[0].isupper() for word in words]),
            [rows_of[form] for form in forms],
            [NOTHING, *(vocabulary.get(key, NOTHING) for key in pair_keys(forms))],
            *_cohesion_rows(forms),
            _FROM_START + edge,
            _FROM_END + edge[::-1],
        ]
    ).astype(np.int32)


def case_rows(capitals: Sequence[bool]) -> NDArray[np.int32]:
    """Marks the capitalised words, except amid text that is all in capitals."""
    flags = np.array(capitals, dtype=bool)
    tells = running_mean(flags, _NEAR) <= _MOST_CAPITALS
    return np.where(flags & tells, CAPITAL, NOTHING).astype(np.int32)


def _cohesion_rows(forms: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """How near each long word's repeats are, and how many repeats span the gap before a word."""
    before, after, change = np.zeros((3, len(forms) + 1), dtype=np.int64)
    last_seen: dict[str, int] = {}
    for index, form in enumerate(forms):
        if len(form) < _STEM_LENGTH:
            continue
        stem = form[:_STEM_LENGTH]
        last = last_seen.get(stem)
        if last is not None and index - last <= REACH:
            before[index] = after[last] = 1 if index - last <= _NEAR else 2
            change[last + 1] += 1
            change[index + 1] -= 1
        last_seen[stem] = index
    links = np.minimum(np.cumsum(change), _MOST_LINKS)
    return (_REPEAT + 3 * before + after)[:-1], (_LINKS + links)[:-1]
