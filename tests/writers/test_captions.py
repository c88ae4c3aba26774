import re
from html import unescape
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import read, render, segment


def said(*rows, lang="en", **options):
    keys = ("text", "start", "end", "speaker")
    source = read([dict(zip(keys, row, strict=False)) for row in rows])
    return segment(source, lang, model="fast", **options)


def cues(output):
    def seconds(time):
        return sum(float(n) * 60**power for power, n in enumerate(time.split(":")[::-1]))

    found = re.findall(r"(\S+) --> (\S+)\n((?:.+\n)+)", output)
    return [
        (seconds(start.replace(",", ".")), seconds(end.replace(",", ".")), text.splitlines())
        for start, end, text in found
    ]


def test_both_formats_name_the_speakers():
    found = said(("Is it open?", 1, 2.5, "Ann"), ("Not until June.", 3723, 3725.25, "Bo"))
    assert render(found, "srt") == (
        "1\n00:00:01,000 --> 00:00:02,500\nAnn: Is it open?\n\n"
        "2\n01:02:03,000 --> 01:02:05,250\nBo: Not until June.\n\n"
    )
    assert render(found, "vtt") == (
        "WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n<v Ann>Is it open?\n\n"
        "01:02:03.000 --> 01:02:05.250\n<v Bo>Not until June.\n"
    )
    assert "Ann" not in render(found, "srt", speakers=False) + render(found, "vtt", speakers=False)


def test_cuts_fall_at_sentences_and_clauses():
    found = said(
        ("The ferry left at six. When the fog had lifted over", 0, 3),
        ("the island at last, we could see the church and the", 3, 6),
        ("two shops from the deck.", 6, 8),
    )
    assert [" ".join(lines) for *_, lines in cues(render(found, "srt"))] == [
        "The ferry left at six.",
        "When the fog had lifted over the island at last,",
        "we could see the church and the two shops from the deck.",
    ]


def test_restored_punctuation_is_written(story):
    bare = " ".join(re.findall(r"\w+", story.lower()))
    found = said((bare, 0, 40), punctuate=True)
    shown = " ".join(line for *_, lines in cues(render(found, "vtt")) for line in lines)
    assert shown == found.text != bare


def test_japanese_is_cut_without_spaces_and_never_before_a_mark():
    text = "今日は朝から雨が降っていたので、港まで歩くのをやめてバスに乗りました。" * 3
    lines = [
        line for *_, two in cues(render(said((text, 0, 18), lang="ja"), "srt")) for line in two
    ]
    assert "".join(lines) == text
    assert all(len(line) <= 21 and line[0] not in "、。っ" for line in lines)


@pytest.mark.parametrize("to", ["srt", "vtt"])
def test_a_caption_stays_text(to):
    text = r"Type <i>a</i> --> b &amp; {\an8} c."
    output = render(said((text, 0, 3, "<A> & B")), to, speakers=to == "vtt")
    again = segment(read(output.encode(), format=to), "en", model="fast")
    assert output.count("-->") == 1 and "<i>" not in output
    assert (again.text, again[0].speaker) == (text, "<A> & B" if to == "vtt" else None)


def test_times_that_run_backwards_are_told():
    with pytest.warns(UserWarning, match="run backwards at 00:00:01"):
        first, second = cues(render(said(("Late.", 60, 62, "A"), ("Early.", 1, 2, "B")), "srt"))
    assert first[1] <= second[0]


WORDS = st.sampled_from(["a", "the", "ferry,", "left.", "Then", "unquestionably", "«", "?", "<b>"])
ROWS = st.tuples(
    st.lists(WORDS, min_size=1, max_size=40).map(" ".join),
    st.floats(-1, 20),
    st.none() | st.floats(0, 30),
    st.sampled_from(["Ann", "Dr Bartholomew Featherstonehaugh of the Harbour Board"]),
)


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(ROWS, min_size=1, max_size=4), st.sampled_from(["srt", "vtt"]))
def test_any_speech_makes_sound_captions(rows, to):
    time, timed = 5.0, []
    for text, step, length, speaker in rows:
        time += step
        timed.append((text, time, None if length is None else time + length, speaker))
    found = said(*timed)
    made = cues(re.sub("<v [^>]*>", "", render(found, to)))
    lines = [unescape(line) for *_, two in made for line in two]
    assert all(len(two) <= 2 and 0 < end - start < 7.001 for start, end, two in made)
    assert all(before[1] <= after[0] for before, after in pairwise(made))
    assert max(map(len, lines)) <= 42
    assert " ".join(lines).split() == render(found, speakers=to == "srt").split()
