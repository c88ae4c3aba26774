"""The encoder as a scorer of paragraphs, chapters and marks."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ...sentences.unpunctuated.units import Units
from ..base import ByTask, Passage
from ..words.memory import remembered_in_blocks
from ..words.network import HEADS, PARAGRAPH
from ..words.reading import MarksOffer, bare_word
from .encoder import Encoder
from .inputs import GAPS, MARKS, gap_reading, word_reading


class EncoderScorer:
    name: ClassVar[str] = "encoder"

    def __init__(
        self, *, encoder: Encoder | dict[str, Any], lang: str, marks: dict[str, Any] | None
    ) -> None:
        """`marks` has its `shares` and `thresholds`, if it has learnt to punctuate."""
        self.encoder = encoder if isinstance(encoder, Encoder) else Encoder.from_state(encoder)
        self.lang, self.marks = lang, marks

    def get_state(self) -> dict[str, Any]:
        return {"encoder": self.encoder.get_state(), "lang": self.lang, "marks": self.marks}

    def score(self, passage: Passage) -> ByTask:
        if passage.is_bare and self.marks:
            return self._score_bare(passage.texts)
        kept = np.zeros(len(passage), bool) if passage.offsets is None else passage.offsets < 0
        flags = [domain == passage.table.domain for domain in self.encoder.domains]
        reading = gap_reading(self.encoder.body, passage.texts, kept, flags)
        log_odds = self.encoder.predict(GAPS, reading, passage.needed)
        if not self.marks:  # A published body knows no chapters either.
            return {"paragraph": log_odds[:, 0]}
        return {"paragraph": log_odds[:, 0], "chapter": log_odds[:, -1]}

    def offer_marks(self, lang: str, *, is_alone: bool) -> MarksOffer | None:
        if not self.marks:
            return None
        shares, thresholds = self.marks["shares"], self.marks["thresholds"]
        # Where the word model alone sets the rate of paragraphs, `score` only ranks the gaps.
        if not is_alone and not np.broadcast_to(shares, len(HEADS))[PARAGRAPH]:
            thresholds = {name: value for name, value in thresholds.items() if name != "paragraph"}
        return MarksOffer(read=self._read_words, shares=shares, thresholds=thresholds)

    def _read_words(self, words: Sequence[str]) -> NDArray[np.float32]:
        return self.encoder.predict(MARKS, word_reading(self.encoder.body, words))

    def _score_bare(self, sentences: Sequence[str]) -> ByTask:
        """From the reading that proposed these sentences, which is still remembered."""
        units = (Units.of(text, 0, len(text)).texts for text in sentences)
        by_sentence = [list(filter(None, map(bare_word, each))) for each in units]
        words = [word for each in by_sentence for word in each] or ["-"]
        log_odds = remembered_in_blocks(self, self.lang, self._read_words, words)
        firsts = np.cumsum([0, *map(len, by_sentence[:-1])]).clip(max=len(words) - 1)
        return {"paragraph": log_odds[firsts, PARAGRAPH], "chapter": log_odds[firsts, -1]}
