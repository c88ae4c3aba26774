"""JSON of no known program."""

import pytest

from spacy_parabreak import read

pytestmark = pytest.mark.filterwarnings("error")

TALK = [("Ann", 1, 3, "Is the old bridge open?"), ("Bo", 4, 6, "Not until the summer.")]


def turns(result):
    source = read(result)
    return [
        (source.speaker_at(t.start_char), t.start, t.end, source.text[t.start_char : t.end_char])
        for t in source.timings
    ]


@pytest.mark.parametrize(
    ("keys", "unit"),
    [
        ("speaker start stop text", 1),
        ("speaker start end text", 1000),
        ("speaker start end text", 1000.0),
        ("Speaker Start End Text", 1),
        ("speaker_name start_ms end_ms text", 1000),
        ("speakerLabel startTimeMs endTimeMs content", 1000),
        ("spk begin_time end_time sentence", 1000),
        ("participant from to transcript", 1),
    ],
)
@pytest.mark.parametrize("wrap", [list, lambda each: {"utterances": each}], ids=["list", "keyed"])
def test_keys_and_units(keys, unit, wrap):
    rows = [(name, unit * start, unit * end, text) for name, start, end, text in TALK]
    assert turns(wrap([dict(zip(keys.split(), row, strict=True)) for row in rows])) == TALK


def test_a_key_that_assemblyai_also_has_makes_no_milliseconds():
    rows = [{"speaker": name, "start": a, "end": b, "text": text} for name, a, b, text in TALK]
    assert turns({"audio_url": "a.mp3", "audio_duration": 7, "utterances": rows}) == TALK


def test_a_speaker_may_be_an_object_and_its_name_beats_its_number():
    first = {"text": "Far?", "start": 1, "speaker": {"id": 7, "name": "Ann"}}
    second = {"text": "No.", "start": 2, "speaker": 0, "speaker_name": "Bo"}
    assert [turn.speaker for turn in read([first, second]).turns] == ["Ann", "Bo"]


@pytest.mark.parametrize("ends", [(30,), (30, 34.5), (30, 60, 64), (29, 31, 3600.5)])
def test_whole_seconds_are_seconds(ends):
    rows = zip((0, *ends), ends, strict=False)
    assert turns([{"text": "So on", "start": a, "end": b} for a, b in rows])[-1][2] == ends[-1]


@pytest.mark.parametrize("unit", [100, 10**6])
def test_another_unit_is_not_read_in_silence(unit):
    with pytest.warns(UserWarning, match="neither as seconds nor as milliseconds"):
        read([{"text": text, "start": unit * a, "end": unit * b} for _, a, b, text in TALK])


@pytest.mark.parametrize("key", ["diarized_speaker", "audio_start"])
def test_a_key_that_is_not_understood_is_named(key):
    with pytest.warns(UserWarning, match=f'"{key}" was not read'):
        read([{"text": "Go on.", key: 2}])


def test_tokens_that_are_parts_of_words():
    said = [("Op", 1000, "1"), ("en", 1200, "1"), (" good", 5000, "2")]
    tokens = [{"text": t, "start_ms": at, "end_ms": at + 200, "speaker": s} for t, at, s in said]
    assert turns({"text": "Open good", "tokens": tokens}) == [
        ("1", 1, 1.4, "Open"),
        ("2", 5, 5.2, "good"),
    ]
