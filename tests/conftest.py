import pytest
import spacy


def trained_pipeline(name):
    if not spacy.util.is_package(name):
        pytest.skip(f"{name} is not installed")
    return spacy.load(name)


@pytest.fixture(scope="session")
def en_pipeline():
    """Shared by all tests, so add no component to it."""
    return trained_pipeline("en_core_web_sm")


@pytest.fixture(scope="session")
def de_pipeline():
    """Shared by all tests, so add no component to it."""
    return trained_pipeline("de_core_news_sm")


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of an untrained BERT that spells words letter by letter."""
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    folder = tmp_path_factory.mktemp("encoder")
    letters = "abcdefghijklmnopqrstuvwxyz"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "zebra", "then", *letters, "."]
    pieces += [f"##{letter}" for letter in letters]
    (folder / "vocab.txt").write_text("\n".join(pieces))
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=64,
        initializer_range=0.1,
    )
    transformers.BertModel(config).save_pretrained(folder)
    return folder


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
