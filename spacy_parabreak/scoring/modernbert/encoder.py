"""A trained encoder with its two heads, and how it reads a text of any length."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..quantisation import restored
from ..runtime import Session, with_progress
from .body import Body, Markers, gelu
from .inputs import WINDOW, Reading, windows
from .shape import Shape

_WINDOWS_KEPT = 4


@dataclass(frozen=True, eq=False)
class Encoder:
    body: Body
    """Its weights include those of the heads."""
    domains: list[str]
    """Those that the gaps' numbers have a flag for."""

    def get_state(self) -> dict[str, Any]:
        return {
            "shape": asdict(self.body.shape),
            "weights": self.body.weights,
            "zipped_tokenizer": self.body.zipped_tokenizer,
            "markers": list(self.body.markers),
            "domains": self.domains,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Encoder":
        body = Body(
            shape=Shape(**state["shape"]),
            weights=state["weights"],
            zipped_tokenizer=state["zipped_tokenizer"],
            markers=Markers(*state["markers"]),
        )
        return cls(body, state["domains"])

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder.from_state, (self.get_state(),)

    def predict(
        self, task: str, reading: Reading, needed: NDArray[np.bool_] | None = None
    ) -> NDArray[np.float32]:
        """The log-odds of each of the task's outputs, in a row for each place.

        A window without a `needed` place is not read, and its rows are NaN.
        """
        from .graph import feed

        (ids, places, numbers), body = reading, self.body
        head = self._heads[task]
        result = np.full((len(places), len(head["output.bias"])), np.nan, dtype=np.float32)
        read = [one for one in windows(places, len(ids)) if needed is None or needed[one[1]].any()]
        latest: dict[bytes, NDArray[np.float32]] = {}
        for start, scored in with_progress(read):
            window = np.append(body.markers.first, ids[start + 1 : start + WINDOW])
            inside = slice(*np.searchsorted(places, [start + 1, start + len(window) - 1]))
            embedded = body.embedded(window)
            added = numbers[inside] @ head["added.weight"].T
            np.add.at(embedded, places[inside] - start, added)
            # A recognizer that is caught in a loop writes the same window again and again.
            if (key := embedded.tobytes()) not in latest:
                (found,) = self._session.run(feed(embedded, body.shape))
                latest = dict([*latest.items()][-_WINDOWS_KEPT:]) | {key: found}
            states, at = body.normed("final_norm", latest[key]), places[scored] - start
            around = np.hstack([states[at - 1], states[at], states[at + 1], numbers[scored]])
            hidden = gelu(around @ head["hidden.weight"].T + head["hidden.bias"])
            result[scored] = hidden @ head["output.weight"].T + head["output.bias"]
        return result

    @cached_property
    def _heads(self) -> dict[str, dict[str, NDArray[np.float32]]]:
        """Each task's weights, as floats."""
        heads: dict[str, dict[str, NDArray[np.float32]]] = {}
        for name, stored in self.body.weights.items():
            if name.startswith("heads."):
                _, task, part = name.split(".", 2)
                heads.setdefault(task, {})[part] = restored(stored)
        return heads

    @cached_property
    def _session(self) -> Session:
        return self.body.session([self.body.shape.n_layers])
