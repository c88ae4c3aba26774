import re

import pytest
from spacy.tokens import Doc

from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source, Timing


def explained(source):
    return Segmenter("en", "fast", {"domain": "speech"}).decide(source, explains=True)


@pytest.fixture
def bare(story):
    return " ".join(re.findall(r"\w+", story.lower()) * 5)


@pytest.mark.parametrize("lang", ["en", "xx"])
def test_text_without_punctuation_is_broken_up_within_max_words(make_nlp, bare, lang):
    paragraphs = [each.text for each in make_nlp(lang, max_words=25)(bare)._.paragraphs]
    assert " ".join(paragraphs) == bare
    assert max(len(paragraph.split()) for paragraph in paragraphs) <= 25


def test_only_the_stretch_without_punctuation_goes_to_the_word_model(story, bare):
    gaps = explained(Source(f"{story} {bare}. {story}"))
    offsets = gaps.starts[gaps.evidence["word model"] != 0]
    assert len(story) < offsets.min() and offsets.max() < len(story) + len(bare)


def test_the_users_own_sentences_are_respected(make_nlp, bare):
    nlp = make_nlp(threshold=0)
    words = bare.split()
    doc = nlp(Doc(nlp.vocab, words, sent_starts=[index % 50 == 0 for index in range(len(words))]))
    assert [paragraph.start for paragraph in doc._.paragraphs] == list(range(0, len(words), 50))


def test_a_long_pause_raises_a_gap_but_never_cuts_a_sentence(story):
    between, inside = story.index("Most of them"), story.index("herring")
    timings, clock = [], 0.0
    for word in re.finditer(r"\S+", story):
        clock += 5.0 if word.start() in (between, inside) else 0.5
        timings.append(Timing(*word.span(), clock, clock + 0.2))
    plain = explained(Source(story))
    timed = explained(Source(story, timings=timings, word_times=True))
    assert timed.starts.tolist() == plain.starts.tolist()
    gap = plain.starts.tolist().index(between)
    assert timed.probabilities[gap] > plain.probabilities[gap]
    assert timed.evidence["pauses"][gap] > 0
