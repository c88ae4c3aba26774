"""From a user's fast pipeline and its corpora to an accurate pipeline."""

from dataclasses import replace
from pathlib import Path

from spacy.language import Language

from ...corpus.documents import find_split
from ...corpus.folders import find_corpora
from ...errors import ParabreakError
from ...languages import NEUTRAL
from ...models.bundled import ENCODER_MARKS, read_encoder
from ...scoring.modernbert.body import published
from ...scoring.modernbert.inputs import GAPS, MARKS
from ...scoring.modernbert.scorer import EncoderScorer
from .examples import Text
from .joining import add_scorer
from .network import cut
from .tuning import Plan, tuned

_LAYERS = 8
_CALIBRATION_WORDS = 100_000
# Some punctuation in each step keeps that head in tune with the body.
_FROM_ACCURATE = Plan(windows={GAPS: 3, MARKS: 1}, learn_rate=4e-5, frozen_layers=2)
_FROM_PUBLISHED = Plan(windows={GAPS: 4}, learn_rate=1.5e-4)


def add_encoder(nlp: Language, start: str, corpora: Path, checkpoints: Path, passes: float) -> None:
    """`start` is "accurate", or the name or folder of an encoder with ModernBERT's architecture."""
    if not 0 < passes <= 100:
        raise ParabreakError(f"passes must be above 0 and at most 100, not {passes}.")
    lang = nlp.lang or NEUTRAL
    found = find_corpora(corpora, lang, None)
    texts = [Text(find_split(each, "train"), lang, domain, each.name) for each, domain in found]
    if start == "accurate":
        body, known = read_encoder().body, read_encoder().domains
        plan, marks = _FROM_ACCURATE, ENCODER_MARKS
    else:
        body, known, plan, marks = cut(published(start), _LAYERS), [], _FROM_PUBLISHED, None
    domains = [*known, *sorted({domain for _, domain in found if domain} - {*known})]
    encoder = tuned(body, domains, texts, replace(plan, passes=passes), checkpoints)
    scorer = EncoderScorer(encoder=encoder, lang=lang, marks=marks)
    add_scorer(nlp, scorer, found, _CALIBRATION_WORDS)
