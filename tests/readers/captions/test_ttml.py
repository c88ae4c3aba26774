from itertools import pairwise
from pathlib import Path

import pytest

from spacy_parabreak import ParabreakError, read

SAMPLES = Path(__file__).parents[1] / "samples"

pytestmark = pytest.mark.filterwarnings("error")


def ttml(body, attributes="", head=""):
    base = "http://www.w3.org/ns/ttml"
    namespaces = (
        f'xmlns="{base}" xmlns:ttp="{base}#parameter" xmlns:ttm="{base}#metadata" '
        f'xmlns:tts="{base}#styling"'
    )
    return read(
        f"<tt {namespaces} {attributes}><head>{head}</head><body>{body}</body></tt>".encode()
    )


def turns(source):
    return list(zip((t.speaker for t in source.turns), source.text.split("\n\n"), strict=True))


def test_ttml_with_agents_and_nested_times():
    source = read(SAMPLES / "captions.ttml")
    assert turns(source) == [("Host", "Welcome to the café."), ("Guest", "It isn't open.")]
    assert [(t.start, t.end) for t in source.timings] == [(11, 13), (13.5, 15)]


@pytest.mark.parametrize(
    ("attributes", "time", "seconds"),
    [
        ("", "1.5m", 90),
        ("", "00:00:01:15", 1.5),
        ('ttp:tickRate="10000000"', "25000000t", 2.5),
        ('ttp:frameRate="25"', "50t", 2),
        ('ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001"', "300f", 10.01),
    ],
)
def test_ttml_time_expressions(attributes, time, seconds):
    assert ttml(f'<p begin="{time}">a b</p>', attributes).timings[0].start == seconds


def test_ttml_sequences_and_timed_spans():
    source = ttml(
        '<div timeContainer="seq"><p dur="2s">One two.</p>'
        '<p dur="3s"><span begin="0s" end="1s">Three</span> <span begin="2s">four.</span></p></div>'
    )
    assert [t.start for t in source.timings] == [0, 2, 4]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("\n<p>a & b</p>", "line 2: This TTML is broken"),
        ('<p begin="soon">a</p>', "'soon' is not a TTML time"),
        ("<div>" * 100_000, "nested more than 100"),
        ('<!ENTITY a "b">', "declares entities"),
    ],
    ids=["ampersand", "time", "deep", "entity"],
)
def test_bad_ttml(body, message):
    with pytest.raises(ParabreakError, match=message):
        ttml(body)


@pytest.mark.parametrize(
    ("drop_mode", "time", "seconds"),
    [
        ("nonDrop", "01:00:00:00", 3603.6),
        ("nonDrop", "01:00:00", 3603.6),
        ("nonDrop", "01:00:10.0", 3613.61),
        ("dropNTSC", "01:00:00:00", 3599.996),
        ("dropNTSC", "00:01:00:02", 60.06),
        ("dropPAL", "00:02:00:04", 120.12),
    ],
)
def test_smpte_time_codes_count_frames(drop_mode, time, seconds):
    parameters = 'ttp:timeBase="smpte" ttp:frameRate="30" ttp:frameRateMultiplier="1000 1001"'
    source = ttml(f'<p begin="{time}">a b</p>', f'{parameters} ttp:dropMode="{drop_mode}"')
    assert source.timings[0].start == seconds


def test_sub_frames():
    source = ttml('<p begin="00:00:01:10.1">a b</p>', 'ttp:frameRate="25" ttp:subFrameRate="2"')
    assert source.timings[0].start == 1.42


def test_a_division_in_a_sequence_lasts_as_long_as_its_captions():
    parts = '<div><p dur="5s">We ate.</p><p end="2s">At home.</p></div>'
    parts += '<div><p dur="3s">We left.</p></div>'
    assert ttml(f'<div timeContainer="seq">{parts}</div>').timings[-1][2:] == (5, 8)


def test_a_caption_ends_with_its_division():
    assert ttml('<div end="4s"><p begin="1s" end="9s">a b</p></div>').timings[0][2:] == (1, 4)


def test_times_decide_the_order():
    body = '<p begin="5s">Then we left.</p><p>By bus.</p><p><span begin="1s">First</span></p>'
    assert ttml(body).text == "First Then we left. By bus."


def test_each_span_may_have_its_own_agent():
    head = '<metadata><ttm:agent xml:id="a"><ttm:name>Ann</ttm:name></ttm:agent></metadata>'
    body = '<p begin="0s" end="4s" ttm:agent="a">Ready?<br/><span ttm:agent="b">No.</span> Why?</p>'
    assert turns(ttml(body, head=head)) == [("Ann", "Ready?"), ("b", "No."), ("Ann", "Why?")]


@pytest.mark.parametrize("mark", ['tts:ruby="text"', 'style="aid"', 'style="big small"'])
def test_a_reading_aid_is_not_speech(mark):
    styles = '<style xml:id="small" style="aid small"/><style xml:id="aid" tts:ruby="text"/>'
    body = f'<p begin="0s"><span>東京</span><span {mark}>とうきょう</span>へ行く。</p>'
    assert ttml(body, head=f"<styling>{styles}</styling>").text == "東京へ行く。"


def test_roll_up():
    lines = ["the mill stood", "empty for years", "until a baker", "came along"]
    shown = [lines[0], *map("<br/>".join, pairwise(lines))]
    body = "".join(f'<p begin="{n}s" end="{n + 1}s">{each}</p>' for n, each in enumerate(shown))
    assert ttml(body).text == " ".join(lines)


def test_preserved_line_ends_part_voices():
    assert ttml('<p xml:space="preserve">- Tea?\n- Yes.</p>').text == "- Tea?\n\n- Yes."


def test_text_outside_a_caption_is_named():
    with pytest.warns(UserWarning, match="outside the captions: 'Good evening'"):
        assert ttml("<div>Good evening<p>Sit down.</p></div>").text == "Sit down."


def test_an_unknown_element_keeps_its_words():
    assert ttml('<p>Go <font color="red">now</font>.</p>').text == "Go now."


@pytest.mark.parametrize(
    ("mode", "division", "caption", "seconds"),
    [
        ("", "00:00:10:00", "00:00:12:00", 12),
        ('ttp:markerMode="continuous"', "00:00:10:00", "00:00:12:00", 22),
        ("", "-01:00:00:00", "01:00:12:00", 12),
        ("", "-01:00:00:00", "00:00:12:00", 12),
    ],
)
def test_time_codes_are_labels_unless_they_are_continuous(mode, division, caption, seconds):
    body = f'<div begin="{division}"><p begin="{caption}" dur="2s">a b</p></div>'
    assert ttml(body, f'ttp:timeBase="smpte" {mode}').timings[0][2:] == (seconds, seconds + 2)


def test_wall_clock_times_count_from_the_first_midnight():
    body = (
        '<div begin="wallclock(2025-03-08T23:00)"><p begin="wallclock( 23:59:58.5 )">a b</p>'
        '<p begin="wallclock(2025-03-09T00:00:01)">c d</p></div>'
    )
    assert [t.start for t in ttml(body, 'ttp:timeBase="clock"').timings] == [86398.5, 86401]


@pytest.mark.parametrize(("more", "speaker"), [({}, "Ann Lee"), ({"full": "Dr Lee"}, "Dr Lee")])
def test_an_agent_with_several_names(more, speaker):
    names = {"family": "Lee", "given": "Ann"} | more
    parts = "".join(f'<ttm:name type="{kind}">{name}</ttm:name>' for kind, name in names.items())
    head = f'<ttm:agent xml:id="a">{parts}</ttm:agent>'
    body = '<p ttm:agent="a"><ttm:item name="x">checked</ttm:item>Yes.</p>'
    assert turns(ttml(body, head=head)) == [(speaker, "Yes.")]


@pytest.mark.parametrize(
    ("starts", "text"), [((0, 2), "One. Two.\n\nEins. Zwei."), ((1, 3), "One. Eins. Two. Zwei.")]
)
def test_translations_come_apart_and_quotations_stay_in_place(starts, text):
    body = "".join(
        f'<p xml:lang="{lang}" begin="{start}s" dur="1s">{words}</p>'
        for lang, times, lines in [("en", (0, 2), "One. Two."), ("de", starts, "Eins. Zwei.")]
        for start, words in zip(times, lines.split(), strict=True)
    )
    assert read(f"<tt><body>{body}</body></tt>".encode()).text == text


def test_ebu_tt_counts_from_the_start_of_the_programme():
    head = "<metadata><documentStartOfProgramme>10:00:00:00</documentStartOfProgramme></metadata>"
    body = '<p begin="10:00:01:00" end="10:00:03:00">Open.</p>'
    text = f'<tt timeBase="smpte" frameRate="25"><head>{head}</head><body>{body}</body></tt>'
    assert read(text.encode()).times(0, 5) == (1, 3)
