"""Where chapters start."""

import random

import numpy as np
import pytest

from spacy_parabreak import read, segment
from spacy_parabreak.chapters.choice import divide


def chapters(text, **settings):
    return segment(text, "en", model="fast", **({"chapters": True} | settings)).chapters


def markdown(tmp_path, text):
    (tmp_path / "a.md").write_text(text, encoding="utf-8")
    return read(tmp_path / "a.md")


@pytest.mark.parametrize("between", ["\n\n", " "])
def test_each_subject_gets_a_chapter(talk, between):
    found = chapters(talk.replace("\n\n", between))
    assert [each.paragraphs[0].text[:9] for each in found] == ["Now let's"] * 4


def test_chapters_hold_every_paragraph_once(talk):
    found = segment(talk, "en", model="fast", chapters=True)
    assert [each for chapter in found.chapters for each in chapter.paragraphs] == found
    assert (found.chapters[0].start_char, found.chapters[-1].end_char) == (0, len(talk))


def test_a_short_text_is_one_chapter(talk):
    assert len(chapters(talk[:2500])) == 1


@pytest.mark.parametrize("number", [1, 2, 7, 16])
def test_the_number_is_exact(talk, number):
    assert len(chapters(talk, n_chapters=number)) == number


def test_too_few_sentences_are_told():
    with pytest.warns(UserWarning, match="cannot have 5 chapters"):
        assert len(chapters("It rains. We stay in.", n_chapters=5)) == 2


@pytest.mark.parametrize("words", [150, 600])
def test_the_mean_length_is_met(talk, words):
    mean = len(talk.split()) / len(chapters(talk, chapter_words=words))
    assert mean == pytest.approx(words, rel=0.2)


def test_headings_are_the_chapters(tmp_path, talk):
    source = markdown(tmp_path, f"---\nid: 1\n---\n\n# The *first*\n\n{talk}\n\n## Last\n\nBye.\n")
    assert [each.title for each in chapters(source)] == ["The first", "Last"]


def test_only_a_long_section_is_divided(tmp_path, talk):
    source = markdown(tmp_path, f"# Long\n\n{talk}\n\n{talk}\n\n# Short\n\n{talk}\n")
    titles = [each.title for each in chapters(source)]
    assert (titles[0], titles[-1]) == ("Long", "Short") and len(titles) > 4


def test_fewer_chapters_than_headings_keep_the_highest(tmp_path):
    text = "".join(f"{each}\n\nIt rains.\n\n" for each in ("# A", "## B", "## C", "# D", "## E"))
    found = chapters(markdown(tmp_path, text), n_chapters=2)
    assert [each.title for each in found] == ["A", "D"]


def test_a_list_stays_with_what_leads_to_it(tmp_path, section):
    chance = random.Random(1)
    items = "\n".join(f"- {each}" for each in section(1, chance))
    text = "\n\n".join([*section(0, chance), items, *section(2, chance)])
    found = chapters(markdown(tmp_path, text), n_chapters=3)
    assert {each.paragraphs[0].kind for each in found} == {"prose"}


def test_no_chapter_is_endless_or_tiny_where_nothing_stands_out():
    edges = np.arange(1001) * 50.0
    for log_odds in (-5.0, 3.0):
        starts = divide(np.full(1000, log_odds), edges, [0], 1000)
        lengths = np.diff(edges[[*starts, -1]])
        assert lengths.min() >= 50 and lengths.max() <= 6000


@pytest.mark.parametrize(
    "text", ["§\n\nBest wishes, Ann", "?\n\n!", "a\n\n…", "1\n\n2", "the\n\nthe", "字\n\n字"]
)
def test_paragraphs_of_next_to_nothing(text):
    found = chapters(text, n_chapters=2)
    assert len({each.title for each in found if each.title}) == 2
