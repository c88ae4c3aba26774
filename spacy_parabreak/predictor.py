"""A trained model: language tables, feature groups, learner and calibration, saved as one."""

from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from .analysis import Analysis
from .calibration import Calibration, logit, sigmoid
from .decoder import decode, needs_word_counts
from .errors import ParabreakError
from .features.base import Categories, Column, Columns, FeatureTable, Texts, TokenKeys
from .features.extractor import Extractor, merged
from .gaps import Gaps, find_gaps
from .hints import Hints
from .languages import LanguageData
from .learners.base import Learner
from .settings import Settings
from .speech import WordModel, pause_log_odds
from .words import count_words

FORMAT_VERSION = 1
# In the training corpora, about one doubtful boundary in 300 is a break.
_DOUBTFUL_LOG_ODDS = -5.7


@dataclass
class Predictor:
    language: LanguageData
    extractor: Extractor
    learner: Learner
    domains: dict[str, str | None] = field(default_factory=dict)
    """Each label that is accepted, and the label from training that serves it."""
    calibration: Calibration = field(default_factory=Calibration)
    word_model_bytes: bytes | None = None
    """The model for text without punctuation, which most texts never need to have unpacked."""

    def analyze(self, doc: Doc, settings: Settings, hints: Hints) -> Analysis:
        domain = self.trained_domain(settings.domain)
        gaps = find_gaps(doc, self.language, settings, hints, lambda: self._word_model)
        sentences = gaps.sentences
        by_words = ~np.isnan(gaps.proposed)
        is_firm = np.isin(sentences.starts, gaps.firm_sentences.starts)
        by_learner = is_firm & ~by_words & ~gaps.kept
        features: dict[str, Columns] = {}
        log_odds, pauses = np.where(is_firm, 0, _DOUBTFUL_LOG_ODDS), np.zeros(len(sentences))
        if by_learner.any():
            features = self.extractor.by_group(gaps.firm_sentences)
            log_odds[is_firm] = self._log_odds(len(gaps.firm_sentences), features, domain)
        if hints.pauses:
            pauses[by_learner] = pause_log_odds(sentences.char_starts[by_learner], hints)
        probabilities = np.where(by_words, gaps.proposed, sigmoid(log_odds + pauses))
        probabilities[gaps.kept] = 1.0
        thresholds = np.where(by_words, gaps.proposed_threshold, self.calibration.threshold(domain))
        if settings.threshold is not None:
            thresholds[:] = settings.threshold
        n_words = _word_counts(gaps, settings)
        return Analysis(
            sentences=sentences,
            is_firm=is_firm,
            features=features,
            domain=domain,
            by_words=by_words,
            pause_log_odds=pauses,
            probabilities=probabilities,
            thresholds=thresholds,
            kept=gaps.kept,
            breaks=decode(probabilities, n_words, gaps.kept, settings, thresholds),
        )

    def evidence(self, analysis: Analysis) -> dict[str, NDArray[np.float64]]:
        """How far each gap's log-odds fall when a group's columns are made uninformative."""
        features, n, domain = analysis.features, int(analysis.is_firm.sum()), analysis.domain
        evidence = {}
        actual = self._log_odds(n, features, domain) if features else 0
        for group, columns in features.items():
            blanked = {name: _blanked(column) for name, column in columns.items()}
            without = self._log_odds(n, {**features, group: blanked}, domain)
            evidence[group] = np.zeros(len(analysis.sentences))
            evidence[group][analysis.is_firm] = actual - without
            evidence[group][analysis.by_words] = 0
        if analysis.pause_log_odds.any():
            evidence["pauses"] = analysis.pause_log_odds
        if analysis.by_words.any():
            log_odds = logit(analysis.probabilities)
            evidence["word model"] = (
                log_odds - log_odds[analysis.by_words].mean()
            ) * analysis.by_words
        return evidence

    def trained_domain(self, domain: str | None) -> str | None:
        check_domain(domain, list(self.domains))
        return None if domain is None else self.domains[domain]

    def use_word_model(self, data: bytes) -> None:
        self._word_model = WordModel.from_bytes(data)
        self.word_model_bytes = data

    def get_state(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "language": {"lang": self.language.lang, "tables": self.language.tables},
            "features": self.extractor.get_state(),
            "learner": self.learner.to_dict(),
            "domains": self.domains,
            "calibration": asdict(self.calibration),
            "word_model": self.word_model_bytes,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any], learner: Learner) -> "Predictor":
        """Loads the saved weights into `learner`."""
        if state["format_version"] != FORMAT_VERSION:
            raise ParabreakError(
                f"This paragraph_breaker was saved in format {state['format_version']}, and this "
                f"release reads format {FORMAT_VERSION}. Upgrade spacy-parabreak."
            )
        saved = [node["name"] for node in state["learner"]["nodes"]]
        if saved != [node.name for node in learner.walk()]:
            raise ParabreakError(
                "These weights were trained with another `model` than the config names. "
                "Restore that setting, or set weights to null and train your own."
            )
        return cls(
            LanguageData(**state["language"]),
            Extractor.from_state(state["features"]),
            learner.from_dict(state["learner"]),
            state["domains"],
            Calibration(**state["calibration"]),
            state["word_model"],
        )

    @cached_property
    def _word_model(self) -> WordModel | None:
        return WordModel.from_bytes(self.word_model_bytes) if self.word_model_bytes else None

    def _log_odds(
        self, n_sentences: int, features: dict[str, Columns], domain: str | None
    ) -> NDArray[np.float64]:
        # One document at a time: in a batch, rounding would depend on the other documents.
        (scores,) = self.learner.predict([FeatureTable(n_sentences, merged(features), domain)])
        return self.calibration.log_odds(scores)


def check_domain(domain: str | None, labels: list[str]) -> None:
    if domain is not None and domain not in labels:
        accepted = f"one of {', '.join(sorted(labels))}, or None" if labels else "None"
        raise ParabreakError(f"domain must be {accepted} for this model, not {domain!r}.")


def _word_counts(gaps: Gaps, settings: Settings) -> NDArray[np.int64]:
    sentences = gaps.sentences
    if not needs_word_counts(settings, gaps.kept):
        return np.zeros(len(sentences), dtype=np.int64)
    bounds = zip(sentences.char_starts.tolist(), sentences.char_ends.tolist(), strict=True)
    return np.array([count_words(gaps.text[start:end]) for start, end in bounds], dtype=np.int64)


def _blanked(column: Column) -> Column:
    if isinstance(column, Categories | Texts):
        return replace(column, values=[""] * len(column.values))
    if isinstance(column, TokenKeys):
        return replace(column, values=np.zeros_like(column.values))
    return replace(column, values=np.full_like(column.values, column.values.mean()))
