import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

from spacy_parabreak.features import make_group
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.training.word_table import build_word_table


def columns(group, doc, words=None):
    doc = spacy.blank("en")(doc)
    language = LanguageData.load("en")
    language.tables["words"] = words or {}
    extracted = make_group(group).extract(find_sentences(doc, language))
    return {name: column.values for name, column in extracted.items()}


def test_quote_style_does_not_change_the_tokens():
    straight = columns("tokens.v1", 'He said: "Go." We went.')["token_forms"]
    for text in ("He said: “Go.” We went.", "He said: «Go.» We went."):
        assert np.array_equal(columns("tokens.v1", text)["token_forms"], straight)


def test_quotation_state_carries_across_sentences():
    found = columns("layout.v1", 'He spoke. "Go now. Take it." We went.')
    assert found["in_double_quotes"].tolist() == [0, 0, 1, 0]


def test_layout_stays_bounded_in_a_very_long_text():
    found = columns("layout.v1", "It rained again today. " * 5000)
    assert max(np.abs(values).max() for values in found.values()) <= 2


def test_overlap_joins_lemmas_and_weighs_them_by_rarity():
    words = {"words": ["sat"], "log_probabilities": [-5.0], "lemmas": {"geese": "goose"}}
    found = columns("repetition.v1", "The geese sat. A goose sat. The herons sat. A goose.", words)
    # Each sentence has one word of weight 1, so a shared one gives 1 / sqrt(2 * 2), scaled by 8.
    assert found["lemma_overlap_1"] == pytest.approx([0, 4, 0, 0])
    assert found["lemma_overlap_2"][2] == pytest.approx(8 / 3)
    assert found["lemma_seen_3"] == pytest.approx([0, 1, 0, 1])
    assert found["lemma_recurs_1"] == pytest.approx([1, 0, 0, 0])


def test_word_table_comes_from_the_lookups():
    table = build_word_table("de", n_words=5000)
    log_probabilities = dict(zip(table["words"], table["log_probabilities"], strict=True))
    assert log_probabilities["und"] > log_probabilities["kinder"]
    assert table["lemmas"]["ging"] == "gehen"


@pytest.fixture
def parsed():
    return Doc(
        spacy.blank("en").vocab,
        words=["In", "May", "Ada", "left", ".", "Ada", "writes", "."],
        tags=["IN", "NNP", "NNP", "VBD", ".", "NNP", "VBZ", "."],
        heads=[3, 0, 3, 3, 3, 6, 6, 6],
        deps=["prep", "pobj", "nsubj", "ROOT", "punct", "nsubj", "ROOT", "punct"],
        ents=["O", "B-DATE", "B-PERSON", "O", "O", "B-PERSON", "O", "O"],
    )


def test_clauses_name_verb_subject_and_opening(parsed):
    found = columns("clauses.v1", parsed)
    assert found["root_change"] == [">VBD", "VBD>VBZ"]
    assert found["subject_word"] == ["ada", "ada"]
    assert found["subject_kept"] == ["False", "True"]
    assert found["opening_constituent"] == ["prep IN", "nsubj NNP"]


def test_entities_follow_people_apart_from_other_names(parsed):
    found = columns("entities.v1", parsed, {"words": ["in"], "log_probabilities": [-4.0]})
    assert found["person_seen_1"].tolist() == [0, 1]
    assert found["entity_seen_1"].tolist() == [0, 0]
