from pathlib import Path

import pytest

from spacy_parabreak import ParabreakError, read

SAMPLES = Path(__file__).parents[1] / "samples"

pytestmark = pytest.mark.filterwarnings("error")


def srt(*payloads):
    cues = (
        f"{n}\n00:00:{2 * n:02},000 --> 00:00:{2 * n + 1:02},000\n{payload}\n"
        for n, payload in enumerate(payloads, 1)
    )
    return read("\n".join(cues).encode())


def turns(source):
    return list(zip((t.speaker for t in source.turns), source.text.split("\n\n"), strict=True))


def test_rolling_captions_give_each_word_once_even_one_said_twice():
    source = read(SAMPLES / "youtube-rolling.vtt")
    assert source.text == "so today we bake bread & rolls yes yes [Music]\n\nhow long for"
    assert (source.lang, source.word_times) == ("en", True)
    assert source.times(3, 8) == (1.4, 1.9)
    assert source.times(source.text.index("how"), len(source.text)) == (10.0, 11.18)


def test_rolling_captions_survive_an_editor_that_strips_spaces():
    data = (SAMPLES / "youtube-rolling.vtt").read_bytes()
    assert read(data.replace(b"\n \n", b"\n\n")).text == read(data).text


def test_rolling_captions_converted_to_srt():
    assert srt("one two", "one two\nthree", "three\nfour", "four\nfour").text == (
        "one two three four four"
    )


def test_ordinary_captions_may_repeat_themselves():
    assert srt("you", "you", "you").text == "you you you"
    assert srt("Go on.\nStop.", "Stop.\nNow.", "a\nb", "c\nd").text.count("Stop.") == 2


def test_whispers_highlighted_words_become_word_times():
    source = srt(
        "<u>no</u> no way", "no <u>no</u> way", "no no way", "no no <u>way</u>", "<u>so</u>"
    )
    assert source.text == "no no way so"
    assert [(t.start, t.end) for t in source.timings] == [(2, 3), (4, 5), (8, 9), (10, 11)]


def test_voices_notes_styles_and_identifiers():
    source = read(SAMPLES / "meeting.vtt")
    assert turns(source) == [
        ("Host", "Welcome to the café. Shall we start?"),
        ("Guest", "Yes, Q&A first."),
    ]
    assert source.hints().breaks == [38]
    assert source.hints().pauses == [(38, 0.5)]


def test_srt_in_cp1252_numbered_from_zero():
    assert read(SAMPLES / "cp1252.srt").text == (
        "Die Bäckerei öffnet früh, und der Ofen ist schon heiß. „Das kostet 3 €“, sagt sie."
    )


@pytest.mark.parametrize(
    ("line", "times"),
    [
        ("0.000 --> 3.480", (0, 3.48)),
        ("61.500 --> 125.000", (61.5, 125)),
        ("01:02.500 --> 01:04.000", (62.5, 64)),
        ("1:00:00,5-->100:00:00,000", (3600.5, 360000)),
        ("00:00:01:250 --> 00:00:02:500", (1.25, 2.5)),
        ("00:00:01,000 --> 00:00:02,000  X1:10 X2:20", (1, 2)),
        ("00:00:05.000 --> 00:00:01.000", (5, 5)),
    ],
)
def test_times_as_real_files_write_them(line, times):
    assert read(f"WEBVTT\n\n{line}\nsome words".encode()).times(0, 10) == times


@pytest.mark.parametrize(
    ("payload", "text"),
    [
        ('{\\an8}<font color="#fff"><b>Hi</b></font> <I>all</I>', "Hi all"),
        ("if a < b and c > d, <script> R&D &copy=1", "if a < b and c > d, <script> R&D &copy=1"),
        ("&lt;i&gt; is a tag&nbsp;too", "<i> is a tag too"),
        ("<ruby>漢<rt>かん</rt></ruby>字\nです", "漢字です"),
        ("from 2 --> 3", "from 2 --> 3"),
        ("It was\n1984", "It was 1984"),
        ("2", "2"),
        ("first half\n\nsecond half", "first half second half"),
    ],
)
def test_markup_goes_and_speech_stays(payload, text):
    assert srt(payload, "end").text == f"{text} end"


def test_blank_lines_may_be_missing_or_doubled():
    tight = "1\n00:00:01,000 --> 00:00:02,000\none\n2\n00:00:03,000 --> 00:00:04,000\ntwo\n"
    for text in (tight, tight.replace("\n", "\n\n"), tight.replace("\n", "\r\r\n"), tight + "\n3"):
        assert read(text.encode()).text == "one two"


@pytest.mark.parametrize(
    ("payloads", "expected"),
    [
        (
            ["the host: Hello.", "guest | Bakery: Hi.", "the host: Note: it is hot."],
            [("the host", "Hello."), ("guest | Bakery", "Hi."), ("the host", "Note: it is hot.")],
        ),
        (
            ["Host: We bake", "bread.", "Remember: salt.", "one thing: time.", "Guest: Right."],
            [("Host", "We bake bread. Remember: salt. one thing: time."), ("Guest", "Right.")],
        ),
        (["[SPEAKER_00]: One.", "[SPEAKER_00]: Two."], [("SPEAKER_00", "One. Two.")]),
        (["(speaker 0) One.", "(speaker 1) Two."], [("speaker 0", "One."), ("speaker 1", "Two.")]),
        ([">> HOST: One. >> Two."], [("HOST", "One."), (None, "Two.")]),
        (["- One?\n- Two.", "- and three."], [(None, "- One?"), (None, "- Two. - and three.")]),
        (["Host: So I", "Guest: Wait."], [("Host", "So I"), ("Guest", "Wait.")]),
        (["Host: One.\nGuest: Two."], [("Host", "One."), ("Guest", "Two.")]),
        (["<v Host>One. <v Guest>Two.", "Three."], [("Host", "One."), ("Guest", "Two. Three.")]),
    ],
)
def test_speakers(payloads, expected):
    assert turns(srt(*payloads)) == expected


@pytest.mark.parametrize(
    "payloads",
    [
        ["We watched", "Star Wars: A New Hope.", "It was long."],
        ["Step 1: Mix.", "Step 2: Bake.", "Step 2: Wait."],
        ["the rule is this: wait."],
        ["He said: go.", "He said: stay."],
        ["Hello.", "Berlin: a city of bakers.", "Come at 10:30 today."],
    ],
)
def test_words_before_a_colon_are_not_taken_for_a_speaker(payloads):
    assert turns(srt(*payloads)) == [(None, " ".join(payloads))]


def test_renaming_a_speaker_who_is_not_there_lists_those_who_are():
    with pytest.warns(UserWarning, match="no speaker 'Hots'.*Host, Guest"):
        source = read(SAMPLES / "meeting.vtt", rename_speakers={"Guest": "Baker", "Hots": "X"})
    assert [turn.speaker for turn in source.turns] == ["Host", "Baker"]


def test_broken_times_are_refused_with_their_line():
    with pytest.raises(ParabreakError, match=r"line 6: '00:00:0x --> 00:00:09\.000' is not"):
        read(b"WEBVTT\n\n00:01.000 --> 00:02.000\nfine\n\n00:00:0x --> 00:00:09.000\nlost")


def test_a_file_without_cues():
    assert read(b"WEBVTT\nKind: captions\n\nNOTE silence\n").text == ""
    with pytest.raises(ParabreakError, match="--from text"):
        read(b"Only prose.", format="srt")


def vtt(*blocks):
    return read("\n\n".join(["WEBVTT", *blocks]).encode())


@pytest.mark.parametrize("every", [2, 6])
def test_a_line_that_is_said_again_is_not_roll_up(every):
    cues = ["Did you take it?\nNo.", "No.\nI was out.", "Did you see it?\nNo.", "No.\nIt was dark."]
    blocks = (
        f"00:{n * every:02}.000 --> 00:{n * every + 2:02}.000\n{c}" for n, c in enumerate(cues)
    )
    assert vtt(*blocks).text.split() == " ".join(cues).split()


def test_text_before_the_first_cue_is_kept_without_a_time():
    source = read(b"Good evening.\n\n7\n00:00:01,000 --> 00:00:02,000\nSit down.", format="srt")
    assert source.text == "Good evening. Sit down."
    assert list(source.timings) == [(14, 23, 1, 2)]


def test_a_cue_without_an_arrow_does_not_vanish_into_the_header():
    source = vtt("00:01.000 00:02.000\nGood evening.", "00:03.000 --> 00:04.000\nSit down.")
    assert source.text.endswith("Good evening. Sit down.")


@pytest.mark.parametrize("times", ["12:00 -> 13:00", "12:00 --> 13:00"])
def test_a_timetable_inside_a_cue_is_speech(times):
    assert srt(f"Lunch is\n{times}", "today").text == f"Lunch is {times} today"


def test_srt_with_its_text_on_the_line_of_its_times():
    assert read(b"1\n00:00:01,000 --> 00:00:02,000 We ate\nat home.").text == "We ate at home."


def test_a_quick_stutter_is_not_roll_up():
    assert vtt("00:01.000 --> 00:01.200\nthe", "00:01.200 --> 00:01.240\nthe").text == "the the"


def test_a_bad_setting_is_passed_over_and_a_word_is_named():
    assert vtt("00:01.000 --> 00:02.000 align: line:x\nWe ate.").text == "We ate."
    with pytest.warns(UserWarning, match="only settings belong: 'Hello'"):
        assert vtt("00:01.000 --> 00:02.000 Hello\nWe ate.").text == "We ate."


def test_the_outer_voice_goes_on_after_an_inner_one():
    source = srt("<v Ann>Wait. <v.loud Bob>Why?</v> It is raining.</v>")
    assert turns(source) == [("Ann", "Wait."), ("Bob", "Why?"), ("Ann", "It is raining.")]


@pytest.mark.parametrize(
    ("payload", "text"),
    [
        ("<ruby>東京<rt.small>とうきょう</rt></ruby>へ", "東京へ"),
        ("<ruby>東<rt><i>とう</i></rt>京<rt>きょう</ruby>へ", "東京へ"),
        ("<c.a+b.c>my &notes; &#x41;</c>", "my &notes; A"),
        ("a second\n-hand piano for 2\n,500 pounds.", "a second-hand piano for 2,500 pounds."),
        ("-and you\n-me too", "-and you -me too"),
        ("It was\n-20 degrees", "It was -20 degrees"),
    ],
)
def test_more_markup_and_broken_lines(payload, text):
    assert srt(payload).text == text


@pytest.mark.parametrize("reply", ['- "Yes"', "- 20 dollars", "-20 dollars", "- ¿Qué?", "– ♪ La"])
def test_a_dash_opens_a_voice_unless_a_small_letter_follows(reply):
    assert srt(f"- What did he say?\n{reply}").text == f"- What did he say?\n\n{reply}"


def test_names_with_vowel_signs():
    assert turns(srt("राम: चलो।", "अभी।", "सीता: ठीक है।")) == [
        ("राम", "चलो। अभी।"),
        ("सीता", "ठीक है।"),
    ]


@pytest.mark.parametrize("has_pauses", [True, False])
def test_whisperx_spaces_out_highlighted_japanese(has_pauses):
    text, cues = "今日は晴れです", []
    for index in range(len(text)):
        marked = (f"<u>{each}</u>" if n == index else each for n, each in enumerate(text))
        cues += [text] * (has_pauses and index > 0) + [" ".join(marked)]
    assert srt(*cues).text == text


def test_an_underlined_word_may_be_said_again():
    assert srt("<u>No</u>", "No").text == "No No"


def test_sbv():
    source = read(b"0:00:01.500,0:00:03.000\nIt was[br]1984\n\n0:00:03.000,0:00:04.000\n>> 7\n")
    assert source.text == "It was 1984\n\n7"
    assert [timing[2:] for timing in source.timings] == [(1.5, 3), (3, 4)]


def one_a_second(*payloads):
    cues = (f"00:0{n}.000 --> 00:0{n + 1}.000\n{each}\n" for n, each in enumerate(payloads))
    return read("\n".join(["WEBVTT\n", *cues]).encode())


@pytest.mark.parametrize(
    ("payload", "text"),
    [
        ("salt &amp pepper &#8364 &lt 5, cut&copy", "salt & pepper € < 5, cut&copy"),
        ("<ruby>東京<rt>とう\nきょう</ruby>へ<ruby>行<rt>い", "東京へ行"),
        ("only <rt>inside</rt> ruby", "only inside ruby"),
        ("<c.loud so>go</c> on", "go on"),
    ],
)
def test_cue_text_as_the_specification_parses_it(payload, text):
    assert one_a_second(payload).text == text


def test_settings_may_touch_the_times():
    assert read(b"WEBVTT\n\n00:01.000 --> 00:02.000align:start\nGo on.").text == "Go on."


def test_a_line_of_spaces_ends_no_cue():
    source = one_a_second("Take\n \nNOTE of", "the\n \nlast\n00:02.000 --> 00:03.000\nword")
    assert source.text == "Take NOTE of the last word"


@pytest.mark.parametrize("mark", ["<b>{}</b>", '<font color="#00ff00">{}</font>'])
def test_words_highlighted_in_bold_or_colour_come_out_once(mark):
    parts = ["Sour", "dough", " rises", "."]
    marked = [part.replace(part.strip(), mark.format(part.strip())) for part in parts]
    source = one_a_second(*("".join([*parts[:n], marked[n], *parts[n + 1 :]]) for n in range(4)))
    assert (source.text, [t.start for t in source.timings]) == ("Sourdough rises.", [0, 2])
    assert one_a_second("Stop.", mark.format("Stop.")).text == "Stop. Stop."


@pytest.mark.parametrize(
    ("label", "name"), [("<v Speaker{}>", "Speaker0"), ("(speaker {})", "speaker 0")]
)
def test_whisper_cpps_unknown_speaker_is_nobody(label, name):
    source = one_a_second(f"{label.format(0)} We went", f"{label.format('?')} home.")
    assert turns(source) == [(name, "We went home.")]


@pytest.mark.parametrize(
    ("payloads", "text"),
    [
        (
            ["It stopped", ", so we took a well", "-worn path."],
            "It stopped, so we took a well-worn path.",
        ),
        (["It cost 2", ",500 in all."], "It cost 2,500 in all."),
        (["are you coming\n-yes i am", "then hurry"], "are you coming -yes i am then hurry"),
        (["Pass the", "-v flag."], "Pass the -v flag."),
        (["You write", "x >> 1 in C."], "You write x >> 1 in C."),
        (["run ls >> log\nand wait"], "run ls >> log and wait"),
        (
            [" It was unbe", "lievably calm", " then.", " We slept."],
            "It was unbelievably calm then. We slept.",
        ),
        (
            [" It was calm.", "we slept", " and", " so did", "Tom."],
            "It was calm. we slept and so did Tom.",
        ),
        (
            ["Note: it is hot.", "Wait.", "Note: it is heavy."],
            "Note: it is hot. Wait. Note: it is heavy.",
        ),
    ],
)
def test_how_captions_are_joined(payloads, text):
    assert srt(*payloads).text == text


@pytest.mark.parametrize(
    "payloads",
    [
        ["Up early.", *["Let it go\nLet it go"] * 3, "I left."],
        ["One.", "Two.", "Three.", "Four.", "Row\nthe boat", "the boat\nashore", "ashore\nnow"],
    ],
)
def test_a_refrain_is_not_roll_up(payloads):
    assert one_a_second(*payloads).text.split() == " ".join(payloads).split()


@pytest.mark.parametrize("title", ["Mad Max: Fury Road is good.", "Alien: Covenant is not."])
def test_a_title_is_not_written_as_the_files_speakers_are(title):
    source = srt("HOST: Well?", "GUEST: This one.", title, "HOST: Why?", "GUEST: The stunts.")
    assert turns(source)[1] == ("GUEST", f"This one. {title}")


@pytest.mark.parametrize("words", ["Good morning.", "good morning", "First.\n\nAnd second."])
def test_words_below_a_stray_blank_line_are_no_identifier(words):
    source = vtt(f"00:01.000 --> 00:02.000\n\n{words}\n00:03.000 --> 00:04.000\nBye.")
    assert source.text.split() == [*words.split(), "Bye."]


def test_words_with_a_colon_are_no_settings():
    assert read(b"1\n00:00:01,000 --> 00:00:04,000 Ann:Hello there.\n").text == "Ann:Hello there."


def test_a_cue_in_two_parts_of_a_stream_is_read_once():
    part = "WEBVTT\nX-TIMESTAMP-MAP=MPEGTS:9,LOCAL:00:00.000\n\n00:04.000 --> 00:07.000\nOpen.\n\n"
    assert read(f"{part}{part}00:07.000 --> 00:09.000\nOpen.\n".encode()).text == "Open. Open."


def test_a_comment_goes_on_past_a_line_of_spaces():
    cues = "00:00.000 --> 00:01.000\nOpen.", "00:01.000 --> 00:02.000\nShut."
    assert vtt(cues[0], "NOTE\nfirst\n \nsecond", cues[1]).text == "Open. Shut."


def test_noscribe_repeats_names_and_times_as_captions():
    source = one_a_second("<v S01>S01: ", "<v S01>[00:00:12]", "<v S01>We came.", "<v S00>Why?")
    assert turns(source) == [("S01", "We came."), ("S00", "Why?")]
