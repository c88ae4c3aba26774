"""The scorer of `best`: a linear head on what a masked language model makes of each gap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..base import ByTask, Passage
from ..runtime import Session, with_progress
from .body import Body, checked_base, gelu, standardised
from .inputs import sentence_edges, subwords
from .table import TABLE

_WINDOW, _CONTEXT = 512, 40
_ANSWERS = ("\n", "\n\n", "  ")
# It shows the model which two things a mask can stand for.
_PROMPT = (
    "It rained all day.  We stayed in.  Nobody called.\n"
    "By morning the sky was clear.  We set out early."
)


@dataclass(eq=False)
class Masks:
    """It holds none of the base model, which is loaded at the first text."""

    name: ClassVar[str] = "masks"
    base: str
    """A model on the Hugging Face Hub, or a folder."""
    revision: str | None
    fingerprint: str
    layers: list[int]
    """Those whose states the head reads."""
    weights: NDArray[np.float32]
    """One for each number that `read` gives for a gap."""
    bias: float
    may_round: bool = False
    """Whether it computes in integers, which moves the probabilities a little."""
    reads_odds: bool = True
    """Whether the head also reads the model's own odds of a line end, which take every layer."""

    def get_state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __reduce__(self) -> tuple[Any, ...]:
        return Masks, tuple(self.get_state().values())

    def score(self, passage: Passage) -> ByTask:
        # The base model has read little text without capitals and stops.
        texts = [f"{text.capitalize()}." if passage.is_bare else text for text in passage.texts]
        log_odds = np.full(len(texts), np.nan, dtype=np.float32)
        for scored, inputs in self.read(texts, passage.needed):
            log_odds[scored] = inputs @ self.weights + self.bias
        return {"paragraph": log_odds}

    def read(
        self, texts: Sequence[str], needed: NDArray[np.bool_] | None = None
    ) -> Iterator[tuple[slice, NDArray[np.float32]]]:
        """Runs of sentences, each with what the head reads for their gaps."""
        body = self._body
        sentences = [[body.markers.gap, *sentence_edges(subwords(body, text))] for text in texts]
        found = _windows(list(map(len, sentences)))
        wanted = [each for each in found if needed is None or needed[each[1]].any()]
        for read, scored in with_progress(wanted):
            inputs = self._head_inputs(sentences[read])
            yield scored, inputs[scored.start - read.start : scored.stop - read.start]

    def _head_inputs(self, sentences: Sequence[list[int]]) -> NDArray[np.float32]:
        """Each mask's states, after the `_odds` if the head reads them."""
        from .graph import feed

        body, (first, mask, last) = self._body, self._body.markers
        ids = np.array([first, *body.tokenizer.encode(_PROMPT).ids, *chain(*sentences), last])
        found = self._session.run(feed(body.embedded(ids), body.shape))
        states = {layer: each[ids == mask] for layer, each in zip(self._read, found, strict=True)}
        if (top := body.shape.n_layers) in states:
            states[top] = body.normed("final_norm", states[top])
        odds = self._odds(states[top]) if self.reads_odds else []
        return np.column_stack([*odds, *(standardised(states[n]) for n in self.layers)])

    def _odds(self, states: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        """The log-odds of a line end less their mean, and that mean."""
        body = self._body
        top = body.normed("head.norm", gelu(states @ body.weights["head.dense.weight"].T))
        answers = [body.tokenizer.encode(text).ids[0] for text in _ANSWERS]
        logits = top @ body.weights[TABLE][answers].T + body.weights["decoder.bias"][answers]
        odds = np.logaddexp(logits[:, 0], logits[:, 1]) - logits[:, 2]
        mean = np.full_like(odds, odds[1:].mean() if len(odds) > 1 else odds[0])
        return [odds - mean, mean]

    @cached_property
    def _body(self) -> Body:
        return checked_base(self.base, self.revision, self.fingerprint)

    @cached_property
    def _read(self) -> list[int]:
        return sorted({*self.layers, *[self._body.shape.n_layers] * self.reads_odds})

    @cached_property
    def _session(self) -> Session:
        return self._body.session(self._read, may_round=self.may_round)


def _windows(lengths: Sequence[int]) -> Iterator[tuple[slice, slice]]:
    """The sentences in each, and those among them whose gaps take their score from it."""
    edges = np.cumsum([0, *lengths])
    n_windows = max(-(-(edges[-1] - 2 * _CONTEXT) // (_WINDOW - 2 * _CONTEXT)), 1)
    seams = np.linspace(_CONTEXT, edges[-1] - _CONTEXT, n_windows + 1)[1:-1]
    for first, stop in pairwise([0, *np.searchsorted(edges, seams).tolist(), len(lengths)]):
        start = np.searchsorted(edges, edges[first] - _CONTEXT, side="right") - 1
        end = np.searchsorted(edges, edges[stop - 1] + _CONTEXT)
        yield slice(max(int(start), 0), int(np.clip(end, stop, len(lengths)))), slice(first, stop)
