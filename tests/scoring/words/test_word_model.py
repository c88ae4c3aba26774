import pickle
import random
import unicodedata
import zlib

import numpy as np
import pytest
import srsly

from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.models.bundled import read_word_model
from spacy_parabreak.models.catalogue import LANGUAGES
from spacy_parabreak.scoring.words import WordModel, propose_sentences
from spacy_parabreak.scoring.words import model as model_module
from spacy_parabreak.scoring.words.network import PARAGRAPH, SENTENCE, build_network, parameters
from spacy_parabreak.training.speech import choose_threshold, strip_punctuation, train_word_model


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_a_small_model(lang):
    assert 0 < WordModel.from_bytes(read_word_model(lang)).threshold < 0.5
    assert len(read_word_model(lang)) <= 2_000_000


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


def test_the_gradients_are_the_slopes():
    noise = np.random.default_rng(0)
    network = build_network(n_rows=6, embed_width=3, width=4, dilations=[1, 3])
    for layer, name in parameters(network):
        layer.set_param(name, noise.normal(0, 0.5, layer.get_param(name).shape).astype("f"))
    rows = noise.integers(1, 6, (9, 2), dtype=np.int32)
    output, backprop = network.begin_update(rows)
    backprop(np.ones_like(output))
    for layer, name in parameters(network):
        values = layer.get_param(name)
        step = noise.normal(0, 1e-3, values.shape).astype("f")
        layer.set_param(name, values + step)
        change = (network.predict(rows) - output).sum()
        layer.set_param(name, values)
        assert change == pytest.approx((layer.get_grad(name) * step).sum(), rel=0.05, abs=1e-4)


def test_labels_survive_the_loss_of_punctuation(english):
    text = strip_punctuation(Document("id", ("Well, Mr. Fox left. “Why?”", "— No idea.")), english)
    words = np.array(text.words)
    assert words[text.labels[:, SENTENCE]].tolist() == ["Well", "Why", "No"]
    assert words[text.labels[:, PARAGRAPH]].tolist() == ["Well", "No"]


def test_training_learns_where_a_speaker_starts_a_paragraph(english, talk):
    choose = random.Random(0)

    def paragraph():
        openers = ["Anyway", *["Then"] * choose.randint(3, 5)]
        return " ".join(
            " ".join([o, *choose.choices(talk.split()[:6], k=6)]) + "." for o in openers
        )

    documents = [Document("id", tuple(paragraph() for _ in range(6))) for _ in range(12)]
    texts = [strip_punctuation(document, english) for document in documents]
    model = train_word_model(texts[2:], n_words=500_000, embed_width=8, width=8, dilations=[1])
    model.threshold = choose_threshold(model, texts[1:2], english)
    text = " ".join(texts[0].words).lower()
    proposal = propose_sentences(text, english, model)
    breaks = proposal.offsets[proposal.probabilities > proposal.threshold]
    assert [text[offset:].split()[0] for offset in breaks] == ["anyway"] * 5
