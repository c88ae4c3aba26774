"""A trained model: language tables, feature groups and a blend of scorers, saved as one."""

from collections.abc import Callable
from dataclasses import KW_ONLY, asdict, dataclass, field, replace
from functools import cached_property

from ..chapters import ChapterModel
from ..decoding.sizes import LengthPrior
from ..errors import ParabreakError
from ..features.extractor import Extractor
from ..languages import LanguageData
from ..scoring.base import SavedScorer
from ..scoring.bert import Transformer
from ..scoring.blend import Blend
from ..scoring.calibration import Calibration
from ..scoring.learner import Learner, LearnerScorer
from ..scoring.modernbert.masks import Masks
from ..scoring.modernbert.scorer import EncoderScorer
from ..scoring.words import WordModel
from ..settings import Settings
from .saved import FORMAT_VERSION, State, migrated

SAVED_SCORERS: dict[str, Callable[..., SavedScorer]] = {
    EncoderScorer.name: EncoderScorer,
    Transformer.name: Transformer,
    Masks.name: Masks,
}
_SPLITTERS = ("splitter", "abbreviations", "punctuation")


@dataclass
class Predictor:
    language: LanguageData
    extractor: Extractor
    learner: Learner
    _: KW_ONLY
    domains: dict[str, str | None] = field(default_factory=dict)
    """Each label that is accepted, and the label from training that serves it."""
    word_model_bytes: bytes | None = None
    """The model for text without punctuation, which most texts never need to have unpacked."""
    chapter_model_bytes: bytes | None = None
    """Its own model for chapters. Without one, the bundled model serves."""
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

    def label(self, settings: Settings, *, is_timed: bool) -> str | None:
        return settings.domain or (self.timed_domain if is_timed else None)

    def trained_domain(self, domain: str | None) -> str | None:
        check_domain(domain, list(self.domains))
        return None if domain is None else self.domains[domain]

    @cached_property
    def word_model(self) -> WordModel | None:
        return WordModel.from_bytes(self.word_model_bytes) if self.word_model_bytes else None

    @cached_property
    def chapter_model(self) -> ChapterModel:
        data = self.chapter_model_bytes
        return ChapterModel.from_bytes(data) if data else ChapterModel.bundled()

    def use_chapter_model(self, model: ChapterModel) -> None:
        self.chapter_model, self.chapter_model_bytes = model, model.to_bytes()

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
            "chapter_model": self.chapter_model_bytes,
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
            _language(**state["language"]),
            Extractor.from_state(state["features"]),
            learner.from_dict(state["learner"]),
            domains=state["domains"],
            word_model_bytes=state["word_model"],
            chapter_model_bytes=state["chapter_model"],
            length_prior=state["length_prior"] and LengthPrior(**state["length_prior"]),
            timed_domain=state["timed_domain"],
            style_shift=state["style_shift"],
            blank_share=state["blank_share"],
        )
        predictor.blend = replace(
            predictor.blend,
            others=tuple(SAVED_SCORERS[each["name"]](**each["state"]) for each in state["scorers"]),
            shares=tuple(state["shares"]),
            calibration=Calibration(**state["calibration"]),
        )
        return predictor


def _language(lang: str, tables: State) -> LanguageData:
    """Its own tables, and what the installed splitter needs beyond them."""
    language = LanguageData.load(lang)
    for name, table in tables.items():
        language.tables[name] = {**language.tables[name], **table} if name in _SPLITTERS else table
    return language


def check_domain(domain: str | None, labels: list[str]) -> None:
    if domain is not None and domain not in labels:
        accepted = f"one of {', '.join(sorted(labels))}, or None" if labels else "None"
        raise ParabreakError(f"domain must be {accepted} for this model, not {domain!r}.")
