from dataclasses import replace

import numpy as np
import pytest

from spacy_parabreak import load
from spacy_parabreak.features.base import Annotation, FeatureTable
from spacy_parabreak.pipeline.fitting import cross_entropy
from spacy_parabreak.pipeline.loading import find_breaker
from spacy_parabreak.scoring.learner import LabelledTable
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.training.refit import refit_annotation


def test_only_what_annotation_adds_is_learnt(en_pipeline, story):
    predictor = find_breaker(load("en")).predictor
    sentences = find_sentences(en_pipeline(story), predictor.language)
    table = FeatureTable(len(sentences), predictor.extractor.extract(sentences))
    blank = replace(table, columns=predictor.extractor.without(table.columns, list(Annotation)))
    breaks = np.arange(len(sentences)) % 2 == 0
    before = predictor.learner.predict([blank])[0]
    refit_annotation(predictor, [LabelledTable(table, breaks)], steps=30, rate=0.02)
    assert predictor.learner.predict([blank])[0] == pytest.approx(before, abs=1e-5)
    loss, _ = cross_entropy([predictor.learner.predict([table])[0]], [breaks])
    assert loss < cross_entropy([before], [breaks])[0] / 2
