"""The languages, domains and models that exist. Help texts, errors and recipes read them here."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

LANGUAGES = {
    "en": "English", "de": "German", "el": "Greek", "es": "Spanish", "fr": "French",
    "pt": "Portuguese", "it": "Italian", "nl": "Dutch", "pl": "Polish", "ru": "Russian",
    "uk": "Ukrainian", "sv": "Swedish", "cs": "Czech", "zh": "Chinese", "ja": "Japanese",
    "ko": "Korean",
}  # fmt: skip
NEUTRAL = "xx"

DOMAINS = {
    "fiction": (),
    "news": (),
    "parliament": ("speech",),
    "wiki": ("news",),
    "biography": ("wiki", "news"),
    "speech": ("parliament",),
    "essay": ("blog",),
    "blog": ("essay",),
    "forum": ("blog",),
    "guide": ("blog",),
    "textbook": ("wiki",),
    "science": ("wiki",),
    "legal": ("wiki",),
}
"""Each label, and those that stand in for it, nearest first, where a model has not learnt it."""

CORPUS_LABELS = {"talk": "speech", "press": "news", "story": "fiction"}
"""The label under which a kind of corpus is learnt, where that is not its own name."""

TIMED_DOMAIN = "speech"


@dataclass(frozen=True, kw_only=True)
class BundledModel:
    files: Mapping[str, str]
    """The file of weights for each language."""
    package: str = "spacy_parabreak.models.weights"
    """Where those files are installed."""
    modules: tuple[str, ...] = ()
    """What it needs beyond the plain install."""
    install: str = "."
    """What `pip install` takes, in a checkout, to bring all that."""
    fallback: str | None = None
    """The model for any other language."""


DEFAULT_MODEL = "fast"
"""For `split`, `segment`, the command and LangChain, whose users hold a document."""

MODELS = {
    "fast": BundledModel(
        files=dict.fromkeys(LANGUAGES, "fast-multilingual.zip")
        | {lang: f"fast-{lang}.zip" for lang in ("en", "de", NEUTRAL)}
    ),
    "accurate": BundledModel(
        files=dict.fromkeys(LANGUAGES, "multilingual.msgpack") | {"en": "en.msgpack"},
        package="spacy_parabreak_accurate",
        modules=("onnxruntime", "onnx", "tokenizers"),
        install="'.[accurate]' ./assets/accurate",
        fallback="fast",
    ),
    "best": BundledModel(
        files={"en": "best-en.msgpack"},
        modules=("torch", "transformers"),
        install="'.[best]' ./assets/accurate",
        fallback="accurate",
    ),
}

WORD_MODELS = dict.fromkeys(LANGUAGES, "multilingual-words.bin") | {
    lang: f"{lang}-words.bin" for lang in ("en", "de", "el")
}
"""For text without punctuation. They are installed with the fast models."""

ENCODERS = {
    "en.msgpack": "sentence-transformers/all-MiniLM-L12-v2",
    "multilingual.msgpack": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
}
"""The pretrained model behind each file that has one."""


def is_bundled(model: object) -> bool:
    return isinstance(model, str) and model in MODELS


def serving(model: str, lang: str) -> tuple[str, str]:
    """The model and the language whose weights are used when these are asked for."""
    entry = MODELS[model]
    if lang in entry.files:
        return model, lang
    return serving(entry.fallback, lang) if entry.fallback else (model, NEUTRAL)


def nearest_domain(domain: str, trained: Collection[str]) -> str | None:
    return next((each for each in (domain, *DOMAINS[domain]) if each in trained), None)


def listed(names: Iterable[str], form: str = "{}") -> str:
    """As in "a, b or c"."""
    *most, last = map(form.format, names)
    return f"{', '.join(most)} or {last}" if most else last
