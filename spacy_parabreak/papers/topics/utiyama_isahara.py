"""Utiyama and Isahara (2001): the most probable segmentation under one word model a segment.

A segment of n_i terms costs the sum over its terms w of log((n_i + k) / (f_i(w) + 1)), where
f_i(w) counts w in the segment and k is the number of distinct terms in the text, plus a prior.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from .texts import LabelledText, Text, occurrences, sample

# Segments have a longest length, in sentences, so that time grows linearly with the text.
_LONGEST_TOPIC = 1000
_LONGEST_PARAGRAPH = 100
_FITTED_SENTENCES = 10_000
_MIN_SPREAD = 0.1
_PENALTY_RANGE = 32.0
_BISECTIONS = 12


@dataclass(frozen=True, kw_only=True)
class SegmentLengths:
    """A log-normal distribution over a paragraph's number of sentences."""

    mean: float
    spread: float
    penalty: float = 0.0
    """A further cost for each segment, which offsets the word models' taste in lengths."""

    def costs(self) -> NDArray[np.float64]:
        """The cost of a segment of 1, 2, ... sentences."""
        logs = np.log(np.arange(1, _LONGEST_PARAGRAPH + 1))
        costs = logs + ((logs - self.mean) / self.spread) ** 2 / 2
        return costs + np.logaddexp.reduce(-costs) + self.penalty


@dataclass(frozen=True)
class UtiyamaIsahara:
    prior: SegmentLengths | None = None
    """Without one, each segment costs its description length: the log of the text's length."""

    @classmethod
    def fit(cls, train: Sequence[LabelledText], *, length_prior: bool = True) -> "UtiyamaIsahara":
        """A segmenter whose segments of `train` are as long as its paragraphs, on average.

        Without the length prior there is nothing to learn.
        """
        if not length_prior:
            return cls()
        texts = sample(train, _FITTED_SENTENCES)
        if not texts:
            raise ParabreakError(
                "The length prior needs training text. Give a corpus that has some."
            )
        logs = np.log(np.concatenate([_lengths(breaks) for _, breaks in train if len(breaks)]))
        prior = SegmentLengths(mean=float(logs.mean()), spread=max(float(logs.std()), _MIN_SPREAD))
        n_paragraphs = sum(len(_lengths(breaks)) for _, breaks in texts)
        costs = [list(_word_costs(text, _LONGEST_PARAGRAPH)) for text, _ in texts]
        step = _PENALTY_RANGE / 2
        for _ in range(_BISECTIONS):
            priors = prior.costs()
            made = sum(_cheapest(each, priors, len(each)).sum() for each in costs)
            if made == n_paragraphs:
                break
            prior = replace(prior, penalty=prior.penalty + (step if made > n_paragraphs else -step))
            step /= 2
        return cls(prior)

    def segment(self, text: Text) -> NDArray[np.bool_]:
        """Whether each sentence starts a segment. The first does."""
        if self.prior is None:
            n_terms = sum(len(sentence) for sentence in text)
            priors = np.full(_LONGEST_TOPIC, np.log(max(n_terms, 2)))
        else:
            priors = self.prior.costs()
        return _cheapest(_word_costs(text, len(priors)), priors, len(text))


def _lengths(breaks: NDArray[np.bool_]) -> NDArray[np.int64]:
    return np.diff([0, *(np.flatnonzero(breaks[1:]) + 1), len(breaks)])


def _word_costs(text: Text, longest: int) -> Iterator[NDArray[np.float64]]:
    """For each sentence, what the terms cost in the segments of 1, 2, ... sentences from it on."""
    terms, sentences = occurrences(text)
    bounds = np.searchsorted(sentences, np.arange(len(text) + 1))
    frequencies = np.bincount(terms)
    n_distinct = max(len(frequencies), 1)
    n_earlier = np.empty_like(terms)
    n_earlier[np.argsort(terms, kind="stable")] = np.arange(len(terms)) - np.repeat(
        np.cumsum(frequencies) - frequencies, frequencies
    )
    # A term's f occurrences save f log(f + 1) in all, and `savings` is what each adds to that.
    counts = np.arange(frequencies.max(initial=0) + 1)
    savings = np.diff(counts * np.log1p(counts))
    n_before_segment = np.zeros_like(frequencies)
    for index in range(len(text)):
        start, ends = bounds[index], bounds[index + 1 : index + 1 + longest]
        reach = slice(start, ends[-1])
        saved = np.append(0, np.cumsum(savings[n_earlier[reach] - n_before_segment[terms[reach]]]))
        sizes = ends - start
        yield sizes * np.log(sizes + n_distinct) - saved[sizes]
        np.add.at(n_before_segment, terms[start : ends[0]], 1)


def _cheapest(
    word_costs: Iterable[NDArray[np.float64]], priors: NDArray[np.float64], n_sentences: int
) -> NDArray[np.bool_]:
    """The starts of the segments on the cheapest path through the text."""
    best = np.full(n_sentences + 1, np.inf)
    best[0] = 0
    origins = np.zeros(n_sentences + 1, dtype=np.int64)
    for start, costs in enumerate(word_costs):
        ends = slice(start + 1, start + 1 + len(costs))
        totals = best[start] + costs + priors[: len(costs)]
        origins[ends][totals < best[ends]] = start
        np.minimum(best[ends], totals, out=best[ends])
    starts = np.zeros(n_sentences, dtype=bool)
    end = n_sentences
    while end:
        end = origins[end]
        starts[end] = True
    return starts
