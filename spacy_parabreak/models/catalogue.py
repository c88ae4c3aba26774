"""The languages, domains and models that exist. Help texts, errors and recipes read them here."""

from collections.abc import Collection, Iterable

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


DEFAULT_MODEL = "accurate"
"""For `split`, `segment`, the command and LangChain, whose users hold a document."""

MODELS = ("fast", "accurate", "best")

FAST_FILES = dict.fromkeys(LANGUAGES, "fast-multilingual.zip") | {
    lang: f"fast-{lang}.zip" for lang in ("en", "de", NEUTRAL)
}
JOINS = {"accurate": "fast", "best": "accurate"}
"""Each of these models adds one scorer to another model."""

WORD_MODELS = dict.fromkeys(LANGUAGES, "multilingual-words.bin") | {
    lang: f"{lang}-words.bin" for lang in ("en", "de", "el")
}
"""For text without punctuation. They are installed with the fast models."""


def is_bundled(model: object) -> bool:
    return isinstance(model, str) and model in MODELS


def serving(model: str, lang: str) -> str:
    """The model that is used when this one is asked for."""
    return "accurate" if model == "best" and lang != "en" else model


def nearest_domain(domain: str, trained: Collection[str]) -> str | None:
    return next((each for each in (domain, *DOMAINS[domain]) if each in trained), None)


def listed(names: Iterable[str], form: str = "{}") -> str:
    """As in "a, b or c"."""
    *most, last = map(form.format, names)
    return f"{', '.join(most)} or {last}" if most else last
