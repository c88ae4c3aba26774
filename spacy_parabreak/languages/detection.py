"""Guess a text's language from its script and from spaCy's lists of stop words.

On a text that is long enough for paragraphs, this is as accurate as the statistical identifiers,
which load slowly or install badly. benchmarks/detection.py compares them.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path

from ..errors import ParabreakError

DEFAULT = "en"
UNKNOWN = "xx"

# By the first word of a letter's Unicode name. The first language of each is the default.
_LANGUAGES_OF_SCRIPT = {
    "LATIN": "en de fr es it pt nl sv da nb fi pl cs sk sl hr hu ro tr id vi ca et lv lt is sq af "
    "eu ga la tl az",
    "GREEK": "el",
    "CYRILLIC": "ru uk bg sr mk",
    "ARABIC": "ar fa ur",
    "DEVANAGARI": "hi mr ne",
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
# Letters that tell a language from its closest neighbours.
_OWN_LETTERS = {"uk": "іїєґ", "pt": "ãõ", "es": "ñ¿¡", "cs": "řěů", "pl": "łąężś"}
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
_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8})*")
_NOT_A_WORD = re.compile(r"[\s\d!-&(-@\[-`{-~«»“”„‚‘…–—¿¡،؟।]+")
_SAMPLE_PARTS = 8
_PART_LENGTH = 500
_ENOUGH_WORDS = 30
_LEAST_STOP_WORD_SHARE = 0.12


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
    candidates = _LANGUAGES_OF_SCRIPT.get(script, expected or UNKNOWN).split()
    if len(candidates) == 1:
        return candidates[0]
    words = Counter(word for word in _NOT_A_WORD.split(sample) if len(word) > 1)
    index = _languages_of_stop_word(script)
    scores = dict.fromkeys(candidates, 0.0)
    hits: Counter[str] = Counter()
    for word, count in words.items():
        for lang in index.get(word, ()):
            # A word says less the more languages share it, and the more often it has been seen.
            scores[lang] += (count / len(index[word])) ** 0.5
            hits[lang] += count
    for lang in scores.keys() & _OWN_LETTERS.keys():
        scores[lang] += min(sum(map(sample.count, _OWN_LETTERS[lang])), 3) / 2
    favourite = expected if expected in scores else candidates[0]
    scores[favourite] = scores[favourite] * 1.2 + 0.75
    if "de" in scores:
        scores["de"] = scores["de"] * 1.2 + 0.3 + 0.5 * bool(re.search("[äöüß]", sample))
    best = max(scores, key=scores.__getitem__)
    is_unlisted = expected is not None and not any(
        expected in languages.split() for languages in _LANGUAGES_OF_SCRIPT.values()
    )
    if expected and is_unlisted and (best not in ("en", "de") or hits[best] <= words.total() / 4):
        return expected
    if len(words) >= _ENOUGH_WORDS and hits[best] < _LEAST_STOP_WORD_SHARE * words.total():
        return expected if expected in scores else UNKNOWN
    return best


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
def _languages_of_stop_word(script: str) -> dict[str, tuple[str, ...]]:
    index: dict[str, tuple[str, ...]] = {}
    for lang in _LANGUAGES_OF_SCRIPT[script].split():
        for word in _stop_words(lang):
            index[word] = (*index.get(word, ()), lang)
    return index


def _stop_words(lang: str) -> set[str]:
    """Loads the list alone: importing `spacy.lang.fr` would compile its whole tokenizer."""
    spacy = find_spec("spacy")
    assert spacy and spacy.origin
    path = Path(spacy.origin).parent / "lang" / lang / "stop_words.py"
    spec = spec_from_file_location(f"stop_words_{lang}", path)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.STOP_WORDS
