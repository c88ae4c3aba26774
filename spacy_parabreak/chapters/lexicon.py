"""Learnt word classes, for a language whose nouns and verbs look alike."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from .network import WEIGHTS, Floats, Integers, Network, packed, unpacked

SHARE_STEPS = 15
_REACH = 2


@dataclass(frozen=True, kw_only=True)
class Lexicon:
    entries: list[str]
    """Words in lower case, and the `shapes` that stand for all others. The first is a mark."""
    shares: Integers
    """The square root of how often each entry has each class, in `SHARE_STEPS`."""
    rarity: Integers
    """Of each entry: minus the binary logarithm of the share of paragraphs that hold it."""
    network: Network
    """From `contexts` to a score for each class."""

    def row(self, token: str) -> int:
        known = (token.lower().replace("’", "'"), *shapes(token))
        return next((self._rows[each] for each in known if each in self._rows), 0)

    def contexts(self, rows: Integers, is_capital: Integers) -> Floats:
        """For each token, what is known about it and about its neighbours."""
        own = np.zeros((len(rows) + 2 * _REACH, self.shares.shape[1] + 1), dtype=np.float32)
        own[_REACH:-_REACH, :-1] = self._roots[rows]
        own[_REACH:-_REACH, -1] = is_capital
        return np.hstack([own[shift : shift + len(rows)] for shift in range(2 * _REACH + 1)])

    def classes(self, rows: Integers, is_capital: Integers) -> Integers:
        return self.network(self.contexts(rows, is_capital)).argmax(axis=1)

    def to_bytes(self) -> bytes:
        arrays = {"shares": self.shares, "rarity": self.rarity, "layers": self.network.layers}
        return packed({"entries": "\t".join(self.entries), **arrays})

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {entry: row for row, entry in enumerate(self.entries)}

    @cached_property
    def _roots(self) -> Floats:
        return (self.shares / SHARE_STEPS).astype(np.float32)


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
        shares=state["shares"],
        rarity=state["rarity"],
        network=Network(state["layers"]),
    )
