"""Other ways in which the same documents might have reached a user."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..corpus.documents import Document

_RESTYLED, _JOINED, _SHORTENED, _MARKED_UP = 0.3, 0.06, 0.12, 0.08
_SHORT_PARAGRAPHS = (2, 6)
_MARKED_WORDS = 0.012
_JOINED_DOCUMENTS = 4

_QUOTE_STYLES = {
    "en": ('""', "“”", "“”", "''", "‘’"),
    "de": ("„“", "„“", "»«", "«»", '""'),
    "el": ("«»", '""', "“”"),
}
_COMMON_STYLES = ('""', "“”", "«»")
_DOUBLE_QUOTE = re.compile('["“”„«»]')
_PLAIN_WORD = re.compile(r"(?<!\S)[^\W\d_]{3,}(?=[\s,.]|$)")
_MARKUP = ("*{}*", "_{}_", "**{}**", "`{}`", "[{}](https://example.org/a)", "[{}][1]")
_DIALOGUE_DASH = re.compile(r"^[—―–-](?!-)")


def varied(documents: Sequence[Document], lang: str) -> Iterator[Document]:
    """Every document once: some with other quotes or with Markdown, some joined and some cut."""
    chance = random.Random(0)
    position = 0
    while position < len(documents):
        size = _JOINED_DOCUMENTS if chance.random() < _JOINED else 1
        run = documents[position : position + size]
        position += size
        paragraphs = tuple(paragraph for document in run for paragraph in document.paragraphs)
        if chance.random() < _RESTYLED:
            quotes = chance.choice(_QUOTE_STYLES.get(lang, _COMMON_STYLES))
            dash = chance.choice("—―–-")
            paragraphs = tuple(restyled(paragraph, quotes, dash) for paragraph in paragraphs)
        if chance.random() < _MARKED_UP:
            paragraphs = tuple(_marked_up(paragraph, chance) for paragraph in paragraphs)
        whole = replace(run[0], paragraphs=paragraphs, title=run[0].title if size == 1 else None)
        yield from _shortened(whole, chance) if chance.random() < _SHORTENED else [whole]


def _marked_up(paragraph: str, chance: random.Random) -> str:
    def word(match: re.Match[str]) -> str:
        is_marked = chance.random() < _MARKED_WORDS
        return chance.choice(_MARKUP).format(match[0]) if is_marked else match[0]

    return _PLAIN_WORD.sub(word, paragraph)


def _shortened(document: Document, chance: random.Random) -> Iterator[Document]:
    rest = document.paragraphs
    while rest:
        size = chance.randint(*_SHORT_PARAGRAPHS)
        yield replace(document, paragraphs=rest[:size])
        rest = rest[size:]


def restyled(paragraph: str, quotes: str, dash: str) -> str:
    def mark(match: re.Match[str]) -> str:
        before = paragraph[match.start() - 1 : match.start()]
        after = paragraph[match.end() : match.end() + 1]
        opens = not before.strip() or (before in "([—–-" and after.isalnum())
        return quotes[0] if opens and after.strip() else quotes[1]

    return _DIALOGUE_DASH.sub(dash, _DOUBLE_QUOTE.sub(mark, paragraph))
