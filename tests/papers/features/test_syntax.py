import dataclasses

import numpy as np
import pytest

# (S (NP The old dog) (VP slept (PP in (NP the sun))) .) in three label sets
ENGLISH = (
    "The/DET/DT/det/3 old/ADJ/JJ/amod/3 dog/NOUN/NN/nsubj/4 slept/VERB/VBD/ROOT/0 "
    "in/ADP/IN/prep/4 the/DET/DT/det/7 sun/NOUN/NN/pobj/5 ./PUNCT/./punct/4"
)
TIGER = (
    "Der/DET/ART/nk/3 alte/ADJ/ADJA/nk/3 Hund/NOUN/NN/sb/4 schlief/VERB/VVFIN/ROOT/0 "
    "in/ADP/APPR/mo/4 der/DET/ART/nk/7 Sonne/NOUN/NN/nk/5 ./PUNCT/$./punct/4"
)
UNIVERSAL = (
    "The/DET//det/3 old/ADJ//amod/3 dog/NOUN//nsubj/4 slept/VERB//root/0 "
    "in/ADP//case/7 the/DET//det/7 sun/NOUN//obl:loc/4 ./PUNCT//punct/4"
)
TAGS_ONLY = " ".join(
    "/".join([word, "", *rest]) for word, _, *rest in (t.split("/") for t in ENGLISH.split())
)


@pytest.fixture
def syntax(parsed, values):
    return lambda text: {name: only for name, (only,) in values("syntax.v1", parsed(text)).items()}


@pytest.mark.parametrize("text", [ENGLISH, TIGER, UNIVERSAL, TAGS_ONLY])
def test_every_label_set_gives_the_same_tree(syntax, text):
    row = syntax(text)
    assert row["parsed"] == "yes"
    counts = [row[f"num_{label}"] for label in ("s", "vp", "np", "pp", "adjp", "advp")]
    assert counts == [1, 1, 2, 1, 0, 0]
    assert [row[f"branch_{label}"] for label in ("s", "vp", "np", "pp")] == [3, 2, 2.5, 2]
    assert row["tree_depth"] == (3 + 3 + 3 + 3 + 4 + 5 + 5 + 2) / 8
    assert row["childr_s1"] == ["S"]
    assert row["childr_s"] == ["NP", "VP", row["sign_p"][-1]]


def test_signatures_with_and_without_punctuation(syntax):
    tags = ["DT", "JJ", "NN", "VBD", "IN", "DT", "NN"]
    assert (syntax(ENGLISH)["sign"], syntax(ENGLISH)["sign_p"]) == (tags, [*tags, "."])
    assert syntax(UNIVERSAL)["sign"][:3] == ["DET", "ADJ", "NOUN"]


@pytest.mark.parametrize(
    "text",
    [
        "Today/ADV/RB/advmod/3 she/PRON/PRP/nsubj/3 is/AUX/VBZ/ROOT/0 very/ADV/RB/advmod/5 "
        "happy/ADJ/JJ/acomp/3",
        "Today/ADV//advmod/5 she/PRON//nsubj/5 is/AUX//cop/5 very/ADV//advmod/5 happy/ADJ//root/0",
    ],
)
def test_a_copula_heads_its_clause(syntax, text):
    # (S (ADVP Today) (NP she) (VP is (ADJP very happy)))
    row = syntax(text)
    assert row["childr_s"] == ["ADVP", "NP", "VP"]
    assert (row["num_s"], row["num_adjp"], row["num_advp"], row["branch_vp"]) == (1, 1, 1, 2)


def test_a_subordinate_clause_is_an_s_and_an_infinitive_is_not(syntax):
    # (S (S If (NP it) (VP rains)) , (NP we) (VP will try (VP to leave)))
    row = syntax(
        "If/SCONJ/IN/mark/3 it/PRON/PRP/nsubj/3 rains/VERB/VBZ/advcl/7 ,/PUNCT/,/punct/7 "
        "we/PRON/PRP/nsubj/7 will/AUX/MD/aux/7 try/VERB/VB/ROOT/0 to/PART/TO/aux/9 "
        "leave/VERB/VB/xcomp/7"
    )
    assert (row["num_s"], row["num_vp"], row["num_pp"]) == (2, 3, 0)
    assert row["childr_s"] == ["S", ",", "NP", "VP"]
    assert (row["branch_s"], row["branch_vp"]) == ((3 + 4) / 2, (1 + 3 + 2) / 3)


def test_a_fragment_has_no_clause(syntax):
    row = syntax("Good/ADJ/JJ/amod/3 old/ADJ/JJ/amod/3 days/NOUN/NNS/ROOT/0")
    assert (row["childr_s1"], row["childr_s"], row["branch_s"]) == (["NP"], [], 0)


def test_sentences_that_cut_across_the_parse(parsed, values):
    text = dataclasses.replace(parsed(ENGLISH), starts=np.array([0, 4]))
    assert values("syntax.v1", text)["childr_s1"] == [["S"], ["PP", "."]]
    text = dataclasses.replace(parsed(ENGLISH, ENGLISH), starts=np.array([0]))
    columns = values("syntax.v1", text)
    assert (columns["parsed"], columns["childr_s1"]) == (["no"], [["S", "S"]])


@pytest.mark.parametrize(
    ("text", "constituent"),
    [
        (TIGER, "NP"),
        (UNIVERSAL, "NP"),
        ("1905/NUM/CARD/mo/2 kam/VERB/VVFIN/ROOT/0 er/PRON/PPER/sb/2", "CARD"),
        ("Beide/NUM/CARD/sb/2 kamen/VERB/VVFIN/ROOT/0", "NP"),
        ("Und/CCONJ/KON/ju/3 dann/ADV/ADV/mo/3 kam/VERB/VVFIN/ROOT/0 er/PRON/PPER/sb/3", "ADV"),
        (
            "In/ADP/APPR/mo/5 Bern/PROPN/NE/nk/1 hat/AUX/VAFIN/ROOT/0 er/PRON/PPER/sb/3 "
            "gelebt/VERB/VVPP/oc/3",
            "PP",
        ),
        (
            "In/ADP//case/2 Bern/PROPN//obl/5 hat/AUX//aux/5 er/PRON//nsubj/5 gelebt/VERB//root/0",
            "PP",
        ),
        (
            "Als/SCONJ/KOUS/cp/3 sie/PRON/PPER/sb/3 kam/VERB/VVFIN/mo/5 ,/PUNCT/$,/punct/5 "
            "ging/VERB/VVFIN/ROOT/0 er/PRON/PPER/sb/5",
            "clause",
        ),
        (
            "In/ADP/IN/prep/4 1905/NUM/CD/pobj/1 he/PRON/PRP/nsubj/4 left/VERB/VBD/ROOT/0",
            "PP",
        ),
        ("Did/AUX/VBD/aux/3 he/PRON/PRP/nsubj/3 go/VERB/VB/ROOT/0", "NA"),
        ("Kam/VERB/VVFIN/ROOT/0 er/PRON/PPER/sb/1", "NA"),
        ("Schönes/ADJ/ADJA/nk/2 Wetter/NOUN/NN/ROOT/0", "NA"),
    ],
)
def test_prefield(parsed, values, text, constituent):
    assert values("prefield.v1", parsed(text, TIGER)) == {"curr_vf": [constituent, "NP"]}


def test_lemma_overlap_counts_nouns_and_full_verbs(parsed, values):
    text = parsed(
        "Hunde/NOUN/NN/sb/2/Hund haben/AUX/VAFIN/ROOT/0/haben Max/PROPN/NE/oa/4/Max "
        "gesehen/VERB/VVPP/oc/2/sehen",
        "Max/PROPN/NE/sb/2/Max sah/VERB/VVFIN/ROOT/0/sehen den/DET/ART/nk/4/der "
        "Hund/NOUN/NN/oa/2/Hund",
        "Den/DET/ART/nk/2/der Hund/NOUN/NN/oa/3/Hund hat/AUX/VAFIN/ROOT/0/haben er/PRON/PPER/sb/3",
    )
    assert values("lemma_overlap.v1", text) == {"noun_over": [0, 2, 1], "verb_over": [0, 1, 0]}
