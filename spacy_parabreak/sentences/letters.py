"""In a letter that has lost its line ends, the greeting, sign-off and postscripts stand alone."""

import re

from ..languages import LanguageData
from ..languages.letters import POSTSCRIPT, Letters
from .clues import Clues, word_before

_LONGEST_CLOSE = 1500
_LONGEST_SIGNATURE = 25
_AFTER_SENTENCE = re.compile(r"[.!?…)][\"”’»]?\s+(?=\w)")
_SIGNED = re.compile(r"[,!.]?\s+(?=\S)|[,!.]?\s*$")
_SPACE = re.compile(r"\s*")
_SENTENCE_END = re.compile(r"\s[^\W\dA-ZÀ-Þ]{2,}[.!?](?:\s|$)")


def letter_breaks(text: str, language: LanguageData) -> list[int]:
    """The offsets at which a paragraph must start. Other texts than letters have none."""
    body = _after_greeting(text, language)
    low = max(len(text) - _LONGEST_CLOSE, body or 0)
    postscripts = [match.start() for match in POSTSCRIPT.finditer(text, max(low, 1))]
    end = postscripts[0] if postscripts else len(text)
    sign_off = _sign_off(text, language, low, end, is_greeted=body is not None)
    if sign_off is None:
        # "P.S." may also be a school or someone's initials.
        postscripts = [at for at in postscripts if body and word_before(text, at)[-1:] in ".!?"]
        # A speech opens with a greeting too, and goes on in the same sentence.
        if body and not postscripts and not _opens_sentence(text, body, language):
            return []
    return [at for at in (body, sign_off, *postscripts) if at]


def _after_greeting(text: str, language: LanguageData) -> int | None:
    start = _SPACE.match(text).end()  # type: ignore[union-attr]
    greeting = language.view(Letters).greeting.match(text, start)
    if not greeting or text[start].islower():
        return None
    body = _SPACE.match(text, greeting.end()).end()  # type: ignore[union-attr]
    return body if greeting.end() < body < len(text) else None


def _opens_sentence(text: str, start: int, language: LanguageData) -> bool:
    """Whether a comma or colon has a capital after it that no name explains."""
    word = text[start : start + 24].split()[0].rstrip(",")
    is_common = word.lower() in language.view(Clues).function_words or f" {word.lower()} " in text
    is_common = is_common or language.view(Letters).casual_sign_off.match(word) is not None
    return word.istitle() and word != "I" and is_common and word_before(text, start)[-1] != "!"


def _sign_off(
    text: str, language: LanguageData, low: int, end: int, *, is_greeted: bool
) -> int | None:
    letters = language.view(Letters)
    for gap in reversed(list(_AFTER_SENTENCE.finditer(text, low, end))):
        start = gap.end()
        if letters.formula.match(text, start):
            return start
        found = letters.sign_off.match(text, start)
        if not found and is_greeted:
            found = letters.casual_sign_off.match(text, start)
            if found and not any(map(str.isalpha, text[found.end() : end])):
                continue  # With no name after it, it closes a speech.
        if found and _is_signature(text[found.end() : end]):
            return start
    return None


def _is_signature(rest: str) -> bool:
    """Whether what follows a sign-off's words is a name and an address, or nothing."""
    if not (gap := _SIGNED.match(rest)):
        return False
    name = rest[gap.end() :]
    if name[:1].islower() or len(name.split()) > _LONGEST_SIGNATURE:
        return False
    return not _SENTENCE_END.search(name)
