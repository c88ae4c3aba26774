"""Between an utterance's tokens and its text."""

from collections.abc import Iterator

from ..segments import find_words, joiner
from .shape import Token


def spelled(tokens: list[Token]) -> str:
    """The text, for an utterance that has only tokens."""
    if any(token.text != token.text.strip() for token in tokens):
        return "".join(token.text for token in tokens)  # they bring their own spaces
    parts: list[str] = []
    is_attached = True
    for token in tokens:
        if token.text:
            if not is_attached and token.attaches_to not in ("previous", "both"):
                parts.append(joiner(parts[-1][-1], token.text[0]))
            parts.append(token.text)
            is_attached = token.attaches_to in ("next", "both")
    return "".join(parts)


def located(tokens: list[Token], text: str) -> Iterator[tuple[int, Token]]:
    """The words that are found in the text, each with its offset."""
    words = [token for token in tokens if token.attaches_to is None]
    for index, start, _ in find_words([word.text for word in words], text):
        yield start, words[index]
