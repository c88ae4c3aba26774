import gzip
import io
import unicodedata

import pytest

from spacy_parabreak import ParabreakError, read
from spacy_parabreak.readers import limits

pytestmark = pytest.mark.filterwarnings("error")

GREEK = "Ο φούρνος ανοίγει νωρίς και το ψωμί είναι ακόμη ζεστό. Άλλο τίποτα;"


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


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"ID3\x04\0\0", "Transcribe"),
        (b"RIFF\x10\0\0\0WAVEfmt ", "Transcribe"),
        (b"\0\0\0 ftypM4A ", "Transcribe"),
        (b"\x89PNG\r\n", "OCR"),
        (bytes(range(256)), "not a text file"),
        (gzip.compress(b"some text")[:-6], "gzip file is cut off"),
    ],
    ids=range(6),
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


def test_tidy_and_a_glossary():
    with pytest.warns(UserWarning, match=r"(?i)tidy|glossary"):
        source = read(b"We, um, met petra.", tidy=True, lang="en", glossary=["petra=Pectra"])
    assert "um" not in source.text
    assert source.text.endswith("met Pectra.")
