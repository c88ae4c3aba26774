import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_parabreak.features import GROUPS, make_group
from spacy_parabreak.features.base import Labelled, TokenKeys
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences import Sentences, find_sentences

WORDS = ["Ada", "Adas", "he", "She", "and", "of", "1905", "II", "李", *".,\"'’“(—", " ", "\n"]
TOKENS = st.tuples(
    st.sampled_from(WORDS),
    st.sampled_from(["", "NOUN", "PRON", "VERB", "AUX", "ADP", "ADJ", "ADV", "CCONJ"]),
    st.sampled_from(["ROOT", "nsubj", "aux", "cop", "case", "cc", "nk", "obl", "punct", "dep"]),
    st.integers(0, 30),
    st.sampled_from(["O", "", "B-PERSON", "B-ORG"]),
    st.booleans(),
    st.booleans(),
)


def all_columns(sentences):
    columns = []
    for name in GROUPS:
        group = make_group(name)
        held_out = group.fit([Labelled(sentences, np.arange(len(sentences)) == 0)], [])
        columns += group.extract(sentences).items()
        for each in held_out or ():
            assert all(np.isfinite(column.values).all() for column in each.values())
    return columns


@settings(max_examples=150, deadline=None)
@given(st.lists(TOKENS, min_size=1, max_size=14), st.sampled_from([None, "Ada", "(", "42", "李"]))
def test_any_annotation_gives_one_finite_row_a_sentence(plain, tokens, main_person):
    words, pos, deps, heads, ents, spaces, cuts = map(list, zip(*tokens, strict=True))
    solid = [i for i, word in enumerate(words) if not word.isspace()]
    if not solid:
        return
    like = plain("Text.")
    # Each token hangs on one that ranks before it, so that the heads form trees of any shape.
    ranked = sorted(range(len(words)), key=heads.__getitem__)
    heads = [ranked[head % (ranked.index(i) + 1)] for i, head in enumerate(heads)]
    doc = Doc(like.doc.vocab, words, spaces, pos=pos, deps=deps, heads=heads, ents=ents)
    doc._.main_person = main_person
    starts = [solid[0], *(i for i in solid[1:] if cuts[i])]
    for name, column in all_columns(Sentences(doc, like.language, np.array(starts))):
        rows = column.lengths if isinstance(column, TokenKeys) else column.values
        assert len(rows) == len(starts), name
        assert not isinstance(rows, np.ndarray) or np.isfinite(rows).all(), name


def test_column_names_are_unique(plain):
    names = [name for name, _ in all_columns(plain("One.", "Two."))]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("pipeline", "text", "prefields"),
    [
        (
            "en_pipeline",
            "Anna Weber was a chemist. In 1905 she moved to Bern. Later Weber won a prize.",
            ["NP", "PP", "ADV"],
        ),
        (
            "de_pipeline",
            "Anna Weber war eine Chemikerin. 1905 zog sie nach Bern. Danach gewann Weber Preise.",
            ["NP", "CARD", "ADV"],
        ),
    ],
)
def test_the_annotation_of_a_trained_pipeline(request, values, pipeline, text, prefields):
    nlp = request.getfixturevalue(pipeline)
    sentences = find_sentences(nlp(text), LanguageData.load(nlp.lang))
    assert values("prefield.v1", sentences)["curr_vf"] == prefields
    assert values("mentions.v1", sentences)["curr_re"] == ["name", "pronoun", "name"]
    assert values("syntax.v1", sentences)["num_pp"] == [0, 2 if nlp.lang == "en" else 1, 0]
