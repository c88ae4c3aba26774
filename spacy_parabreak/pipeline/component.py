"""The `paragraph_breaker` pipeline component."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.training import Example, validate_examples, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Optimizer, set_dropout_rate

from ..decoding.gaps import Gaps
from ..engine import Engine
from ..errors import ParabreakError
from ..features.extractor import Extractor
from ..languages import LanguageData
from ..models import bundled
from ..models.catalogue import DOMAINS, FAST_FILES, MODELS, is_bundled, listed, serving
from ..models.predictor import Predictor, check_domain
from ..models.saved import packed, unpacked
from ..scoring.learner import Learner, LogOdds
from ..sentences.units import TokenArrays
from ..settings import Settings
from ..text.source import Source
from .annotations import annotate, own_sentences_hidden, set_chapters
from .annotators import doc_annotator
from .extensions import SPAN_KEY
from .fitting import Fitter, is_usable
from .gold import has_gold, score_paragraphs
from .style import Styles

STATE_FILE = "state.msgpack"
WORD_MODEL_FILE = "words.bin"
DEFAULT_FEATURES = ("tokens.v1", "layout.v1", "repetition.v1")

Corpus = Callable[[Language], Iterable[Example]]


class ParagraphBreaker(TrainablePipe):
    """Sets `doc.spans["paragraphs"]`, from which the extension attributes are derived."""

    def __init__(
        self,
        vocab: Vocab,
        model: Learner,
        name: str = "paragraph_breaker",
        *,
        lang: str,
        settings: Settings,
        tokenizer: object = None,
        weights: str | None = "fast",
        features: Sequence[str] | None = None,
        optional_features: Sequence[str] | None = None,
        scorer: Callable[..., dict[str, Any]] | None = score_paragraphs,
    ) -> None:
        _check_weights(weights, lang, settings)
        self.vocab = vocab
        self.model = model
        self.name = name
        self.cfg: dict[str, Any] = {}
        self.scorer = scorer
        # Settings stay outside the saved state, so that those given to spacy.load are not lost.
        self.settings = settings
        self._lang = lang
        self._weights = weights
        # Any other kind may change the text that it is given.
        self._tokenizer = tokenizer if isinstance(tokenizer, Tokenizer) else None
        self._extractor = Extractor(
            DEFAULT_FEATURES if features is None else features, optional_features or ()
        )
        self._predictor: Predictor | None = None
        self._fitter = Fitter(settings.domain)
        self.styles = Styles(name)

    def configure(self, settings: Settings, nlp: Language) -> None:
        """Take other settings. `nlp`, which holds this component, will read their sample."""
        self.settings = settings
        self.styles.nlp = nlp if settings.like else None

    @property
    def predictor(self) -> Predictor:
        """Bundled weights load at first use: a saved pipeline brings its own and needs none."""
        if self._predictor is None:
            if self._weights is None:
                raise ParabreakError(
                    "paragraph_breaker has no weights yet. Train it, or set weights to 'fast'."
                )
            state = bundled.read_bundled(self._lang, self._weights)
            self._predictor = Predictor.from_state(state, self.model)
        return self._predictor

    @property
    def labels(self) -> tuple[str, ...]:
        """The domains that the model accepts."""
        if self._predictor is None:
            return tuple(DOMAINS) if self._weights else ()
        return tuple(self._predictor.domains)

    @property
    def label_data(self) -> None:
        """Domains come from the examples, so `spacy init labels` has nothing to write."""

    @property
    def language(self) -> LanguageData:
        return self.predictor.language

    def analyze(self, doc: Doc) -> Gaps:
        """Find the paragraphs, and leave the Doc as it is."""
        arrays = TokenArrays(doc)
        with own_sentences_hidden(doc):
            engine = Engine(
                predictor=self.predictor,
                settings=self.settings,
                annotator=doc_annotator(doc, arrays, self._tokenizer),
                shift=self.styles.shift(self.predictor, self.settings),
            )
            return engine.decode(engine.score(Source(arrays.text)))

    def predict(self, docs: Iterable[Doc]) -> list[Gaps]:
        return [self.analyze(doc) for doc in docs]

    def set_annotations(self, docs: Iterable[Doc], scores: Sequence[Gaps]) -> None:
        for doc, gaps in zip(docs, scores, strict=True):
            annotate(doc, gaps)
            if self.settings.has_chapters:
                set_chapters(doc, gaps, self.predictor, self.settings)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        dev: Corpus | None = None,
        language_folder: str | None = None,
        word_table: Callable[[str], dict[str, Any]] | None = None,
    ) -> None:
        """Prepare for training. Weights that are loaded are kept, to be fine-tuned.

        dev: held-out text, on which feature groups and the papers' learners choose their sizes.
        language_folder: .yml tables that replace or add to the bundled ones, and a words.bin.
        word_table: gives a language's word probabilities and lemmas.
        """
        has_weights = self._predictor is not None or self._weights is not None
        if not has_weights:  # A reader that extracts the features asks for the predictor's.
            language = LanguageData.load(self._lang, language_folder)
            if word_table is not None:
                language.tables["words"] = word_table(self._lang)
            words = bundled.read_word_model(self._lang)
            self._predictor = Predictor(
                language, self._extractor, self.model, word_model_bytes=words
            )
        try:
            validate_get_examples(get_examples, "ParagraphBreaker.initialize")
            examples = list(filter(is_usable, get_examples()))
            if not examples:
                if has_weights:
                    return
                raise ParabreakError(
                    "Training from scratch needs examples whose reference Docs have "
                    f"doc.spans[{SPAN_KEY!r}]. To use the bundled model, set weights to 'fast'."
                )
            held_out = list(filter(has_gold, dev(nlp))) if dev and nlp else []
            fit = self._fitter.resume if has_weights else self._fitter.start
            fit(self.predictor, examples, held_out)
        except Exception:
            self._predictor = self._predictor if has_weights else None
            raise
        if language_folder and (path := Path(language_folder) / WORD_MODEL_FILE).is_file():
            self.predictor.use_word_model(path.read_bytes())
        if nlp is not None and self.name in nlp.component_names:
            # The weights are now its own, so a saved config must not be checked against ours.
            nlp.get_pipe_config(self.name)["weights"] = None

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        examples = list(examples)
        validate_examples(examples, "ParagraphBreaker.update")
        if "fit" in self.model.attrs:
            return losses
        examples = list(filter(is_usable, examples))
        if not examples:
            return losses
        set_dropout_rate(self.model, drop)
        scores, backprop = self.model.begin_update(self._fitter.batch(self.predictor, examples))
        loss, d_scores = self.get_loss(examples, scores)
        backprop(d_scores)
        if sgd:
            self.finish_update(sgd)
        losses[self.name] += loss
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        self._fitter.finish_update(self.model, sgd)

    def get_loss(
        self, examples: Iterable[Example], scores: Sequence[LogOdds | Gaps]
    ) -> tuple[float, list[LogOdds]]:
        """The cross-entropy and its gradient, for what the model or `predict` gave."""
        examples = list(examples)
        validate_examples(examples, "ParagraphBreaker.get_loss")
        return self._fitter.loss(self.predictor, examples, scores)

    def calibrate(self, examples: Iterable[Example]) -> None:
        """Fit the probabilities and the thresholds to held-out examples."""
        self.styles.clear()
        self._fitter.calibrate(self.predictor, list(filter(has_gold, examples)))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """All that it saves is its "model": the weights, and the tables that they go with."""
        if "model" in exclude or (self._predictor is None and self._weights is None):
            return packed(None)
        state = {
            **self.predictor.get_state(),
            "style_shift": self.styles.shift(self.predictor, self.settings),
        }
        if self.settings.has_chapters:  # An upgrade must not move a saved pipeline's chapters.
            state["chapter_model"] = self.predictor.chapter_model.to_bytes()
        return packed(state)

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> "ParagraphBreaker":
        try:
            if "model" in exclude or (state := unpacked(bytes_data)) is None:
                return self
            predictor = Predictor.from_state(state, self.model)
        except ParabreakError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise ParabreakError(
                "The saved paragraph_breaker is damaged. Copy, install or save it again."
            ) from error
        check_domain(self.settings.domain, list(predictor.domains))
        self._predictor = predictor
        self.styles.clear()
        self._fitter = Fitter(self.settings.domain)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / STATE_FILE).write_bytes(self.to_bytes(exclude=exclude))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "ParagraphBreaker":
        if "model" in exclude:
            return self
        return self.from_bytes((Path(path) / STATE_FILE).read_bytes())


def _check_weights(weights: object, lang: str, settings: Settings) -> None:
    if weights is None:
        return
    if not is_bundled(weights):
        raise ParabreakError(
            f"weights must be {listed(MODELS, '{!r}')}, or None to train your own, not {weights!r}."
        )
    check_domain(settings.domain, list(DOMAINS))
    model = serving(str(weights), lang)
    if model == "fast" and lang not in FAST_FILES:
        warnings.warn(
            f"There are no paragraph weights for {lang!r}, so the language-neutral model is used. "
            "The model 'accurate' does better, and so does one trained for the language.",
            stacklevel=2,
        )
    elif model != weights:
        warnings.warn(
            f"There is no {weights} model for {lang!r}, so {model} is used.", stacklevel=2
        )
