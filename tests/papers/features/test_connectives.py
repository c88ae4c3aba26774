import dataclasses

import pytest

from spacy_parabreak.errors import ParabreakError
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.papers.features.connectives import Connectives
from spacy_parabreak.pipeline.loading import blank_pipeline


def test_cues_at_the_start_in_the_middle_and_at_the_end(plain, values):
    text = plain("“As a result, we left.”", "We left because it rained.", "It did, though.", "Go.")
    assert values("cues.v1", text) == {
        "cue_s": ["yes", "no", "no", "no"],
        "cue_m": ["no", "yes", "no", "no"],
        "cue_e": ["no", "no", "yes", "no"],
    }


def test_connective_class_and_pronominal_adverb(plain, values):
    text = plain(
        "Danach ging er.", "Er las und schrieb als Gast.", "Er blieb jedoch dabei.", lang="de"
    )
    assert values("connectives.v1", text) == {
        "prev_cue": ["NA", "danach", "NA"],
        "curr_cue": ["danach", "NA", "jedoch"],
        "prev_cue_class": ["NA", "temporal", "NA"],
        "curr_cue_class": ["temporal", "NA", "adversative"],
        "prev_pro_cue": ["NA", "yes", "NA"],
        "curr_pro_cue": ["yes", "NA", "no"],
    }


def test_the_longest_connective_wins(plain, values):
    text = plain("Und zwar heute.", "Und morgen.", "Darüber hinaus nie.", lang="de")
    assert values("connectives.v1", text)["curr_cue"] == ["und zwar", "und", "darüber hinaus"]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_listed_connective_has_one_class_and_is_found(plain, values, lang):
    table = LanguageData.load(lang).tables["connectives"]
    listed = [text for texts in table["classes"].values() for text in texts]
    assert len(listed) == len(set(listed))
    assert {*table["pronominal"], *table["ambiguous"]} <= set(listed)
    assert values("connectives.v1", plain(*listed, lang=lang))["curr_cue"] == listed


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "D’ailleurs, il pleut.", "d'ailleurs"),
        ("ru", "Во-первых, идёт дождь.", "во-первых"),
        ("zh", "但是下雨了。", "但是"),
        ("ja", "しかし雨だ。", "しかし"),
    ],
)
def test_a_connective_is_found_however_it_is_tokenized(lang, text, expected):
    words = [token.lower_ for token in blank_pipeline(lang)(text) if not token.is_punct]
    start, connective = next(Connectives(LanguageData.load(lang)).find(words))
    assert (start, connective.text) == (0, expected)


def with_table(sentences, folder, content):
    (folder / "connectives.yml").write_text(content, encoding="utf-8")
    return dataclasses.replace(sentences, language=LanguageData.load("da", folder))


def test_a_user_supplies_the_list_of_a_new_language(plain, values, tmp_path):
    text = plain("Derfor gik han.", lang="da")
    assert values("connectives.v1", text)["curr_cue"] == ["NA"]
    text = with_table(text, tmp_path, "classes: {causal: [Derfor]}\npronominal: [derfor]")
    columns = values("connectives.v1", text)
    assert (columns["curr_cue_class"], columns["curr_pro_cue"]) == (["causal"], ["yes"])


@pytest.mark.parametrize("content", ["[men]", "classes: [men]", "classes: {causal: for}"])
def test_a_malformed_list_is_named(plain, values, tmp_path, content):
    with pytest.raises(ParabreakError, match=r"connectives\.yml"):
        values("cues.v1", with_table(plain("Ja.", lang="da"), tmp_path, content))
