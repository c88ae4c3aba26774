from pathlib import Path

import pytest

from spacy_parabreak import languages
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences.splitter import Splitter

FOLDER = Path(languages.__file__).parent


def languages_with(table):
    return sorted(path.parent.name for path in FOLDER.glob(f"*/{table}.yml"))


@pytest.mark.parametrize("lang", languages_with("punctuation"))
def test_each_language_has_every_key_and_splits(lang):
    language = LanguageData.load(lang)
    assert (
        language.tables["punctuation"].keys()
        == LanguageData.load("xx").tables["punctuation"].keys()
    )
    assert Splitter(language)("Roth came. Anna left.") == [11]


@pytest.mark.parametrize("lang", languages_with("connectives"))
def test_each_connective_has_one_class(lang):
    table = LanguageData.load(lang).tables["connectives"]
    listed = [word for words in table["classes"].values() for word in words]
    assert all(isinstance(word, str) for word in listed)
    assert len(set(listed)) == len(listed)
    assert {*table["pronominal"], *table["ambiguous"]} <= set(listed)


def test_a_users_folder_needs_only_titles_and_others(tmp_path):
    (tmp_path / "abbreviations.yml").write_text("titles: Archd\nothers: Bros\n")
    splitter = Splitter(LanguageData.load("en", tmp_path))
    assert splitter("We met Archd. Hale. • Tea • Cake") == [20, 26]
