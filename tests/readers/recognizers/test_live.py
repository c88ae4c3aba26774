"""The messages of live sessions, with their drafts."""

import pytest

from spacy_parabreak import ParabreakError, read

pytestmark = pytest.mark.filterwarnings("error")


def words(text, start, key="word", unit=1):
    return [
        {key: word, "start": unit * (start + n), "end": unit * (start + n + 1)}
        for n, word in enumerate(text.split())
    ]


def speechmatics(text, start, is_final):
    results = [
        {"type": "word", "start_time": n, "end_time": n + 1, "alternatives": [{"content": word}]}
        for n, word in enumerate(text.split(), start)
    ]
    kind = "AddTranscript" if is_final else "AddPartialTranscript"
    return {"message": kind, "metadata": {"transcript": text}, "results": results}


def gladia(text, start, is_final):
    utterance = {"text": text, "start": start, "channel": 0, "words": words(text, start)}
    return {"type": "transcript", "data": {"is_final": is_final, "utterance": utterance}}


def assemblyai(text, start, is_final):
    timed = words(text, start, "text", 1000)
    return {"turn_order": start, "end_of_turn": is_final, "transcript": text, "words": timed}


def deepgram(text, start, is_final):
    best = {"transcript": text, "words": words(text, start)}
    return {"type": "Results", "is_final": is_final, "channel": {"alternatives": [best]}}


def flux(text, start, is_final):
    event = "EndOfTurn" if is_final else "Update"
    window = {"audio_window_start": start, "audio_window_end": start + 2}
    return {"type": "TurnInfo", "event": event, "turn_index": start, "transcript": text, **window}


def google(text, start, is_final):
    best = {"transcript": text, "words": [{"word": text.split()[0], "startTime": f"{start}s"}]}
    return {"results": [{"alternatives": [best], **({"isFinal": True} if is_final else {})}]}


def unknown(key, final, draft):
    def message(text, start, is_final):
        return {"text": text, "start": start, key: final if is_final else draft}

    return message


SESSIONS = {
    speechmatics: [
        {"message": "RecognitionStarted"},
        {"message": "AddTranslation", "results": [{"content": "Tore auf."}]},
    ],
    gladia: [
        {"type": "speech_start", "data": {"time": 0.5}},
        {"type": "translation", "data": {"utterance": {"text": "Gates open."}}},
        {"type": "post_final_transcript", "data": {"transcription": {"utterances": [{}]}}},
    ],
    assemblyai: [{"type": "Begin"}, assemblyai("gates open", 1, True)],
    deepgram: [{"type": "SpeechStarted", "channel": [0, 1]}],
    flux: [{"type": "Connected"}],
    google: [],
    unknown("is_final", True, False): [],
    unknown("isPartial", False, True): [],
    unknown("message_type", "FinalTranscript", "PartialTranscript"): [],
}


@pytest.mark.parametrize("ends_well", [True, False])
@pytest.mark.parametrize("message", SESSIONS)
def test_each_word_comes_once(message, ends_well):
    said = [("Gate", 1, False), ("Gates open.", 1, True), ("Come", 5, False)]
    source = read(
        SESSIONS[message] + [message(*each) for each in [*said, ("Come in.", 5, ends_well)]]
    )
    assert source.text == "Gates open. Come in."
    assert [source.times(at, at + 1)[0] for at in (0, 12)] == [1, 5]


@pytest.mark.parametrize("message", [speechmatics, gladia, deepgram])
def test_an_empty_final_withdraws_a_draft(message):
    assert (
        read([message("Go.", 1, True), message("Um", 5, False), message("", 5, True)]).text == "Go."
    )


def test_speechmatics_sends_a_stop_with_the_next_words():
    later = speechmatics(". Come", 5, True)
    later["results"][0] |= {"type": "punctuation", "attaches_to": "previous"}
    assert read([speechmatics("Open", 1, True), later]).text == "Open. Come"


@pytest.mark.parametrize(
    "result",
    [
        [{"message": "RecognitionStarted"}, {"message": "Error", "reason": "wrong rate"}],
        {"done": True, "error": {"code": 3, "message": "wrong rate"}},
        {"RecognitionStatus": "Error", "reason": "wrong rate"},
    ],
)
def test_a_failure_is_not_silence(result):
    with pytest.raises(ParabreakError, match="wrong rate"):
        read(result)
