"""Each word of a file is kept, is known markup, or is named in a warning or an error."""

import json
import os
import warnings
from itertools import chain
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError, read
from spacy_parabreak.readers.formats import FORMATS

pytestmark = pytest.mark.filterwarnings("error")

N_EXAMPLES = int(os.environ.get("PARABREAK_FUZZ", "0"))
WORDS = st.sampled_from(
    [
        *["no", "No.", "well,", "Why?", "1984", "2", "1,500", "R&D", "a<b", "it's", '"so"'],
        *["(yes)", "NOTE", "café", "ναι", "काकी", "İz", "50%", "x;y", "a\\b", "text", "start"],
    ]
)
TURNS = st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=4, max_size=6)
TALK = [
    turn.split()
    for turn in (
        "Is the old bridge by the café open again?",
        "Not until June, they say.",
        "Then we shall have to take the ferry.",
        "It leaves at ten.",
    )
]
UNTIMED = {"text", "markdown", "name-lines", "hocr", "alto", "page-xml", "tesseract-tsv"}
UNNAMED = UNTIMED - {"name-lines"} | {
    *["vosk", "parakeet", "youtube-transcript-api", "json3", "sbv", "timedtext", "lrc"],
    *["whisper-console", "youtube-paste"],
}


def test_every_reader_is_tested_here(written_formats):
    assert written_formats == {name for name, each in FORMATS.items() if not each.takes_bytes}


@settings(max_examples=N_EXAMPLES or 10, derandomize=not N_EXAMPLES, deadline=None, database=None)
@given(turns=TURNS)
def test_a_valid_file_gives_exactly_its_words(make_sample, turns):
    sample = make_sample(turns)
    source = read(sample.text.encode(), format=sample.format)
    assert source.text.split() == [word for words in turns for word in words]


def test_times_and_speakers(make_sample):
    sample = make_sample(TALK)
    source = read(sample.text.encode(), format=sample.format)
    for said in sample.talk:
        at = source.text.index(said.text)
        assert source.times(at, at + 1)[0] == (None if sample.name in UNTIMED else said.start)
        assert source.speaker_at(at) == (None if sample.name in UNNAMED else said.speaker)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: f"\n{text}\n\n".replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", " \r").encode("utf-16"),
        lambda text: f"{text}\x1a".encode("cp1252"),
    ],
    ids=["plain", "notepad", "utf-16", "dos"],
)
def test_a_file_is_recognised_however_it_is_saved(make_sample, save):
    sample = make_sample(TALK)
    clean, saved = read(sample.text.encode(), format=sample.format), read(save(sample.text))
    assert saved.text.strip("\x1a").split() == clean.text.split()
    assert [each[2:] for each in saved.timings] == [each[2:] for each in clean.timings]


def test_a_result_may_be_objects_with_attributes(make_result):
    text = make_result(TALK).text
    objects = json.loads(text, object_hook=lambda fields: SimpleNamespace(**fields))
    assert read(objects) == read(json.loads(text)) == read(text.encode())


def test_a_stray_line_is_kept_or_named(make_document):
    sample = make_document(TALK)
    lines = sample.text.split("\n")
    for index in range(len(lines) + 1):
        is_cue_name = sample.name == "vtt" and "-->" in "".join(lines[index : index + 1])
        # In these, only certain attributes or elements hold the page's text.
        if is_cue_name or sample.name in ("alto", "page-xml"):
            continue
        text = "\n".join([*lines[:index], "Stray canary", *lines[index:]])
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                source = read(text.encode(), format=sample.format)
            except ParabreakError:
                continue
        told = " ".join([source.text, *(str(each.message) for each in caught)])
        lost = [word for word in ("Stray", "canary", *chain(*TALK)) if word not in told]
        assert not lost, text
