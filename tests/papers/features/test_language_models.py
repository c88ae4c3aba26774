import math
import random

import numpy as np
import pytest
import srsly
from nltk.lm import Vocabulary, WittenBellInterpolated
from nltk.util import everygrams

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.features import make_group
from spacy_parabreak.features.base import Labelled
from spacy_parabreak.papers.features.sporleder.witten_bell import Sequences, WittenBell


def sequences(texts):
    symbols = np.array([ord(symbol) for text in texts for symbol in text], dtype=np.uint32)
    return Sequences(symbols, np.array([len(text) for text in texts]))


def fit(texts, order):
    return WittenBell.fit(sequences(texts), order, np.zeros(len(texts), dtype=int))[0]


def random_texts(seed, n, alphabet):
    rng = random.Random(seed)
    return ["".join(rng.choices(alphabet, k=rng.randrange(12))) for _ in range(n)]


@pytest.fixture
def labelled(plain):
    return lambda *texts: Labelled(plain(*texts), np.arange(len(texts)) == 0)


def test_probabilities_worked_by_hand():
    # Five symbols of three kinds, so P(a) = (2 + 3/4) / 8 and P(b) = (2 + 3/4) / 8.
    # "a" follows both starts, and "a" is followed by "b" alone, twice.
    unigram = 2.75 / 8
    scores = fit(["abc", "ab"], 2).score(sequences(["ab", "z"]))
    assert 2 ** scores[0] == pytest.approx([unigram**2, 0.75 / 8])
    assert 2 ** scores[1] == pytest.approx([((2 + unigram) / 3) ** 2, 0.75 / 8 / 3])


@pytest.mark.parametrize("order", range(1, 9))
def test_smoothing_equals_nltks(order):
    train, test = random_texts(0, 200, "aaabbc"), random_texts(1, 40, "aaabbcz")
    reference = WittenBellInterpolated(order, vocabulary=Vocabulary(["<s>", *"abcz"]))
    reference.fit(
        [gram for gram in everygrams(["<s>", *text], max_len=order) if gram != ("<s>",)]
        for text in train
    )
    # NLTK leaves unigrams unsmoothed. Mixing in the uniform distribution adds t / (t + 1) to each.
    for symbol in "abcz":
        reference.counts.unigrams[symbol] += 3 / 4
    expected = [
        sum(
            reference.logscore(symbol, ("<s>", *text[:i])[max(i + 2 - order, 0) :])
            for i, symbol in enumerate(text)
        )
        for text in test
    ]
    assert fit(train, order).score(sequences(test))[-1] == pytest.approx(expected)


@pytest.mark.parametrize("context", ["", "a", "abba", "zz"])
def test_probabilities_sum_to_one(context):
    model = fit(random_texts(0, 50, "abc"), 4)
    scores = model.score(sequences([context, *(context + symbol for symbol in "abcz")]))
    assert (2 ** (scores[:, 1:] - scores[:, :1])).sum(axis=1) == pytest.approx(1)


def test_held_out_scores_are_those_of_a_model_fitted_on_the_other_folds():
    texts = [*random_texts(2, 29, "abc"), "xyxy"]
    folds = np.arange(30) // 10
    _, held_out = WittenBell.fit(sequences(texts), 5, folds)
    for start in (0, 10, 20):
        model = fit(texts[:start] + texts[start + 10 :], 5)
        expected = model.score(sequences(texts[start : start + 10]))
        assert held_out[:, start : start + 10] == pytest.approx(expected)


@pytest.mark.parametrize(("name", "column"), [("word_lm.v1", "p_lm"), ("char_lm.v1", "p_cm")])
@pytest.mark.parametrize("n_documents", [1, 12])
def test_no_training_sentence_is_scored_by_a_model_that_saw_it(labelled, name, column, n_documents):
    train = [labelled("It is so.", "It is not.") for _ in range(n_documents - 1)]
    train.append(labelled("It is so.", "Quick zebras jump."))
    group = make_group(name)
    held_out = group.fit(train, [])
    assert [len(columns[column].values) for columns in held_out] == [2] * n_documents
    seen = group.extract(train[-1].sentences)[column].values[1]
    assert held_out[-1][column].values[1] < seen


def test_entropy_is_per_word(labelled, plain):
    group = make_group("word_lm.v1")
    group.fit([labelled("a b c", "a b")], [labelled("c b a")])
    columns = group.extract(plain("A, b!", "..."))
    assert columns["p_lm"].values == pytest.approx([2 * math.log2(2.75 / 8), 0])
    assert columns["entropy"].values == pytest.approx([-math.log2(2.75 / 8), 0])


@pytest.mark.parametrize(("name", "lowest"), [("word_lm.v1", 1), ("char_lm.v1", 2)])
def test_the_order_is_chosen_on_dev(labelled, name, lowest):
    train = [labelled(*["a b a c a a b b"] * 20)]
    group = make_group(name)
    group.fit(train, [labelled("a b a c a a b b")])
    assert group.model.order > lowest + 1
    group.fit(train, [labelled("c c b c b c c")])
    assert group.model.order == lowest


@pytest.mark.parametrize("name", ["word_lm.v1", "char_lm.v1"])
def test_a_saved_model_gives_the_same_values(labelled, plain, name):
    group, loaded = make_group(name), make_group(name)
    group.fit([labelled("The cat sat.", "The cat ran.", "Ένα 😀 ran.")], [])
    loaded.set_state(srsly.msgpack_loads(srsly.msgpack_dumps(group.get_state())))
    text = plain("The dog sat.", "Ένα cat.")
    for column, values in group.extract(text).items():
        assert loaded.extract(text)[column].values.tolist() == values.values.tolist()


def test_an_unfitted_model_says_so(plain):
    with pytest.raises(ParabreakError, match="not fitted"):
        make_group("word_lm.v1").extract(plain("One."))
