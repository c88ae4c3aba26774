"""Titles are whole phrases that their chapters hold."""

import re

import pytest

from spacy_parabreak import ParabreakError, segment
from spacy_parabreak.chapters.grammar import Grammar
from spacy_parabreak.chapters.titles.picker import Picker
from spacy_parabreak.chapters.tokens import Tokens
from spacy_parabreak.languages import LanguageData


def titles(text, **settings):
    found = segment(text, "en", model="fast", **({"chapters": True} | settings))
    return [each.title for each in found.chapters]


def test_each_chapter_is_named_after_its_subject(talk):
    found = segment(talk, "en", model="fast", chapters=True)
    named = {found.title, *(each.title for each in found.chapters)}
    assert {"Sourdough bread", "Tidal energy", "Medieval castles", "Honey bees"} < named
    assert all(each.title.lower() in talk[each.start_char : each.end_char].lower()
               for each in found.chapters)  # fmt: skip


@pytest.mark.parametrize(
    ("lang", "text", "title"),
    [
        ("en", "Um, yeah, the history of radio is, like, a lot of stuff.", "The history of radio"),
        ("en", "so um we looked at the history of radio and it was okay", "The history of radio"),
        ("en", "Why is the sky blue? Well, nobody knows.", "Why is the sky blue?"),
        ("en", "We took iPhone cameras with us.", "iPhone cameras"),
        ("de", "Wir haben dann die Geschichte der Stadt erzählt.", "Die Geschichte der Stadt"),
        ("fr", "Nous avons vu l'histoire de la radio, et c'est tout.", "L'histoire de la radio"),
        ("es", "Pues ayer contamos la historia de la radio, ¿vale?", "La historia de la radio"),
        ("zh", "我们现在来看城市的历史。", "城市的历史"),
        ("ja", "それでは都市の歴史について話しましょう。", "都市の歴史"),
        ("hi", "यह भारतीय संविधान है।", "भारतीय संविधान"),
    ],
)  # fmt: skip
def test_a_title_is_a_whole_phrase(lang, text, title):
    tokens = Tokens([re.split(r"(?<=\?) ", text)], LanguageData.load(lang))
    assert Picker(tokens, tokens.paragraph_edges).completed([""]) == [title]


def test_labels_and_notes_are_no_titles():
    turn = "Maria Lopez: [audience cheers] We saw it."
    assert titles(f"{turn} {turn} {turn} It was a solar eclipse.") == ["Solar eclipse"]


def test_chapters_with_the_same_text_have_different_titles():
    found = titles("\n\n".join(["The solar eclipse was dark."] * 5), n_chapters=5)
    assert len(set(found)) == 5


def fails(text):
    raise RuntimeError("no key")


@pytest.mark.parametrize(
    ("titler", "message"),
    [(fails, r"failed \(no key\)"), (lambda text: " ", "no title"), (lambda text: 7, "no title")],
)
def test_a_titler_that_fails_leaves_the_default(titler, message):
    with pytest.warns(UserWarning, match=message):
        assert titles("We saw a solar eclipse.", titler=titler) == ["Solar eclipse"]


def test_a_titlers_answer_is_one_line():
    assert titles("It rains.", titler=lambda text: " Wet\ndays \n") == ["Wet days"]


@pytest.mark.parametrize("table", ["[the]", "article: 3", "shapes: {verb: '('}", "token: (a)"])
def test_a_faulty_table_is_named(tmp_path, table):
    (tmp_path / "phrases.yml").write_text(table)
    with pytest.raises(ParabreakError, match=r"phrases\.yml"):
        Grammar(LanguageData.load("en", tmp_path))
