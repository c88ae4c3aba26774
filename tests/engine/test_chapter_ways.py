"""Chapters reach every way in."""

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_parabreak import load, segment
from spacy_parabreak.text.words import bare


def chapters(doc):
    return [(each.label_, each.start_char, each.end_char) for each in doc._.chapters]


@pytest.fixture(scope="module")
def text(story):
    return f"{story} Bread needs flour, water and salt. Knead the dough well. Bake it for an hour."


@pytest.mark.parametrize("settings", [{"chapters": True}, {"n_chapters": 3}, {"chapter_words": 50}])
def test_the_component_and_the_function_agree(make_nlp, text, settings):
    found, doc = segment(text, "en", model="fast", **settings).chapters, make_nlp(**settings)(text)
    assert found and chapters(doc) == [
        (each.title, each.start_char, each.end_char) for each in found
    ]
    firsts = [each.start_char for each in doc.sents if each._.is_chapter_start]
    assert firsts == [each.start_char for each in found]


def test_there_are_none_unless_they_are_asked_for(nlp, text):
    assert segment(text, "en", model="fast").chapters == nlp(text)._.chapters == []


def test_n_chapters_gets_the_paragraphs_that_it_needs(text):
    found = segment(text, "en", model="fast", n_chapters=4, threshold=1)
    assert len(found) == len(found.chapters) == 4


@pytest.mark.parametrize("text", ["", " \n", "Hi"])
def test_a_text_of_next_to_nothing(make_nlp, text):
    assert len(make_nlp(chapters=True)(text)._.chapters) == len(text.split())


def test_a_titler_gets_the_punctuated_text(text):
    given = []
    found = segment(
        bare(text), "en", model="fast", punctuate=True, n_chapters=2, titler=given.append
    )
    assert len(given) == 2 and all(each[0].isupper() and each[-1] in ".?" for each in given)
    assert [found.text[c.start_char : c.end_char].split() for c in found.chapters] == [
        each.split() for each in given
    ]


def test_a_titler_implies_chapters(text):
    (chapter,) = segment(text, "en", model="fast", titler=lambda _: "Fog").chapters
    assert chapter.title == "Fog"


def test_chapters_are_stored_and_follow_edits(make_nlp, text):
    doc = make_nlp(n_chapters=2)(text)
    expected = chapters(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])
    (stored,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(spacy.blank("en").vocab)
    assert chapters(stored) == chapters(Doc.from_docs([stored])) == expected
    stored._.chapters[1].sent._.is_para_start = False
    assert chapters(stored) == [(expected[0][0], 0, len(text))]


def test_a_saved_pipeline_keeps_its_chapters_and_a_call_may_change_them(text, tmp_path):
    nlp = load("en", n_chapters=3)
    nlp.to_disk(tmp_path)
    assert chapters(spacy.load(tmp_path)(text)) == chapters(nlp(text))
    assert len(segment(text, model=tmp_path, chapter_words=5000).chapters) == 1
    assert segment(text, model=tmp_path, chapters=False).chapters == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"chapters": "yes"}, "chapters must be True or False"),
        ({"n_chapters": 0}, "n_chapters must be a whole number"),
        ({"n_chapters": 2, "chapter_words": 9}, "Set only one"),
        ({"titler": "gpt"}, "titler must be a function"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(ValueError, match=message):
        segment("It rained.", "en", model="fast", **settings)
