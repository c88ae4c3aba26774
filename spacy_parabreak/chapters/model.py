"""The log-odds that a chapter starts at each paragraph."""

from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..decoding.gaps import Gaps
from .choice import Spacing
from .cues import Cues
from .features import cue_rows, encoder_rows, plain_rows
from .network import WEIGHTS, Floats, Network, packed, unpacked
from .tokens import Tokens

_CUE_STEP = 1 / 64


class Stage(NamedTuple):
    network: Network
    spacing: Spacing


@dataclass(frozen=True, kw_only=True)
class ChapterModel:
    cues: Cues
    plain: Stage
    with_encoder: Stage | None = None
    """Corrects the plain stage where an encoder gave log-odds for chapters."""

    @staticmethod
    @cache
    def bundled() -> "ChapterModel":
        return ChapterModel.from_bytes((WEIGHTS / "chapters.bin").read_bytes())

    def score(self, tokens: Tokens, gaps: Gaps) -> tuple[Floats, Spacing]:
        """The log-odds of each paragraph, and the spacing that suits them."""
        rows = np.hstack([plain_rows(tokens, gaps), cue_rows(self.cues.scores(tokens))])
        log_odds = self.plain.network(rows)[:, 0].astype(float)
        if self.with_encoder is None or "chapter" not in gaps.log_odds:
            return log_odds, self.plain.spacing
        network, spacing = self.with_encoder
        corrected = network(encoder_rows(log_odds, gaps))[:, 0]
        is_read = np.isfinite(gaps.log_odds["chapter"][gaps.breaks])
        return np.where(is_read, corrected, log_odds), spacing

    def to_bytes(self) -> bytes:
        def saved(stage: Stage) -> dict[str, Any]:
            return {"layers": stage.network.layers, "spacing": asdict(stage.spacing)}

        steps = np.round(self.cues.weights / _CUE_STEP).clip(-127, 127).astype(np.int8)
        return packed(
            {
                "words": self.cues.words,
                "cues": steps,
                "plain": saved(self.plain),
                "with_encoder": self.with_encoder and saved(self.with_encoder),
            }
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "ChapterModel":
        def stage(saved: dict[str, Any]) -> Stage:
            return Stage(Network(saved["layers"]), Spacing(**saved["spacing"]))

        state = unpacked(data)
        return cls(
            cues=Cues(state["words"], state["cues"] * np.float32(_CUE_STEP)),
            plain=stage(state["plain"]),
            with_encoder=state["with_encoder"] and stage(state["with_encoder"]),
        )
