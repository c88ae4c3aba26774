import pytest

from spacy_parabreak import ParabreakError, read

pytestmark = pytest.mark.filterwarnings("error")

FORMAT = "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text"


def timed(text):
    source = read(text.encode())
    return [(source.text[t.start_char : t.end_char], t.start, t.end) for t in source.timings]


def ass(*lines, fields=FORMAT):
    return "\n".join(["[Script Info]", "Title: Tea", "", "[Events]", fields, *lines])


def dialogue(text, second=1, layer=0):
    return f"Dialogue: {layer},0:00:{second:02}.00,0:00:{second + 1:02}.00,Default,,0,0,0,,{text}"


@pytest.mark.parametrize(
    ("payload", "text"),
    [
        (r"{\an8}On {\k20}Sun{\k25}day,\Nat\hsix{a note}", "On Sunday, at six"),
        (r"{\p1}m 0 0 l 9 9{\p0}Exit {\pos(1,2)}here", "Exit here"),
        (r"{\p 1}m 0 0{\p}Exit{\p01}l 9 9{\p-1}here{\pbo2} now", "Exit here now"),
        (r"a \{set\} and a { brace", "a {set} and a { brace"),
    ],
)
def test_ass_overrides(payload, text):
    assert timed(ass(dialogue(payload))) == [(text, 1, 2)]


def test_ass_events_are_sorted_and_shadows_dropped():
    lines = [dialogue("to bed", 5), dialogue("go now", layer=1), dialogue(r"{\blur2}go now")]
    assert timed(ass(*lines, "Comment: 0,,,check this")) == [("go now", 1, 2), ("to bed", 5, 6)]


def test_ssa_fields_follow_the_format_line():
    line = "Dialogue: Marked=0,Ann,0:00:02.50,-0:00:01.00,Well,\\nyes"
    source = read(ass(line, fields="Format: Marked, Actor, End, Start, Text").encode())
    assert (source.text, source.speaker_at(0), source.times(0, 9)) == ("Well, yes", "Ann", (0, 2.5))


@pytest.mark.parametrize(
    ("line", "message"),
    [("Dialogue: 0,Hello", "fewer fields"), (dialogue("a").replace("01.00", "x"), "not a time")],
)
def test_a_broken_dialogue_is_refused_with_its_line(line, message):
    with pytest.raises(ParabreakError, match=f"line 6: .*{message}"):
        timed(ass(line))


def test_lrc_refrains_offset_and_closing_time():
    text = "[ti:Tea]\n[offset:+500]\n[00:01.50][01:00.50]la la\n[00:05:50]the verse\n[00:09.00]\n"
    assert timed(text) == [("la la", 1, 5), ("the verse", 5, 8.5), ("la la", 60, None)]


@pytest.mark.parametrize("brackets", ["<>", "[]"])
def test_lrc_word_times(brackets):
    text = "[01:01.00]Good <01:01.50>morning<01:02.25>".translate(str.maketrans("<>", brackets))
    assert timed(text) == [("Good", 61, 61.44), ("morning", 61.5, 62.25)]


def test_lrc_keeps_brackets_that_are_no_tags():
    text = b"[00:01.00]One\n[Chorus: Ann]\n[00:02.00]Two"
    assert read(text, format="lrc").text == "One [Chorus: Ann] Two"


def test_a_refrain_cannot_inflate_a_file():
    with pytest.raises(ParabreakError, match="100 times its size"):
        read(b"[00:01.00]" * 5000 + b"la " * 5000)


@pytest.mark.parametrize(
    "text",
    [
        '<transcript><text start="1.5" dur="2">'
        "&lt;i&gt;it&amp;#39;s&lt;/i&gt;\nlate</text></transcript>",
        '<timedtext><window t="0"/><text t="1500" d="2000">it&amp;#39;s late</text></timedtext>',
        '<timedtext><body><p t="1500" d="2000">it&#39;s <s p="1">late</s></p></body></timedtext>',
    ],
    ids=["srv1", "srv2", "srv3"],
)
def test_written_timedtext(text):
    assert timed(text) == [("it's late", 1.5, 3.5)]


def test_srv3_word_times_count_from_their_caption_and_reading_aids_go():
    words = '<s>so</s><s p="7">soh</s><s t="400"> today</s>'
    head = '<head><pen id="7" rb="4"/></head>'
    text = f'<timedtext>{head}<body><p t="1000">{words}</p></body></timedtext>'
    assert [each[:2] for each in timed(text)] == [("so", 1), ("today", 1.4)]


def test_a_line_of_an_embedded_font_opens_no_section():
    assert timed(ass(dialogue("go now"), "[Fonts]", "[AB12]", "3#KZ!")) == [("go now", 1, 2)]


def test_lrc_as_ffmpeg_writes_it():
    text = "[major_brand:isom]\n[re:Lavf]\n\n[-00:00.50]go now\n[00:01.250000]to bed\n[00:03.00]\n"
    with pytest.warns(UserWarning, match="major_brand:isom"):
        assert timed(text) == [("go now", 0, 1.25), ("to bed", 1.25, 3)]


def test_styled_youtube_captions_lose_their_layers_padding_and_reading_aids():
    pens = '<pen id="1" rb="1"/><pen id="2" rb="2"/><pen id="3" rb="6"/>'
    aided = '<s p="1">門</s><s p="2">(</s><s p="3">もん</s><s p="2">)</s>&#8203;<s>だ。&#8203; </s>'
    body = "".join(f'<p t="0" d="900" p="{layer}">{aided}</p>' for layer in (4, 5))
    assert read(f"<timedtext><head>{pens}</head><body>{body}</body></timedtext>".encode()).text == (
        "門だ。"
    )
    segs = [{"utf8": "門", "pPenId": 1}, {"utf8": "もん", "pPenId": 2}, {"utf8": "だ。"}]
    pens = [{}, {"rbRuby": 1}, {"rbRuby": 4}]
    assert read({"pens": pens, "events": [{"tStartMs": 0, "segs": segs}]}).text == "門だ。"
