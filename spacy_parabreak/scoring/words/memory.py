"""Keep what a model has read. Words are read for a text's sentences, and again for its marks."""

import zlib
from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b
from itertools import pairwise
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from .network import Floats

Read = Callable[[list[str]], Floats]

_MOST_WORDS = 300_000
_SHORTEST_BLOCK, _LONGEST_BLOCK = 200, 4000
_ONE_EDGE_IN = 1500
_CONTEXT = 48


class _Readings(OrderedDict[bytes, Floats]):
    n_words = 0


_READINGS: WeakKeyDictionary[object, _Readings] = WeakKeyDictionary()
_LOCK = Lock()


def remembered(model: object, lang: str, read: Read, words: list[str]) -> Floats:
    """`read(words)`, which must depend on nothing but the model, the language and the words."""
    key = blake2b(" ".join([lang, *words]).encode(errors="surrogatepass")).digest()
    with _LOCK:
        readings = _READINGS.setdefault(model, _Readings())
        log_odds = readings.get(key)
    if log_odds is None:
        log_odds = read(words)
        with _LOCK:
            readings.n_words += len(words) * (key not in readings)
            readings[key] = log_odds
            while readings.n_words > _MOST_WORDS:
                readings.n_words -= len(readings.popitem(last=False)[1])
    return log_odds


def remembered_in_blocks(model: object, lang: str, read: Read, words: list[str]) -> Floats:
    """The words choose the blocks' edges, so the overlapping pieces of a text share most blocks."""
    blocks = []
    for start, end in pairwise([*_block_starts(words), len(words)]):
        low = max(start - _CONTEXT, 0)
        log_odds = remembered(model, lang, read, words[low : end + _CONTEXT])
        blocks.append(log_odds[start - low : end - low])
    return np.concatenate(blocks)


def _block_starts(words: list[str]) -> list[int]:
    starts = [0]
    if len(words) <= _LONGEST_BLOCK:
        return starts
    for index in range(len(words) - _SHORTEST_BLOCK):
        digest = zlib.crc32("".join(words[index : index + 3]).encode(errors="surrogatepass"))
        length = index - starts[-1]
        if length >= (_LONGEST_BLOCK if digest % _ONE_EDGE_IN else _SHORTEST_BLOCK):
            starts.append(index)
    return starts
