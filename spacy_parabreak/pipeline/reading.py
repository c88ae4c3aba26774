"""Score a string of any length with a pipeline's breaker, and measure a sample of a style."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..decoding.scored import ScoredGaps
from ..decoding.style import fit_shift
from ..errors import ParabreakError
from ..models.predictor import Predictor
from ..settings import Settings
from ..text.hints import Hints
from ..text.model_text import ModelText
from ..text.words import joined
from .pieces import score_in_pieces

PIECE_LENGTH = 500_000
# A parser or an entity recognizer needs far more memory for each character.
ANNOTATED_PIECE_LENGTH = 80_000


def annotated(nlp: Language, breaker_name: str, text: str) -> Doc:
    """The Doc that the components before the breaker make of `text`."""
    names = nlp.component_names
    doc = nlp(text, disable=names[names.index(breaker_name) :])
    if not len(doc) or doc[-1].idx + len(doc[-1].text_with_ws) != len(text):
        raise ParabreakError(
            "The pipeline's tokenizer changes this text, so its offsets would be wrong. "
            "Use the model 'fast', or a tokenizer that keeps every character."
        )
    return doc


def text_scorer(
    get_nlp: Callable[[], Language], breaker_name: str, text: str, settings: Settings
) -> Callable[[Hints], ScoredGaps]:
    """The result has offsets in `text`. `get_nlp` is asked again for each piece."""
    seen = ModelText(text)
    length = PIECE_LENGTH if len(get_nlp().pipeline) == 1 else ANNOTATED_PIECE_LENGTH

    # Markdown may be scored twice, and a text of one piece is then annotated only once.
    @lru_cache(maxsize=1)
    def prepared(piece: str) -> tuple[Predictor, Doc]:
        nlp = get_nlp()
        predictor = nlp.get_pipe(breaker_name).predictor  # type: ignore[attr-defined]
        return predictor, annotated(nlp, breaker_name, piece)

    def score_piece(piece: str, hints: Hints) -> ScoredGaps:
        predictor, doc = prepared(piece)
        return predictor.score(doc, settings, hints).gaps

    def score(hints: Hints) -> ScoredGaps:
        gaps = score_in_pieces(seen.text, seen.hints(hints), score_piece, length)
        return gaps._replace(starts=np.array(seen.back(gaps.starts.tolist()), dtype=np.int64))

    return score


def measure_style(nlp: Language, breaker_name: str, settings: Settings) -> float:
    """The shift under which the breaker parts the sample in `settings.like` as its author did."""
    sample = settings.like or ()
    text = joined([" ".join(paragraph.split()) for paragraph in sample])
    gaps = text_scorer(lambda: nlp, breaker_name, text, settings)(Hints())
    prior = nlp.get_pipe(breaker_name).predictor.length_prior  # type: ignore[attr-defined]
    return fit_shift(text, gaps, len(sample), prior)
