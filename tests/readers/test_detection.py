import gzip
import time

import pytest

from spacy_parabreak import ParabreakError, read
from spacy_parabreak.readers import limits
from spacy_parabreak.readers.detection import binary_format, detect_format
from spacy_parabreak.readers.xml import root_name

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=["note.txt", "note"])
def read_note(request, tmp_path):
    def read_note(text):
        (tmp_path / request.param).write_text(text, encoding="utf-8")
        return read(tmp_path / request.param)

    return read_note


@pytest.mark.parametrize(
    "text",
    [
        "The meeting has moved.\n10:00 -> 10:30\nPlease tell the others.",
        "Here is the plan for Friday.\n10:00 --> 10:30\nWe start with coffee.",
        "10:00 --> 10:30\nWe start with coffee.",
        "1\n10:00:00 --> 10:30:00\nWe start with coffee.",
        "WEBVTT is a format for captions.\nMost browsers can show it.",
        "[1] See the appendix [2]",
        "<Ann> are you there?\n<Bob> yes",
        "<tt>ls</tt> lists files.",
        "To start, text, or call, the desk.",
        "start, text, finish\nThat is the whole method.",
    ],
)
def test_prose_that_resembles_a_format_keeps_every_word(read_note, text):
    assert read_note(text).text.split() == text.split()


def test_text_that_may_be_captions_is_kept_and_the_other_reading_named(read_note):
    text = "The lap was\n00:01:02.500 --> 00:02:04.000\nby the clock."
    with pytest.warns(UserWarning, match="--from srt"):
        assert read_note(text).text.split() == text.split()


@pytest.mark.parametrize(
    "text",
    ['{"name": "Ann"}', "[1, 2]", '["a", "b"]', "{}", '[{"a": 1}, {"a": 2}]', '{"a": 1}\n{"a": 2}'],
)
def test_unknown_json_is_never_prose(read_note, text):
    with pytest.raises(ParabreakError, match=r"known shape.*Deepgram.*Whisper"):
        read_note(text)


def test_json_that_is_cut_off_is_never_prose(read_note):
    with pytest.raises(ParabreakError, match="JSON is broken"):
        read_note('{"segments": [{"text": "Hel')


@pytest.mark.parametrize(
    "text",
    [
        "<note><to>Ann</to></note>",
        '<?xml version="1.0"?>\n<!-- a feed -->\n<rss><channel>',
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><text>',
        "<transcript><line>Hello.</line></transcript>",
        "<transcript><p>Hello.</p></transcript>",
    ],
)
def test_unknown_xml_is_never_prose(read_note, text):
    with pytest.raises(ParabreakError, match=r"TTML.*timedtext.*ALTO"):
        read_note(text)
    assert read(text.encode(), format="text").text.split() == text.split()


@pytest.mark.parametrize("root", ["tt", "transcript", "alto", "PcGts"])
@pytest.mark.parametrize(
    "declaration", ['<!ENTITY a "b">', '<!ENTITY a SYSTEM "other.txt">', '<!ATTLIST p a CDATA "b">']
)
def test_declarations_are_not_expanded(root, declaration):
    with pytest.raises(ParabreakError, match="declares entities"):
        read(f"<!DOCTYPE {root} [{declaration}]><{root}><p>&a;</p></{root}>".encode())


@pytest.mark.parametrize("text", ["[" + "{}," * 20 + "{}]", "<tt>" + "<p/>" * 20 + "</tt>"])
def test_the_limit_on_parts(monkeypatch, text):
    monkeypatch.setattr(limits, "MAX_PARTS", 10)
    with pytest.raises(ParabreakError, match="limit of 10 objects"):
        read(text.encode())


def test_the_limit_on_inflation():
    with pytest.raises(ParabreakError, match="100 times its size"):
        read(gzip.compress(b" " * 12_000_000, 1))


@pytest.mark.parametrize("part", ["] ", "]", "<!DOCTYPE a [", " "])
def test_an_unclosed_doctype_takes_linear_time(part):
    start = time.process_time()
    assert root_name("<!DOCTYPE a [" + part * 100_000) is None
    assert time.process_time() - start < 2


@pytest.mark.parametrize(
    ("text", "suffix", "name"),
    [
        ("<!DOCTYPE html>\n<title>Bees</title><p>They fly.", "", "html"),
        ("<HTML><body>They fly.</body></HTML>", ".txt", "html"),
        ("<h1>Bees</h1>\n\n<p>They fly.</p>\n", "", "html"),
        ("They <b>fly</b>.", ".htm", "html"),
        ('<html><div class="ocr_page"></div></html>', ".html", "hocr"),
        ("<h1>Bees</h1>\n\n<p>They fly.</p>\n", ".md", "markdown"),
        ('<div align="center"><img src="a.png"></div>\n\nBees fly.\n', "", None),
        ("<p>Bees</p> is a paragraph.", "", None),
    ],
)
def test_html_is_told_from_hocr_and_from_text_with_tags(text, suffix, name):
    assert detect_format(text, suffix) == name


@pytest.mark.parametrize(
    ("data", "suffix", "name"),
    [
        (b"%PDF-1.7\n", ".txt", "pdf"),
        (b"PK\x03\x04...word/document.xml", "", "docx"),
        (b"PK\x03\x04...META-INF/container.xml", ".zip", "epub"),
        (b"", ".pdf", "pdf"),
        (b"%PDF- is how such a file starts.", "", None),
    ],
)
def test_binary_formats_go_by_their_first_bytes_and_then_their_extension(data, suffix, name):
    assert binary_format(data, suffix, None) == name


def test_a_binary_file_is_not_read_as_another_format():
    with pytest.raises(ParabreakError, match="pdf file, not text"):
        read(b"%PDF-1.7\n", format="text")
