"""From words to the rows that the word model embeds. Without spaces, a character is a word.

Every input is local: it depends on no word more than `REACH` words away.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...text.running import running_mean
from ...text.words import WORD
from .network import Rows

REACH = 80

# The first rows of the table have a fixed meaning, and the vocabulary's rows follow them.
NOTHING, CAPITALISED = 0, 1
_REPEAT, _LINKS, _FROM_START, _FROM_END, N_FIXED_ROWS = 2, 11, 24, 33, 42
CASE_COLUMN, FORM_COLUMN, PAIR_COLUMN, N_COLUMNS = 0, 1, 7, 13

_EDGE_BUCKETS = (1, 2, 4, 8, 16, 24, 40, 64)
_MOST_LINKS = 12
_NEAR = 20
_STEM_LENGTH = 5
_LONG_WORD = 12
_DIGIT = re.compile(r"\d")
# German capitalises about a third of its words. Above this share, capitals tell nothing.
_MOST_CAPITALS = 0.7


def normalise(word: str) -> str:
    """A run of characters between spaces, as the vocabulary spells it."""
    if word.isascii() and word.isalpha():
        return word.lower()
    found = WORD.search(unicodedata.normalize("NFC", word))
    return _DIGIT.sub("0", found[0].casefold().replace("’", "'")) if found else ""


def word_keys(form: str) -> tuple[str, ...]:
    """The word, its start, three of its endings, and its script with its length."""
    script = unicodedata.name(form[0], "").partition(" ")[0] if form else ""
    kind = f"={script}{min(len(form), _LONG_WORD)}"
    return form, f"{form[:4]}>", f"<{form[-3:]}", f"<<{form[-2:]}", f"<<<{form[-1:]}", kind


def pair_keys(forms: Sequence[str]) -> Iterator[str]:
    return map(" ".join, pairwise(forms))


def language_key(lang: str) -> str:
    return f"@{lang}"


def encode(texts: Sequence[Sequence[str]], vocabulary: dict[str, int], lang: str) -> list[Rows]:
    """For each text, one line of table rows a word. Many texts at once share the look-ups."""
    form_of = {word: normalise(word) for word in set().union(*texts)}
    line_of = {form: line for line, form in enumerate(set(form_of.values()))}
    lines = np.array(
        [[vocabulary.get(key, NOTHING) for key in word_keys(form)] for form in line_of]
    )
    encoded = []
    for words in texts:
        forms = [form_of[word] for word in words]
        edge = np.digitize(np.arange(len(words)), _EDGE_BUCKETS)
        columns: list[Any] = [
            case_rows([word[0].isupper() for word in words]),
            lines[[line_of[form] for form in forms]],
            [NOTHING, *(vocabulary.get(key, NOTHING) for key in pair_keys(forms))],
            *_cohesion_rows(forms),
            _FROM_START + edge,
            _FROM_END + edge[::-1],
            np.full(len(words), vocabulary.get(language_key(lang), NOTHING)),
        ]
        encoded.append(np.column_stack(columns).astype(np.int32))
    return encoded


def case_rows(capitals: ArrayLike) -> Rows:
    """Marks the capitalised words, except amid text that is all in capitals."""
    flags = np.array(capitals, dtype=bool)
    tells = running_mean(flags, _NEAR) <= _MOST_CAPITALS
    return np.where(flags & tells, CAPITALISED, NOTHING).astype(np.int32)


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
