"""A trained encoder with its two heads, and how it reads a text of any length."""

from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from ..quantisation import restored
from ..runtime import Session, with_progress
from .body import FOLDER_VARIABLE, Body, Markers, base_of_best, gelu
from .inputs import WINDOW, Reading, windows
from .shape import Shape

ADAPTER_UP, ADAPTER_DOWN = "up", "down"


@dataclass(frozen=True, eq=False, kw_only=True)
class Encoder:
    shape: Shape
    weights: dict[str, Any]
    """Those of the body and the heads. With `base`, only what was trained."""
    domains: list[str]
    """Those that the gaps' numbers have a flag for."""
    zipped_tokenizer: bytes | None = None
    markers: Markers | None = None
    base: dict[str, Any] | None = None
    """The `name`, `revision` and `fingerprint` of a published body, which is loaded at need."""

    def get_state(self) -> dict[str, Any]:
        state = {field.name: getattr(self, field.name) for field in fields(self)}
        return state | {"shape": asdict(self.shape), "markers": self.markers and list(self.markers)}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Encoder":
        markers = state["markers"] and Markers(*state["markers"])
        return cls(**state | {"shape": Shape(**state["shape"]), "markers": markers})

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder.from_state, (self.get_state(),)

    @cached_property
    def body(self) -> Body:
        if self.base is None:
            assert self.zipped_tokenizer and self.markers
            return Body(
                shape=self.shape,
                weights=self.weights,
                zipped_tokenizer=self.zipped_tokenizer,
                markers=self.markers,
            )
        base = checked_base(**self.base)
        weights = base.weights | self.weights
        for name in [key.removesuffix(ADAPTER_UP) for key in weights if key.endswith(ADAPTER_UP)]:
            up, down = (restored(weights[name + part]) for part in (ADAPTER_UP, ADAPTER_DOWN))
            weights[f"{name}weight"] = weights[f"{name}weight"] + up @ down
        return replace(base, shape=self.shape, weights=weights)

    def predict(
        self, task: str, reading: Reading, needed: NDArray[np.bool_] | None = None
    ) -> NDArray[np.float32]:
        """The log-odds of each of the task's outputs, in a row for each place.

        A window without a `needed` place is not read, and its rows are NaN.
        """
        from .graph import feed

        (ids, places, numbers), body = reading, self.body
        n_outputs = len(self.weights[f"heads.{task}.output.bias"])
        result = np.full((len(places), n_outputs), np.nan, dtype=np.float32)
        cut = windows(places, len(ids))
        for start, scored in with_progress(
            [w for w in cut if needed is None or needed[w[1]].any()]
        ):
            window = np.append(body.markers.first, ids[start + 1 : start + WINDOW])
            inside = slice(*np.searchsorted(places, [start + 1, start + len(window) - 1]))
            embedded = body.embedded(window)
            added = numbers[inside] @ self.weights[f"heads.{task}.added.weight"].T
            np.add.at(embedded, places[inside] - start, added)
            (states,) = self._session.run(feed(embedded, self.shape))
            states, at = body.normed("final_norm", states), places[scored] - start
            around = np.hstack([states[at - 1], states[at], states[at + 1], numbers[scored]])
            result[scored] = self._dense(task, "output", gelu(self._dense(task, "hidden", around)))
        return result

    def _dense(self, task: str, part: str, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        name = f"heads.{task}.{part}"
        return inputs @ restored(self.weights[f"{name}.weight"]).T + self.weights[f"{name}.bias"]

    @cached_property
    def _session(self) -> Session:
        return self.body.session([self.shape.n_layers])


def fingerprint_of(body: Body) -> str:
    """Of some weights from its first layer to its last, whatever precision its file has."""
    import ml_dtypes

    names = (f"layers.{number}.mlp.Wo.weight" for number in range(body.shape.n_layers))
    corners = (restored(body.weights[name], slice(8)).astype(ml_dtypes.bfloat16) for name in names)
    return sha256(b"".join(each.astype(np.float32).tobytes() for each in corners)).hexdigest()[:16]


def checked_base(name: str, revision: str | None, fingerprint: str) -> Body:
    body = base_of_best(name, revision)
    if fingerprint_of(body) != fingerprint:
        raise ParabreakError(
            f"This model was trained on other weights than those that were found for {name}. "
            f"Set {FOLDER_VARIABLE} to a folder that holds that model, or unset it."
        )
    return body
