import re
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError, read, render, segment
from spacy_parabreak.readers import transcripts

pytestmark = pytest.mark.filterwarnings("error")

TURNS = [
    ("Ann Lee", 2, "Shall we start with the roof? It leaks: we noticed at 7:30 on Sunday."),
    ("Bo Diaz", 8, "I went up there yesterday and counted nine broken tiles."),
    ("Ann Lee", 13, "Then we had better ring the builder."),
]
NAMED = {
    "otter": "{name}  0:{s:02}  \n{text}\n\n",
    "teams": "{name}   0:{s:02}\n{text}\n\n",
    "one space": "{name} 00:00:{s:02}\n{text}\n",
    "older teams": "0:0:{s}.0 --> 0:0:{s}.900\n{name}\n{text}\n",
    "padded teams": "00:00:{s:02}.000 --> 00:00:{s:02}.900\n{name}\n{text}\n\n",
    "zoom": "[{name}] 00:00:{s:02}\n{text}\n\n",
    "meet": "00:00:{s:02}\n \n{name}: {text}\n \n",
    "time first": "[00:00:{s:02}] {name}: {text}\n\n",
    "time in brackets": "{name} (00:{s:02}):\n{text}\n\n",
}
UNNAMED = {
    "whisper": "[00:{s:02}.000 --> 00:{s:02}.900]  {text}\n",
    "whisper.cpp": "[00:00:{s:02}.000 --> 00:00:{s:02}.900]   \x1b[38;5;71m{text}\x1b[0m\n",
    "faster-whisper": "[{s}.00s -> {s}.90s]  {text}\n",
    "youtube": "0:{s:02}\n{text}\n",
    "youtube, spelt": "0:{s:02}\n{s} seconds\n{text}\n",
    "youtube, glued": "0:{s:02}{s} seconds{text}\n",
    "inline": "(00:{s:02}) {text}\n",
    "older zoom": "00:00:{s:02} {text}\n",
}
SAVED_AGAIN = [
    str,
    lambda text: "\ufeff\n" + text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", " \n"),
    lambda text: text.replace("\n", "\n\n").rstrip(),
]


def filled(template, turns=TURNS):
    return "".join(template.format(name=name, s=s, text=text) for name, s, text in turns)


def cues(text, **options):
    source = read(text.encode(), **options)
    return [
        (source.speaker_at(t.start_char), t.start, source.text[t.start_char : t.end_char])
        for t in source.timings
    ]


def written(text, **options):
    return render(segment(read(text.encode()), "en"), **options).rstrip("\n").split("\n\n")


@pytest.mark.parametrize("saved", SAVED_AGAIN)
@pytest.mark.parametrize("kind", [*NAMED, *UNNAMED])
def test_words_times_and_speakers(kind, saved):
    expected = [(name if kind in NAMED else None, start, text) for name, start, text in TURNS]
    assert cues(saved(filled((NAMED | UNNAMED)[kind]))) == expected


@pytest.mark.parametrize("kind", [*NAMED, *UNNAMED])
def test_from_text_takes_no_line_for_a_time_or_a_label(kind):
    text = filled((NAMED | UNNAMED)[kind])
    source = read(text.encode(), format="text")
    assert source.text.split() == text.split()
    assert not source.timings and not source.turns


@pytest.mark.parametrize(
    ("header", "kind", "footer"),
    [
        (
            "Roof-20250308-Meeting Recording\nMarch 8, 2025, 10:00AM\n1m 6s\n\n",
            "teams",
            "Ann Lee stopped transcription\n",
        ),
        (
            "Sep 26, 2025\nRoof - Transcript\n",
            "meet",
            "Meeting ended after 00:00:20 👋\n\nThis editable transcript was computer generated "
            "and might contain errors. People can also change the text after it was created.",
        ),
        (
            "Roof\nSat, 3/8 10:00AM • 0:20\n\nSUMMARY KEYWORDS\ntiles\n\nSPEAKERS\nAnn Lee\n\n",
            "otter",
            "Transcribed by https://otter.ai\n",
        ),
    ],
)
def test_a_header_is_quoted_in_a_warning_and_notices_go(header, kind, footer):
    with pytest.warns(UserWarning, match="header was left out") as caught:
        assert cues(header + filled(NAMED[kind]) + footer) == TURNS
    assert all(word in str(caught[0].message) for word in header.split())


def test_other_lines_above_the_first_time_stay():
    found = written("Mending a roof\n" + filled(UNNAMED["whisper"]), timestamps=True)
    assert (found[0], found[1][:16]) == ("Mending a roof", "[00:00:02] Shall")


def test_whisper_console():
    text = (
        "Detecting language using up to the first 30 seconds. Use `--language` to specify the "
        "language\nDetected language: English\n"
        "[01:05.000 --> 01:08.400]  The first thing we did was to drain\n"
        "[01:08.400 --> 01:11.900]  the pond and count what was living\n"
        "[01:11.900 --> 01:14.000]  in the mud at the bottom.\n"
    )
    assert read(text.encode()).lang == "en"
    assert written(text, timestamps=True) == [
        "[00:01:05] The first thing we did was to drain the pond and count what was living "
        "in the mud at the bottom."
    ]


def test_whisper_cpp_turns_and_log():
    text = (
        "whisper_init_from_file: loading model\n\n"
        "[00:00:00.000 --> 00:00:02.000]   Is it far? [SPEAKER_TURN]\n"
        "[00:00:02.000 --> 00:00:04.000]   A mile or so.\n\n"
        "whisper_print_timings:     load time =   100.00 ms\n"
    )
    assert written(text) == ["Is it far?", "A mile or so."]


def test_a_video_page():
    text = (
        "0:00\nToday we are going to sharpen\n0:03\na chisel with nothing more than\n"
        "0:06\na sheet of sandpaper and\n0:09\nan old piece of glass.\n"
    )
    assert written(text) == [
        "Today we are going to sharpen a chisel with nothing more than a sheet of sandpaper "
        "and an old piece of glass."
    ]


def test_a_spoken_time_and_a_chapter_on_a_video_page():
    text = "".join(f"0:{3 * n:02}\nand so the day went on\n" for n in range(9))
    text += (
        "0:27\nuntil we met again at\nThe Evening\n0:30\nit was late at about\n7:30\n0:33\nor so"
    )
    blocks = read(text.encode()).text.split("\n\n")
    assert blocks[1:] == ["The Evening", "it was late at about 7:30 or so"]


def test_older_teams_pads_no_milliseconds():
    assert cues("0:0:18.80 --> 0:1:3.760\nLee, Ann\nYes.\n") == [("Lee, Ann", 18.08, "Yes.")]


def test_zoom_past_midnight():
    text = "[ann] 23:59:58\nAre you still there?\n\n[bo] 00:00:01\nI am, just about.\n\n"
    text += "[ann] 00:00:03\nGood.\n"
    assert [start for _, start, _ in cues(text)] == [86398, 86401, 86403]


def test_meet_shares_a_time_among_its_turns():
    text = "00:00:00\nAnn: So far.\nBo: So good\n00:01:00\nAnn: Yes.\n"
    assert [start for _, start, _ in cues(text)] == [0, 30, 60]


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "turns",
    [
        [
            "Nadia: How long have you kept bees?",
            "Owen: About nine years.",
            "Nadia: And do they still sting you?",
            "Owen: Most weeks, yes.",
            "Nadia: That would put me off.",
        ],
        [
            "Speaker 1: did the parcel turn up in the end",
            "Speaker 2: it went to the house next door",
            "Speaker 1: not again",
            "Speaker 2: third time this month",
        ],
        ["Q: Where were you?", "A: At home.", "Q: Alone?", "A: Note: with the cat."],
        ["Мария: Ты давно здесь?", "Олег: Девять лет.", "Мария: Это долго."],
    ],
)
def test_name_lines(turns, between):
    found = segment(read(between.join(turns).encode()), "en")
    assert [f"{p.speaker}: {p.text}" for p in found] == turns


def test_name_lines_in_japanese():
    source = read("田中：いつからですか。\n佐藤：九年前からです。\n田中：長いですね。\n".encode())
    assert [turn.speaker for turn in source.turns] == ["田中", "佐藤", "田中"]


def test_a_wrapped_turn_keeps_a_title_with_a_colon():
    text = "Ann: We went to see\nStar Wars: the first one.\nBo: Did you like it?\nAnn: No.\n"
    assert written(text)[0] == "Ann: We went to see Star Wars: the first one."


PROSE = {
    "timetable": "9:00\nCoffee in the hall\n9:30\nOpening talk\n10:15\nA walk round the garden\n",
    "inline timetable": "09:00 Doors open\n09:05 Welcome by the chair\n09:10 Reports\n09:20 Tea\n",
    "plan": "9:00 We meet at the old church.\n9:05 We walk down to the lake.\n9:10 We swim.\n",
    "diary": "".join(f"7:{m} I went out to look at the sky.\n" for m in (12, 17, 21, 28)),
    "timed recipe": "0:00 Heat the oven well.\n0:05 Rub the fat into the flour.\n0:10 Bake it.\n",
    "quiet log": "".join(f"10:00:1{s} copying the next folder over\n" for s in (1, 3, 4, 7)),
    "meals": "Breakfast  8:00\nServed in the hall.\n\nLunch  12:30\nSoup and bread.\n",
    "chapters": "0:00 Intro\n2:15 Sharpening the chisel\n7:40 Cutting the joint\n",
    "results": "Ann Lee  2:05\nBo Diaz  2:10\nAnn Lee  2:12\n",
    "recipe": "Ingredients: flour, water and salt.\nMethod: Knead it well.\nServes: four people.\n",
    "recipes": "Ingredients: Two eggs.\nMethod: Boil them.\n" * 3,
    "log": "10:00:14 INFO server started on port 80\n10:00:16 INFO connected to the database\n"
    "10:00:17 WARN the disk is nearly full\n10:00:19 INFO ready to take requests\n",
    "plain log": "10:00:14 Pump two was started by hand.\n10:00:16 The valve opened fully.\n"
    "10:00:18 Pressure rose to its usual level.\n10:00:21 The alarm was cleared.\n",
    "levels": "INFO: The server has started.\nERROR: The disk is full.\n" * 3,
    "records": "Species: The common oak.\nHabitat: Woods and parks.\nUses: Timber for ships.\n" * 3,
    "mail": "From: Ann Lee\nTo: Bo Diaz\nSubject: The roof\n\nIt leaks again.\n",
    "week": "Monday: We walk to the lake.\nTuesday: We rest.\n" * 2,
}


@pytest.mark.parametrize("text", PROSE.values(), ids=PROSE)
def test_prose_with_times_or_colons_loses_no_word(text):
    assert read(text.encode()).text.split() == text.split()


@pytest.mark.parametrize(
    ("text", "name"),
    [(PROSE["timetable"], "youtube-paste"), ("Ann: Is it far?\nBo: A mile.\n", "name-lines")],
)
def test_what_could_be_either_is_plain_text_unless_its_format_is_named(text, name):
    assert read(text.encode()).text == text
    assert ":" not in read(text.encode(), format=name).text


@pytest.mark.parametrize("name", transcripts.READERS)
def test_prose_is_refused_as_a_transcript(name):
    with pytest.raises(ParabreakError, match="add --from text"):
        read(b"It rained all day.", format=name)


LINES = ["", "{}", "{} {}.", "{}: {}", "{}:", "{}  0:05", "[{}] 10:00:14", "{} - Transcript"]
LINES += ["0:03", "0:07 {}", "00:01:00", "[00:01.000 --> 00:02.000] {}", "0:0:1.0 --> 0:0:2.0"]
LINES += ["1m 6s", "SPEAKERS", "{} (00:05): {}", "[{}]: {}"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(LINES), max_size=10), st.sampled_from([None, *transcripts.READERS]))
def test_every_word_is_kept_or_named(lines, name):
    text = "\n".join(lines)
    words = [f"Word{a}{b}" for a in "abcde" for b in "vwxyz"][: text.count("{}")]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            source = read(text.format(*words).encode(), format=name)
        except ParabreakError:
            return
    told = f"{source.text} {source.turns} {[str(each.message) for each in caught]}"
    assert set(words) <= set(re.findall(r"Word\w\w", told))


@pytest.mark.parametrize("saved", SAVED_AGAIN)
def test_teams_copied_from_the_web(saved):
    text = (
        "AI-generated content may be incorrect\nAnn Lee started transcription\nAL\n\n"
        "Ann Lee\n0 minutes 3 seconds0:03\nAnn Lee 0 minutes 3 seconds\nHow long was it?\n"
        "Ann Lee 1 minute\nOK\n\nBo Diaz\n1 hour 2 minutes 1 second1:02:01\n"
        "Bo Diaz 1 hour 2 minutes 1 second\nAbout 5 minutes\n"
    )
    assert cues(saved(text)) == [
        ("Ann Lee", 3, "How long was it?"),
        ("Ann Lee", 60, "OK"),
        ("Bo Diaz", 3721, "About 5 minutes"),
    ]


def voices(text, **options):
    source = read(text.encode(), **options)
    return list(
        zip((turn.speaker for turn in source.turns), source.text.split("\n\n"), strict=True)
    )


def test_otter_without_times():
    text = filled("{name}  \n{text}\n\n")
    expected = [(name, words) for name, _, words in TURNS]
    assert voices(text + "Transcribed by https://otter.ai\n") == expected
    assert voices(text, format="otter") == expected
    assert read(text.encode()).text.split() == text.split()
    numbered = "Speaker 1\nIs it far?\n\nSpeaker 2\nA mile.\n"
    assert voices(numbered) == [("Speaker 1", "Is it far?"), ("Speaker 2", "A mile.")]


def test_headings_are_no_speakers():
    text = "SPEAKERS\nAnn and Bo.\n\nThe Roof\nWe mended it.\n\nThe Cellar\nWe drained it.\n"
    assert read(text.encode()).text.split() == text.split()


def test_whisper_cpp_with_diarize_as_text_and_in_colour():
    text = "(speaker 0) We went\n(speaker ?) home.\n(speaker 1) Why?\n"
    assert voices(text) == [("speaker 0", "We went home."), ("speaker 1", "Why?")]
    tokens = "".join(f"(speaker 0)\x1b[38;5;71m{token}\x1b[0m" for token in (" Sour", "dough"))
    assert voices(f"[00:00:00.000 --> 00:00:02.000]  {tokens}\n") == [("speaker 0", "Sourdough")]


def test_speech_that_ends_like_a_notice_of_teams_stays():
    text = "ann.lee started transcription\nann.lee   0:03\nI think Bo started transcription\n"
    assert cues(text) == [("ann.lee", 3, "I think Bo started transcription")]
