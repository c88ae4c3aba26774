import pytest

from spacy_parabreak.text.model_text import ModelText


@pytest.mark.parametrize("unit", ["。" * 40 + "_", "。's", "！_", "・"])
def test_an_endless_run_of_marks_is_read_at_its_edges(unit):
    text = f"Before {unit * 1000} after"
    seen = ModelText(text)
    assert len(seen.text) < 100
    assert seen.back([seen.text.index("after")]) == [text.index("after")]


@pytest.mark.parametrize("unit", ["漢字:", "漢@字", "漢:字。"])
def test_a_run_with_many_colons_is_read_in_short_parts(unit):
    text = unit * 5000 + "終"
    seen = ModelText(text)
    assert max(map(len, seen.text.split())) < 100
    assert seen.text.replace(" ", "") == text
    assert seen.back([seen.text.index("終")]) == [text.index("終")]


def test_chinese_prose_is_read_as_it_is():
    text = "渡船每天开两次，今天不开。" * 200 + "明天12:30再开。"
    assert ModelText(text).text == text


@pytest.mark.parametrize("mark", ["!", " "])
def test_the_shortest_long_run_is_found_wherever_it_stands(mark):
    for start in range(1, 140):
        text = ("ab cde " * 20)[:start].rstrip() + mark * 64 + "end of it"
        assert len(ModelText(text).text) < len(text)
