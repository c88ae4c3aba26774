import numpy as np
import pytest
import spacy
from spacy.lang.lex_attrs import word_shape
from spacy.tokens import Doc

from spacy_parabreak.features import make_group
from spacy_parabreak.features.base import Annotation
from spacy_parabreak.features.extractor import Extractor
from spacy_parabreak.features.lexicon import Lexicon, key
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.sentences.units import TokenArrays
from spacy_parabreak.training.fast.word_table import build_word_table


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
    assert table["lemmas"]["kindern"] == "kind"


@pytest.fixture
def parsed():
    return Doc(
        spacy.blank("en").vocab,
        words=["In", "May", "Ada", "left", ".", "Ada", "writes", "."],
        tags=["IN", "NNP", "NNP", "VBD", ".", "NNP", "VBZ", "."],
        pos=["ADP", "PROPN", "PROPN", "VERB", "PUNCT", "PROPN", "VERB", "PUNCT"],
        morphs=["", "", "", "Tense=Past|VerbForm=Fin", "", "", "Tense=Pres|VerbForm=Fin", ""],
        heads=[3, 0, 3, 3, 3, 6, 6, 6],
        deps=["prep", "pobj", "nsubj", "ROOT", "punct", "nsubj", "ROOT", "punct"],
        ents=["O", "B-DATE", "B-PERSON", "O", "O", "B-PERSON", "O", "O"],
    )


def test_clauses_name_verb_subject_and_opening(parsed):
    found = columns("clauses.v1", parsed)
    assert found["root_change"] == [">VBD", "VBD>VBZ"]
    assert found["subject_change"] == [">NNP", "NNP>NNP"]
    assert found["subject_kept"] == ["False", "True"]
    assert found["opening_constituent"] == ["prep IN", "nsubj NNP"]


def test_entities_follow_people_apart_from_other_names(parsed):
    found = columns("entities.v1", parsed, {"words": ["in"], "log_probabilities": [-4.0]})
    assert found["person_seen_1"].tolist() == [0, 1]
    assert found["entity_seen_1"].tolist() == [0, 0]


def test_noun_chains_follow_subjects(parsed):
    found = columns("noun_chains.v1", parsed)
    # A share is the weight that recurs, over one more than the sentence's, times two.
    assert found["subject_recurs_1"].tolist() == [1, 0]
    assert found["noun_recurs_1"] == pytest.approx([2 / 3, 0])
    assert np.flatnonzero(found["noun_roles"]).tolist() == [1, 2, 5]


def test_inflection_notes_a_change_of_tense(parsed):
    found = columns("inflection.v1", parsed)
    assert found["verb_form_change"] == [">1", "1>0"]
    assert found["Tense=Past_count"] == pytest.approx([np.log(2), 0])


def test_anaphora_count_the_nouns_before_a_pronoun():
    doc = Doc(
        spacy.blank("en").vocab,
        words=["Ada", "lost", "it", ".", "She", "wept", ".", "I", "left", "."],
        pos=["PROPN", "VERB", "PRON", "PUNCT", *["PRON", "VERB", "PUNCT"] * 2],
        morphs=["", "", "Person=3", "", "Person=3", "", "", "Person=1", "", ""],
    )
    assert columns("anaphora.v1", doc)["first_pronoun"] == ["it 1", "she 0", " -1"]


def test_hidden_annotation_leaves_the_columns_of_a_doc_without_it(parsed):
    extractor = Extractor(["layout.v1"], ["clauses.v1", "entities.v1"])
    sentences = find_sentences(parsed, LanguageData.load("en"))
    hidden = extractor.without(extractor.extract(sentences), [Annotation.ENTITIES])
    assert list(hidden) == list(Extractor(["layout.v1", "clauses.v1"]).extract(sentences))


@pytest.mark.parametrize(
    "word", ["a", "I", "to", "To", "ferry", "Ferries", "USA", "Ώρα", "ǅem", "中a"]
)
def test_the_quick_keys_of_a_word_are_its_keys(word):
    (record,) = Lexicon(LanguageData.load("xx")).look_up([word])
    assert record["shape"] == key("shape", word_shape(word))
    assert record["form"] == key("form", word.lower())
    assert record["suffix"] == key("suffix", word.lower()[-3:])


@pytest.mark.parametrize("text", ["", "One", " Two  words,\n\tand  ", "Ένα. 日本語"])
def test_the_quick_text_of_a_doc_is_its_text(text):
    assert TokenArrays(spacy.blank("en")(text)).text == text
