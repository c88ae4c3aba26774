import pytest

from spacy_parabreak import read, render, segment

LEAD, CLOSE = "The mill stood empty for years.", "It turns again today."


def blocks(text):
    source = read(text.encode(), format="text")
    return [(each.kind, source.text[each.start_char : each.end_char]) for each in source.blocks]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("heading", "The Early Years"),
        ("heading", "The Early Years\n==============="),
        ("heading", "1. Why mill?\n------------"),
        ("item", "• a waterproof jacket"),
        ("quote", "> Can we meet on Tuesday? I would like to go\n> through the plan."),
        ("quote", "> Yes.\n>\n>> Is it on?"),
        (
            "quote",
            "    It took six men and a tractor to lift the wheel out of the\n"
            "    mud, and a week to dry it, so we were told.",
        ),
        (
            "verse",
            "The tide goes out,\nThe gulls come in,\nThe nets hang drying,\nAnd that is all.",
        ),
        ("code", "    def total(xs):\n        n = sum(xs)\n\n        return n"),
        ("code", "for (i = 0; i < n; i++) {\n    go(i);\n}"),
        ("code", "    ./configure --quiet\n    make all"),
        ("code", "    $ pip install flour"),
        ("code", "    server:\n      port: 80\n      name: mill"),
        ("code", "```\nIt may hold anything.\n\nEven this.\n```"),
        ("code", "+-----+---+\n| rye | 4 |\n+-----+---+"),
        ("table", "Grain\tSacks\nRye\t40\nWinter wheat\t12"),
    ],
)
def test_a_block_between_two_paragraphs(kind, text):
    found = blocks(f"{LEAD}\n\n{text}\n\n{CLOSE}\n")
    assert found == [("prose", LEAD), (kind, text.strip()), ("prose", CLOSE)]


def test_only_plain_text_shows_the_underline_of_a_heading():
    text = f"Mills\n=====\n{LEAD}\n\nWheels\n------\n\n{CLOSE}\n"
    found = segment(read(text.encode(), format="text"), "en", model="fast", chapters=True)
    assert [each.title for each in found.chapters] == ["Mills", "Wheels"]
    assert render(found) == text.replace("=\n", "=\n\n")
    assert render(found, "markdown").endswith(f"{LEAD}\n\n## Wheels\n\n{CLOSE}\n")
    assert ">Wheels</h2>" in render(found, "html")


def test_a_divider_under_a_sentence_makes_no_heading():
    assert blocks(f"{LEAD}\n\nSent from my telephone.\n---\n\n{CLOSE}\n") == []


def test_columns_of_spaces_become_cells():
    text = f"{LEAD}\n\nGrain         Sacks\nWinter wheat     12\n"
    assert blocks(text)[1] == ("table", "Grain\tSacks\nWinter wheat\t12")


@pytest.mark.parametrize(
    "text",
    [
        f"Hi Ann,\n\n{LEAD}\n\nBest,\n\nTom\n\nP.S. {CLOSE}",
        f"3 March 2025\n\nHi Bo\n\n{LEAD}",
        "- Where to?\n- Home.\n- Why?",
        "so we went\n\nAnd then we came back\n\nThat was it",
        "1. " + "It turns. " * 150 + "\n2. " + "It stops. " * 150,
        "It rained.  We left.\nIt cleared.  We came back.",
    ],
    ids=["letter", "date", "dialogue", "captions", "walls", "two spaces"],
)
def test_what_only_looks_like_a_block_is_prose(text):
    assert blocks(text) == []


@pytest.mark.parametrize(
    "markers", ["1.) 2.)", "a.) b.)", "ii.) iii.)", "1.- 2.-", "1º 2º", "(1) (2)"]
)
def test_markers_of_lists(markers):
    items = [f"{marker} Sweep the yard" for marker in markers.split()]
    assert blocks("\n".join(items)) == [("item", item) for item in items]


def test_levels_depths_and_footnotes():
    text = "2.1 Weather\n\nIt rained.[1]\n\n- fruit\n  - pears\n- nuts\n\n[1] Or so they say."
    found = [(each.kind, each.level, each.depth) for each in read(text.encode()).blocks]
    items = [("item", None, depth) for depth in (0, 1, 0)]
    assert found == [("heading", 2, 0), ("prose", None, 0), *items, ("footnote", None, 0)]


def test_form_feeds_give_pages():
    source = read(b"One runs\n\fon here.\n\f\fFour.\n\f")
    pages = [source.page_at(source.text.index(word)) for word in ("One", "on", "Four")]
    assert pages == [1, 2, 4]
