import re

import pytest
from spacy.tokens import Doc

from spacy_parabreak.text.hints import Hints


@pytest.fixture
def bare(story):
    return " ".join(re.findall(r"\w+", story.lower()) * 5)


@pytest.mark.parametrize("lang", ["en", "xx"])
def test_text_without_punctuation_is_broken_up_within_max_words(make_nlp, bare, lang):
    paragraphs = [each.text for each in make_nlp(lang, max_words=25)(bare)._.paragraphs]
    assert " ".join(paragraphs) == bare
    assert max(len(paragraph.split()) for paragraph in paragraphs) <= 25


def test_only_the_stretch_without_punctuation_goes_to_the_word_model(nlp, story, bare):
    breaker = nlp.get_pipe("paragraph_breaker")
    analysis = breaker.analyze(nlp.make_doc(f"{story} {bare}. {story}"))
    offsets = analysis.char_starts[analysis.by_words]
    assert len(story) < offsets.min() and offsets.max() < len(story) + len(bare)
    assert breaker.evidence(analysis)["word model"].nonzero()[0].size == len(offsets)


def test_the_users_own_sentences_are_respected(make_nlp, bare):
    nlp = make_nlp(threshold=0)
    words = bare.split()
    doc = nlp(Doc(nlp.vocab, words, sent_starts=[index % 50 == 0 for index in range(len(words))]))
    assert [paragraph.start for paragraph in doc._.paragraphs] == list(range(0, len(words), 50))


def test_a_long_pause_raises_a_gap_but_never_cuts_a_sentence(nlp, story):
    breaker = nlp.get_pipe("paragraph_breaker")
    doc = nlp.make_doc(story)
    between, inside = story.index("Most of them"), story.index("herring")
    pauses = [
        (t.idx, 5.0 if t.idx in (between, inside) else 0.3) for t in doc[1:] if not t.is_punct
    ]
    plain = breaker.analyze(doc)
    timed = breaker.analyze(doc, hints=Hints(pauses=pauses, word_times=True))
    assert timed.char_starts.tolist() == plain.char_starts.tolist()
    gap = plain.char_starts.tolist().index(between)
    assert timed.probabilities[gap] > plain.probabilities[gap]
    assert breaker.evidence(timed)["pauses"][gap] > 0
