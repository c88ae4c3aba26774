from dataclasses import replace
from pathlib import Path

import pytest
from thinc.api import NumpyOps, get_current_ops, set_current_ops

import spacy_parabreak
from spacy_parabreak.models.catalogue import DOMAINS, LANGUAGES
from spacy_parabreak.scoring.learner import LearnerScorer

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("lang", [*LANGUAGES, "xx"])
@pytest.mark.filterwarnings("error::UserWarning")
def test_every_language_has_weights_that_accept_every_label(lang):
    breaker = spacy_parabreak.load(lang, domain="legal").get_pipe("paragraph_breaker")
    assert breaker.predictor.language.lang == lang
    assert set(breaker.labels) == set(DOMAINS)


def test_the_docs_name_every_language_and_label():
    settings, models = ((DOCS / f"{n}.md").read_text("utf-8") for n in ("python", "how-it-works"))
    assert [label for label in DOMAINS if f"`{label}`" not in settings] == []
    assert [name for name in LANGUAGES.values() if name not in models] == []


def test_input_with_times_is_speech_unless_the_user_says_otherwise(story):
    def chances(source, **settings):
        found = spacy_parabreak.segment(source, "en", threshold=0, **settings)
        return [each.probability for each in found]

    timed = spacy_parabreak.read([{"text": story, "start": 0.0, "end": 60.0}])
    assert chances(timed) == chances(story, domain="speech") != chances(story)
    assert chances(timed, domain="legal") == chances(story, domain="legal")


class ForeignOps(NumpyOps):
    """Stands for a GPU's ops, whose arrays NumPy cannot read."""

    def refuse(self, *args, **kwargs):
        raise AssertionError("An array went to the current ops.")

    asarray = alloc = gemm = gather_add = refuse


def test_the_models_keep_their_own_ops_when_a_gpu_is_required(story, result):
    text = f"{story} {'and then we walked down to the old harbour ' * 12}"
    expected, before = result(spacy_parabreak.load("en")(text)), get_current_ops()
    set_current_ops(ForeignOps())
    try:
        assert result(spacy_parabreak.load("en")(text)) == expected
    finally:
        set_current_ops(before)


def test_a_parsed_doc_is_read_with_its_annotation_and_without(en_pipeline, story):
    breaker = spacy_parabreak.load("en").get_pipe("paragraph_breaker")
    predictor, doc = breaker.predictor, en_pipeline(story)

    def log_odds():
        return breaker.analyze(doc).log_odds["paragraph"]

    shipped, readings = log_odds(), []
    for share in (0, 1):
        predictor.blend = replace(predictor.blend, first=LearnerScorer(predictor.learner, share))
        readings.append(log_odds())
    assert abs(readings[0] - readings[1]).max() > 0.1
    assert shipped == pytest.approx(sum(readings) / 2, abs=1e-4)
