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
