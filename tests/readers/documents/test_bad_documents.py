import contextlib
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError, read

LOCK = '<encryption><CipherReference URI="book/{}"/></encryption>'
FUZZ = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def test_each_fault_is_named(word_file, e_book, zipped):
    whole = word_file("<p><r><t>It turns.</t></r></p>")
    with_password = whole.replace(b"PK\1\2\x14\3\x14\0\0", b"PK\1\2\x14\3\x14\0\1")
    locked = {"META-INF/encryption.xml": LOCK.format("text/part%200.xhtml")}
    for format, data, message in [
        ("docx", whole[:-30], "damaged: it is cut off"),
        ("docx", b"", "damaged"),
        ("docx", zipped({"a.txt": "a"}), "lacks 'word/document.xml'"),
        ("docx", word_file("<p>"), "Word file is broken"),
        ("docx", with_password, "password"),
        ("docx", b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        ("docx", word_file(" " * 11_000_000), "100 times its size"),
        ("epub", e_book("<p>x", more=locked), "DRM"),
        ("epub", e_book("<img src='scan.png'/>"), "OCR"),
        ("html", b"<div>" * 300 + b"Deep", "nested more than"),
        ("html", b"<div id=app></div><script src=app.js></script>", "until its scripts run"),
    ]:
        with pytest.raises(ParabreakError, match=message):
            read(data, format=format)


def test_a_scrambled_font_is_no_drm(e_book):
    data = e_book("<p>It turns.", more={"META-INF/encryption.xml": LOCK.format("font.otf")})
    assert read(data).text == "It turns."


def trees(tags):
    def wrapped(children):
        pairs = st.tuples(st.sampled_from(tags.split("|")), st.lists(children, max_size=3))
        return pairs.map(lambda pair: f"<{pair[0]}>{''.join(pair[1])}</{pair[0].split()[0]}>")

    return st.recursive(st.sampled_from(["<t>word </t>", "<t>2</t>", " ", "<br/>"]), wrapped)


def assert_sound(source, markup):
    assert source.text.count("word") == markup.count("word")
    edges = [0, *(edge for block in source.blocks for edge in block[:2]), len(source.text)]
    parts = [source.text[start:end] for start, end in pairwise(edges)]
    assert not "".join(parts[::2]).strip()
    assert all(part and part == part.strip() for part in parts[1::2])


@FUZZ
@given(trees("p|div|h1|ul|ol start='x'|li|table|tr|td colspan='9'|pre|sup|b|p class='verse'|math"))
def test_any_markup_keeps_each_word_once(markup):
    assert_sound(read(markup.encode(), format="html"), markup)


@FUZZ
@given(markup=trees("p|r|ins|sdt|txbxContent|sup|d|hyperlink|smartTag"))
def test_any_paragraph_of_word_gives_no_word_twice(word_file, markup):
    markup = markup.replace("<txbxContent>", "<txbxContent><p>")
    markup = markup.replace("</txbxContent>", "</p></txbxContent>")
    assert_sound(read(word_file(f"<p>{markup}</p>")), markup)


@FUZZ
@given(format=st.sampled_from(["docx", "epub"]), at=st.floats(0, 1), new=st.binary(max_size=3))
def test_changed_bytes_give_the_text_or_an_error(word_file, e_book, format, at, new):
    data = e_book("<p>So.") if format == "epub" else word_file("<p><r><t>So.</t></r></p>")
    start = int(at * len(data))
    with contextlib.suppress(ParabreakError):
        assert read(data[:start] + new + data[start + len(new) :], format=format).text == "So."
