"""A text's words and marks as arrays, made once for both chapters and titles."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import islice, pairwise

import numpy as np

from ..languages import LanguageData
from ..scoring.calibration import sigmoid
from ..text.outline import Outline
from .grammar import SENTENCE_END, Class, Grammar, is_any, word_key
from .network import Floats, Integers
from .sums import totals

_FEWEST_CAPITALS = 0.05
_UNKNOWN_DOUBT = 0.15


class Tokens:
    """`SENTENCE_END` is a token after each sentence, so that no phrase runs on without marks.

    `doubts` has the chance that a token is not what `classes` says, but a verb or part of a word.
    """

    def __init__(self, paragraphs: Sequence[Sequence[str]], language: LanguageData) -> None:
        """Each paragraph is given as its sentences, of which it has at least one."""
        self.lang = language.lang
        self.grammar = language.view(Grammar)
        self._sentences = [each for sentences in paragraphs for each in sentences]
        self.entries = self.grammar.entries(self._sentences)
        ends = np.flatnonzero(self.entries["key"] == word_key(SENTENCE_END))
        self.sentence_edges = np.append(0, ends + 1)
        self.first_sentences = np.cumsum([0, *map(len, paragraphs)])
        self.paragraph_edges = self.sentence_edges[self.first_sentences]
        self.classes, self.doubts = self._tagged() if self.grammar.lexicon else self._guessed()
        sizes = np.where(self.entries["is_unspaced"], self.entries["length"] / 2, 1.0)
        self.words_before = totals(sizes * (self.classes != Class.MARK))

    @classmethod
    def of(cls, outline: Outline, language: LanguageData) -> "Tokens":
        text, starts = outline.text, list(outline.sentences)
        paragraphs = []
        for each in outline:
            low, high = bisect_right(starts, each.start_char), bisect_left(starts, each.end_char)
            edges = pairwise([each.start_char, *starts[low:high], each.end_char])
            is_read = each.kind != "code"
            paragraphs.append([text[start:end] for start, end in edges] if is_read else [""])
        return cls(paragraphs, language)

    def __len__(self) -> int:
        return len(self.entries)

    def text(self, start: int, end: int) -> str:
        """On one line, and no further than the end of the sentence."""
        index = self.sentence_edges.searchsorted(start, side="right") - 1
        sentence, first = self._sentences[index], self.sentence_edges[index]
        found = list(islice(self.grammar.tokens.finditer(sentence), start - first, end - first))
        return " ".join(sentence[found[0].start() : found[-1].end()].split()) if found else ""

    @cached_property
    def term_places(self) -> Integers:
        """The tokens that say what the text is about."""
        return np.flatnonzero((self.classes <= Class.NUMBER) & ~self.entries["is_vague"])

    @cached_property
    def terms(self) -> Integers:
        """The `stems`, numbered from 0."""
        return np.unique(self.stems, return_inverse=True)[1]

    @cached_property
    def stems(self) -> Integers:
        """For each of `term_places`, a key that all forms of its word share."""
        stems = self.entries["stem"].astype(np.int64)
        # One Han character says little, so it counts together with a neighbour.
        is_single = self.entries["is_unspaced"] & (self.entries["length"] == 1)
        is_single &= self.classes == Class.NOUN
        pairs = np.flatnonzero(is_single[:-1] & is_single[1:])
        stems[pairs + 1] = stems[pairs] = (stems[pairs] << 8) ^ stems[pairs + 1]
        return stems[self.term_places]

    @cached_property
    def rarity(self) -> Floats:
        """For each of `term_places`. It is about 1, and just that without a lexicon."""
        if lexicon := self.grammar.lexicon:
            return lexicon.rarity[self.entries["row"][self.term_places]] / 10
        return np.ones(len(self.term_places))

    def _tagged(self) -> tuple[Integers, Floats]:
        entries, lexicon = self.entries, self.grammar.lexicon
        assert lexicon is not None
        rows = entries["row"].astype(np.intp)
        is_open = ~entries["is_listed"] & (entries["word_class"] != Class.MARK)
        classes = np.where(is_open, lexicon.likeliest[rows], entries["word_class"])
        places = np.flatnonzero(is_open & lexicon.is_ambiguous[rows])
        scores = lexicon.network(lexicon.contexts(rows, entries["is_capital"], places))
        classes[places] = best = scores.argmax(axis=1)
        rivals = np.where(best == Class.VERB, scores[:, Class.NOUN], scores[:, Class.VERB])
        doubts = np.zeros(len(classes))
        doubts[places] = sigmoid(rivals - scores[np.arange(len(best)), best])
        return classes, doubts

    def _guessed(self) -> tuple[Integers, Floats]:
        entries = self.entries
        classes, is_capital = entries["word_class"].copy(), entries["is_capital"]
        is_inner_capital = is_capital.copy()
        is_inner_capital[self.sentence_edges[:-1]] = False
        if self.grammar.has_capital_nouns and is_inner_capital.mean() > _FEWEST_CAPITALS:
            is_small = (classes == Class.NOUN) & ~is_capital
            classes[is_small] = Class.VERB
            is_inside = is_any(np.roll(classes, 1), Class.ARTICLE, Class.DETERMINER, Class.OF)
            classes[is_small & is_inside & np.roll(is_capital, -1)] = Class.ADJECTIVE
        else:
            classes[is_inner_capital & ~entries["is_listed"] & (classes <= Class.VERB)] = Class.NAME
        is_noun = classes == Class.NOUN
        doubts = _UNKNOWN_DOUBT * (is_noun & np.roll(is_noun, 1) & ~entries["is_unspaced"])
        # A listed Han character may well be half of a word that is not listed.
        is_han = entries["is_unspaced"] & (entries["length"] == 1) & (classes != Class.MARK)
        is_cut = is_han & entries["is_listed"] & (classes != Class.OF) & (classes != Class.AND)
        doubts += _UNKNOWN_DOUBT * is_han * (np.roll(is_cut, 1) | np.roll(is_cut, -1))
        doubts[is_han & is_noun & ~np.roll(is_noun, 1) & ~np.roll(is_noun, -1)] = 0.5
        return classes, doubts
