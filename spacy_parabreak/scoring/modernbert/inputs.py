"""What the encoder reads for each of its two tasks."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...features.repetition import Chains
from ...text.words import UNSPACED
from .body import Body

GAPS, MARKS = "gaps", "marks"
"""The tasks: to score the gaps between sentences, and to punctuate bare words."""
WINDOW = 512
MARGIN = 48
"""Subwords at least on either side of a place that a window scores, where the text has them."""
N_GAP_NUMBERS, N_WORD_NUMBERS = 17, 4

# A sentence's edges say most about a break, and without its middle more sentences fit a window.
_HEAD, _TAIL = 16, 8
_SENTENCE_CHARACTERS, _WORD_CHARACTERS = 1000, 30
# Subwords are numbered roughly by frequency, and the commonest say nothing of a topic.
_COMMON_SUBWORDS = 1000
_MARK = re.compile(
    r"[\s!-&(-,./:-@\[-`{-~¡«»¿،؛؟।\u2010-\u2018\u201a-\u206f\u3001\u3002\u3008-\u301f"
    r"\ud800-\udfff！（），．：；？]+"
)


class Reading(NamedTuple):
    ids: NDArray[np.int32]
    places: NDArray[np.int64]
    """The subword at which each gap or word is scored."""
    numbers: NDArray[np.float32]
    """A row for each place. It is added to that subword, and given to the head."""


def sentence_edges(ids: Sequence[int]) -> list[int]:
    return [*ids[:_HEAD], *ids[_HEAD:][-_TAIL:]]


def subwords(body: Body, sentence: str) -> list[int]:
    if len(sentence) > _SENTENCE_CHARACTERS:
        half = _SENTENCE_CHARACTERS // 2
        sentence = f"{sentence[:half]} {sentence[-half:]}"
    return body.tokenizer.encode(" ".join(sentence.encode(errors="replace").decode().split())).ids


def gap_reading(
    body: Body, sentences: Sequence[str], kept: NDArray[np.bool_], domain: Sequence[bool]
) -> Reading:
    """`kept` marks the breaks that the text has already, and `domain` has a flag for each."""
    whole = [subwords(body, sentence) for sentence in sentences]
    pieces = [[body.markers.gap, *sentence_edges(ids)] for ids in whole]
    lengths = np.array(list(map(len, pieces)))
    index = np.arange(len(sentences))
    numbers = [
        np.log1p(list(map(len, sentences))) - 4.5,
        np.log1p(list(map(len, whole))) - 3,
        kept & (index > 0),
        np.exp(-index / 15),
        np.exp((index - len(index)) / 15),
        *_repetition(whole),
        *(np.full(len(index), flag) for flag in domain),
    ]
    ids = _marked(body, chain.from_iterable(pieces))
    return Reading(ids, lengths.cumsum() - lengths + 1, np.array(numbers, dtype=np.float32).T)


def word_reading(body: Body, words: Sequence[str]) -> Reading:
    """A subword may hold several Chinese characters, so a word's numbers say where in it it is."""
    forms = {
        word: _MARK.sub(" ", word[:_WORD_CHARACTERS].lower()).strip() or "-" for word in set(words)
    }
    unspaced = set(filter(UNSPACED.match, forms))
    pieces = [
        forms[word] if word in unspaced and before in unspaced else f" {forms[word]}"
        for before, word in pairwise(["", *words])
    ]
    starts = np.cumsum(list(map(len, pieces))) - [len(forms[word]) for word in words]
    encoding = body.tokenizer.encode("".join(pieces))
    firsts, ends = np.array(encoding.offsets).T
    places = np.searchsorted(ends, starts, side="right").clip(max=len(ends) - 1)
    inside = (starts - firsts[places]).clip(0, N_WORD_NUMBERS - 1)
    numbers = np.eye(N_WORD_NUMBERS, dtype=np.float32)[inside]
    return Reading(_marked(body, encoding.ids), places + 1, numbers)


def windows(places: NDArray[np.int64], n_subwords: int) -> list[tuple[int, slice]]:
    """The start of each window, and the places that lie nearer its middle than another's."""
    spare = max(n_subwords - WINDOW, 0)
    starts = np.linspace(0, spare, -(-spare // (WINDOW - 2 * MARGIN)) + 1).astype(int)
    seams = np.searchsorted(places, (starts[:-1] + starts[1:] + WINDOW) // 2).tolist()
    bounds = pairwise([0, *seams, len(places)])
    return [(start, slice(*each)) for start, each in zip(starts.tolist(), bounds, strict=True)]


def _marked(body: Body, ids: Any) -> NDArray[np.int32]:
    return np.fromiter(chain([body.markers.first], ids, [body.markers.last]), np.int32)


def _repetition(sentences: Sequence[list[int]]) -> list[Any]:
    """The numbers of the repetition group, over subwords: they see the sentences' middles too."""
    ids = np.fromiter(chain.from_iterable(sentences), np.uint32)
    index = np.arange(len(sentences))
    words: Any = SimpleNamespace(starts=index, sentence=np.repeat(index, list(map(len, sentences))))
    chains = Chains(words, ids >= _COMMON_SUBWORDS, ids)
    columns = chains.numbers("subword", np.ones(len(chains.sentence), dtype=np.float32))
    return [column.values for column in columns.values()]
