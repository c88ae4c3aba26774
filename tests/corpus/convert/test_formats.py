import docx
import pytest

from spacy_parabreak.corpus.convert import convert_files
from spacy_parabreak.errors import ParabreakError

ONE, TWO, THREE = "The rain began at noon.", "Nobody had a coat.", "“Run!” she said."


def fail(error):
    raise error


@pytest.fixture
def converted(tmp_path):
    def convert(suffix, content):
        path = tmp_path / f"file.{suffix}"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return convert_files([path], on_error=fail)[0]

    return convert


@pytest.fixture
def paragraphs(converted):
    return lambda suffix, content: list(converted(suffix, content).paragraphs)


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n\n{TWO}\n \n{THREE}\n",
        f"{ONE}\r\n\r\n{TWO}\r\n\r\n{THREE}",
        f"{ONE}\n{TWO}\n{THREE}\n",
        "The rain began\nat noon.\n\nNobody had\na coat.\n\n“Run!” she\nsaid.",
        "  The rain began\nat noon.\n  Nobody had\na coat.\n  “Run!” she\nsaid.",
        "  The rain began\n  at noon.\n\n  Nobody had\n  a coat.\n\n  “Run!” she\n  said.",
        f"A Wet Day\n\nCHAPTER I.\n\n{ONE}\n\n* * *\n\n{TWO}\n\nChapter 2.\n\n{THREE}\n\n17",
        f"{ONE}\n\n{TWO}\n\n\n\nZweites Kapitel.\n\n{THREE}",
        f"{ONE}\n\n- A hat.\n- A scarf.\n\n{TWO}\n\n• Boots.\n\n[Illustration: Rain.]\n\n{THREE}",
        f"Legal words.\n\n*** START OF THE PROJECT GUTENBERG EBOOK RAIN ***\n\n_{ONE}_\n\n{TWO}\n\n"
        f"{THREE}\n\n*** END OF THE PROJECT GUTENBERG EBOOK RAIN ***\n\nMore legal words.",
        f"{ONE}\n\n{TWO}\n\n{THREE}".encode("utf-16"),
        f"{ONE}\n\n{TWO}\n\n{THREE}".encode("cp1252"),
    ],
)
def test_plain_text_in_every_layout(text, paragraphs):
    assert paragraphs("txt", text) == [ONE, TWO, THREE]


def test_dialogue_dashes_are_not_bullets(paragraphs):
    lines = ["- Πού πας;", "— Σπίτι", "- Γιατί;"]
    assert paragraphs("txt", "\n\n".join(lines)) == lines
    assert paragraphs("txt", "\n".join(lines)) == lines


def test_long_lines_are_paragraphs_even_where_blank_lines_part_the_sections(paragraphs):
    long = " ".join([ONE] * 8)
    assert paragraphs("txt", f"{long}\n{long}\n\nPart Two\n\n{long}") == [long] * 3


def test_markdown_keeps_only_prose_and_drops_its_markup(converted):
    text = f"""---
title: Not this.
---
# A *wet* day

[![A badge.](b.svg)](https://example.org)

The **rain** began
at [noon][time].[^1]

- A list item.

```
Some code.
```

| A cell. |
|---|
| Another. |

Nobody had a `coat`&#46;

Later
-----

{THREE}

[time]: https://example.org
[^1]: A footnote, which is long.
"""
    source = converted("md", text)
    assert (source.paragraphs, source.sections) == ((ONE, TWO, THREE), (0, 2))
    assert source.title == "A wet day"


@pytest.mark.parametrize(
    "html",
    [
        f"<p>{ONE}<p>{TWO}<p>{THREE}",
        f"<div>{ONE}</div><div>Share this</div><div>{TWO}</div><div>{THREE}</div>",
        f"{ONE}<br><br>Nobody had<br>a coat.<br>\n<br>{THREE}",
        f"<table><tr><td><p>{ONE}</p><p>{TWO}</p><p>{THREE}</p></td></tr></table>",
        f"<p>Accept our cookies.</p><main><p>{ONE}</p><p>{TWO}</p><p>{THREE}</p></main>",
        """<title>No.</title><nav><p>Home page.</p></nav><h1>A heading.</h1>
        <p>The <em>ra</em>in be&shy;gan<!-- no --> at&nbsp;noon.<sup class="reference">[1]</sup></p>
        <ul><li><p>An item.</p></li></ul><table><tr><td><p>A cell.</p><td>Two.</table>
        <pre>Code.</pre>
        <p>Nobody <script>alert("no.")</script>had a <a href="coat">coat</a>.</p>
        <p hidden>Hidden words.</p><nav><a href="next">Read on.</a></nav>
        <figure><figcaption>A caption.</figcaption></figure>
        <blockquote><p>&ldquo;Run!&rdquo; she said.</p></blockquote><footer><p>Rights.</p>""",
        f'<?xml version="1.0" encoding="utf-8"?><html><p>{ONE}</p><p>{TWO}</p><p>{THREE}</p>',
        f"<meta charset=iso-8859-1><p>{ONE}<p>{TWO}<p>{THREE}".encode("cp1252"),
        f"<meta charset=iso-8859-1><p>{ONE}<p>{TWO}<p>{THREE}",
        f"<meta charset=utf-16><p>{ONE}<p>{TWO}<p>{THREE}".encode("cp1252"),
    ],
)
def test_html_in_every_layout(html, paragraphs):
    assert paragraphs("html", html) == [ONE, TWO, THREE]


def test_html_is_read_in_the_encoding_that_it_declares(paragraphs):
    page = "<meta charset=windows-1251><p>Шёл дождь.<p>Все промокли."
    assert paragraphs("html", page.encode("cp1251")) == ["Шёл дождь.", "Все промокли."]


@pytest.mark.parametrize("suffix", ["txt", "md", "html"])
@pytest.mark.parametrize("text", ["", " \n\n", "<!-- -->", "* * *"])
def test_a_file_without_words_has_no_paragraphs(suffix, text, paragraphs):
    with pytest.raises(ParabreakError, match="No file gave"), pytest.warns(match="left out"):
        paragraphs(suffix, text)


def test_headings_of_one_level_become_sections(tmp_path):
    document = docx.Document()
    document.core_properties.author = "Ann Lee"
    for level, title, text in [
        (0, "Rain", ONE),
        (2, "2.1 Coats", TWO),
        (3, "Hats", ONE),
        (2, "Flight", THREE),
    ]:
        document.add_heading(title, level)
        document.add_paragraph(text)
    document.save(tmp_path / "rain.docx")
    (found,) = convert_files([tmp_path / "rain.docx"], on_error=fail)
    assert (found.sections, found.titles) == ((0, 1, 3), ("Rain", "Coats", "Flight"))
    assert (found.title, found.group) == ("Rain", "Ann Lee")


@pytest.mark.parametrize(
    "between",
    [
        " Run this:\n\n```\nls\n```\n\n",
        "\n\nWe packed:\n\n- a hat\n- a scarf\n\n",
        " The depth is:\n\n$$d = rt$$\n\nwhere t is the time. ",
    ],
)
def test_a_sentence_goes_with_what_it_led_to(between, paragraphs):
    assert paragraphs("md", f"{ONE}{between}{TWO}\n\n{THREE}") == [ONE, TWO, THREE]


def test_no_break_is_left_inside_a_sentence(paragraphs):
    text = f"{ONE}\n\nThere was one snag,\n\nand it was large.\n\n{TWO}"
    assert paragraphs("md", text) == [ONE, "There was one snag, and it was large.", TWO]


def test_tei_keeps_the_body_and_knows_its_author(converted):
    source = converted(
        "xml",
        f"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
        <title>Rain</title><author>Anonymous (1800-1870)</author></titleStmt></fileDesc>
        <encodingDesc><p>Not the text.</p></encodingDesc></teiHeader>
        <text><front><div><p>A preface.</p></div></front><body>
        <div><head>One</head><quote><l>A line of verse.</l></quote>
        <p>The <hi>rain</hi> be-<lb/>
        gan<pb n="2"/> at<lb/>noon.<ref target="#n">[1]</ref><note><p>A note.</p></note></p>
        <p>No<lb break="no"/>body had a <choice><sic>cot</sic><corr>coat</corr></choice>.</p>
        <p>* * *</p></div>
        <div><head>Two</head><list><item><p>An item.</p></item></list><p>{THREE}</p></div>
        </body><back><div type="notes"><p>A note.</p></div></back></text></TEI>""",
    )
    assert (source.paragraphs, source.sections) == ((ONE, TWO, THREE), (0, 2))
    assert (source.title, source.group) == ("Rain", "Anonymous")


def test_tei_with_entities_from_a_dtd(paragraphs):
    tei = '<!DOCTYPE TEI.2 SYSTEM "tei.dtd"><TEI.2><text><body><p>Wet&mdash;very.</p><p>Yes.</p></body></text></TEI.2>'  # noqa: E501
    assert paragraphs("xml", tei) == ["Wet—very.", "Yes."]


@pytest.mark.parametrize(
    ("xml", "message"), [("<TEI><p>", "broken .*line 1"), ("<rss/>", "<rss>, not TEI")]
)
def test_other_xml_is_refused(xml, message, paragraphs):
    with pytest.raises(ParabreakError, match=message):
        paragraphs("xml", xml)
