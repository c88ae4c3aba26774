"""Find and score the gaps of one Doc."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from spacy.tokens import Doc

from ..decoding.gaps import Flags, Gaps, Values
from ..features.base import FeatureTable
from ..features.extractor import merged
from ..models.predictor import Predictor
from ..scoring.base import Passage, Task
from ..scoring.calibration import logit
from ..scoring.words import WordModel
from ..sentences.units import TokenArrays
from ..settings import Settings
from ..text.cuts import Integers
from ..text.hints import Hints
from .evidence import above_mean, find_evidence
from .finding import find_gaps

# In the training corpora, about one doubtful boundary in 300 is a break.
_DOUBTFUL_LOG_ODDS = -5.7
_LIKELY_LOG_ODDS = 7.0


def score_doc(
    doc: Doc,
    arrays: TokenArrays,
    predictor: Predictor,
    settings: Settings,
    hints: Hints,
    *,
    explains: bool,
) -> Gaps:
    domain = predictor.trained_domain(predictor.label(settings, is_timed=hints.is_timed))
    blend, extractor = predictor.blend, predictor.extractor
    starts, kept, firm, proposal = find_gaps(doc, arrays, predictor, settings, hints)
    firm_rows = np.searchsorted(starts, firm.char_starts)
    # An offset inside the last token is no gap.
    is_gap = proposal.offsets <= starts[-1:].max(initial=0)
    bare_rows = np.searchsorted(starts, proposal.offsets[is_gap])
    is_bare = np.zeros(len(starts), dtype=bool)
    is_bare[bare_rows] = True

    def spread(values: Values, missing: float) -> Values:
        result = np.full(len(starts), missing)
        result[firm_rows] = values
        return result

    log_odds: dict[Task, Values] = {"paragraph": spread(np.zeros(len(firm)), _DOUBTFUL_LOG_ODDS)}
    evidence = {}
    is_open = (~is_bare & ~kept)[firm_rows]
    # A chapter may start at a break that the text has, so there the scorers are asked all the same.
    if is_open.any() or (settings.has_chapters and len(firm) > 1 and not is_bare.any()):
        features = extractor.by_group(firm)
        passage = Passage(
            FeatureTable(len(firm), merged(features), domain),
            partial(firm.texts, arrays.text),
            offsets=np.where(is_open, firm.char_starts, -1),
            hints=hints,
            needed=None
            if hints.needed is None
            else is_open & _inside(hints.needed, firm.char_starts),
            annotated=extractor.optional_columns(features),
        )
        opinions, others = blend.score(passage)
        terms = blend.terms(opinions, passage)
        log_odds["paragraph"][firm_rows] = blend.log_odds(terms)
        log_odds |= {task: spread(values, np.nan) for task, values in others.items()}
        if explains and is_open.any():
            found = find_evidence(blend, passage, features, terms, is_open)
            evidence = {name: spread(values, 0.0) for name, values in found.items()}
    thresholds = np.full(len(starts), blend.calibration.threshold(domain))
    rows = firm_rows[~is_bare[firm_rows]]
    thresholds[rows] = blend.calibration.thresholds_for(log_odds["paragraph"][rows], domain)
    if len(bare_rows):
        thresholds[bare_rows] = proposal.threshold
        log_odds["paragraph"][bare_rows] = logit(proposal.probabilities[is_gap])
        for task, values in proposal.others.items():
            log_odds.setdefault(task, np.full(len(starts), np.nan))[bare_rows] = values[is_gap]
        if explains:
            evidence[WordModel.name] = above_mean(log_odds["paragraph"], is_bare)
    if hints.likely_breaks:
        is_likely = np.isin(starts, hints.likely_breaks)
        if explains:
            evidence["letter"] = (_LIKELY_LOG_ODDS - log_odds["paragraph"]) * is_likely
        log_odds["paragraph"][is_likely] = _LIKELY_LOG_ODDS
    if settings.threshold is not None:
        thresholds[:] = settings.threshold
    return Gaps(
        text=arrays.text,
        starts=starts,
        log_odds=log_odds,
        thresholds=thresholds,
        kept=kept,
        allowed=np.ones_like(kept),
        breaks=kept,
        evidence=evidence,
    )


def _inside(stretches: Sequence[tuple[int, int]], offsets: Integers) -> Flags:
    firsts, lasts = np.sort(np.reshape(stretches, (-1, 2)), axis=0).T
    return np.searchsorted(firsts, offsets, side="right") > np.searchsorted(lasts, offsets)
