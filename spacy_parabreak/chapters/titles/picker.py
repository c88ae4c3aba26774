"""Choose among a chapter's phrases, so that no two chapters have the same title."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from ...text.words import count_words
from ..grammar import Class
from ..network import Floats, Integers
from ..sums import span_sums
from ..tokens import Tokens
from .phrases import FEWEST_WORDS, MOST_WORDS, find_phrases
from .weights import word_chances

# An author's title has about three telling words. A little more favours fuller phrases.
_USUAL_WORDS = 4.5
_RECURRING = 0.2
_USED_BEFORE = 0.3
_N_COMPARED, _MOST_TRIED = 6, 200
_LONGEST_CHARACTERS = 60


class Picker:
    def __init__(self, tokens: Tokens, edges: Integers) -> None:
        """`edges` are those of the chapters, in tokens."""
        self._tokens, self._edges = tokens, edges
        self._phrases = find_phrases(tokens)
        self._lows, self._highs = np.searchsorted(tokens.term_places, self._phrases[:2])
        self._terms = tokens.terms.tolist()
        self._taken: set[frozenset[str]] = set()
        self._used_terms: set[int] = set()
        # Words that recur together are a term, and not neighbours by chance.
        keys = span_sums(tokens.stems, self._lows, self._highs)
        _, kinds, counts = np.unique(keys, return_inverse=True, return_counts=True)
        self._recurs = np.log(np.minimum(counts[kinds], 4)) * (self._highs - self._lows > 1)

    def whole_title(self) -> str | None:
        """A phrase of the words that the text keeps coming back to."""
        tokens = self._tokens
        scores = self._scores(np.bincount(tokens.terms)[tokens.terms] * tokens.rarity)
        return self._take(self._texts(scores + _RECURRING * self._recurs, 0, len(scores)))

    def completed(self, titles: list[str]) -> list[str]:
        """With a title in place of each empty one. The chapter with the best phrase picks first."""
        self._taken.update(map(self._gist, titles))
        scores = self._scores(word_chances(self._tokens, self._edges))
        limits = np.searchsorted(self._phrases.starts, self._edges)
        best = {
            index: scores[limits[index] : limits[index + 1]].max(initial=-np.inf)
            for index, title in enumerate(titles)
            if not title
        }
        titles = list(titles)
        for index in sorted(best, key=lambda each: -best[each]):
            texts = chain(self._texts(scores, *limits[index : index + 2]), self._openings(index))
            titles[index] = self._take(texts) or self._numbered(index)
        return titles

    def _scores(self, chances: Floats) -> Floats:
        """The logarithm of the F1 that each phrase may expect against an author's title."""
        sizes = np.diff(self._tokens.words_before)[self._tokens.term_places]
        expected = span_sums(chances * sizes, self._lows, self._highs)
        expected /= span_sums(sizes, self._lows, self._highs) + _USUAL_WORDS
        return np.log(expected + 1e-9) + self._phrases.forms + _RECURRING * self._recurs

    def _texts(self, scores: Floats, first: int, limit: int) -> Iterator[str]:
        """The best first. Among the very best, words that other titles have count against one."""

        def terms(index: int) -> list[int]:
            return self._terms[self._lows[index] : self._highs[index]]

        def cost(index: int) -> float:
            used = terms(index)
            share = sum(map(self._used_terms.__contains__, used)) / max(len(used), 1)
            return _USED_BEFORE * share - scores[index]

        costs = -scores[first:limit]
        best = np.arange(len(costs))
        if len(costs) > _MOST_TRIED:
            best = costs.argpartition(_MOST_TRIED)[:_MOST_TRIED]
        ranked = (first + best[np.lexsort((best, costs[best]))]).tolist()
        ranked[:_N_COMPARED] = sorted(ranked[:_N_COMPARED], key=cost)
        for index in ranked:
            if text := self._text(self._phrases.starts[index], self._phrases.ends[index]):
                self._used_terms.update(terms(index))
                yield text

    def _text(self, start: int, end: int) -> str | None:
        """None if it repeats a word or ends in a possessive. A direct question keeps its mark."""
        tokens, classes = self._tokens, self._tokens.classes
        stems = tokens.entries["stem"][start:end][classes[start:end] <= Class.NUMBER]
        asks = classes[start] == Class.QUESTION and classes[start - 1] == Class.MARK
        text = tokens.text(start, end + (asks and tokens.text(end, end + 1) in ("?", "？")))
        is_whole = len(set(stems.tolist())) == len(stems) and not text.endswith(("'s", "’s"))
        return text if is_whole else None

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
            gist = self._gist(text)
            if gist not in self._taken and FEWEST_WORDS <= count_words(text) <= MOST_WORDS:
                self._taken.add(gist)
                return _capitalised(text)
        return None

    def _numbered(self, chapter: int) -> str:
        """For a chapter of one word or none, or that repeats another word for word."""
        text = next(self._openings(chapter), "")[:_LONGEST_CHARACTERS]
        if text and self._gist(text) not in self._taken:
            self._taken.add(self._gist(text))
            return _capitalised(text)
        text = " ".join(text.split()[: MOST_WORDS - 1])
        return _capitalised(f"{text} ({chapter + 1})" if text else str(chapter + 1))

    def _gist(self, title: str) -> frozenset[str]:
        """What is the same in "The ant colony" and "Ant colonies"."""
        words = set(title.casefold().rstrip("?").split()) - self._tokens.grammar.articles
        return frozenset(word.removesuffix("s")[:5] for word in words)


def _capitalised(text: str) -> str:
    """A name such as "iPhone" stays as it is."""
    return text[0].title() + text[1:] if text.split()[0].islower() else text
