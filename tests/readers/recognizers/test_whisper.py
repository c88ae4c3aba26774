import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from spacy_parabreak import ParabreakError, read

SAMPLES = Path(__file__).parents[1] / "samples"

pytestmark = pytest.mark.filterwarnings("error")


def timed(source):
    return [(source.text[t.start_char : t.end_char], t.start, t.end) for t in source.timings]


def test_youtube_json3_has_word_starts_and_estimated_ends():
    source = read(SAMPLES / "youtube.json3")
    assert source.word_times
    assert timed(source) == [
        ("so", 1.0, 1.32),
        ("today", 1.4, 1.9),
        ("we", 1.9, 2.22),
        ("bake", 3.0, 3.44),
        ("bread", 3.5, 4.0),
    ]


def test_overlapping_captions_end_where_the_next_starts():
    source = read(SAMPLES / "youtube-transcript-api.json")
    assert timed(source) == [("so today we bake", 1, 3), ("bread and rolls", 3, 7.5)]
    assert not source.word_times


def test_whisper_cpp_joins_the_parts_of_a_word():
    source = read(SAMPLES / "whisper-cpp.json")
    assert source.text == "Today we bake sourdough. Enjoy."
    assert timed(source)[3:] == [("sourdough.", 2.0, 2.7), ("Enjoy.", 4.0, 4.5)]
    assert source.hints().pauses[-1] == (25, pytest.approx(1.3))


def test_whisper_cpp_tokens_and_turns():
    def item(text, start, end, **more):
        return {"text": text, "offsets": {"from": start, "to": end}, **more}

    tokens = [
        item("[_BEG_]", 0, 0),
        item(" Re", 100, 200),
        item("ady", 200, 500),
        item("?", 500, 900),
    ]
    first = item(" Ready?", 0, 900, tokens=tokens, speaker_turn_next=True)
    source = read({"transcription": [first, item(" Yes.", 1000, 1500)]})
    assert source.text == "Ready?\n\nYes."
    assert timed(source) == [("Ready?", 0.1, 0.5), ("Yes.", 1.0, 1.5)]


def test_whisperx_keeps_untimed_words_and_ignores_a_stray_speaker():
    source = read(SAMPLES / "whisperx.json")
    assert source.text == "Bake 20 minutes.\n\nAt the café?"
    assert list(source.turns) == [(0, "SPEAKER_00"), (18, "SPEAKER_01")]
    assert [at for at, _ in source.hints().pauses] == [18, 21, 25]


def test_a_whole_sentence_by_another_speaker_cuts_its_segment():
    speakers = {"All": "A", "set?": "A", "We": "B", "are.": "B"}
    words = [{"word": w, "start": n, "speaker": s} for n, (w, s) in enumerate(speakers.items())]
    source = read([{"text": "All set? We are.", "speaker": "A", "words": words}])
    assert list(source.turns) == [(0, "A"), (10, "B")]


def test_podcast_speakers_carry_on():
    source = read(SAMPLES / "podcast.json")
    assert source.text == "Welcome to the bakery. It is early.\n\nVery early."
    assert [turn.speaker for turn in source.turns] == ["Host", "Guest"]


def test_openai_words_are_found_in_the_punctuated_text():
    words = [
        {"word": w, "start": n, "end": n + 0.5} for n, w in enumerate(["So", "a", "U", "S", "cat"])
    ]
    source = read(
        {"language": "english", "text": 'So, "a U.S. cat."', "words": words, "segments": []}
    )
    assert source.lang == "en"
    assert timed(source) == [("So,", 0, 0.5), ('"a', 1, 1.5), ("U.S.", 2, 3.5), ('cat."', 4, 4.5)]


def test_whisper_timestamped_marks_hesitations_that_are_not_in_the_text():
    words = [{"text": w, "start": n, "end": n + 1} for n, w in enumerate(["Eh", "[*]", "bien"])]
    source = read({"segments": [{"text": " Eh bien", "start": 0, "end": 3, "words": words}]})
    assert timed(source) == [("Eh", 0, 1), ("bien", 2, 3)]


def test_faster_whisper_gives_a_generator_of_objects():
    word = SimpleNamespace(word=" Hallo.", start=np.float32(0.5), end=np.float64(1.0))
    segments = (
        SimpleNamespace(text=" Hallo.", start=0.0, end=2.0, words=w) for w in ([word], None)
    )
    source = read((segments, SimpleNamespace(language="de")))
    assert source.lang == "de"
    assert timed(source) == [("Hallo.", 0.5, 1.0), ("Hallo.", 0.0, 2.0)]


@pytest.mark.parametrize(
    "result",
    [
        {"chunks": [{"text": " a b", "timestamp": [1.5, None]}]},
        [[{"text": "a b", "start": 1.5, "duration": 0}]],
        [{"text": "a b", "start": "00:00:01,500", "end": float("nan")}],
        {"text": "a b", "start": 1.5},
    ],
)
def test_other_shapes(result):
    assert timed(read(json.dumps(result).encode(), format="json")) == [("a b", 1.5, None)]


def test_silence_is_an_empty_text():
    assert read({"text": "", "segments": []}).text == read([]).text == ""


def test_json_lines_of_segments_are_one_transcript_on_request(tmp_path):
    path = tmp_path / "talk.jsonl"
    path.write_text('{"text": "a", "start": 0}\n{"text": "b", "start": 1}\n')
    assert read(path, format="json").text == "a b"
    with pytest.raises(ParabreakError, match="format='json'"):
        read(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"segments":\n [{"text": "a"},', "line 2: This JSON is broken at column 17"),
        ('{"results": {"channels": []}}', "not a transcript in a known shape"),
        ('{"events": [{"title": "a party"}]}', "not a transcript in a known shape"),
        ("[1, 2]", "not a transcript in a known shape"),
        ('[{"text": "a"}, {"txt": "b"}]', 'Segment 2 needs a "text"'),
        ('[{"text": "a", "start": "soon"}]', "In segment 1, the time 'soon' must be a number"),
        ('[{"text": "a", "start": 1e999}]', "must be a number"),
        ('{"a": ' + "9" * 5000 + "}", "number too long"),
        ("[" * 101 + "]" * 101, "nested more than 100"),
        ("[" * 1_000_000, "nested more than 100"),
        ("", "empty"),
        ('```json\n{"text": "a"}', "column 1, before '```json'"),
        ('[{"id": 1, "text": "a"}, {"id": 2, "text": "b"}]', "Give them as JSON Lines"),
    ],
    ids=range(13),
)
def test_bad_json(text, message):
    with pytest.raises(ParabreakError, match=message):
        read(text.encode(), format="json")


@pytest.mark.parametrize("level", ["tokens", "segments"])
def test_whisper_cpp_may_cut_a_character_in_two(level):
    times = b'"offsets": {"from": 0, "to": 2000}'
    pieces = b", ".join(b'{"text": "%s", %s}' % (each, times) for each in (b" Caf\xc3", b"\xa9"))
    if level == "tokens":
        pieces = b'{"text": " Caf\xc3\xa9", %s, "tokens": [%s]}' % (times, pieces)
    else:
        pieces = b'{"text": " Ah,"}, {"text": " le"}, ' + pieces
    assert read(b'{"transcription": [%s]}' % pieces).text.endswith("Café")


def test_openai_words_beside_segments_give_the_times():
    starts = {"It": 0.0, "rained": 0.5, "We": 18.0, "left": 19.5}
    words = [{"word": word, "start": start, "end": start + 0.5} for word, start in starts.items()]
    segments = [{"text": text, "start": 0, "end": 20} for text in ("It rained. We", " left.")]
    source = read({"text": "It rained. We left.", "segments": segments, "words": words})
    assert [timing.start for timing in source.timings] == list(starts.values())


def test_untimed_words_at_a_segments_edge_have_its_times():
    words = [{"word": "1911"}, {"word": "beat", "start": 12.0, "end": 12.4}, {"word": "1912."}]
    source = read([{"text": " 1911 beat 1912.", "start": 10.0, "end": 14.0, "words": words}])
    assert timed(source) == [("1911", 10, 12), ("beat", 12, 12.4), ("1912.", 12.4, 14)]


def test_transformers_word_chunks_may_be_parts_of_a_word():
    chunks = [{"text": t, "timestamp": (n, n + 1)} for n, t in enumerate([" A", " co", "-op"])]
    assert timed(read({"chunks": chunks})) == [("A", 0, 1), ("co-op", 1, 3)]


def test_words_that_only_the_full_text_has_are_named():
    with pytest.warns(UserWarning, match="none of its segments: 'we left'"):
        read({"text": "We ate. We left.", "segments": [{"text": "We ate.", "start": 0}]})


@pytest.mark.parametrize("time", [10**5000, {"seconds": 10**5000}, "9" * 5000], ids=range(3))
def test_a_huge_time_is_refused(time):
    with pytest.raises(ParabreakError, match="must be a number"):
        read({"segments": [{"text": "Hello.", "start": time, "speaker": 10**5000}]})


@pytest.mark.parametrize(
    "ending", [",", ',\n\t\t\t"speaker": "0"\n\t\t\t"speaker_turn_next": false']
)
def test_whisper_cpp_misplaces_commas_with_diarize(ending):
    fields = f'"offsets": {{"from": 0, "to": 900}},\n\t\t\t"text": " Go on."{ending}'
    item = f"\t\t{{\n\t\t\t{fields}\n\t\t}}"
    content = f'{{\n\t"systeminfo": "",\n\t"transcription": [\n{item}\n\t]\n}}\n'
    assert timed(read(content.encode())) == [("Go on.", 0, 0.9)]


def test_whisper_cpps_server_cuts_words_between_segments():
    parts = {" We bake sour": "0", "dough.": "?", " Daily.": "0"}
    segments = [{"text": text, "speaker": speaker} for text, speaker in parts.items()]
    source = read(
        {"text": "\n".join(parts), "segments": segments, "detected_language_probability": 1}
    )
    assert source.text == "We bake sourdough. Daily."


def test_whisperx_labels_for_audacity(tmp_path):
    path = tmp_path / "talk.aud"
    path.write_text("0.03\t1.5\t[[SPEAKER_00]]Is it far?\n2\t3.0\t[[SPEAKER_01]]A mile.\n")
    source = read(path)
    assert timed(source) == [("Is it far?", 0.03, 1.5), ("A mile.", 2, 3)]
    assert [turn.speaker for turn in source.turns] == ["SPEAKER_00", "SPEAKER_01"]


def test_openais_streamed_events_give_each_word_once():
    deltas = [{"type": "transcript.text.delta", "delta": part} for part in ("Go", " on.")]
    segment = {"type": "transcript.text.segment", "text": "Go on.", "start": 1.0, "end": 2.0}
    done = {"type": "transcript.text.done", "text": "Go on."}
    assert timed(read(iter([*deltas, segment, done]))) == [("Go on.", 1, 2)]
    assert read(deltas).text == read([*deltas, done]).text == "Go on."


def test_nemos_segments():
    segments = [{"segment": "Go on.", "start_offset": 12, "start": 1.0, "end": 2.0}]
    hypothesis = SimpleNamespace(text="Go on.", timestamp={"segment": segments})
    assert timed(read(segments)) == timed(read([hypothesis])) == [("Go on.", 1, 2)]


@pytest.mark.parametrize(
    "texts",
    [
        [" We saw the boats.", "They were late.", " Then we left", " for home."],
        [" We ate and drank", "and we sang", " all night", " at home."],
        [" We saw", "Tom and", "his dog", " at the", " old harbour", " wall", " at last."],
    ],
)
def test_a_corrected_segment_that_lost_its_space_is_not_glued(texts):
    source = read({"transcription": [{"text": text} for text in texts]})
    assert source.text.split() == " ".join(texts).split()
