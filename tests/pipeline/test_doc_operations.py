"""What spaCy's users do to a Doc after the component has run."""

import pickle
import re

import pytest
import spacy
from spacy.cli.package import get_meta
from spacy.tokens import Doc, DocBin
from spacy.training import Example

NAMED = "Anna Berg met Tom Hill. They talked until dark. On Monday Anna Berg wrote to Tom Hill."


def texts(doc):
    return [paragraph.text for paragraph in doc._.paragraphs]


def through_docbin(doc):
    (copy,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(doc.vocab)
    return copy


COPIES = {
    "docbin": through_docbin,
    "bytes": lambda doc: Doc(doc.vocab).from_bytes(doc.to_bytes()),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "copy": Doc.copy,
    "from_docs": lambda doc: Doc.from_docs([doc]),
}


def merge(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])


def split(doc):
    with doc.retokenize() as retokenizer:
        for token in (doc[-4], doc[-2]):
            retokenizer.split(token, [token.text[:1], token.text[1:]], [(token, 0)] * 2)


def merge_and_split(doc):
    """The number of tokens stays."""
    merge(doc)
    split(doc)


@pytest.fixture(scope="module")
def merging():
    nlp = spacy.blank("en")
    names = [{"label": "PERSON", "pattern": name} for name in ("Anna Berg", "Tom Hill")]
    nlp.add_pipe("entity_ruler").add_patterns(names)
    nlp.add_pipe("paragraph_breaker", config={"n_paragraphs": 2})
    nlp.add_pipe("merge_entities")
    return nlp


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("retokenize", [merge, split, merge_and_split])
def test_a_retokenized_doc_is_stored_whole(nlp, story, result, retokenize, copy):
    doc = nlp(story).copy()
    retokenize(doc)
    stored, expected = COPIES[copy](doc), texts(nlp(story))
    assert [span.text for span in stored.spans["paragraphs"]] == expected
    assert result(stored) == result(doc)
    assert [s._.para_start_prob for s in stored.sents][:9] == [
        s._.para_start_prob for s in nlp(story).sents
    ][:9]


@pytest.mark.parametrize("retokenize", [merge, merge_and_split])
def test_the_span_group_follows_retokenizing(nlp, story, retokenize):
    doc = nlp(story)
    second = texts(doc)[1]
    retokenize(doc)
    assert doc.spans["paragraphs"][1].text == second
    assert texts(Doc(nlp.vocab).from_json(doc.to_json()))[1] == second


def test_a_loaded_doc_is_mended_by_reading_its_paragraphs(nlp, story, result):
    doc = through_docbin(nlp(story))
    merge(doc)
    assert texts(doc) == texts(nlp(story))
    assert result(through_docbin(doc)) == result(nlp(story))


def test_a_token_merged_across_breaks_stays_where_it_begins(make_nlp):
    doc = make_nlp(threshold=0)("It rained. We left. They stayed on. It cleared.")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[2:7])
    assert len(doc.spans["paragraphs"]) == 3
    assert texts(through_docbin(doc)) == ["It rained. We left. They", "stayed on.", "It cleared."]


def test_the_users_edits_of_the_group_count(make_nlp):
    doc = make_nlp(n_paragraphs=1)("It rained. We left.")
    doc.spans["paragraphs"][0] = doc[:3]
    doc.spans["paragraphs"].append(doc[3:])
    merge(doc)
    assert texts(doc) == ["It rained.", "We left."]
    assert [sentence._.is_para_start for sentence in doc.sents] == [True, True]


def test_a_pipeline_that_merges_afterwards_is_scored(merging):
    reference = merging.make_doc(NAMED)
    found = merging(NAMED)._.paragraphs
    reference.spans["paragraphs"] = [reference.char_span(p.start_char, p.end_char) for p in found]
    scores = merging.evaluate([Example(merging.make_doc(NAMED), reference)])
    assert scores["para_f"] == scores["para_ap"] == 1


def test_merged_docs_come_back_from_worker_processes(merging, result):
    docs = merging.pipe([NAMED, NAMED], n_process=2)
    assert [result(doc) for doc in docs] == [result(merging(NAMED))] * 2


@pytest.mark.parametrize("copy", [lambda doc: doc, through_docbin])
@pytest.mark.parametrize("frame", ["{bare}", "{story} {bare}. {story}"])
def test_a_second_run_on_unpunctuated_text(nlp, story, result, frame, copy):
    text = frame.format(story=story, bare=" ".join(re.findall(r"\w+", story.lower()) * 2))
    assert result(nlp(nlp(copy(nlp(text))))) == result(nlp(text))


def test_sentences_that_the_user_has_changed_since_are_theirs(make_nlp, story):
    nlp = make_nlp(threshold=0)
    doc = nlp(" ".join(re.findall(r"\w+", story.lower())))
    for token in doc:
        token.is_sent_start = token.i % 40 == 0
    assert [paragraph.start for paragraph in nlp(doc)._.paragraphs] == list(range(0, len(doc), 40))


def test_joined_docs_keep_their_probabilities(nlp, story, result):
    docs = [through_docbin(nlp(story)), nlp(NAMED), nlp.make_doc("Unseen")]
    paragraphs, marks = result(Doc.from_docs(docs))
    assert paragraphs == texts(docs[0]) + texts(docs[1])
    assert marks == [*result(docs[0])[1], *result(docs[1])[1], (False, None)]


@pytest.mark.parametrize("others", [[], ["numpy>=2"]])
def test_spacy_package_requires_this_distribution_without_a_pin(tmp_path, others):
    nlp = spacy.blank("en", meta={"requirements": others})
    nlp.add_pipe("paragraph_breaker")
    nlp.to_disk(tmp_path)
    spacy.load(tmp_path).to_disk(tmp_path)
    meta = get_meta(tmp_path, spacy.util.load_meta(tmp_path / "meta.json"))
    assert meta["requirements"][:-1] == others
    assert re.fullmatch(r"spacy-parabreak>=[^,<]+", meta["requirements"][-1])


@pytest.mark.parametrize("place", [0.0, 0.001, 0.5, 0.999])
def test_damaged_weights_do_not_load(nlp, tmp_path, place):
    nlp.to_disk(tmp_path)
    path = tmp_path / "paragraph_breaker" / "state.msgpack"
    data = bytearray(path.read_bytes())
    data[int(len(data) * place)] ^= 0x55
    path.write_bytes(data)
    with pytest.raises(ValueError, match="damaged"):
        spacy.load(tmp_path)
