"""A text's words and marks as arrays, made once for both chapters and titles."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from ..languages import LanguageData
from ..text.outline import Outline
from .grammar import ENTRY, Class, Grammar, word_key
from .network import Integers

_UNREAD_KINDS = ("code", "table")
SENTENCE_END = "\n"


class Tokens:
    """`SENTENCE_END` is a token after each sentence, so that no phrase runs on without marks."""

    def __init__(self, paragraphs: Sequence[Sequence[str]], language: LanguageData) -> None:
        """Each paragraph is given as its sentences, of which it has at least one."""
        self.lang = language.lang
        self.grammar = language.view(Grammar)
        lines = [each.replace(SENTENCE_END, " ") for sentences in paragraphs for each in sentences]
        self._parts = self.grammar.tokens.split(SENTENCE_END.join([*lines, ""]))
        self.entries = np.frombuffer(b"".join(map(self.grammar.entry, self._parts[1::2])), ENTRY)
        ends = np.flatnonzero(self.entries["key"] == word_key(SENTENCE_END))
        self.sentence_edges = np.append(0, ends + 1)
        self.first_sentences = np.cumsum([0, *map(len, paragraphs)])
        self.paragraph_edges = self.sentence_edges[self.first_sentences]
        self.classes = self._classes()
        sizes = np.where(self.entries["is_unspaced"], self.entries["length"] / 2, 1.0)
        self.words_before = np.append(0, np.cumsum(sizes * (self.classes != Class.MARK)))

    @classmethod
    def of(cls, outline: Outline, language: LanguageData) -> "Tokens":
        text, starts = outline.text, list(outline.sentences)
        paragraphs = []
        for each in outline:
            low, high = bisect_right(starts, each.start_char), bisect_left(starts, each.end_char)
            edges = pairwise([each.start_char, *starts[low:high], each.end_char])
            is_read = each.kind not in _UNREAD_KINDS
            paragraphs.append([text[start:end] for start, end in edges] if is_read else [""])
        return cls(paragraphs, language)

    def __len__(self) -> int:
        return len(self.entries)

    def text(self, start: int, end: int) -> str:
        return " ".join("".join(self._parts[2 * start + 1 : 2 * end]).split())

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

    def _classes(self) -> Integers:
        entries, lexicon = self.entries, self.grammar.lexicon
        classes, is_capital = entries["word_class"].copy(), entries["is_capital"]
        if lexicon:
            is_open = ~entries["is_listed"] & (classes != Class.MARK)
            return np.where(is_open, lexicon.classes(entries["row"], is_capital), classes)
        is_inner_capital = is_capital.copy()
        is_inner_capital[self.sentence_edges[:-1]] = False
        if not self.grammar.has_capital_nouns:
            is_guess = ~entries["is_listed"] & (classes <= Class.VERB)
            classes[is_inner_capital & is_guess] = Class.NAME
        elif is_inner_capital.mean() > 0.05:
            classes[(classes == Class.NOUN) & ~is_capital] = Class.VERB
        return classes
