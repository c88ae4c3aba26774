import random
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
from spacy.tokens import Doc

from spacy_parabreak import cli
from spacy_parabreak.decoding import decoder
from spacy_parabreak.decoding.gaps import Gaps
from spacy_parabreak.decoding.sizes import Sizes
from spacy_parabreak.features import make_group
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.extensions import register_extensions
from spacy_parabreak.sentences import Sentences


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
def save_tiny_encoder():
    """Writes an untrained ModernBERT to a folder, as the hub has one."""
    return save_encoder


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("encoder"))


def save_encoder(folder, seed=0):
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "cls", "sep", "mask")}
    backend = pytest.importorskip("tokenizers").ByteLevelBPETokenizer()
    texts = [*OPENINGS["news"], "Then", "But", *(f" {each}" for each in SUBJECTS + PREDICATES)]
    texts += ["\n\n", "  "]
    backend.train_from_iterator(texts * 2, special_tokens=[*special.values()], show_progress=False)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=backend._tokenizer, **special)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(seed)
    config = transformers.ModernBertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        local_attention=8,
        initializer_range=0.2,
        **{f"{name}_token_id": 0 for name in ("pad", "bos", "eos")},
        cls_token_id=tokenizer.cls_token_id,
        sep_token_id=tokenizer.sep_token_id,
    )
    transformers.ModernBertForMaskedLM(config).save_pretrained(folder)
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
def format_1_word_model():
    """The first layer and 300 keys of the English one."""
    return (Path(__file__).parent / "released/format-1/words.bin").read_bytes()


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


@pytest.fixture(scope="session")
def plain():
    """Sentences from their texts."""
    register_extensions()
    blank, language_data = cache(spacy.blank), cache(LanguageData.load)

    def build(*texts, lang="en"):
        doc = Doc.from_docs([blank(lang)(text) for text in texts])
        starts = np.cumsum([0, *(len(blank(lang)(text)) for text in texts[:-1])])
        return Sentences(doc, language_data(lang), starts)

    return build


@pytest.fixture(scope="session")
def values():
    """A group's columns as plain lists."""

    def extract(group, sentences):
        columns = make_group(group).extract(sentences)
        return {name: list(column.values) for name, column in columns.items()}

    return extract


@pytest.fixture(scope="session")
def decode():
    """The breaks for sentences of so many words, each of which is one letter and a space."""

    def run(probabilities, n_words, kept, settings, prior=None):
        starts = 2 * (np.cumsum(n_words) - n_words)
        with np.errstate(divide="ignore"):
            log_odds = np.log(probabilities) - np.log1p(-np.array(probabilities))
        gaps = Gaps(
            text="w " * sum(n_words),
            starts=starts,
            log_odds={"paragraph": log_odds},
            thresholds=np.full(len(starts), 0.5),
            kept=kept,
            allowed=np.ones_like(kept),
            breaks=kept,
        )
        return decoder.decode(gaps, Sizes(gaps.text, starts), settings, prior)

    return run


OPENINGS = {"news": ["Meanwhile", "Yesterday"], "fiction": ["Suddenly", "Outside"]}
SUBJECTS = ["he", "she", "the clerk", "the miller", "the judge"]
PREDICATES = ["opened the gate", "read a long letter", "sold the mill", "walked to the harbour"]


def make_documents(n_documents, domain, seed):
    """Paragraphs of two to four sentences, which only their first word gives away."""
    rng = random.Random(seed)

    def sentence(openings):
        return f"{rng.choice(openings)} {rng.choice(SUBJECTS)} {rng.choice(PREDICATES)}."

    def paragraph():
        rest = [sentence(["Then", "But"]) for _ in range(rng.randint(1, 3))]
        return " ".join([sentence(OPENINGS[domain]), *rest])

    return [
        {"id": str(number), "paragraphs": [paragraph() for _ in range(4)]}
        for number in range(n_documents)
    ]


@pytest.fixture(scope="session")
def corpora(tmp_path_factory):
    """A folder with the corpora en-news and en-fiction."""
    root = tmp_path_factory.mktemp("corpora")
    for domain in OPENINGS:
        (root / f"en-{domain}").mkdir()
        for split, size in {"train": 12, "dev": 4, "test": 4}.items():
            documents = make_documents(size, domain, seed=split)
            srsly.write_jsonl(root / f"en-{domain}" / f"{split}.jsonl", documents)
    return root


@pytest.fixture
def run(capsys, tmp_path_factory, monkeypatch):
    """Runs `parabreak`, and returns its output, or its one line of error where it `fails`."""
    monkeypatch.setenv("PARABREAK_CACHE", str(tmp_path_factory.getbasetemp() / "study-cache"))

    def run_command(*args, fails=False):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            cli.main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert bool(stop.value.code) == fails, err
        assert not fails or err.count("\n") == 1
        return err if fails else out

    return run_command
