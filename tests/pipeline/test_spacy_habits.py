"""The component behaves as spaCy's own do."""

import numpy as np
import pytest
import spacy
from spacy.training import Example

from spacy_parabreak.features import FeatureGroup, Numbers

TEXT = "It rained.  We left.\nThey stayed on. It cleared."


def texts(doc):
    return [paragraph.text for paragraph in doc._.paragraphs]


def example(nlp):
    reference = nlp.make_doc("It rained. We left. They stayed on.")
    reference.spans["paragraphs"] = [reference[:6], reference[6:]]
    return Example(nlp.make_doc(reference.text), reference)


def test_is_para_start_can_be_set_and_unset(make_nlp):
    doc = make_nlp(n_paragraphs=1)(TEXT)
    first, second, third, _ = doc.sents
    third._.is_para_start = second._.is_para_start = second._.is_para_start = True
    assert texts(doc) == ["It rained.", "We left.", "They stayed on. It cleared."]
    first._.is_para_start = second._.is_para_start = False
    assert texts(doc) == ["It rained.  We left.", "They stayed on. It cleared."]
    assert [each._.is_para_start for each in doc.sents] == [True, False, True, False]


def test_is_para_start_can_be_set_before_the_component_has_run(nlp):
    doc = nlp.make_doc(" It rained. We left.")
    doc[4:]._.is_para_start = True
    assert texts(doc) == ["It rained.", "We left."]


def test_every_span_has_a_readable_id_and_label(nlp):
    doc = nlp(TEXT)
    assert {span.id_ for group in doc.spans.values() for span in group} == {""}
    assert all(0 < float(span.label_) <= 1 for span in doc.spans["parabreak_sentences"])


def test_exclude_leaves_the_model_as_it_is(make_nlp, nlp, story, result, tmp_path):
    breaker = nlp.get_pipe("paragraph_breaker")
    breaker.to_disk(tmp_path, exclude=["model"])
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 200
    other = make_nlp("de")
    before = result(other(story))
    other.get_pipe("paragraph_breaker").from_disk(tmp_path)
    other.get_pipe("paragraph_breaker").from_bytes(breaker.to_bytes(), exclude=["model"])
    assert result(other(story)) == before != result(nlp(story))


def test_get_loss_takes_what_predict_gives(nlp):
    breaker, labelled = nlp.get_pipe("paragraph_breaker"), example(nlp)
    unlabelled = Example(nlp.make_doc(TEXT), nlp.make_doc(TEXT))
    scores = breaker.predict([labelled.predicted, unlabelled.predicted])
    loss, (gradient, none) = breaker.get_loss([labelled, unlabelled], scores)
    _, no_break, a_break = scores[0].probabilities
    assert loss == pytest.approx(-(np.log(1 - no_break) + np.log(a_break)) / 2)
    assert gradient == pytest.approx([0, no_break / 2, (a_break - 1) / 2]) and not none.any()


@spacy.registry.misc("tests.starts_with_they.v1")
class StartsWithThey(FeatureGroup):
    def extract(self, sentences):
        flags = [tokens[0].text == "They" for tokens in sentences.tokens]
        return {"they": Numbers(np.array(flags, dtype=np.float32))}


def test_a_users_feature_group_is_trained_on_and_saved(make_nlp, tmp_path):
    spacy.util.fix_random_seed(0)
    nlp = make_nlp(weights=None, features=["tests.starts_with_they.v1"], threshold=0.5)
    examples = [example(nlp)]
    optimizer = nlp.initialize(lambda: examples)
    for _ in range(30):
        nlp.update(examples, sgd=optimizer)
    nlp.to_disk(tmp_path)
    assert texts(spacy.load(tmp_path)("We sat. We ate. They came.")) == [
        "We sat. We ate.",
        "They came.",
    ]


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("spacy-parabreak[accurate]>=0.1.0", "spacy-parabreak>=0.2.0"),
        ("spacy_parabreak", "spacy-parabreak>=0.2.0"),
        ("spacy-parabreak==0.2.1", "spacy-parabreak==0.2.1"),
    ],
)
def test_a_pipeline_requires_the_first_release_that_reads_it(declared, saved):
    nlp = spacy.blank("en", meta={"requirements": [declared]})
    nlp.add_pipe("paragraph_breaker")
    assert nlp.meta["requirements"] == [saved]
