import pytest

import spacy_parabreak
from spacy_parabreak.text.words import count_words

PROSE = "It rained all day, and we stayed in. Nobody minded, for there was plenty to read."


def spoken(text, pause_before):
    """Whisper's segments with word times, and a long silence before one word."""
    words, time = [], 0.0
    for word in text.split():
        time += 20.0 if word == pause_before else 0.1
        words.append({"word": f" {word}", "start": time, "end": time + 0.3})
        time += 0.3
    return spacy_parabreak.read([{"text": text, "start": 0.0, "end": time, "words": words}])


@pytest.mark.parametrize("case", [str.lower, str.capitalize, str.upper])
def test_text_without_punctuation_is_broken_up_with_no_flag(talk, case):
    text = case(" ".join([talk] * 4))
    paragraphs = spacy_parabreak.split(text, "en")
    assert " ".join(paragraphs) == text
    assert 4 <= len(paragraphs) <= 24


@pytest.mark.filterwarnings("ignore:There are no paragraph weights")
@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", f"{PROSE} {'and then we read some more ' * 40}{PROSE}"),
        ("de", "und dann haben wir noch etwas gelesen " * 40),
        ("el", "και μετά διαβάσαμε λίγο ακόμα " * 40),
        ("fr", "et puis nous avons encore lu un peu " * 40),
        ("ja", "それからもう少し本を読んで" * 40),
    ],
    ids=lambda value: value[:2],
)
def test_max_words_holds_without_punctuation(lang, text):
    paragraphs = spacy_parabreak.split(text, lang, max_words=20)
    assert "".join("".join(paragraphs).split()) == "".join(text.split())
    assert max(map(count_words, paragraphs)) <= 20


def test_a_long_pause_inside_a_sentence_never_breaks_it():
    paragraphs = spacy_parabreak.split(spoken(f"{PROSE} {PROSE}", "plenty"), "en", threshold=0.0)
    assert len(paragraphs) == 4
    assert all(paragraph.endswith(".") for paragraph in paragraphs)


@pytest.mark.parametrize("is_punctuated", [True, False])
def test_a_long_pause_makes_a_break_likelier(talk, is_punctuated):
    text = f"{PROSE} {PROSE} Then we slept. {PROSE}" if is_punctuated else talk
    word = "Then" if is_punctuated else "now"

    def probability(source):
        paragraphs = spacy_parabreak.segment(source, "en", threshold=0.0)
        return next(each.probability for each in paragraphs if each.text.startswith(word))

    assert probability(spoken(text, word)) > probability(spoken(text, None))
