"""Plain files that only look like transcripts, and transcripts that no tool has signed."""

import pytest

from spacy_parabreak import read
from spacy_parabreak.readers.transcripts import read_paragraphs

pytestmark = pytest.mark.filterwarnings("error")

NOT_SPEECH = {
    "verses": "Luke 2:7\nShe laid him in a manger.\n\nLuke 2:14\nGlory to God in the highest.\n",
    "psalms": "Psalm 1:1\nBlessed is the man.\n\nPsalm 1:2\nBut his delight is in the law.\n",
    "numbered verses": "1:1 In the beginning was the Word.\n1:2 The same was with God.\n",
    "timeline": "09:12 the deploy starts and we see nothing odd at all in the graphs\n"
    "09:19 errors pass five percent and the pager goes off at last\n09:26 we roll it back\n",
    "timeline, apart": "14:02\nthe tide turns and the boats swing round on their moorings\n"
    "14:09\nthe first gull lands on the wall\n14:17\nrain sets in from the west\n",
    "workout": "0:30\njog on the spot with your knees high and your arms loose by your sides\n"
    "0:45\nstar jumps as fast as you can manage without losing your form\n1:00\nrest\n",
    "intervals": "0:30\n30 seconds of jogging\n0:45\n45 seconds of rest\n",
    "plant log": "[Pump House] 10:00:14\nThe second pump was started.\n\n"
    "[Pump House] 10:00:17\nThe pressure rose to normal.\n",
    "race": "Ann Lee  0:52\nShe led from the gun.\n\nBo Chen  0:57\nHe was happy with that.\n",
    "heats": "[12:30.25] Ann Lee, first in her heat.\n[12:41.80] Bo Chen.\n[11:59.10] Cy Dunn.\n",
    "tracks": "Side one\n\n1970s\n\nBlue  3:00\nA piano song.\n\nRiver  4:00\nAnother.\n",
    "programme": "SPEAKERS\n\nAnn Lee  9:00\nOn bees.\n\nBo Chen  9:45\nOn wasps.\n",
    "rooms": "[Main Hall] 10:00:00\nThe opening talk.\n\n[Blue Room] 10:30:00\nA workshop.\n",
    "hosts": "[web-01] 10:00:14\nThe disk is nearly full.\n\n[db-02] 10:00:16\nA backup began.\n",
    "minutes": "Decision: We move to March.\nAction: Tom books the hall.\nAction: Lee pays.\n"
    "Action: Priya writes to the sponsors.\nDecision: We keep the price.\n",
    "review": "Pro: It folds.\nPro: It is light.\nCon: It is dear.\nCon: It rattles.\n",
    "review, in turn": "Good: It folds flat.\nBad: It is dear.\nGood: It lasts.\nBad: It rusts.\n",
    "glossary": "Bight: A loop in a rope.\nCleat: What it is tied to.\nSheet: A sail's rope.\n",
    "recipes": "Zutaten: Zwei Eier und Salz.\nZubereitung: Gut verrühren.\n" * 3,
    "pages": "Ann: Is it far?\nBo: A mile or so.\nAnn: Then we walk.\n\f" * 3,
    "fields": "Columns: start, end, text\nEach row has a start, an end and a text.\n",
    "fields alone": "start, end, text\nThese are, in order, the columns.\n",
    "a quoted line": "Whisper prints lines like this one.\n[00:01.000 --> 00:02.000] Hello\n"
    "The first time is the start.\nThe second is the end.\n",
    "answers with code": "Q: How do I loop?\nA: Like this.\n\n    for x in xs:\n        go(x)\n\n"
    "Q: And stop?\nA: With break.\n",
}
MAYBE_SPEECH = {
    "interview": "Ann: Is it far?\nBo: A mile or so.\nAnn: Then we walk.\n",
    "questions": "Question: Is it free?\nAnswer: Yes, it is.\n\nQuestion: Why?\nAnswer: Ask me.\n",
    "play": "Gate\n\nNURSE: Who knocks?\n\nPORTER: A friend.\n(He enters.)\n\nNURSE: Sit down.\n",
    "levels": "INFO: It has started.\nWARN: It is slow.\nINFO: It is done.\nERROR: It is gone.\n",
    "names and times": "Ann  0:02\nFar?\n\nBo  0:05\nA mile.\n\nAnn  0:07\nGood.\n\nBo  0:09\n",
    "times and names": "[00:02] Ann: Is it far?\n[00:05] Bo (guide): A mile.\n[00:07] Ann: Good.\n",
    "shots": "0:00\nwide shot of the harbour\n0:04\nclose on the boat\n0:07\ngulls over the wall\n",
    "laps": "0:07 she takes the first bend well ahead\n0:13 he closes in on her\n0:19 >> level\n",
    "lyrics": "[00:01.50]Row the boat ashore\n[00:04.25]and trim the sail\n[00:07.00]my friend\n",
    "day times": "10:00:14 Is anybody there at all?\n10:00:16 I am here now.\n10:00:19 So am I.\n",
    "marks": "00:00:00\nAnn: Is it far?\nBo: A mile or so.\n00:01:00\nAnn: We are there.\n",
    "a chapter": "".join(f"1:{3 * n:02}\nwas it so then? and on\n" for n in range(6))
    + "The Evening\n1:19\nit was late\n",
}


def with_labels(source):
    text = source.text
    for at, label in reversed(source.labels):
        text = f"{text[:at]} {label} {text[at:]}"
    return text


@pytest.mark.parametrize("text", NOT_SPEECH.values(), ids=NOT_SPEECH)
def test_what_is_not_speech_is_plain_text(text):
    assert read(text.encode()).text.split() == text.split()


@pytest.mark.parametrize("text", MAYBE_SPEECH.values(), ids=MAYBE_SPEECH)
def test_a_guess_keeps_what_it_takes_out(text):
    source = read(text.encode())
    assert source.labels
    assert with_labels(source).replace("]", "] ").split() == text.replace("]", "] ").split()


def test_a_named_format_is_no_guess():
    source = read(MAYBE_SPEECH["interview"].encode(), format="name-lines")
    assert (source.text, source.labels) == ("Is it far?\n\nA mile or so.\n\nThen we walk.", [])


def test_renaming_reaches_the_labels():
    source = read(MAYBE_SPEECH["interview"].encode(), rename_speakers={"Ann": "Bo", "Bo": "Cy"})
    assert [label.text for label in source.labels] == ["Bo: ", "Cy: ", "Bo: "]


@pytest.mark.parametrize("said", ["John 3:16", "Platform Two 4:05", "Kick-off 3:30"])
def test_a_spoken_line_is_not_written_as_the_tools_own(said):
    text = f"Ann Lee  0:02\nListen.\n{said}\nThat is all.\n\nBo Chen  4:10\nThanks.\n"
    source = read(f"{text}\nTranscribed by https://otter.ai".encode())
    assert source.text == f"Listen. {said} That is all.\n\nThanks."


def test_a_signature_at_the_end_of_a_long_file():
    text = "Ann Lee\nIt was a long way there.\n\nBo Diaz\nAnd longer back.\n\n" * 1000
    assert "Ann" not in read(f"{text}Transcribed by https://otter.ai\n".encode()).text


def test_atrain():
    text = "Transcription for farm\n\nSPEAKER_00\n[00:00:00] - How was\n[00:00:04] - the year?\n\n"
    source = read(f"{text}SPEAKER_01\n[00:00:09] - Hard.\n".encode())
    assert source.text == "Transcription for farm\n\nHow was the year?\n\nHard."
    assert (source.speaker_at(len(source.text) - 1), source.timings[-1].start) == ("SPEAKER_01", 9)


def test_the_paragraphs_of_a_word_file():
    paragraphs = [
        "Ann Lee started transcription",
        "\nAnn Lee   0:03\nShall we?",
        "\nBo   0:05\nYes.",
    ]
    assert read_paragraphs(paragraphs).text == "Shall we?\n\nYes."
    assert read_paragraphs(["The Roof", "Note: it leaks.", "We met at 9:30"]) is None
