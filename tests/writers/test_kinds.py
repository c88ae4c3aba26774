import pytest
from markdown_it import MarkdownIt

from spacy_parabreak import read, render, segment

CODE = "    def f(x):\n        if x:\n\n            return '```'"


@pytest.fixture(scope="module")
def report(built):
    return built(
        {"text": "Tides #", "kind": "heading", "level": 2},
        "They turn twice a day.",
        {"text": "• High", "kind": "item"},
        {"text": "1. Spring", "kind": "item", "depth": 1},
        {"text": "5. Neap", "kind": "item", "depth": 1},
        {"text": "(b) Low", "kind": "item"},
        {"text": "Time waits\nfor *none*.", "kind": "quote"},
        {"text": "The sea is calm,\n  The tide is full.", "kind": "verse"},
        {"text": CODE, "kind": "code"},
        {"text": "\tHigh\nMon | Tue\t6:10\t<late>", "kind": "table"},
        {"text": "Table 1: Times", "kind": "caption"},
        {"text": "1 In summer.", "kind": "footnote"},
    )


def test_text_keeps_lines_and_indents(report):
    blocks = render(report, wrap=20).split("\n\n")
    assert blocks[3:7] == ["  1. Spring", "  5. Neap", "(b) Low", "    Time waits for\n    *none*."]
    assert CODE in render(report, wrap=5) and "\n\tHigh\nMon | Tue\t6:10" in render(report)
    assert render(report).split() == report.text.split()


def test_markdown(report, page):
    html = MarkdownIt().enable("table").render(render(report, "markdown"))
    tags = [tag for tag in page(html).tags if tag not in ("p", "li", "thead", "tbody", "td", "th")]
    assert " ".join(tags) == "h2 ul ol ul blockquote br pre code table tr tr em em"
    for shown in ["Tides #<", "5. Neap", "(b) Low", "*none*", "<td>Mon | Tue<", "&lt;late&gt;"]:
        assert shown in html
    assert "def f(x):\n    if x:\n\n        return '```'\n" in page(html).text


def test_html(report, page):
    shown = page(render(report, "html"))
    tags = [tag for tag in shown.tags if tag not in ("p", "li", "span", "td")]
    assert " ".join(tags) == "article h2 ul ol ol blockquote br pre code table tr tr sup"
    assert "".join(shown.text.split()) == "".join(report.text.replace("•", "").split())


def test_word_has_its_own_styles(report, word):
    assert word(render(report, "docx")) == [
        ("Heading 2", "Tides #"),
        ("Normal", "They turn twice a day."),
        ("List Bullet", "High"),
        ("List Number 2", "1.\tSpring"),
        ("List Number 2", "5.\tNeap"),
        ("List Number", "(b)\tLow"),
        ("Quote", "Time waits for *none*."),
        ("Verse", "The sea is calm,\n  The tide is full."),
        ("HTML Preformatted", "def f(x):\n    if x:\n\n        return '```'"),
        *(("Table Text", cell) for cell in ["High", "Mon | Tue", "6:10", "<late>"]),
        ("Caption", "Table 1: Times"),
        ("footnote text", "1 In summer."),
    ]


def test_markdown_input_becomes_word_without_its_markup(word):
    text = b"# A *title*\n\n3. One [link](a.html)\n\n   More.\n4. Two\n   - `x`\n\n> Said.\n"
    assert word(render(segment(read(text, format="markdown"), "en", model="fast"), "docx")) == [
        ("Heading 1", "A title"),
        ("List Number", "3.\tOne link"),
        ("List Continue", "More."),
        ("List Number", "4.\tTwo"),
        ("List Bullet 2", "x"),
        ("Quote", "Said."),
    ]


def test_word_takes_characters_that_xml_does_not(word):
    assert word(render(["a\x01b \ud83d"], "docx")) == [("Normal", "a\ufffdb \ufffd")]


@pytest.mark.parametrize("to", ["text", "markdown", "html"])
def test_a_selection_is_shown_as_the_whole_is(report, to):
    assert render(list(report), to) == render(report, to)


@pytest.mark.parametrize(
    ("wrapped", "expected"),
    [
        ("a well-\nknown wall", "a well-known wall"),
        ("in 1914-\n18 only", "in 1914-18 only"),
        ("das Nord-\n  Süd-Gefälle", "das Nord-Süd-Gefälle"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("wait -\nno", "wait - no"),
    ],
)
def test_a_hyphen_at_a_line_end_gains_no_space(wrapped, expected):
    assert render([wrapped]) == f"{expected}\n"


def test_a_page_grows_in_step_with_its_reference_links():
    text = f"[a]: https://example.org/{'b' * 3000}\n\n{'[a] ' * 500}"
    html = render(segment(read(text.encode(), format="markdown"), "en", model="fast"), "html")
    assert len(html) < 20 * len(text) and html.count(">a</a>") == 500
