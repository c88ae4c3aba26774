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
