import pytest
import spacy

STORY = (
    "The ferry left the harbour at six. The sea was flat, and the gulls followed it out. "
    '"Will we be there by noon?" asked the boy. "If the wind holds," said his aunt. '
    '"And if it does not?" "Then we row." He laughed, but she did not. '
    "In 1921 the island had four hundred people. It had a school and two shops. "
    "Most of them fished for herring. By the end of the century only twelve were left. "
    "The next morning, the fog lifted. They could see the church from the deck."
)


@pytest.fixture(scope="session")
def story():
    return STORY


@pytest.fixture(scope="session")
def make_nlp():
    def make(lang="en", **config):
        nlp = spacy.blank(lang)
        nlp.add_pipe("paragraph_breaker", config=config)
        return nlp

    return make


@pytest.fixture(scope="session")
def nlp(make_nlp):
    return make_nlp()


@pytest.fixture(scope="session")
def result():
    """All that the component says about a Doc."""

    def read(doc):
        marks = [(sent._.is_para_start, sent._.para_start_prob) for sent in doc.sents]
        return [paragraph.text for paragraph in doc._.paragraphs], marks

    return read
