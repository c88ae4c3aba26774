import pytest

from spacy_parabreak.readers.pages.model import Style
from spacy_parabreak.readers.pdf.characters import Character, Space
from spacy_parabreak.readers.pdf.lines import lines_of
from spacy_parabreak.readers.pdf.scripts import laid_flat, runs_downwards

STYLE = Style(10, "Serif")
WIDTHS = {"f": 3.3, "i": 2.7, "l": 2.7, " ": 2.5, "´": 0}


def placed(text, unknown_width=5.0, tracking=0.0):
    characters, left, space = [], 0.0, Space.NONE
    for each in text:
        width = unknown_width if each == "\0" else WIDTHS.get(each, 5)
        if each != " ":
            start = left + 2 * (width == 0)
            characters.append(Character(each, start, start + (width or 1), 0, STYLE, space, 0))
        left, space = left + width + tracking, Space.TYPED if each == " " else Space.NONE
    return characters


def text_of(characters):
    return [line.text for line in lines_of(characters)]


@pytest.mark.parametrize(
    ("drawn", "width", "word"),
    [
        ("de\0ne", 6, "define"),
        ("\0ow", 6, "flow"),
        ("\0eld", 6, "field"),
        ("re\0ect", 6, "reflect"),
        ("e\0ort", 6.6, "effort"),
        ("sta\0", 6.6, "staff"),
        ("o\0ce", 9.2, "office"),
        ("o\ufb03ce", 5, "office"),
        ("informaƟon", 5, "information"),
        ("caf´e", 5, "café"),
    ],
)
def test_ligatures_and_accents_are_spelt(drawn, width, word):
    assert text_of(placed(f"if in {drawn}", width)) == [f"if in {word}"]


def test_letter_spaced_words_stay_whole():
    characters = [each._replace(space=Space.GUESSED) for each in placed("THE CANAL", tracking=2)]
    assert text_of(characters) == ["THE CANAL"]


def test_hebrew_is_read_from_the_right_and_its_numbers_from_the_left():
    assert text_of(placed("1794 תנשב")) == ["בשנת 1794"]


def test_japanese_that_runs_down_the_page():
    lines = ["川のそばに水車小屋があった", "今はもう誰も住んでいない"]
    characters = [
        Character(each, 500 - 18 * column, 510 - 18 * column, 10 * row, STYLE, Space.NONE, 10 * row)
        for column, line in enumerate(lines)
        for row, each in enumerate(line)
    ]
    assert runs_downwards(characters)
    assert text_of([laid_flat(each) for each in characters]) == lines
