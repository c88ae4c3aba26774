"""A trained model: language tables, feature groups, learner and calibration, saved as one."""

from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, partial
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
from .learners.base import Learner, LogOdds
from .learners.transformer import Transformer
from .settings import Settings
from .speech import WordModel, pause_log_odds
from .speech.inputs import bare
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
    transformer: Transformer | None = None
    transformer_share: float = 0.5
    """An accurate model's log-odds are a weighted mean of the transformer's and the learner's."""

    def analyze(self, doc: Doc, settings: Settings, hints: Hints) -> Analysis:
        domain = self.trained_domain(settings.domain)
        opinion = partial(self._second_opinion, self.transformer) if self.transformer else None
        gaps = find_gaps(doc, self.language, settings, hints, lambda: self._word_model, opinion)
        sentences = gaps.sentences
        by_words = ~np.isnan(gaps.proposed)
        is_firm = np.isin(sentences.starts, gaps.firm_sentences.starts)
        by_learner = is_firm & ~by_words & ~gaps.kept
        features: dict[str, Columns] = {}
        log_odds, pauses = np.where(is_firm, 0, _DOUBTFUL_LOG_ODDS), np.zeros(len(sentences))
        from_transformer = np.zeros(len(sentences))
        if by_learner.any():
            features = self.extractor.by_group(gaps.firm_sentences)
            table = FeatureTable(len(gaps.firm_sentences), merged(features), domain)
            scores = self.learner_scores(table)
            if self.transformer:
                second = self.transformer.log_odds(gaps.firm_sentences.texts(gaps.text), table)
                from_transformer[is_firm] = self.calibration.scale * self.transformer_share * second
                scores = (1 - self.transformer_share) * scores
            log_odds[is_firm] = self.calibration.log_odds(scores) + from_transformer[is_firm]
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
            transformer_log_odds=from_transformer * by_learner,
            probabilities=probabilities,
            thresholds=thresholds,
            kept=gaps.kept,
            breaks=decode(probabilities, n_words, gaps.kept, settings, thresholds),
        )

    def evidence(self, analysis: Analysis) -> dict[str, NDArray[np.float64]]:
        """How far each gap's log-odds fall when a group's columns are made uninformative."""
        features, n, domain = analysis.features, int(analysis.is_firm.sum()), analysis.domain
        evidence = {}
        share = 1 - self.transformer_share if self.transformer else 1

        def log_odds(groups: dict[str, Columns]) -> NDArray[np.float64]:
            table = FeatureTable(n, merged(groups), domain)
            return self.calibration.log_odds(share * self.learner_scores(table))

        actual = log_odds(features) if features else 0
        for group, columns in features.items():
            blanked = {name: _blanked(column) for name, column in columns.items()}
            without = log_odds({**features, group: blanked})
            evidence[group] = np.zeros(len(analysis.sentences))
            evidence[group][analysis.is_firm] = actual - without
            evidence[group][analysis.by_words] = 0
        if analysis.pause_log_odds.any():
            evidence["pauses"] = analysis.pause_log_odds
        if (scored := analysis.transformer_log_odds != 0).any():
            evidence["transformer"] = _above_mean(analysis.transformer_log_odds, scored)
        if analysis.by_words.any():
            evidence["word model"] = _above_mean(logit(analysis.probabilities), analysis.by_words)
        return evidence

    def learner_scores(self, table: FeatureTable) -> LogOdds:
        # One document at a time: in a batch, rounding would depend on the other documents.
        return self.learner.predict([table])[0]

    def trained_domain(self, domain: str | None) -> str | None:
        check_domain(domain, list(self.domains))
        return None if domain is None else self.domains[domain]

    def use_word_model(self, data: bytes) -> None:
        self._word_model = WordModel.from_bytes(data)
        self.word_model_bytes = data

    def get_state(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "language": {"lang": self.language.lang, "tables": dict(self.language.tables)},
            "features": self.extractor.get_state(),
            "learner": self.learner.to_dict(),
            "domains": self.domains,
            "calibration": asdict(self.calibration),
            "word_model": self.word_model_bytes,
            "transformer": self.transformer and self.transformer.get_state(),
            "transformer_share": self.transformer_share,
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
            Transformer(**state["transformer"]) if state.get("transformer") else None,
            state.get("transformer_share", 0.0),
        )

    def _second_opinion(
        self, transformer: Transformer, texts: list[str], log_odds: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        second = transformer.log_odds(list(map(bare, texts)), FeatureTable(len(texts), {}))[1:]
        return log_odds + self.transformer_share * (second - log_odds)

    @cached_property
    def _word_model(self) -> WordModel | None:
        return WordModel.from_bytes(self.word_model_bytes) if self.word_model_bytes else None


def check_domain(domain: str | None, labels: list[str]) -> None:
    if domain is not None and domain not in labels:
        accepted = f"one of {', '.join(sorted(labels))}, or None" if labels else "None"
        raise ParabreakError(f"domain must be {accepted} for this model, not {domain!r}.")


def _word_counts(gaps: Gaps, settings: Settings) -> NDArray[np.int64]:
    if not needs_word_counts(settings, gaps.kept):
        return np.zeros(len(gaps.sentences), dtype=np.int64)
    return np.array(list(map(count_words, gaps.sentences.texts(gaps.text))), dtype=np.int64)


def _above_mean(values: NDArray[np.float64], chosen: NDArray[np.bool_]) -> NDArray[np.float64]:
    return (values - values[chosen].mean()) * chosen


def _blanked(column: Column) -> Column:
    if isinstance(column, Categories | Texts):
        return replace(column, values=[""] * len(column.values))
    if isinstance(column, TokenKeys):
        return replace(column, values=np.zeros_like(column.values))
    return replace(column, values=np.full_like(column.values, column.values.mean()))
