import pytest

from spacy_parabreak import read

ONE = "The mill at the bend of the river stood empty for thirty years, and nobody wanted it."
TWO = "Then a baker from the coast bought it for the price of a used car, and mended the wheel."
BODY = f"<p>{ONE}</p><p>{TWO}</p>" * 2
LINKS = "".join(f'<li><a href="/{n}">Page {n}</a></li>' for n in range(6))
OTHER = "<p>These twelve words or so are no part of the article at all.</p>"


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<h2>The <em>old</em>\n mill<a href='#x'>¶</a></h2>", [("heading", "The old mill")]),
        (
            "<p>One<p>Two<br><br>Three<br>four",
            [("prose", x) for x in ("One", "Two", "Three\nfour")],
        ),
        (
            "<ol start=3><li><p>Rye<ul><li>Dark</ul><li>Oats</ol>",
            [("item", x) for x in ("3. Rye", "• Dark", "4. Oats")],
        ),
        ("<blockquote><p>So.</p></blockquote>", [("quote", "So.")]),
        ("<pre>if a:\n    <b>b</b> &lt; c\n</pre>", [("code", "if a:\n    b < c")]),
        ("<div class=stanza><div>Ebb,</div>\n<div>flow</div></div>", [("verse", "Ebb,\nflow")]),
        (
            "<table><caption>Sacks</caption><tr><td rowspan=2>a<td>b<tr><td>c</table>",
            [("caption", "Sacks"), ("table", "a\tb\n\tc")],
        ),
        ("<table><tr><td><p>One<p>Two</table>", [("prose", "One"), ("prose", "Two")]),
        (
            "<p>10<sup>2</sup><sup><a href='#n'>1</a></sup><ol class=footnotes><li>So.</ol>",
            [("prose", "10²[1]"), ("footnote", "[1] So.")],
        ),
        (
            "<p>It <script>no</script>turns<span hidden>no</span><!-- no -->.</html>On.",
            [("prose", "It turns.On.")],
        ),
        ("<p>水車が\n回る<ruby>音<rt>おと</rt></ruby>", [("prose", "水車が回る音")]),
    ],
)
def test_elements_become_blocks(blocks, html, expected):
    assert blocks(html, "html") == expected


@pytest.mark.parametrize(
    "page",
    [
        f"<nav>{LINKS}</nav><main><h1>Mill</h1>{BODY}</main><footer>{OTHER}</footer>",
        f"<div><ul>{LINKS}</ul></div><h1>Mill</h1><div id=a>{BODY}</div><div id=b>{OTHER}</div>",
        f"<div class=with-sidebar><h1>Mill</h1>{BODY}<div class=shareBar>Share</div></div>",
        f"<h1>Mill</h1>{BODY}<div id=comments>{OTHER * 20}</div>",
        f"<article><h1>Mill</h1>{BODY}</article><div>{OTHER * 9}</div>",
        f"<form><table><tr><td><ul>{LINKS}</ul><td><h1>Mill</h1>{BODY}</table></form>",
    ],
    ids=range(6),
)
def test_a_page_gives_its_article(page):
    source = read(f"<html lang=en-GB><title>Site</title>{page}".encode())
    assert source.text.split("\n\n") == ["Mill", ONE, TWO, ONE, TWO]
    assert (source.title, source.lang) == ("Mill", "en")


@pytest.mark.parametrize(
    "page",
    [
        f"<div class=intro>{OTHER}</div><div class=rest>{BODY * 3}</div>",
        f"<nav>{LINKS}</nav><section>{BODY * 3}</section><section>{OTHER}</section>",
        f"{BODY}<section id=related-work><h2>Related work</h2>{OTHER}</section>",
        f"{BODY}<ul><li><a href=/a>no part of the article</a></ul>",
    ],
    ids=range(4),
)
def test_a_small_part_of_a_document_is_no_furniture(page):
    assert "no part of the article" in read(page.encode(), format="html").text


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("windows-1251", "cp1251"), ("windows-1251", "utf-8"), ("koi8-r", "utf-16"), ("x", "utf-8")],
)
def test_the_declared_encoding_counts_unless_the_bytes_show_better(declared, encoding):
    page = f"<meta charset={declared}><p>Шёл дождь.".encode(encoding)
    assert read(page, format="html").text == "Шёл дождь."


def test_an_entity_opens_no_file(tmp_path):
    (tmp_path / "private.txt").write_text("hidden words")
    page = f'<!DOCTYPE html [<!ENTITY x SYSTEM "{tmp_path.as_uri()}/private.txt">]><p>See &x;'
    assert read(page.encode(), format="html").text.endswith("See &x;")


def test_an_e_book_is_read_in_the_order_of_its_spine(e_book, blocks):
    point = '<navPoint><navLabel><text>Two</text></navLabel><content src="text/part%201.xhtml"/>'
    data = e_book(
        '<h1>One</h1><p><a id="x"/>It <span epub:type="pagebreak">7</span>turns.</p>',
        '<p>TWO</p><aside epub:type="footnote"><p>Slowly.</p></aside>',
        contents=point + "</navPoint>",
    )
    expected = [("heading", "One"), ("prose", "It turns."), ("heading", "TWO")]
    assert blocks(data) == [*expected, ("footnote", "Slowly.")]
    assert (read(data).title, read(data).lang) == ("The Mill", "en")
