"""The log-odds that a chapter starts at each paragraph."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ..decoding.gaps import Gaps
from .cues import Cues
from .features import cue_rows, encoder_rows, plain_rows
from .network import WEIGHTS, Floats, Network, packed, unpacked
from .tokens import Tokens

_CUE_STEP = 1 / 64


@dataclass(frozen=True, kw_only=True)
class ChapterModel:
    cues: Cues
    network: Network
    length_factor: float
    """A usual chapter's words, over the square root of the whole text's."""
    with_encoder: Network | None = None
    """A few weights that join the network's log-odds with an encoder's, where one ran."""

    @staticmethod
    @cache
    def bundled() -> "ChapterModel":
        return ChapterModel.from_bytes((WEIGHTS / "chapters.bin").read_bytes())

    def log_odds(self, tokens: Tokens, gaps: Gaps) -> Floats:
        rows = np.hstack([plain_rows(tokens, gaps), cue_rows(self.cues.scores(tokens))])
        plain = self.network(rows)[:, 0].astype(float)
        if self.with_encoder is None or "chapter" not in gaps.log_odds:
            return plain
        joined = self.with_encoder(encoder_rows(plain, gaps))[:, 0]
        return np.where(np.isfinite(joined), joined, plain)

    def to_bytes(self) -> bytes:
        return packed(
            {
                "words": self.cues.words,
                "cues": np.round(self.cues.weights / _CUE_STEP).clip(-127, 127).astype(np.int8),
                "layers": self.network.layers,
                "length_factor": self.length_factor,
                "with_encoder": self.with_encoder and self.with_encoder.layers,
            }
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "ChapterModel":
        state = unpacked(data)
        return cls(
            cues=Cues(state["words"], state["cues"] * np.float32(_CUE_STEP)),
            network=Network(state["layers"]),
            length_factor=state["length_factor"],
            with_encoder=state["with_encoder"] and Network(state["with_encoder"]),
        )
