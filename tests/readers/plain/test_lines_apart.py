import textwrap

import pytest

from spacy_parabreak import read, render, segment

VERSE = [
    "The tide goes out, the gulls come in,",
    "the nets hang drying on the wall,",
    "and where the harbour lights begin",
    "the evening has no sound at all.",
]


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Everyone who joins the walk on Sunday should pack the following:",
            "• a waterproof jacket",
            "• two litres of water",
            "• a torch with fresh batteries",
            "We leave from the church at eight.",
        ],
        [
            "To reset the boiler, do these things in order:",
            "1. Turn the dial to zero",
            "2. Hold the red button for five seconds",
            "3. Turn the dial back to three",
        ],
        ["The tenant pays for", "a) water", "b) light", "c) the sweep"],
        ["Two rules hold.", "(i) no dogs", "(ii) no fires"],
        ["Fruit", "* apples", "* pears", "Vegetables", "* leeks", "* beans"],
        ["Нужно взять:", "– куртку;", "– воду;", "– фонарь."],
        ["请带好以下物品：", "一、雨衣", "二、饮用水", "三、手电筒"],
        [
            "The Early Years",
            "The bakery opened in a shed behind the station. It had one oven and no sign at all.",
            "Moving to the Square",
            "After ten years the family bought the old bank. The vault became the flour store.",
        ],
        [
            "第一章",
            "河边的磨坊空了三十年，没有人要它，屋顶每年冬天都漏得更厉害。",
            "第二章",
            "后来一位面包师把它买了下来，她从来没有磨过面粉，却读遍了所有的书。",
        ],
    ],
    ids=lambda lines: lines[1][:12],
)
@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
def test_items_and_headings_are_paragraphs(written, lines):
    assert written("\n".join(lines), n_paragraphs=1) == lines


@pytest.mark.parametrize("hang", ["", "  "])
@pytest.mark.parametrize("markers", [("-", "-", "-"), ("1.", "2.", "3.")])
def test_wrapped_items_are_unwrapped_one_by_one(written, hang, markers):
    halves = [
        ("Sweep the yard and put the", "bins out by the gate"),
        ("Ring the plumber about the", "leak under the sink"),
        ("Take the library books to", "Marlow before Friday"),
    ]
    items = [f"{marker} {a}\n{hang}{b}" for marker, (a, b) in zip(markers, halves, strict=True)]
    assert written("\n".join(items)) == [" ".join(item.split()) for item in items]


def test_a_dash_or_a_figure_that_wrapping_put_first_is_no_item(written):
    text = (
        "The ferry had been laid up since the storm of the winter before\n"
        "- the worst that anyone could recall - and nobody knew whether\n"
        "it would sail again. The number of passengers had fallen to just\n"
        "12. Most of them were children on their way to the only school.\n"
    )
    assert written(text, n_paragraphs=1) == [" ".join(text.split())]


def test_headings_and_a_list_in_wrapped_text(essay, wrapped, written):
    items = [f"- {sentence}." for sentence in essay[1].split(". ")[:2]]
    parts = ["An Empty Mill", essay[0], *items, "What the council said", *essay[2:]]
    assert written(wrapped(parts, 60)) == parts


@pytest.mark.parametrize(
    ("greeting", "body", "signature"),
    [
        (
            "Dear Ms Okafor,",
            "Thank you for sending the drawings. We can start on the roof by the end of May.",
            "Kind regards,\nTom Brandt\nBrandt Roofing",
        ),
        (
            "Sehr geehrte Frau Okafor,",
            "vielen Dank für die Zeichnungen. Wir können im Mai mit dem Dach beginnen.",
            "Mit freundlichen Grüßen\nTom Brandt\ntom@example.org",
        ),
        (
            "Hello Ann!",
            "The drawings came this morning.",
            "Thanks!\nDr. Tom Brandt, Ph.D.\nPhone: 555 0100",
        ),
        ("Dear all,", "The drawings came this morning.", "--\nTom Brandt\nWe mend roofs."),
        (
            "Hi Ann,",
            "The drawings came this morning, and we can start on the roof by the end of May.",
            "Best,\nBrandt Roofing Ltd.",
        ),
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_letter_keeps_its_greeting_and_signature(written, greeting, body, signature, between):
    parts = [greeting, body, signature]
    assert written(between.join(parts) + "\n", n_paragraphs=1) == parts


@pytest.mark.parametrize("indent", ["    ", "\t", ""])
@pytest.mark.parametrize("change", [str, lambda line: line[0].upper() + line[1:]])
def test_verse_keeps_its_lines(written, indent, change):
    stanza = "\n".join(map(change, VERSE))
    stanza = textwrap.indent(stanza, indent)
    parts = ["My aunt knew one poem by heart.", stanza, "She never said who wrote it."]
    assert written("\n\n".join(parts)) == parts


def test_verse_but_not_a_quotation_in_wrapped_text(essay, wrapped, written):
    verse, quotation = "\n".join(VERSE), wrapped([essay[1]], 52)
    blocks = [wrapped(essay[:1]), verse, wrapped(essay[2:3]), quotation, wrapped(essay[3:])]
    for index in (1, 3):
        blocks[index] = textwrap.indent(blocks[index], "    ")
    for between in ("\n", "\n\n"):
        expected = [essay[0], blocks[1], essay[2], f"    {essay[1]}", essay[3]]
        assert written(between.join(blocks)) == expected


def test_kept_lines_show_in_html_and_markdown():
    text = "My aunt knew one poem by heart.\n\n" + textwrap.indent("\n".join(VERSE), "  ")
    paragraphs = segment(read(text.encode()), "en")
    assert "<br>".join(VERSE) in render(paragraphs, "html")
    assert f"{VERSE[0]}  \n" in render(paragraphs, "markdown")


def test_a_postscript_stands_alone(written):
    parts = [
        "Hi Ann,",
        "The drawings came.",
        "Best,\nTom",
        "P.S. Bring boots.",
        "P.P.S. And a hat.",
    ]
    assert written("\n".join(parts), n_paragraphs=1) == parts


@pytest.mark.parametrize(
    "titles",
    [["2. METHODS", "2.1 Weather"], ["1 The mill", "2 The baker"], ["IV. Ruin", "V. Hope"]],
)
def test_numbered_headings_in_wrapped_text(essay, wrapped, titles):
    text = wrapped([titles[0], essay[0], titles[1], essay[1]])
    found = segment(read(text.encode()), "en", model="fast")
    assert [each.text for each in found if each.kind == "heading"] == titles
