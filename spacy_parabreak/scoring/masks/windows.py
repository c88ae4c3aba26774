"""From sentences to windows of tokens, with a mask at each gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

WINDOW = 512
"""Tokens of text that are read at once."""
CONTEXT = 40
"""Tokens at least on either side of the gaps that a window scores, where the text has them."""

BREAK, LONG_BREAK, NO_BREAK = "\n", "\n\n", "  "
# It shows the model which two things a mask can stand for.
_PROMPT = (
    f"It rained all day.{NO_BREAK}We stayed in.{NO_BREAK}Nobody called.{BREAK}"
    f"By morning the sky was clear.{NO_BREAK}We set out early."
)
# Without the middles of long sentences, the model is both faster and more often right.
_HEAD, _TAIL = 16, 8
_CHARACTERS_READ = 200


class Window(NamedTuple):
    read: slice
    """The sentences in it."""
    scored: slice
    """Those among them whose gaps take their score from it."""


@dataclass(frozen=True)
class Encoding:
    tokenizer: Any

    def of_text(self, text: str) -> list[int]:
        # "[MASK]" in a user's text is six characters like any others.
        return self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)

    def of_sentence(self, text: str) -> list[int]:
        """The mask for its gap, and then its edges."""
        if len(text) > 2 * _CHARACTERS_READ:
            text = f"{text[:_CHARACTERS_READ]} {text[-_CHARACTERS_READ:]}"
        ids = self.of_text(" ".join(text.split()))
        return [self.tokenizer.mask_token_id, *ids[:_HEAD], *ids[_HEAD:][-_TAIL:]]

    def of_window(self, sentences: Sequence[list[int]]) -> list[int]:
        inner = [*self.of_text(_PROMPT), *(token for sentence in sentences for token in sentence)]
        return [self.tokenizer.cls_token_id, *inner, self.tokenizer.sep_token_id]


def windows(lengths: Sequence[int]) -> Iterator[Window]:
    """As few as score every gap once, and of even size. `lengths` are the sentences' in tokens."""
    edges = np.cumsum([0, *lengths])
    n_windows = max(-(-(edges[-1] - 2 * CONTEXT) // (WINDOW - 2 * CONTEXT)), 1)
    seams = np.linspace(CONTEXT, edges[-1] - CONTEXT, n_windows + 1)[1:-1]
    bounds = [0, *np.searchsorted(edges, seams).tolist(), len(lengths)]
    for first, stop in pairwise(bounds):
        start = np.searchsorted(edges, edges[first] - CONTEXT, side="right") - 1
        end = np.searchsorted(edges, edges[stop - 1] + CONTEXT)
        read = slice(max(int(start), 0), int(np.clip(end, stop, len(lengths))))
        yield Window(read, slice(first, stop))
