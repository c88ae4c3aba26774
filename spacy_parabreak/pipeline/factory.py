"""Registers `paragraph_breaker`. Every spaCy pipeline imports this module, so it stays light."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from thinc.api import Model

from ..settings import Settings
from .extensions import register_extensions

if TYPE_CHECKING:
    from .component import ParagraphBreaker

register_extensions()


@Language.factory(
    "paragraph_breaker",
    assigns=[
        "doc.spans",
        "doc._.paragraphs",
        "doc._.chapters",
        "span._.is_para_start",
        "span._.is_chapter_start",
        "span._.para_start_prob",
        "token.is_sent_start",
    ],
    default_config={
        **asdict(Settings()),
        "weights": "fast",
        "features": None,
        "optional_features": None,
        "model": {"@architectures": "spacy_parabreak.ConvNetwork.v1"},
        "scorer": {"@scorers": "spacy_parabreak.Scorer.v1"},
    },
    default_score_weights={
        "para_f": 1.0,
        "para_p": 0.0,
        "para_r": 0.0,
        "para_ratio": 0.0,
        "para_ap": 0.0,
    },
)
def make_paragraph_breaker(
    nlp: Language,
    name: str,
    model: Model,
    # These are checked by the component, whose errors say what each setting accepts.
    domain: Any,
    threshold: Any,
    min_sentences: Any,
    max_words: Any,
    target_words: Any,
    n_paragraphs: Any,
    keep_breaks: Any,
    weights: Any,
    features: list[str] | None,
    optional_features: list[str] | None,
    scorer: Any,
    max_chars: Any = None,
    like: Any = None,
    abbreviations: Any = None,
    chapters: Any = False,
    n_chapters: Any = None,
    chapter_words: Any = None,
) -> "ParagraphBreaker":
    from .component import ParagraphBreaker
    from .requirement import declare_requirement

    settings = Settings(
        domain=domain,
        threshold=threshold,
        min_sentences=min_sentences,
        max_words=max_words,
        target_words=target_words,
        n_paragraphs=n_paragraphs,
        keep_breaks=keep_breaks,
        max_chars=max_chars,
        like=like,
        abbreviations=abbreviations,
        chapters=chapters,
        n_chapters=n_chapters,
        chapter_words=chapter_words,
    )
    breaker = ParagraphBreaker(
        nlp.vocab,
        model,
        name,
        lang=nlp.lang or "xx",
        settings=settings,
        tokenizer=nlp.tokenizer,
        weights=weights,
        features=features,
        optional_features=optional_features,
        scorer=scorer,
    )
    declare_requirement(nlp)
    if like is not None:
        breaker.configure(settings, nlp)
        nlp._pipe_configs = _ConfigsWithoutSamples(nlp._pipe_configs)
    return breaker


class _ConfigsWithoutSamples(dict[str, Any]):
    """spaCy records a component's config after its factory returns, and saves that record.

    A sample may be private, and only its shift is to be saved.
    """

    def __setitem__(self, name: str, config: Any) -> None:
        if config.get("factory") == "paragraph_breaker":
            config["like"] = None
        super().__setitem__(name, config)
