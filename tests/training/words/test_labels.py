from collections import Counter

import numpy as np
import pytest

from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.scoring.words import network
from spacy_parabreak.scoring.words.usage import Marks
from spacy_parabreak.training.words.census import Census
from spacy_parabreak.training.words.labels import commonest_marks, strip_punctuation
from spacy_parabreak.training.words.thresholds import as_heard


def stripped(lang, *paragraphs):
    return strip_punctuation(Document("id", paragraphs), LanguageData.load(lang))


def labelled(text, head):
    return np.array(text.words)[text.labels[:, head]].tolist()


def test_labels_survive_the_loss_of_punctuation():
    text = stripped("en", "Well, Mr. Fox paid 1,000. “But why?”", "— No idea.")
    assert labelled(text, network.SENTENCE) == ["Well", "But", "No"]
    assert labelled(text, network.PARAGRAPH) == ["Well", "No"]
    assert labelled(text, network.COMMA) == ["Mr"]
    assert labelled(text, network.QUESTION) == ["But", "why"]
    assert labelled(text, network.CAPITAL) == ["Well", "Mr", "Fox", "But", "No"]


def test_a_script_without_spaces_is_read_by_character():
    text = stripped("zh", "我有茶、水，和Rust book。", "好吗？")
    assert labelled(text, network.COMMA) == ["水", "和"]
    assert labelled(text, network.LIST_COMMA) == ["水"]
    assert labelled(text, network.QUESTION) == ["好", "吗"]
    flat, units = as_heard(text)
    assert flat == "我有茶水和rust book好吗"
    assert units.texts == [word.lower() for word in text.words]


@pytest.mark.parametrize(
    ("lang", "text", "marks"),
    [
        ("es", "Sí, claro. ¿Vienes? Bien.", ".?¿,"),
        ("el", "Ναι, φυσικά. Έρχεσαι; Καλά.", ".;,"),
        ("ja", "はい、どうぞ。来ますか？", "。？、"),
    ],
)
def test_a_language_keeps_the_marks_of_its_training_text(lang, text, marks):
    found = commonest_marks(Counter(stripped(lang, text).gaps), LanguageData.load(lang))
    assert found == Marks(
        stop=marks[0], question=marks[1], question_opener=marks[2:-1], comma=marks[-1]
    )


def test_only_unusual_capitals_are_listed():
    census = Census()
    census.add("fr", [stripped("fr", "Voici Paris et l'Europe et la SNCF.")] * 3)
    spellings = census.usage(LanguageData.load("fr")).spellings
    assert spellings == {"l'europe": "l'Europe", "sncf": "SNCF", "l'": "l'"}
