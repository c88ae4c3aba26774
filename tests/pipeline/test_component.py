import json
import warnings
from copy import copy

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.settings import Settings
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import count_words


def texts(doc):
    return [paragraph.text for paragraph in doc._.paragraphs]


def test_annotations_agree_with_each_other(nlp, story):
    doc = nlp(story)
    sents = list(doc.sents)
    assert 1 < len(doc._.paragraphs) < len(sents)
    assert " ".join(texts(doc)) == story
    assert doc._.paragraphs == list(doc.spans["paragraphs"])
    assert [s.start for s in sents if s._.is_para_start] == [p.start for p in doc._.paragraphs]
    assert sents[0]._.is_para_start is True
    assert sents[0]._.para_start_prob == 1.0
    assert all(
        type(s._.para_start_prob) is float and 0 < s._.para_start_prob < 1 for s in sents[1:]
    )


def test_each_turn_of_a_dialogue_starts_a_paragraph(nlp):
    turns = ['"Are you coming?" asked Tom.', '"Not today."', '"Why not?"']
    assert texts(nlp(" ".join(turns))) == turns


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (" \n\n\t ", []),
        ("Hello", ["Hello"]),
        ("\n Hi. \n", ["Hi."]),
        ("?! ...", ["?! ..."]),
    ],
)
def test_tiny_texts(nlp, text, expected):
    doc = nlp(text)
    assert texts(doc) == expected
    assert sum(sent._.is_para_start for sent in doc.sents) == len(expected)


@pytest.mark.parametrize(
    ("keep_breaks", "expected"),
    [
        ("blank_lines", ["One\ntwo", "three\r\nfour", "five\n\fsix"]),
        ("lines", ["One", "two", "three", "four", "five", "six"]),
        ("none", ["One\ntwo\n \nthree\r\nfour\r\n\r\nfive\n\fsix"]),
    ],
)
def test_existing_breaks_are_kept_even_inside_a_sentence(make_nlp, keep_breaks, expected):
    doc = make_nlp(keep_breaks=keep_breaks)("One\ntwo\n \nthree\r\nfour\r\n\r\nfive\n\fsix")
    assert texts(doc) == expected


def test_sensible_paragraphs_come_back_as_they_are(nlp, story):
    assert texts(nlp(f"{story}\n\n{story}")) == [story, story]


def test_blank_lines_around_the_text_are_no_breaks(nlp, story):
    assert texts(nlp(f"\n\n{story}\n\n")) == texts(nlp(story))


def test_sentences_of_the_doc_are_not_rewritten(make_nlp):
    nlp = make_nlp(threshold=0)
    nlp.add_pipe("sentencizer", first=True)
    doc = nlp('She waited. "Come in," he said: "It is open."')
    assert [sent.text for sent in doc.sents] == [
        'She waited. "',
        'Come in," he said: "It is open."',
    ]
    assert texts(doc) == ["She waited.", '"Come in," he said:', '"It is open."']


def test_the_sentence_with_the_first_word_is_marked_not_the_one_with_the_quote(make_nlp):
    nlp = make_nlp(keep_breaks="lines")
    words = ["It", "rained", ".", "She", "waited", ".", "\n", '"', "Come", "in", ".", '"']
    spaces = (
        [word in (".", "It", "She", "Come") for word in words[:5]]
        + [False] * 3
        + [True]
        + [False] * 3
    )
    doc = nlp(Doc(nlp.vocab, words, spaces, sent_starts=[i in (0, 3, 8) for i in range(12)]))
    assert [sent._.is_para_start for sent in doc.sents] == [True, False, True]
    assert [sent._.para_start_prob == 1 for sent in doc.sents] == [True, False, True]


def test_result_does_not_depend_on_the_batch(nlp, story, result):
    batch = [story[:200], "", story, story[100:]]
    assert [result(doc) for doc in nlp.pipe(batch)] == [result(nlp(text)) for text in batch]


def test_paragraphs_survive_retokenizing(nlp, story, result):
    doc = nlp(story)
    before = result(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:6])
    assert result(doc) == before


def test_paragraphs_survive_json(nlp, story):
    doc = nlp(story)
    restored = Doc(nlp.vocab).from_json(json.loads(json.dumps(doc.to_json())))
    assert texts(restored) == texts(doc)
    assert next(restored.sents)._.para_start_prob == 1


def test_predict_leaves_the_doc_as_it_is(nlp, story):
    doc = nlp.make_doc(story)
    nlp.get_pipe("paragraph_breaker").predict([doc])
    assert not doc.spans and not doc.has_annotation("SENT_START")


def test_evidence_credits_the_tokens_for_a_turn_of_dialogue(story):
    gaps = Segmenter("en", "fast", {}).decide(Source(story), explains=True)
    turn = gaps.starts.tolist().index(story.index('"Then we row'))
    assert gaps.evidence["tokens.v1"][turn] > 0


@pytest.mark.parametrize("lang", ["en", "de", "el", "xx"])
@pytest.mark.parametrize("domain", ["fiction", "news", "parliament", "wiki", "biography", "speech"])
def test_every_bundled_model_accepts_every_domain(make_nlp, story, lang, domain):
    assert " ".join(texts(make_nlp(lang, domain=domain)(story))) == story


def test_other_languages_get_the_neutral_model_and_one_warning(make_nlp):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        nlp = make_nlp("fi", max_words=4)
        docs = list(nlp.pipe(["Tänään satoi paljon. Me luimme kotona."] * 2))
    assert ["language-neutral" in str(each.message) for each in caught] == [True]
    assert texts(docs[1]) == ["Tänään satoi paljon.", "Me luimme kotona."]


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"threshold": 1.5}, "threshold must be a number from 0 to 1"),
        ({"threshold": "high"}, "threshold must be a number from 0 to 1"),
        ({"min_sentences": 0}, "min_sentences must be a whole number"),
        ({"max_words": 2.5}, "max_words must be a whole number"),
        ({"target_words": True}, "target_words must be a whole number"),
        ({"n_paragraphs": -1}, "n_paragraphs must be a whole number"),
        ({"keep_breaks": "all"}, "keep_breaks must be 'blank_lines'"),
        ({"domain": "poetry"}, "domain must be one of biography, blog"),
        ({"weights": "big"}, "weights must be 'fast'"),
        ({"threshold": 0.5, "n_paragraphs": 2}, "Set only one of"),
        ({"weights": None, "features": ["nope"]}, "no feature group 'nope'"),
    ],
)
def test_bad_settings_are_named(make_nlp, config, message):
    with pytest.raises(ValueError, match=message):
        make_nlp(**config)


PIECES = ["It rained.", "We left", '"Why?"', "—", "Dr.", "[3]", "...", "雨。", "a", "«", "1931."]
SEPARATORS = [" ", " ", " ", "", "\n", "\n\n", "\u00a0", "\t", "\r\n"]
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(SEPARATORS)), max_size=30).map(
    lambda pairs: "".join(map("".join, pairs))
) | st.text(max_size=60)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    TEXTS,
    st.integers(1, 3),
    st.none() | st.integers(1, 12),
    st.sampled_from(["blank_lines", "lines", "none"]),
)
def test_words_never_change_and_max_words_holds(nlp, text, min_sentences, max_words, keep_breaks):
    chosen = Settings(min_sentences=min_sentences, max_words=max_words, keep_breaks=keep_breaks)
    breaker = copy(nlp.get_pipe("paragraph_breaker"))
    breaker.configure(chosen, nlp)
    doc = breaker(nlp.make_doc(text))
    starts = [sentence.start_char for sentence in doc.spans["parabreak_sentences"]]
    position = 0
    for start, end in ((each.start_char, each.end_char) for each in doc._.paragraphs):
        paragraph = text[start:end]
        assert start >= position and not text[position:start].strip()
        assert paragraph and paragraph == paragraph.strip()
        n_sentences = sum(start <= each < end for each in starts)
        assert n_sentences == 1 or count_words(paragraph) <= (max_words or len(text))
        position = end
    assert not text[position:].strip()


def test_running_twice_changes_nothing(nlp, story, result):
    doc = nlp(story)
    assert result(nlp(doc.copy())) == result(doc)


def test_a_blank_pipeline_needs_no_import():
    assert "paragraph_breaker" in spacy.registry._entry_point_factories.get_entry_points()


def parsed(nlp, text, extra_start):
    """Each sentence hangs from its first word, and the word `extra_start` starts one too."""
    doc = nlp.make_doc(text)
    root = doc[0]
    for token in doc:
        if token.text == extra_start or doc[token.i - 1].text == ".":
            root = token
        token.head, token.dep_ = root, "ROOT" if token == root else "dep"
    return doc


def test_a_parsers_cut_inside_a_sentence_is_a_last_resort(nlp, make_nlp):
    text = "We had no bread, so we went to the shop. It was shut. We walked home."
    breaker = nlp.get_pipe("paragraph_breaker")
    whole, cut = (breaker.analyze(parsed(nlp, text, start)) for start in (None, "so"))
    assert cut.probabilities[1] == pytest.approx(0.003, abs=0.001)
    assert cut.probabilities[[0, 2, 3]] == pytest.approx(whole.probabilities)
    tight = make_nlp(max_words=6)
    assert tight(parsed(tight, text, "so"))._.paragraphs[0].text == "We had no bread,"


def test_a_parsers_cuts_count_where_the_splitter_finds_none(nlp):
    gaps = nlp.get_pipe("paragraph_breaker").analyze(parsed(nlp, "it rained we left", "we"))
    assert len(gaps) == 2 and gaps.probabilities[1] != pytest.approx(0.003, abs=0.001)
