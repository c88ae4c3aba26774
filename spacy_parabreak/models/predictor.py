"""A trained model: language tables, feature groups and a blend of scorers, saved as one."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial

import numpy as np
from spacy.tokens import Doc

from ..decoding.decoder import decode
from ..decoding.scored import ScoredGaps
from ..decoding.sizes import LengthPrior, Sizes
from ..errors import ParabreakError
from ..features.base import Columns, FeatureTable
from ..features.extractor import Extractor, merged
from ..languages import LanguageData
from ..scoring.base import Passage, SavedScorer
from ..scoring.blend import Blend, Values
from ..scoring.calibration import Calibration, sigmoid
from ..scoring.encoder import Transformer
from ..scoring.learner import Learner, LearnerScorer
from ..scoring.masks import Masks
from ..scoring.words import WordModel, propose_sentences
from ..sentences.gaps import find_gaps
from ..sentences.unpunctuated.proposal import Proposal
from ..settings import Settings
from ..text.hints import Hints
from .analysis import Analysis, Scores
from .saved import FORMAT_VERSION, State, migrated

SAVED_SCORERS: dict[str, Callable[..., SavedScorer]] = {
    Transformer.name: Transformer,
    Masks.name: Masks,
}
# In the training corpora, about one doubtful boundary in 300 is a break.
_DOUBTFUL_LOG_ODDS = -5.7


@dataclass
class Predictor:
    language: LanguageData
    extractor: Extractor
    learner: Learner
    domains: dict[str, str | None] = field(default_factory=dict)
    """Each label that is accepted, and the label from training that serves it."""
    word_model_bytes: bytes | None = None
    """The model for text without punctuation, which most texts never need to have unpacked."""
    length_prior: LengthPrior | None = None
    timed_domain: str | None = None
    """The label for input with times, where the user names none."""
    style_shift: float = 0.0
    """What an earlier `like` added to the log-odds."""
    blank_share: float = 0.0
    """See `LearnerScorer`."""
    blend: Blend = field(init=False)

    def __post_init__(self) -> None:
        self.blend = Blend(LearnerScorer(self.learner, self.blank_share))

    def score(self, doc: Doc, settings: Settings, hints: Hints) -> Scores:
        domain = self.trained_domain(self.label(settings, hints))
        language = self.language.with_abbreviations(settings.abbreviations)

        def propose(text: str, kept: list[int]) -> Proposal:
            return propose_sentences(
                text,
                language,
                self.word_model,
                max_words=settings.max_words,
                max_chars=settings.max_chars,
                hints=hints,
                kept=kept,
                blend=self.blend,
            )

        gaps = find_gaps(doc, language, settings, hints, propose)
        sentences, firm = gaps.sentences, gaps.firm_sentences
        by_words = ~np.isnan(gaps.proposed)
        is_firm = np.ones(len(sentences), dtype=bool)
        if firm is not sentences:
            is_firm = np.isin(sentences.starts, firm.starts)
        is_open = (~by_words & ~gaps.kept)[is_firm]
        features: dict[str, Columns] = {}
        terms: dict[str, Values] = {}
        log_odds = np.where(is_firm, 0, _DOUBTFUL_LOG_ODDS)
        if is_open.any():
            features = self.extractor.by_group(firm)
            passage = Passage(
                FeatureTable(len(firm), merged(features), domain),
                partial(firm.texts, gaps.text),
                offsets=np.where(is_open, firm.char_starts, -1),
                hints=hints,
                annotated=self.extractor.optional_columns(features),
            )
            terms = self.blend.terms(passage)
            log_odds[is_firm] = self.blend.log_odds(terms)
        probabilities = np.where(by_words, gaps.proposed, sigmoid(log_odds))
        probabilities[gaps.kept] = 1.0
        threshold = self.blend.calibration.threshold(domain)
        thresholds = np.where(by_words, gaps.proposed_threshold, threshold)
        if settings.threshold is not None:
            thresholds[:] = settings.threshold
        scored = ScoredGaps(sentences.char_starts, probabilities, thresholds, gaps.kept)
        return Scores(gaps.text, sentences, scored, is_firm, by_words, features, domain, terms)

    def decided(self, scores: Scores, settings: Settings, shift: float) -> Analysis:
        gaps = scores.gaps.shifted(shift)
        breaks = decode(gaps, Sizes(scores.text, gaps.starts), settings, self.length_prior)
        return Analysis(**vars(replace(scores, gaps=gaps)), breaks=breaks)

    def label(self, settings: Settings, hints: Hints) -> str | None:
        return settings.domain or (self.timed_domain if hints.is_timed else None)

    def trained_domain(self, domain: str | None) -> str | None:
        check_domain(domain, list(self.domains))
        return None if domain is None else self.domains[domain]

    @cached_property
    def word_model(self) -> WordModel | None:
        return WordModel.from_bytes(self.word_model_bytes) if self.word_model_bytes else None

    def use_word_model(self, data: bytes) -> None:
        self.word_model = WordModel.from_bytes(data)
        self.word_model_bytes = data

    def get_state(self) -> State:
        blend = self.blend
        return {
            "format_version": FORMAT_VERSION,
            "language": {"lang": self.language.lang, "tables": dict(self.language.tables)},
            "features": self.extractor.get_state(),
            "learner": self.learner.to_dict(),
            "scorers": [{"name": each.name, "state": each.get_state()} for each in blend.others],
            "shares": blend.shares,
            "calibration": asdict(blend.calibration),
            "domains": self.domains,
            "word_model": self.word_model_bytes,
            "length_prior": self.length_prior and asdict(self.length_prior),
            "timed_domain": self.timed_domain,
            "style_shift": self.style_shift,
            "blank_share": self.blank_share,
        }

    @classmethod
    def from_state(cls, state: State, learner: Learner) -> "Predictor":
        """Loads the saved weights into `learner`."""
        state = migrated(state)
        saved = [node["name"] for node in state["learner"]["nodes"]]
        if saved != [node.name for node in learner.walk()]:
            raise ParabreakError(
                "These weights were trained with another `model` than the config names. "
                "Restore that setting, or set weights to null and train your own."
            )
        predictor = cls(
            LanguageData(**state["language"]),
            Extractor.from_state(state["features"]),
            learner.from_dict(state["learner"]),
            state["domains"],
            state["word_model"],
            state["length_prior"] and LengthPrior(**state["length_prior"]),
            state["timed_domain"],
            state["style_shift"],
            state["blank_share"],
        )
        predictor.blend = replace(
            predictor.blend,
            others=tuple(SAVED_SCORERS[each["name"]](**each["state"]) for each in state["scorers"]),
            shares=tuple(state["shares"]),
            calibration=Calibration(**state["calibration"]),
        )
        return predictor


def check_domain(domain: str | None, labels: list[str]) -> None:
    if domain is not None and domain not in labels:
        accepted = f"one of {', '.join(sorted(labels))}, or None" if labels else "None"
        raise ParabreakError(f"domain must be {accepted} for this model, not {domain!r}.")
