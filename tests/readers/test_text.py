import gzip
import io
import unicodedata
import zipfile

import pytest

from spacy_parabreak import ParabreakError, read
from spacy_parabreak.readers import limits

pytestmark = pytest.mark.filterwarnings("error")

GERMAN = "Die Bäckerei öffnet früh, und der Ofen ist schon heiß – „sehr heiß“."
GREEK = "Ο φούρνος ανοίγει νωρίς και το ψωμί είναι ακόμη ζεστό. Άλλο τίποτα;"


@pytest.mark.parametrize("text", [GERMAN, GREEK])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_with_or_without_a_mark(text, encoding):
    assert read(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Piekarnia jest już otwarta, ale chleb się jeszcze piecze i będzie gorący.", "cp1250"),
        ("Пекарня открывается рано, и хлеб ещё совсем тёплый сегодня.", "cp1251"),
        (GERMAN, "cp1252"),
        ("It’s “fine”.", "cp1252"),
        (GREEK, "cp1253"),
        (GREEK, "iso-8859-7"),
    ],
)
def test_code_pages_that_are_clear(text, encoding):
    assert read(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café", "cp1252"),
        ("ναι", "cp1253"),
        ("Die Straße ist für alle da, und der Bäcker auch.", "cp850"),
        ("パン屋は朝早く開きます。", "shift_jis"),
    ],
)
def test_an_ambiguous_encoding_names_the_option(text, encoding):
    with pytest.raises((UserWarning, ParabreakError), match="--encoding"):
        read(text.encode(encoding))
    assert read(text.encode(encoding), encoding=encoding).text == text


def test_damaged_utf8_is_not_read_as_a_code_page():
    with pytest.raises(ParabreakError, match="line 2: This is not valid utf-8"):
        read(GERMAN.encode() + b"\nzu\xc3")


@pytest.mark.parametrize("encoding", ["utf-9", "base64", ""])
def test_an_unknown_encoding(encoding):
    with pytest.raises(ParabreakError, match="encoding must be"):
        read(b"a", encoding=encoding)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028", "\x85"])
def test_any_line_end(end):
    assert read(f"one{end}two{end}{end}three".encode()).text == "one\ntwo\n\nthree"


def test_decomposed_accents_are_kept():
    text = unicodedata.normalize("NFD", GREEK)
    assert read(text.encode()).text == text


def spoken(*texts, every=2):
    return [{"text": t, "start": n * every, "end": n * every + 1} for n, t in enumerate(texts)]


def test_sound_tags_go_only_on_request_and_times_follow():
    segments = spoken(
        "[Music]", "So [door slams] we (I think) ♪ won [ __ ].", "(birds)", "End [laughs]."
    )
    assert read(segments).text.startswith("[Music] So [door slams]")
    source = read(segments, drop_sound_tags=True)
    assert source.text == "So we (I think) won [ __ ]. End."
    assert [(t.start_char, t.start) for t in source.timings] == [(0, 2), (28, 6)]


def test_plain_text_loses_only_known_sounds():
    text = b"He [the baker] won.[3] (Applause)\n\n[Music] Next."
    assert read(text, drop_sound_tags=True).text == "He [the baker] won.[3]\n\nNext."


def test_a_turn_of_nothing_but_sound_goes():
    segments = [
        {"text": t, "speaker": s} for t, s in [("Hi.", "A"), ("(laughs)", "B"), ("So.", "C")]
    ]
    assert list(read(segments, drop_sound_tags=True).turns) == [(0, "A"), (5, "C")]


@pytest.mark.parametrize(
    ("segments", "expected"),
    [
        (spoken("you", "you", "you", "Hello there."), "you Hello there."),
        (spoken("Thank you.", "Thank you.", every=30), "Thank you."),
        (spoken("Go. " + "See you next time. " * 4 + "Bye."), "Go. See you next time. Bye."),
        (spoken(*["ご視聴ありがとう"] * 3), "ご視聴ありがとう"),
        (spoken("No, no, no, it had had enough."), "No, no, no, it had had enough."),
        (spoken("Dial 0 0 0 0 0 1."), "Dial 0 0 0 0 0 1."),
        ([{"text": "I am here.", "speaker": s} for s in "ABC"], "\n\n".join(["I am here."] * 3)),
    ],
)
def test_collapse_repeats(segments, expected):
    assert read(segments, collapse_repeats=True).text == expected


def test_words_that_share_only_a_consonant_are_no_repeats():
    text = "उस दिन काका की काकी को कोई काम नहीं था"
    assert read(text.encode(), collapse_repeats=True).text == text


def word_file():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"%PDF-1.7\n", "pdftotext"),
        (word_file(), "Word"),
        (b"ID3\x04\0\0", "Transcribe"),
        (b"RIFF\x10\0\0\0WAVEfmt ", "Transcribe"),
        (b"\0\0\0 ftypM4A ", "Transcribe"),
        (b"\x89PNG\r\n", "OCR"),
        (bytes(range(256)), "not a text file"),
        (gzip.compress(b"some text")[:-6], "gzip file is cut off"),
    ],
    ids=range(8),
)
def test_other_files_get_advice_whatever_their_name(tmp_path, data, advice):
    path = tmp_path / "talk.txt"
    path.write_bytes(data)
    with pytest.raises(ParabreakError, match=f"talk.txt: .*{advice}"):
        read(path)


@pytest.mark.parametrize(
    "text", ["[Music] so", "{braces} too", "ID3 is a method", "<b>Hi</b>", "42"]
)
def test_text_that_starts_like_something_else(text):
    assert read(text.encode()).text == text


def test_content_outranks_the_extension(tmp_path):
    path = tmp_path / "talk.txt"
    for content in ("1\n00:00:01,000 --> 00:00:02,000\nHi.", '{"segments": [{"text": "Hi."}]}'):
        path.write_text(content)
        assert read(path).text == "Hi."
        assert read(path, format="text").text == content


def test_open_files_and_gzip():
    assert (
        read(io.StringIO("\ufeffHi.")).text == read(io.BytesIO(gzip.compress(b"Hi."))).text == "Hi."
    )


def test_the_size_limit_counts_unpacked_bytes(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    with pytest.raises(ParabreakError, match="limit of 1 MB"):
        read(gzip.compress(b" " * 1_000_001))
