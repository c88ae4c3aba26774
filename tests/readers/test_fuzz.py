"""Whatever the bytes, a reader gives a consistent Source or a one-line error."""

import json
import os
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError, read
from spacy_parabreak.readers.formats import FORMATS

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

# Set PARABREAK_FUZZ to a number of examples to search further, from a new seed.
N_EXAMPLES = int(os.environ.get("PARABREAK_FUZZ", "0"))
fuzz = settings(
    max_examples=N_EXAMPLES or 100, derandomize=not N_EXAMPLES, deadline=None, database=None
)

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").glob("[!.]*"))]
PIECES = st.sampled_from(
    [
        *[
            "\n",
            "\n\n",
            " ",
            "\r",
            "\f",
            "\0",
            "\ufeff",
            "\u0301",
            "-\n",
            "- ",
            ">>",
            ": ",
            ".",
            "1",
        ],
        *["\n00:01.000 --> 00:02.000\n", "\n00:02.000 --> 00:02.010\n", "-->", "<00:00:01.500>"],
        *[
            "<v A>",
            "<v >",
            "</v>",
            "<u>",
            "</u>",
            "<br>",
            "&#0;",
            "&#10;",
            "&nbsp;",
            "NOTE",
            "Host: ",
        ],
        *[
            "[Music]",
            "♪",
            "a a a a a ",
            "word",
            "Word",
            "字",
            "İ",
            "²",
            "[SPEAKER_00]: ",
            "# ",
            "```",
        ],
        *[
            "[00:01.50]",
            "<00:02.00>",
            "[offset:9]",
            "start,end,text\n",
            "1,2,",
            '"',
            "\t",
            "{",
            "}",
        ],
        *["[Events]\n", "Dialogue: 0,0:00:01.00,0:00:02.00,,,,,,,", "0:00:01.000,0:00:02.000\n"],
    ]
)
TEXTS = st.lists(PIECES, max_size=25).map("".join)
TIMES = st.none() | st.integers(-1, 5) | st.floats() | st.sampled_from(["1.5", "", 10**400, True])
KEYS = "segments words text word body start end duration speaker transcription offsets from to "
KEYS += "tokens events segs utf8 tStartMs tOffsetMs chunks timestamp language result "
KEYS += "results alternatives transcript channel channels items content type utterances monologues "
KEYS += "elements terms value phrases recognizedPhrases nBest sentences speakers status partial"
JSON = st.recursive(
    TIMES | PIECES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4)
    ),
    max_leaves=15,
)
CLEANUPS = st.fixed_dictionaries(
    dict.fromkeys(["drop_sound_tags", "collapse_repeats", "dehyphenate"], st.booleans())
)


def check(data, **options):
    try:
        source = read(data, **options)
    except ParabreakError as error:
        assert "\n" not in str(error)
        return None
    text = source.text
    for spans in (source.timings, source.blocks):
        assert all(0 <= span.start_char < span.end_char <= len(text) for span in spans)
        assert all(a.end_char <= b.start_char for a, b in pairwise(spans))
    assert all(t.end is None or 0 <= t.start <= t.end < 1e11 for t in source.timings)
    hints = source.hints()
    for offsets in (sorted(set(hints.breaks)), [offset for offset, _ in hints.pauses]):
        assert all(a < b for a, b in pairwise(offsets))
        assert not any(text[offset].isspace() for offset in offsets)
    return source


@fuzz
@given(st.sampled_from(SAMPLES), st.data(), CLEANUPS)
def test_damaged_samples(sample, data, cleanups):
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(sample)))
        patch = data.draw(PIECES.map(str.encode) | st.binary(max_size=3))
        sample = sample[:start] + patch + sample[start + data.draw(st.integers(0, 12)) :]
    check(sample, **cleanups)


@settings(fuzz, max_examples=N_EXAMPLES or 5)
@given(data=st.data())
def test_damaged_files_of_every_format(make_sample, data):
    text = make_sample([["Tea", "time?"], ["Not", "yet."]]).text
    start = data.draw(st.integers(0, len(text)))
    check(
        (text[:start] + data.draw(PIECES) + text[start + data.draw(st.integers(0, 6)) :]).encode()
    )


@fuzz
@given(TEXTS, st.sampled_from(list(FORMATS)), CLEANUPS)
def test_any_text_in_any_reader(text, name, cleanups):
    check(text.encode(), format=name, **cleanups)


@fuzz
@given(st.lists(TEXTS, max_size=4), CLEANUPS)
def test_any_cues(payloads, cleanups):
    cues = "".join(f"\n\n00:0{n}.000 --> 00:0{n}.900\n{text}" for n, text in enumerate(payloads))
    check(f"WEBVTT{cues}".encode(), **cleanups)


@fuzz
@given(st.binary(max_size=40))
def test_any_bytes(data):
    check(data)


@fuzz
@given(JSON)
def test_any_json(value):
    check(json.dumps(value).encode(), format="json")


@fuzz
@given(st.lists(st.lists(st.tuples(PIECES, TIMES, TIMES), max_size=6), max_size=4), st.data())
def test_segments_keep_every_character(rows, data):
    segments = [
        {
            "text": "".join(word for word, _, _ in row),
            "speaker": data.draw(st.sampled_from([None, "A", "B"])),
            "words": [{"word": word, "start": start, "end": end} for word, start, end in row],
        }
        for row in rows
    ]
    if source := check(segments):
        spoken = "".join(segment["text"] for segment in segments)
        assert "".join(source.text.split()) == "".join(spoken.split())
