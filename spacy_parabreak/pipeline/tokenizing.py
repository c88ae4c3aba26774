"""Tokenizers for any language, which need no further package and start a token at every gap."""

from typing import Any

import spacy
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, registry

from ..languages.detection import UNKNOWN
from ..sentences.token_rules import BETWEEN_MARKS, GLUED_SENTENCE

# spaCy's own tokenizers for these need another package, or miss a full stop with no space after it.
_FALLBACK_LANGUAGES = {"ja", "ko", "th", "vi", "zh", "hi", "mr", "ne", "bn", "sa"}
_STANDS_ALONE = "[।॥\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U000323af]"
_COMBINING = "[\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_FALLBACK_INFIX = rf"(?:(?<={_STANDS_ALONE}|{_COMBINING})|(?={_STANDS_ALONE}))(?!{_COMBINING})"
# With spaCy's 10,000, most words of a long text are matched against the rules anew each time.
_CACHED_WORDS = 200_000
_RULE_BASED = "spacy.Tokenizer.v1"


def blank_pipeline(lang: str) -> Language:
    """A tokenizer for any language code."""
    is_fallback = lang in _FALLBACK_LANGUAGES
    config = {"nlp": {"tokenizer": {"@tokenizers": _RULE_BASED}}} if is_fallback else {}
    try:
        nlp = spacy.blank(lang, config=config)
    except ImportError:
        nlp, is_fallback = spacy.blank(UNKNOWN), True
    _add_rules(nlp.tokenizer, nlp, is_fallback=is_fallback)
    return nlp


def make_tokenizer(nlp: Language) -> Tokenizer:
    """That of `blank_pipeline`, for a pipeline that a config describes."""
    tokenizer = registry.tokenizers.get(_RULE_BASED)()(nlp)
    _add_rules(tokenizer, nlp, is_fallback=nlp.lang in _FALLBACK_LANGUAGES)
    return tokenizer


def _add_rules(tokenizer: Any, nlp: Language, *, is_fallback: bool) -> None:
    """Rules, unlike code, are saved with it. The fallback makes a token of each ideograph."""
    added = [_FALLBACK_INFIX, BETWEEN_MARKS] if is_fallback else []
    infixes = [*(nlp.Defaults.infixes or ()), *added, GLUED_SENTENCE]
    if is_fallback:
        tokenizer.url_match = None  # with no space to end it, an address would swallow the sentence
    tokenizer.infix_finditer = compile_infix_regex(infixes).finditer
    tokenizer.max_cache_size = _CACHED_WORDS
