"""Tell a text's language from its script or, where several share that, with py3langid.

benchmarks/detection.py compares the identifiers.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from typing import Any

from ..errors import ParabreakError

DEFAULT = "en"
UNKNOWN = "xx"

# The scripts that one language has nearly to itself, by the first word of a letter's Unicode name.
_LANGUAGE_OF_SCRIPT = {
    "GREEK": "el",
    "CJK": "zh",
    "HIRAGANA": "ja",
    "KATAKANA": "ja",
    "HANGUL": "ko",
    "THAI": "th",
    "HEBREW": "he",
    "BENGALI": "bn",
    "TAMIL": "ta",
    "TELUGU": "te",
    "KANNADA": "kn",
    "MALAYALAM": "ml",
    "GUJARATI": "gu",
    "SINHALA": "si",
    "ARMENIAN": "hy",
    "GEORGIAN": "ka",
    "ETHIOPIC": "am",
    "TIBETAN": "bo",
    "KHMER": "km",
    "LAO": "lo",
    "MYANMAR": "my",
}
# One character of these says as much as several letters.
_DENSE_SCRIPTS = {"CJK": 3, "HIRAGANA": 2, "KATAKANA": 2, "HANGUL": 2}
_ALIASES = {
    **dict.fromkeys(["english", "eng"], "en"),
    **dict.fromkeys(["german", "deu", "ger"], "de"),
    **dict.fromkeys(["greek", "ell", "gre"], "el"),
    **dict.fromkeys(["spanish", "spa"], "es"),
    **dict.fromkeys(["french", "fra", "fre"], "fr"),
    **dict.fromkeys(["portuguese", "por"], "pt"),
    **dict.fromkeys(["italian", "ita"], "it"),
    **dict.fromkeys(["dutch", "nld", "dut"], "nl"),
    **dict.fromkeys(["polish", "pol"], "pl"),
    **dict.fromkeys(["russian", "rus"], "ru"),
    **dict.fromkeys(["ukrainian", "ukr"], "uk"),
    **dict.fromkeys(["swedish", "swe"], "sv"),
    **dict.fromkeys(["czech", "ces", "cze"], "cs"),
    **dict.fromkeys(["chinese", "zho", "chi", "cmn"], "zh"),
    **dict.fromkeys(["japanese", "jpn"], "ja"),
    **dict.fromkeys(["korean", "kor"], "ko"),
    "no": "nb",
}
# The identifier's labels for varieties that are written much as the standard is.
_STANDARDS = {"ary": "ar", "arz": "ar", "pcm": "en", "no": "nb", "wuu": "zh", "yue": "zh"}
# How many times likelier a language is than the others, before a word is read.
_COMMON = "de es fr it nl pl pt ru sv cs uk ar hi"
_PRIORS = {DEFAULT: 8.0, **dict.fromkeys(_COMMON.split(), 3.0)}
_EXPECTED_PRIOR = 20.0
# Plain English needs no identifier, which takes half a second and 90 MB to load.
_ENGLISH_WORD = re.compile("the|and|of|that|with|this|you|which|have|it|they|what|would")
_ENGLISH_SHARE = 0.12
_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8})*")
_SAMPLE_PARTS = 8
_PART_LENGTH = 500
_NO_LANGUAGE = "zxx"
_ENOUGH_WORDS = 8
_LEAST_CHANCE = 0.5
_CLEAR_LEAD = 3


def language_code(name: object) -> str | None:
    """`de` for `de`, `DE`, `de-AT` or `German`; None for what is not a language code."""
    if not isinstance(name, str):
        return None
    name = name.strip().lower()
    code = match[1] if (match := _CODE.fullmatch(name)) else None
    return _ALIASES.get(code or name, code)


def checked_language_code(lang: object) -> str:
    if code := language_code(lang):
        return code
    raise ParabreakError(f"lang must be a language code such as 'en', 'de' or 'el', not {lang!r}.")


def detect_language(text: str, expected: str | None = None) -> str:
    """The language of `text`. `expected`, which a file may state wrongly, settles close calls."""
    sample = unicodedata.normalize("NFC", _sample(text)).lower().replace("’", "'")
    script = _main_script(sample)
    if script is None:
        return expected or DEFAULT
    if script in _LANGUAGE_OF_SCRIPT:
        return _LANGUAGE_OF_SCRIPT[script]
    words = sample.split()
    english = list(filter(_ENGLISH_WORD.fullmatch, words))
    if len(set(english)) > 2 and len(english) > _ENGLISH_SHARE * len(words):
        return "en"
    chances: Counter[str] = Counter()
    for label, chance in _identifier().rank(sample):
        chances[_STANDARDS.get(label, label)] += chance
    priors = _PRIORS | ({expected: _EXPECTED_PRIOR} if expected else {})
    weighed = {lang: chance * priors.get(lang, 1.0) for lang, chance in chances.items()}
    best = max(weighed, key=weighed.__getitem__)
    if expected and expected not in chances and best != DEFAULT:
        return expected
    # The rarest labels, which have three letters, attract the languages that it lacks.
    if len(best) == 2 and weighed[best] >= _LEAST_CHANCE * sum(weighed.values()):
        return best
    if len(set(words)) >= _ENOUGH_WORDS and best != _NO_LANGUAGE:
        return expected or UNKNOWN
    is_hinted = best in priors and (
        not sample.isascii() or weighed[best] > _CLEAR_LEAD * weighed[DEFAULT]
    )
    return expected or (best if is_hinted else DEFAULT)


def _sample(text: str) -> str:
    """Pieces from all over the text, since its start may be a title page in another language."""
    if len(text) <= _SAMPLE_PARTS * _PART_LENGTH:
        return text
    step = len(text) // _SAMPLE_PARTS
    starts = (re.compile(r"\S").search(text, part * step) for part in range(_SAMPLE_PARTS))
    return " ".join(text[at.start() : at.start() + _PART_LENGTH] for at in starts if at)


def _main_script(sample: str) -> str | None:
    scripts: Counter[str] = Counter()
    for char, count in Counter(sample).items():
        if char.isalpha():
            script = unicodedata.name(char, "").partition(" ")[0]
            scripts[script] += count * _DENSE_SCRIPTS.get(script, 1)
    if scripts["HIRAGANA"] + scripts["KATAKANA"] > scripts["CJK"] / 20:
        scripts["HIRAGANA"] += scripts.pop("CJK", 0) + scripts.pop("KATAKANA", 0)
    return scripts.most_common(1)[0][0] if scripts else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
