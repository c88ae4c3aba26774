"""Choose among a chapter's phrases, so that no two chapters have the same title."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from ...text.words import count_words
from ..grammar import Class
from ..network import Floats, Integers
from ..tokens import Tokens
from .phrases import FEWEST_WORDS, MOST_WORDS, find_phrases, span_sums
from .weights import word_chances

# The words of an author's title, articles and the like aside.
_USUAL_WORDS = 3.0
_REPEATED = 0.15
_MOST_TRIED = 200


class Picker:
    def __init__(self, tokens: Tokens, edges: Integers) -> None:
        """`edges` are those of the chapters, in tokens."""
        self._tokens, self._edges = tokens, edges
        self._phrases = find_phrases(tokens)
        self._taken: set[frozenset[str]] = set()

    def completed(self, titles: list[str]) -> list[str]:
        """With a title in place of each empty one. The chapter with the best phrase picks first."""
        self._taken.update(map(_gist, titles))
        scores = self._scores(word_chances(self._tokens, self._edges), _REPEATED)
        limits = np.searchsorted(self._phrases.starts, self._edges)
        ranked = {
            index: limits[index] + np.argsort(-scores[limits[index] : limits[index + 1]])
            for index, title in enumerate(titles)
            if not title
        }
        titles = list(titles)
        for index in sorted(ranked, key=lambda each: -scores[ranked[each][:1]].sum()):
            texts = chain(self._texts(ranked[index]), self._openings(index))
            titles[index] = self._take(texts) or self._numbered(index)
        return titles

    def whole_title(self) -> str | None:
        """A phrase of words that the text comes back to in chapter after chapter."""
        tokens, lexicon = self._tokens, self._tokens.grammar.lexicon
        weights = np.bincount(tokens.terms)[tokens.terms].astype(float)
        if lexicon:
            weights *= lexicon.rarity[tokens.entries["row"][tokens.term_places]]
        return self._take(self._texts(np.argsort(-self._scores(weights, 2 * _REPEATED))))

    def _scores(self, chances: Floats, repeated: float) -> Floats:
        """The logarithm of the F1 that each phrase may expect against an author's title."""
        tokens, (starts, ends, forms) = self._tokens, self._phrases
        low, high = np.searchsorted(tokens.term_places, [starts, ends])
        sizes = np.diff(tokens.words_before)[tokens.term_places]
        expected = span_sums(chances * sizes, low, high)
        expected /= span_sums(sizes, low, high) + _USUAL_WORDS
        # Words that recur together are a term, and not neighbours by chance.
        keys = span_sums(tokens.stems, low, high)
        _, kinds, counts = np.unique(keys, return_inverse=True, return_counts=True)
        recurs = np.log(np.minimum(counts[kinds], 4)) * (high - low > 1)
        return np.log(expected + 1e-9) + forms + repeated * recurs

    def _texts(self, ranked: Integers) -> Iterator[str]:
        tokens = self._tokens
        for index in ranked[:_MOST_TRIED]:
            start, end = self._phrases.starts[index], self._phrases.ends[index]
            stems = tokens.entries["stem"][start:end][tokens.classes[start:end] <= Class.NUMBER]
            if len(set(stems.tolist())) == len(stems):
                asks = tokens.classes[start] == Class.QUESTION and tokens.text(end, end + 1) == "?"
                asks = asks and Class.AUXILIARY in tokens.classes[start + 1 : start + 3]
                yield tokens.text(start, end + int(asks))

    def _openings(self, chapter: int) -> Iterator[str]:
        """Where no phrase is found: the first words of a clause, and then those of the chapter."""
        tokens, (first, limit) = self._tokens, self._edges[chapter : chapter + 2]
        marks = first + np.flatnonzero(tokens.classes[first:limit] == Class.MARK)
        clauses = zip([first, *(marks + 1)], marks, strict=False)
        for start, end in chain(islice(clauses, _MOST_TRIED), [(first, limit)]):
            most = tokens.words_before[start] + MOST_WORDS
            end = min(end, np.searchsorted(tokens.words_before, most, side="right") - 1)
            if len(terms := np.flatnonzero(tokens.classes[start:end] <= Class.NUMBER)):
                yield tokens.text(start, start + terms[-1] + 1)

    def _take(self, texts: Iterator[str]) -> str | None:
        for text in texts:
            gist = _gist(text)
            if gist not in self._taken and FEWEST_WORDS <= count_words(text) <= MOST_WORDS:
                self._taken.add(gist)
                return _capitalised(text)
        return None

    def _numbered(self, chapter: int) -> str:
        """For a chapter of one word or none, or that repeats another word for word."""
        text = next(self._openings(chapter), "")[:60]
        if text and _gist(text) not in self._taken:
            self._taken.add(_gist(text))
            return _capitalised(text)
        return _capitalised(f"{text} ({chapter + 1})" if text else str(chapter + 1))


def _gist(title: str) -> frozenset[str]:
    """What is the same in "The ant colony" and "Ant colonies"."""
    words = title.casefold().rstrip("?").split()
    return frozenset([word.removesuffix("s")[:5] for word in words if len(word) > 3] or words)


def _capitalised(text: str) -> str:
    """A name such as "iPhone" stays as it is."""
    return text[0].title() + text[1:] if text.split()[0].islower() else text
