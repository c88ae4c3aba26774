"""How paragraphs and sentences are packed is tested through LangChain's splitter."""

import json
from dataclasses import asdict

import pytest

from spacy_parabreak import ParabreakError, chunk, read, render, segment

ROWS = [f"pears {n}\tlarge box. Ripe\t{n}.50" for n in range(6)]
CODE = ["def f(x):", *(f"    x = x + {n}  # One. More." for n in range(6))]


def heading(text, level):
    return {"text": text, "kind": "heading", "level": level}


def test_a_chunk_has_the_headings_above_it_and_its_pages(built):
    found = built(
        {**heading("Sea", 1), "page": 1},
        heading("Tides", 2),
        "They turn.",
        {"text": "Twice.", "page": 2},
        heading("Fog", 2),
        "It lifts.",
    )
    assert [(each.text, each.headings, each.pages) for each in chunk(found, 500)] == [
        ("Sea\n\nTides\n\nThey turn.\n\nTwice.", ["Sea", "Tides"], [1, 2]),
        ("Fog\n\nIt lifts.", ["Sea", "Fog"], [2]),
    ]
    (last,) = chunk(found[-1:], 500)
    assert (last.start_char, last.headings) == (found[-1].start_char, ["Sea", "Fog"])


def test_no_chunk_crosses_a_chapter_even_to_overlap(built):
    found = built({"text": "One.", "chapter": "A"}, "Two.", {"text": "Three.", "chapter": "B"})
    assert [(each.text, each.headings) for each in chunk(found, 500, overlap=50)] == [
        ("One.\n\nTwo.", ["A"]),
        ("Three.", ["B"]),
    ]


@pytest.mark.parametrize("overlap", [0, 20])
@pytest.mark.parametrize("size", range(40, 130, 11))
def test_no_chunk_ends_with_a_heading_or_cuts_a_line(built, size, overlap):
    found = built(
        heading("Boats", 1),
        "The ferry runs twice a day, and it is never late in summer. It is old.",
        heading("Prices", 1),
        {"text": "\n".join(ROWS), "kind": "table"},
        {"text": "\n".join(CODE), "kind": "code"},
    )
    chunks = chunk(found, size, overlap=overlap)
    assert all(found.text[c.start_char : c.end_char] == c.text for c in chunks)
    assert all(len(c.text) <= size and not c.text.endswith(("Boats", "Prices")) for c in chunks)
    assert {*ROWS, *CODE} <= {line for c in chunks for line in c.text.split("\n")}


def test_names_stand_in_the_text_and_count_in_the_size():
    rows = [("Ann", "Is it open?"), ("Bo", "Not until June. The bridge is shut."), ("Ann", "Oh.")]
    source = read(
        [
            {"speaker": n, "text": t, "start": 9 * i, "end": 9 * i + 7}
            for i, (n, t) in enumerate(rows)
        ]
    )
    found = segment(source, "en", model="fast")
    assert [each.text for each in chunk(found, 5, length=lambda text: len(text.split()))] == [
        "Ann: Is it open?",
        "Bo: Not until June.",
        "Bo: The bridge is shut.",
        "Ann: Oh.",
    ]
    (whole,) = chunk(found, 500)
    assert (whole.start, whole.end, whole.speakers) == (0, 25, ["Ann", "Bo"])
    assert (whole.start_char, whole.end_char) == (0, len(source.text))
    assert json.loads(render(found, "chunks")) == asdict(whole)
    assert all(len(each.text) <= 3 for each in chunk(found, 3))


def test_strings_are_cut_at_their_sentences():
    assert [each.text for each in chunk(["We mix it. We bake it well.", "Eat."], 20)] == [
        "We mix it.",
        "We bake it well.",
        "Eat.",
    ]
    assert chunk([], 10) == chunk([" "], 10) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"size": 0}, "size must"),
        ({"size": 5, "overlap": 6}, "overlap must"),
        ({"size": 5, "length": 5}, "length must"),
        ({"size": 5, "paragraphs": "One."}, "paragraphs must"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ParabreakError, match=message):
        chunk(**{"paragraphs": ["One."], **arguments})
