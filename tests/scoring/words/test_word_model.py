import pickle
import random
import unicodedata
import zlib

import numpy as np
import pytest
import srsly

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.models.bundled import read_word_model
from spacy_parabreak.models.catalogue import WORD_MODELS
from spacy_parabreak.scoring.words import WordModel
from spacy_parabreak.scoring.words import model as model_module


@pytest.mark.parametrize("lang", WORD_MODELS)
def test_each_language_has_a_small_model(lang):
    assert 0 < WordModel.from_bytes(read_word_model(lang)).threshold < 0.5
    assert len(read_word_model(lang)) <= 7_000_000


def test_saving_changes_no_prediction(model, talk):
    copy = pickle.loads(pickle.dumps(WordModel.from_bytes(model.to_bytes())))
    assert np.array_equal(copy.predict(talk.split()), model.predict(talk.split()))
    assert copy.threshold == model.threshold


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"junk", "damaged"), (zlib.compress(srsly.msgpack_dumps({"format": 99})), "format 99")],
)
def test_unreadable_weights_are_refused(data, message):
    with pytest.raises(ParabreakError, match=message):
        WordModel.from_bytes(data)


def test_blocks_leave_no_seams(model, talk, monkeypatch):
    words = random.Random(0).choices([*talk.split(), "London", "I"], k=700)
    whole = model.predict(words)
    monkeypatch.setattr(model_module, "_WORDS_AT_ONCE", 150)
    assert model.predict(words) == pytest.approx(whole, abs=1e-3)


@pytest.mark.parametrize("respell", [str.upper, lambda text: unicodedata.normalize("NFD", text)])
def test_all_capitals_and_decomposed_accents_read_the_same(respell):
    text = "wir müssen über die größe der straße reden das ist schön"
    model = WordModel.from_bytes(read_word_model("de"))
    assert np.array_equal(model.predict(respell(text).split()), model.predict(text.split()))


def test_a_model_of_format_1_predicts_as_it_did(format_1_word_model):
    model = WordModel.from_bytes(format_1_word_model)
    words = ["so", "today", "we", "are", "going", "to", "mend", "a", "puncture", "it", "takes"]
    words += ["ten", "minutes"]
    for each in (model, WordModel.from_bytes(model.to_bytes())):
        assert each.predict(words)[9] == pytest.approx([-0.09236, -1.36061, -0.3562], abs=1e-4)
        assert each.usage.marks is None
