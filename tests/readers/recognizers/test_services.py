"""What the services' results have beyond the plain ones of `test_every_word.py`."""

import json
from datetime import timedelta
from types import SimpleNamespace as Object

import pytest

from spacy_parabreak import ParabreakError, read

pytestmark = pytest.mark.filterwarnings("error")

LEFT = {"Is": 0.0, "it": 0.5, "open?": 1.0, "Thanks.": 6.0}
RIGHT = {"Not": 3.0, "yet.": 3.5}


def turns(result):
    source = read(result)
    texts = source.text.split("\n\n")
    return [
        (turn.speaker, source.times(turn.start_char, len(source.text))[0], text)
        for turn, text in zip(source.turns, texts, strict=True)
    ]


def words(starts, key="word", start="start", end="end", **more):
    return [{key: word, start: time, end: time + 0.5, **more} for word, time in starts.items()]


def items(starts, **more):
    return [
        {"alternatives": [{"content": each.pop("word")}], **each}
        for each in words(starts, "word", "start_time", "end_time", **more)
    ]


def azure_phrase(channel, second, text):
    return {"channel": channel, "offsetMilliseconds": 1000 * second, "text": text}


@pytest.mark.parametrize(
    "result",
    [
        {
            "results": {
                "channels": [
                    {"alternatives": [{"transcript": " ".join(side), "words": words(side)}]}
                    for side in (LEFT, RIGHT)
                ]
            }
        },
        {
            "results": {
                "transcripts": [{"transcript": "Is it open? Thanks. Not yet."}],
                "channel_labels": {
                    "channels": [
                        {"channel_label": f"channel {n}", "items": items(side)}
                        for n, side in enumerate([LEFT, RIGHT])
                    ]
                },
            }
        },
        {
            "transcripts": [
                {"channel_index": n, "text": " ".join(side), "words": words(side, "text")}
                for n, side in enumerate([LEFT, RIGHT])
            ]
        },
        {
            "phrases": [
                azure_phrase(0, 0, "Is it open?"),
                azure_phrase(0, 6, "Thanks."),
                azure_phrase(1, 3, "Not yet."),
            ]
        },
        {"results": items(LEFT, channel="channel 0") + items(RIGHT, channel="channel 1")},
    ],
    ids=["deepgram", "amazon", "elevenlabs", "azure", "speechmatics"],
)
def test_channels_are_voices_in_order_of_time(result):
    assert turns(result) == [
        ("channel 0", 0, "Is it open?"),
        ("channel 1", 3, "Not yet."),
        ("channel 0", 6, "Thanks."),
    ]


def test_one_sound_on_two_channels_is_read_once():
    phrases = [azure_phrase(channel, 1, "Hello there.") for channel in (0, 1)]
    assert turns({"phrases": phrases}) == [(None, 1, "Hello there.")]


def test_assemblyai_counts_milliseconds_even_in_a_bare_list():
    utterances = [
        Object(speaker="A", start=1200, end=2900, text="Is the bridge open?"),
        Object(speaker="B", start=6400, end=8100, text="Not until June."),
    ]
    expected = [("A", 1.2, "Is the bridge open?"), ("B", 6.4, "Not until June.")]
    assert turns(Object(audio_duration=9, utterances=utterances)) == turns(utterances) == expected


def test_assemblyai_without_speakers():
    timed = [{"text": w, "start": t, "end": t + 400} for w, t in [("Hello", 1200), ("all.", 1900)]]
    result = {"audio_url": "a.mp3", "text": "Hello all.", "words": timed, "utterances": None}
    assert turns(result) == [(None, 1.2, "Hello all.")]


def test_other_utterances_count_seconds():
    assert turns({"utterances": [{"text": "Hi all.", "start": 3, "end": 5}]})[0][1] == 3


@pytest.mark.parametrize(
    "time", ["1.500s", {"seconds": "1", "nanos": 500_000_000}, timedelta(seconds=1.5), "PT1.5S"]
)
def test_spellings_of_a_time(time):
    word = Object(word="Hello", start_time=time, speaker_tag=0, speaker_label="")
    result = Object(alternatives=[Object(transcript="Hello", words=[word])], channel_tag=0)
    assert turns(Object(results=[result])) == turns([result]) == [(None, 1.5, "Hello")]


def test_google_v2_leaves_out_a_time_of_zero_and_results_of_silence_have_no_text():
    timed = [
        {"word": "晴れ|ハレ", "endOffset": "1s", "speakerLabel": "0"},
        {"word": "はい|ハイ", "startOffset": "2s", "endOffset": "3s", "speakerLabel": "1"},
    ]
    results = [
        {"alternatives": [{}]},
        {"alternatives": [{"transcript": "晴れはい", "words": timed}]},
    ]
    assert turns({"results": results}) == [("0", 0, "晴れ"), ("1", 2, "はい")]


def test_google_batch_is_keyed_by_the_recording():
    file = {"transcript": {"results": [{"alternatives": [{"transcript": "hello"}]}]}}
    assert read({"response": {"results": {"gs://b/1.mp3": file}}}).text == "hello"
    with pytest.raises(ParabreakError, match="2 recordings"):
        read({"results": {"gs://b/1.mp3": file, "gs://b/2.mp3": file}})


def test_speechmatics_punctuation_attaches_as_it_says():
    marks = {"¿": "next", "?": "previous", "-": "both"}
    results = [
        {"alternatives": [{"content": text, "speaker": "UU"}], "start_time": n}
        | ({"type": "punctuation", "attaches_to": marks[text]} if text in marks else {})
        for n, text in enumerate(["Y", "¿", "ex", "-", "jefe", "?"])
    ]
    assert turns({"results": results}) == [(None, 0, "Y ¿ex-jefe?")]


def test_deepgram_live_keeps_only_final_words():
    def message(text, is_final):
        alternatives = [{"transcript": text}]
        return {"is_final": is_final, "start": 1, "channel": {"alternatives": alternatives}}

    stream = [message("Hal", False), message("Hello all.", True), {"type": "Metadata"}]
    assert read(stream).text == "Hello all."


def test_vosk_without_word_times_and_with_partial_results():
    printed = '{\n  "text" : "good"\n}\n{\n  "text" : ""\n}\n{\n  "text" : "morning"\n}'
    assert read(printed.encode()).text == "good morning"
    with pytest.warns(UserWarning, match="partial result .*'mor'"):
        assert read([{"partial": "go"}, {"text": "good"}, {"partial": "mor"}]).text == "good"


def test_nemo_gives_a_list_of_hypotheses():
    hypothesis = Object(text="Not yet.", timestamp={"word": words(RIGHT), "char": []})
    assert turns([hypothesis]) == [(None, 3, "Not yet.")]


@pytest.mark.parametrize(
    "silence",
    [
        {"results": {"transcripts": [{"transcript": ""}], "items": []}},
        {"results": {"channels": [{"alternatives": [{"transcript": "", "words": []}]}]}},
        {"metadata": {"transcription_config": {}}, "results": []},
        {"recognizedPhrases": []},
        {"results": [], "metadata": {"totalBilledDuration": "3s"}},
        {"totalBilledTime": "3s"},
        {"monologues": []},
        {"text": "", "sentences": []},
        {"systeminfo": "", "transcription": []},
        {"transcription": []},
    ],
)
def test_silence(silence):
    assert read(json.dumps(silence).encode()).text == ""


def test_a_speaker_that_pandas_made_a_float():
    assert turns([{"text": "Hi all.", "start": 1, "speaker": 2.0}]) == [("2", 1, "Hi all.")]


def test_a_failed_job_gives_its_reason():
    with pytest.raises(ParabreakError, match=r"status 'error' \('No audio'\)"):
        read({"status": "error", "error": "No audio", "text": None, "acoustic_model": "a"})


def test_googles_live_session_keeps_drafts_only_at_its_end():
    def answer(*texts, **more):
        return {"results": [{"alternatives": [{"transcript": text}], **more} for text in texts]}

    answers = [
        answer("eye", stability=0.1),
        answer("I think", isFinal=True),
        answer(" sew", stability=0.1),
        answer(" so", " too", stability=0.5),
    ]
    assert read(answers).text == "I think so too"


def test_words_in_a_result_that_only_looks_known_are_named():
    with pytest.warns(UserWarning, match="not where Google puts its words: 'go on'"):
        read({"results": [{"alternatives": [{"text": "go on"}]}]})
    with pytest.warns(UserWarning, match="not where Google puts its words: 'go on'"):
        read({"results": [{"alternatives": [{"hypothesis": "go on"}]}]})


def test_channels_in_one_list_of_words():
    mixed = words(LEFT, "text", type="word", channel_index=0)
    mixed[3:3] = words(RIGHT, "text", type="word", channel_index=1)
    found = turns({"text": "Is it open? Not yet. Thanks.", "words": mixed})
    assert [speaker for speaker, _, _ in found] == ["channel 0", "channel 1", "channel 0"]


def test_japanese_is_spaced_as_the_result_says():
    spoken = items({"門": 0, "は": 1, "9": 2, "時": 3})
    metadata = {"language_pack_info": {"word_delimiter": ""}}
    assert read({"metadata": metadata, "results": spoken}).text == "門は9時"
    amazon = {"transcripts": [{"transcript": "門は9 時"}], "items": spoken}
    assert read({"results": amazon}).text == "門は9 時"


def test_deepgrams_utterances_alone_keep_their_punctuation():
    spoken = [{"word": "go", "punctuated_word": "Go.", "start": 1.5, "end": 2.0}]
    assert turns([{"start": 1.5, "transcript": "Go.", "words": spoken}]) == [(None, 1.5, "Go.")]


def test_revs_client_has_its_own_names():
    element = Object(type_="text", value="Go", timestamp=4.0, end_timestamp=4.5)
    assert turns(Object(monologues=[Object(speaker=0, elements=[element])])) == [("0", 4, "Go")]


def test_googles_client_gives_zero_for_times_that_were_not_sent():
    word = Object(word="Go", start_offset=timedelta(0), end_offset=timedelta(0))
    best = Object(transcript="Go", words=[word])
    assert not read(Object(results=[Object(alternatives=[best])])).timings


def test_a_nemo_manifest_gives_what_was_recognised():
    assert read({"duration": 3.0, "text": "", "pred_text": "gates open"}).text == "gates open"
