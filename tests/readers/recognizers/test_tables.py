import pytest

from spacy_parabreak import ParabreakError, read

pytestmark = pytest.mark.filterwarnings("error")

ROWS = [('"No," I said.', 0.5, 2), ("Go on", 62.5, 64)]


def timed(text):
    source = read(text.encode())
    return [(source.text[t.start_char : t.end_char], t.start, t.end) for t in source.timings]


@pytest.mark.parametrize(
    "text",
    [
        'start\tend\ttext\n500\t2000\t"No," I said.\n62500\t64000\tGo on\n',
        'start\tend\ttext\r\n500\t2000\t"""No,"" I said."\r\n\t\t\r\n62500\t64000\tGo on\r\n',
        'start,end,text\n500,2000," ""No,"" I said."\n62500,64000," Go on"\n',
        'start,end,text\n500,2000," \\"No,\\" I said."\n62500,64000," Go on"\n',
        'start, end, text\n500, 2000, """No,"" I said."\n62500, 64000, "Go on"\n',
        'sep=;\nStart;End;Text;\n500;2.000;"""No,"" I said.";\n62.500;64.000;Go on;\n',
        ',text,end,start\n0,"""No,"" I said.",2000.0,500.0\n1,Go on,64000.0,62500.0\n',
        'start;end;text\n0,5;2;"""No,"" I said."\n62,5;64;Go on\n',
        'Start time\tEnd time\tText\n0:00:00.5\t0:02\t"No," I said.\n1:02.5\t1:04\tGo on\n',
        'start\tend\ttext\n5E+02\t2E+03\t"""No,""\nI said."\n6.25E+04\t64000\tGo on\n',
    ],
    ids=range(10),
)
def test_the_same_rows_however_they_are_saved(text):
    assert timed(text) == ROWS


def test_whole_seconds_are_told_by_the_pace_of_speech():
    assert timed("start,end,text\n60,62,Go on, then\n") == [("Go on, then", 60, 62)]


def test_a_quotation_in_whispers_tsv_keeps_its_marks():
    assert timed('start\tend\ttext\n0\t900\t"Go on."\n') == [('"Go on."', 0, 0.9)]


def test_whisper_cpp_speakers():
    source = read(
        b'start,end,speaker,text\n0,900,0," Tea?"\n900,1900,?," Um."\n1900,2900,1," Yes."'
    )
    assert [turn.speaker for turn in source.turns] == ["0", "1"]


def test_a_title_and_other_columns_are_named():
    with pytest.warns(UserWarning, match="text column: 'My talk check'"):
        assert timed("My talk\nstart,end,text,note\n0,900,Go on,check") == [("Go on", 0, 0.9)]


@pytest.mark.parametrize(
    ("row", "message"), [("soon,9,a", "'soon' is not a time"), ('0,9,"a', "This row is broken")]
)
def test_a_bad_row_is_refused_with_its_line(row, message):
    with pytest.raises(ParabreakError, match=f"line 3: {message}"):
        timed(f"start,end,text\n0,9,a\n{row}\n")


@pytest.mark.parametrize(
    "name", ["Speaker Name", "speaker_id", "SpeakerLabel", "spk", "Name", "Who", "Sprecher"]
)
def test_spellings_of_the_speakers_column(name):
    source = read(f"{name},Start,End,Text\nAnn,0,2000,Hello.\nBo,2000,4000,Morning.\n".encode())
    assert [turn.speaker for turn in source.turns] == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("table", "start", "end"),
    [
        ("start,end,text\n00:00:01:00,00:00:03:10", 1, 3.4),
        ("start,end,text\n00;00;01;15,00;00;03;27", 1.5, 3.9),
        ('start,end,text\n"1,264.5","1,266.0"', 1264.5, 1266),
        ('start,end,text\n"1.264,5","1 266"', 1264.5, 1266),
        ("start (s),end (s),text\n100,400", 100, 400),
        ("start_ms,end_ms,text\n10,20", 0.01, 0.02),
        ("start,duration,text\n1.5,2", 1.5, 3.5),
        ("start,stop,text\n0,30", 0, 30),
    ],
)
def test_spellings_of_times(table, start, end):
    assert timed(f"{table},Go on\n") == [("Go on", start, end)]


def test_other_names_count_only_in_a_file_that_is_known_to_be_a_table():
    data = b"Time,Content\n0:02,Go on\n"
    assert read(data, format="table").text == "Go on"
    assert read(data).text.split() == data.decode().split()


def test_a_delimiter_in_speech_stays():
    assert read(b'start,end,text\n0,900,"Well,"\n900,2000,we left, then,,\n').text == (
        "Well, we left, then"
    )
    with pytest.warns(UserWarning, match="Line 2 has more cells"):
        assert timed("start,end,text,score\n0,2000,It cost 3,500,0.8\n")[0][0] == "It cost 3,500"


def test_rows_may_be_parts_of_a_word():
    rows = "".join(f'{n}00,{n + 1}00,"{t}"\n' for n, t in enumerate([" It", " isn", "'t", " lit"]))
    assert read(f"start,end,text\n{rows}".encode()).text == "It isn't lit"
