"""Fitting a chapter model, and measuring one."""

import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from spacy_parabreak.chapters import ChapterModel
from spacy_parabreak.chapters.measure import ChapterScore, flattened, score_chapters
from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source
from spacy_parabreak.training.chapters.examples import Example
from spacy_parabreak.training.chapters.trainer import fit_with_encoder, learn_chapters


@pytest.fixture(scope="module")
def segmenter():
    return Segmenter("en", "fast", {"chapters": True})


@pytest.fixture(scope="module")
def documents(section):
    """Their subject never changes, and only a habit of the house opens a section."""

    def document(seed):
        chance = random.Random(seed)
        paragraphs = section(0, chance, 16)[1:]
        sections = (0, chance.choice([3, 4, 5]), chance.choice([9, 10, 11]))
        marked = [f"And so be it. {p}" if i in sections else p for i, p in enumerate(paragraphs)]
        return Document(str(seed), tuple(marked), sections=sections, speakers=(*"ab" * 7, "a"))

    return [document(seed) for seed in range(20)]


def examples(documents, segmenter):
    language = LanguageData.load("en")
    return [
        Example.of(each, segmenter.decide(Source(flattened(each)[0])), language, "")
        for each in documents
    ]


def f1(model, examples):
    return ChapterScore.total(each.score(model) for each in examples).f1


def test_a_habit_of_the_house_is_learnt_and_saved(documents, segmenter):
    train, dev = documents[:16], documents[16:]
    model = learn_chapters(train, dev, segmenter.decide, LanguageData.load("en"))
    loaded = pickle.loads(pickle.dumps(ChapterModel.from_bytes(model.to_bytes())))
    held_out = examples(dev, segmenter)
    assert f1(loaded, held_out) > 0.9 > f1(ChapterModel.bundled(), held_out)


def test_too_few_sections_teach_nothing(documents, segmenter):
    assert learn_chapters(documents[:3], [], segmenter.decide, LanguageData.load("en")) is None


def test_an_encoders_log_odds_are_taken_in_where_it_read(documents, segmenter):
    def told(example):
        said = np.where(np.isin(example.gaps.starts, example.true_starts), 1.0, -6.0)
        said[-6:] = np.nan
        log_odds = {**example.gaps.log_odds, "chapter": said}
        return replace(example, gaps=replace(example.gaps, log_odds=log_odds))

    plain = examples(documents[:8], segmenter)
    model = fit_with_encoder(ChapterModel.bundled(), [*map(told, plain[:6])])
    model = ChapterModel.from_bytes(model.to_bytes())
    assert f1(model, map(told, plain[6:])) == 1
    assert f1(model, plain[6:]) == f1(ChapterModel.bundled(), plain[6:]) < 1


def test_a_true_start_counts_once_and_the_first_never():
    true = [(0, "Lead"), (1000, "The history of radio"), (2000, ""), (3000, "End")]
    found = [(0, "Lead"), (900, "Radio waves"), (1100, "More"), (2200, "Any"), (3201, "End")]
    score = ChapterScore.of(true, found, 200)
    assert (score.f1, score.ratio, score.titles) == (4 / 7, 4 / 3, 0.5)


def test_documents_without_sections_are_not_scored(section, segmenter):
    chance = random.Random(0)
    paragraphs = tuple(each for subject in range(3) for each in section(subject, chance))
    both = [Document("a", paragraphs, sections=(0, 4, 8)), Document("b", paragraphs)]
    score = score_chapters(both, segmenter)
    assert (score.n_true, score.n_right) == (2, 2)
