import re

import pytest

import spacy_parabreak
from spacy_parabreak.text.source import Source, Timing

pytestmark = pytest.mark.filterwarnings("ignore:punctuate changed nothing")
PROSE = "It rained all day, and we stayed in. Nobody minded. "
RUN_ON = (
    "we went down to the harbour and counted the boats it was a cold day and nobody else was there "
    "then we walked home along the shore what did we do next we had some tea and went to bed "
    "the next day it rained so we stayed in and read the papers"
)


def punctuated(text, lang="en", **options):
    return " ".join(spacy_parabreak.split(text, lang, model="fast", punctuate=True, **options))


def spoken(text):
    return Source(text, timings=[Timing(0, len(text), 0.0, 60.0)])


@pytest.mark.parametrize("case", [str.lower, str.capitalize])
def test_one_final_stop_changes_nothing_else(case):
    text = case(" ".join(RUN_ON.split()[:28]))
    # A stop that was typed stays, also where the model would ask a question.
    assert punctuated(text + ".") == punctuated(text)[:-1] + "."


def test_lost_stops_come_back_before_their_capitals():
    sentences = [
        "Anna Berg is a baker from Leeds",
        "She opened her shop in May, and it did well",
        "The bread is dark, sour and cheap",
        "We asked her how she works, and she showed us the oven",
        "It is old, but she likes it",
    ]
    assert punctuated(" ".join(sentences)) == ". ".join(sentences) + "."


def test_a_comma_gives_way_to_a_stop():
    text = RUN_ON.replace(" it ", ", it ").replace(" then", ", then").replace(" the n", ", the n")
    found = punctuated(text)
    assert "boats. It was" in found and not re.search(r"[,.?]{2}", found)


@pytest.mark.parametrize("make", [str, spoken])
def test_a_run_on_inside_punctuated_text(make):
    found = punctuated(make(f"{PROSE}{RUN_ON.capitalize()}. {PROSE}"))
    assert found.startswith(PROSE) and found.endswith(PROSE.strip())
    assert "boats. It was" in found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We left early. nobody saw us.", "We left early. Nobody saw us."),
        ("it was late. i live in london.", "It was late. I live in London."),
        ("Did it work? yes, it did.", "Did it work? Yes, it did."),
        ("We will look at the. numbers next week.", "We will look at the numbers next week."),
        ("It rained. We went home early", "It rained. We went home early."),
        ("It weighs approx. five tons, i.e. a lot.", None),
        ("We met the govt. officials at noon.", None),
        ('"Why?" he asked. It was late... and dark.', None),
    ],
)
def test_a_stop_before_a_small_letter(text, expected):
    assert punctuated(text, n_paragraphs=1) == (expected or text)


def test_spaces_and_narrow_commas_in_chinese_become_its_marks():
    found = punctuated(
        "我们明天去北京 你要不要一起去,火车票已经买好了 早上八点出发", "zh", n_paragraphs=1
    )
    assert re.fullmatch(r"我们明天去北京\W你要不要一起去\W火车票已经买好了\W早上八点出发。", found)
    assert not re.search("[ ,]", found)


def test_every_paragraph_ends_in_a_stop():
    text = ",".join(
        ["今天我们来聊一聊城市交通", "很多人不再开车上班", "但是郊区的公交还是很少"] * 6
    )
    found = spacy_parabreak.split(text, "zh", model="fast", punctuate=True, n_paragraphs=3)
    assert [each[-1] for each in found] == ["。"] * 3


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fr", "j'ai vu jean-pierre à saint-denis la semaine dernière", "Pierre à Saint-Denis"),
        ("de", "wir fahren morgen nach baden-württemberg", "Baden-Württemberg"),
        ("en", "she works for a london-based firm", "London-based"),
        ("en", "it is a well-known fact", "well-known"),
        ("en", "he was in the u.k. at 5 p.m. on friday", "U.K. at 5 p.m."),
        ("nl", "'t is vandaag erg koud buiten", "'t Is"),
        ("en", "'cause that was the only bus", "'Cause"),
        ("en", "take 10 ml at night and the file was 20 mb", "10 ml"),
        ("en", "the power was 5 mw and the file was 20 mb", "5 mw"),
        ("zh", "他见到我就说how are you today然后就走了", "are you"),
    ],
)
def test_capitals(lang, text, expected):
    assert expected in punctuated(text, lang)
