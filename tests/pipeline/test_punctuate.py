import json
import re
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_parabreak
from spacy_parabreak import ParabreakError
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.punctuation.letters import Capitals
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.scoring.modernbert.scorer import EncoderScorer
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import bare, count_words

SAMPLES = json.loads(Path(__file__).with_name("speech_samples.json").read_text(encoding="utf-8"))
BARE = {lang: bare(text) for lang, text in SAMPLES.items()}
TALK = " ".join([BARE["en"]] * 3)
PROSE = "It rained all day, and we stayed in. Nobody minded. "
MARKS = ".,?¿;。，、？"
ODDITIES = [
    *["ßa", "İstanbul", "ıslak", "ŉ", "ǆep", "ﬁn", "ς", "οδος", "ΟΔΟΣ", "µm", "e\u0301te\u0301"],
    *["[Music]", ">>", "-", "a.com/x", "3.5", "`a b`", "(", ")", "yes,", "\n", "\n\n", "雨", "🙂"],
]

segment = partial(spacy_parabreak.segment, model="fast")


def punctuated(text, lang="en", **options):
    return segment(text, lang, punctuate=True, **options)


def without_marks(text):
    """Also without the spaces of Chinese, which become marks."""
    return re.sub(f"[{MARKS}]| (?=[\u4e00-\u9fff])", "", re.sub(f"[{MARKS}]", "", text))


@pytest.mark.filterwarnings("ignore:Text without punctuation is left", "ignore:punctuate changed")
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(["en", "de", "el", "es", "zh"]), st.data())
def test_only_marks_and_letter_case_change(lang, data):
    words = re.findall(r"[\u4e00-\u9fff]{1,3}|\S+ ?", BARE[lang])
    pieces = st.sampled_from(words) | st.sampled_from(ODDITIES).map("{} ".format)
    text = "".join(data.draw(st.lists(pieces, min_size=1, max_size=120)))
    found = punctuated(text, lang)
    assert without_marks(found.text).lower() == without_marks(text).lower()
    assert len(without_marks(found.text)) == len(without_marks(text))
    assert sum(map(found.text.count, MARKS)) >= sum(map(text.count, MARKS))
    assert all(each.text == found.text[each.start_char : each.end_char] for each in found)
    assert [without_marks(each.text).lower() for each in found] == [
        without_marks(each).lower() for each in spacy_parabreak.split(text, lang)
    ]


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", ["Thank you", "London", " I ", "? "]),
        ("de", ["Meine Damen und Herren", ", dass"]),
        ("el", ["Κυρίες και κύριοι", "Ελλάδα"]),
        ("es", ["España", "Señorías, "]),
        ("fr", ["Monsieur", "l'Europe", ". "]),
        ("ru", [", что", "России", ". "]),
        ("zh", ["，", "。"]),
        ("ja", ["ます。", "、"]),
    ],
)
def test_each_language_gets_its_own_marks(lang, expected):
    text = punctuated(BARE[lang], lang).text
    assert [part for part in expected if part not in text] == []


def test_a_spanish_question_has_both_marks():
    found = segment(sentences=["qué van a hacer"], lang="es", punctuate=True)
    assert found.text == "¿Qué van a hacer?"


def test_an_encoder_with_a_head_for_marks_has_its_say(monkeypatch):
    text = punctuated(TALK, model="accurate").text
    assert bare(text) == TALK and "London" in text and ". " in text

    def sure_of_no_mark(self, words):
        return np.full((len(words), 9), -1000, dtype="f")

    monkeypatch.setattr(EncoderScorer, "_read_words", sure_of_no_mark)
    assert "," in text and "," not in punctuated(f"so {TALK}", model="accurate").text


def test_text_that_has_punctuation_is_left_alone():
    with pytest.warns(UserWarning, match="changed nothing"):
        assert punctuated(PROSE * 9).text == PROSE * 9
    text = punctuated(f"{PROSE}{TALK}. {PROSE}").text
    assert text.startswith(f"{PROSE}Thank") and text.endswith(f". {PROSE}")
    assert ".." not in text


def test_a_few_words_are_enough():
    assert punctuated("i live in london").text == "I live in London."
    with pytest.warns(UserWarning, match="changed nothing"):
        assert punctuated("1 2 3").text == "1 2 3"


def test_times_and_speakers_stay_true():
    segments = [
        {"text": BARE["en"], "start": 30.0 * n, "end": 30.0 * n + 29, "speaker": "AB"[n // 3]}
        for n in range(6)
    ]
    source = spacy_parabreak.read(segments)
    plain, found = segment(source, "en"), punctuated(source)
    assert [(p.start, p.end, p.speaker) for p in found] == [
        (p.start, p.end, p.speaker) for p in plain
    ]
    assert all(each.text[0].isupper() and each.text[-1] in ".?" for each in found)
    for timing in found.source.timings:
        assert bare(found.text[timing.start_char : timing.end_char]) == BARE["en"]
    assert [found.source.speaker_at(each.start_char) for each in found] == [
        each.speaker for each in plain
    ]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("name", "size"), [("max_chars", len), ("max_words", count_words)])
@pytest.mark.parametrize("limit", [20, 75])
def test_the_marks_count_towards_a_limit(lang, name, size, limit):
    found = punctuated(" ".join([BARE[lang]] * 3), lang, **{name: limit})
    assert max(size(each.text) for each in found) <= limit


def test_the_callers_sentences_get_the_only_stops():
    sentences = ["we went to", "the harbour it was late we were tired", "and that was all"]
    text = segment(sentences=sentences, lang="en", punctuate=True).text
    assert [bare(each) for each in re.split("[.?]", text)[:-1]] == sentences


def test_tags_addresses_and_code_stay_as_they_are():
    kept = ["[soft music]", "example.com/london", "`i am in london now thank you`"]
    text = punctuated(f"{kept[0]} {TALK} {kept[1]} {TALK} {kept[2]} {TALK} {kept[0]}").text
    assert all(part in text for part in kept)
    assert text.startswith("[soft music] Thank") and text.endswith(". [soft music]")


@pytest.mark.parametrize(
    ("word", "lang", "is_first", "expected"),
    [
        ("nasa", "en", False, "NASA"),
        ("iphone", "en", True, "iPhone"),
        ("eBay", "en", True, "eBay"),
        ("l’ukraine", "fr", False, "l’Ukraine"),
        ("l'ukraine", "fr", True, "L'Ukraine"),
        ("“now", "en", True, "“Now"),
        ("ijmuiden", "nl", False, "IJmuiden"),
        ("ßa", "de", True, "ßa"),
        ("ıslak", "tr", True, "ıslak"),
        ("ǆep", "hr", True, "ǅep"),
        ("οησ", "el", False, "οησ"),
        ("read_me", "en", True, "read_me"),
        ("me@example.com", "en", True, "me@example.com"),
    ],
)
def test_a_capital_leads_back_to_its_letter(word, lang, is_first, expected):
    spellings = {"nasa": "NASA", "iphone": "iPhone", "l'": "l'", "οησ": "ΟΗΣ"}
    capitals = Capitals(LanguageData.load(lang))
    assert capitals.given(word, spellings, is_name=True, is_first=is_first) == expected


@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
@pytest.mark.parametrize(
    ("lang", "text", "cause"),
    [("fi", TALK, "no word model for 'fi'"), ("zh", TALK, "not in the script of 'zh'")],
    ids=["language", "script"],
)
def test_what_cannot_be_punctuated_is_kept_with_a_warning(lang, text, cause):
    with pytest.warns(UserWarning, match=cause):
        assert punctuated(text, lang).text == text


def test_a_word_model_of_format_1_says_that_it_cannot_punctuate(tmp_path, format_1_word_model):
    nlp = spacy_parabreak.load("en")
    nlp.get_pipe("paragraph_breaker").predictor.use_word_model(format_1_word_model)
    nlp.to_disk(tmp_path)
    with pytest.warns(UserWarning, match="train it again"):
        assert punctuated(TALK, model=tmp_path).text == TALK


def test_a_segmenter_tells_whether_the_flag_would_help():
    def could(text, punctuate=False):
        segmenter = Segmenter("en", "fast", {}, punctuate)
        return segmenter.could_punctuate(segmenter(Source(text)))

    assert could(TALK)
    assert not (could(PROSE) or could("") or could(TALK, punctuate=True))


def test_the_flag_takes_no_other_value():
    with pytest.raises(ParabreakError, match="True or False"):
        spacy_parabreak.split(TALK, "en", punctuate="no")
