"""What was learnt about a language's words: their classes, their rarity and their field."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from .network import WEIGHTS, Floats, Integers, Network, packed, unpacked

SHARE_STEPS = 15
_REACH = 2
_ARRAYS = ("shares", "rarity", "vectors")


@dataclass(frozen=True, kw_only=True)
class Lexicon:
    entries: list[str]
    """Words in lower case, and the `shapes` that stand for all others. The first is a mark."""
    shares: Integers
    """The square root of how often each entry has each class, in `SHARE_STEPS`."""
    rarity: Integers
    """Of each entry: minus the binary logarithm of the share of paragraphs that hold it."""
    vectors: Integers
    """Of each entry. Those of words that stand in the same passages are alike."""
    network: Network
    """From `contexts` to a score for each class."""

    def row(self, token: str) -> int:
        known = (token.lower().replace("’", "'"), *shapes(token))
        return next((self._rows[each] for each in known if each in self._rows), 0)

    def contexts(self, rows: Integers, is_capital: Integers, places: Integers) -> Floats:
        """For the tokens at `places`, what is known about each and about its neighbours."""
        around = places[:, None] + np.arange(-_REACH, _REACH + 1)
        inputs = self._inputs.take(rows.take(around, mode="wrap"), axis=0)
        inputs[:, :, -1] = is_capital.take(around, mode="wrap")
        return inputs.reshape(len(places), (2 * _REACH + 1) * self._inputs.shape[1])

    @cached_property
    def likeliest(self) -> Integers:
        return self.shares.argmax(axis=1).astype(np.uint8)

    @cached_property
    def is_ambiguous(self) -> Integers:
        return self.shares.max(axis=1) < SHARE_STEPS

    def to_bytes(self) -> bytes:
        arrays = {name: getattr(self, name) for name in _ARRAYS}
        return packed({"entries": "\t".join(self.entries), "layers": self.network.layers, **arrays})

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {entry: row for row, entry in enumerate(self.entries)}

    @cached_property
    def _inputs(self) -> Floats:
        """The last column is left for the capital."""
        return np.pad(self.shares / SHARE_STEPS, ((0, 0), (0, 1))).astype(np.float32)


def shapes(token: str) -> list[str]:
    """What an unknown word is taken for, the most telling first."""
    if not token[0].isalpha():
        return [" 0" if token[0].isdigit() else " ."]
    kind = " A" if token[0].isupper() else " a-" if "-" in token else " a"
    return [f"{kind} {token[-3:].lower()}", f"{kind} {token[-2:].lower()}", kind]


@cache
def bundled_lexicon(lang: str) -> Lexicon | None:
    path = WEIGHTS / f"lexicon-{lang}.bin"
    if not path.is_file():
        return None
    state = unpacked(path.read_bytes())
    return Lexicon(
        entries=state["entries"].split("\t"),
        network=Network(state["layers"]),
        **{name: state[name] for name in _ARRAYS},
    )
