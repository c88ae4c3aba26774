"""What is known about the start of each paragraph, as rows for a network."""

import numpy as np

from ..decoding.gaps import Gaps
from ..text.running import running_mean
from .cohesion import cohesion_columns
from .grammar import Class, is_any, word_key
from .network import Floats, as_rows
from .sums import centred, shifted, span_sums, totals, window_means
from .tokens import Tokens

_QUESTION_MARKS = [word_key(mark) for mark in "?？؟"]
_COLONS = [word_key(mark) for mark in ":："]
_MOST_LOG_ODDS = 6
_TURN_REACHES = np.array([[-300], [-80], [80], [300]])


def plain_rows(tokens: Tokens, gaps: Gaps) -> Floats:
    columns = [*_layout(tokens, gaps), *_style(tokens), *cohesion_columns(tokens)]
    columns += _paragraph_odds(gaps)
    return as_rows(columns, len(tokens.paragraph_edges) - 1)


def cue_rows(scores: Floats) -> Floats:
    total = scores.sum(axis=1)
    around = [shifted(total, step) for step in (-2, -1, 1, 2)]
    columns = [*scores.T, *around, total - running_mean(total, 10), total.std(), total.any()]
    return as_rows(columns, len(total))


def encoder_rows(plain: Floats, gaps: Gaps) -> Floats:
    """`plain` has the log-odds that were found without the encoder. NaN where that did not read."""
    chapter = gaps.log_odds["chapter"].clip(-2 * _MOST_LOG_ODDS, _MOST_LOG_ODDS)
    chances = np.exp(np.nan_to_num(chapter, nan=-np.inf))
    chances[0] = 0
    columns = [
        chapter,
        np.log(shifted(chances, -1) + shifted(chances, 1) + 1e-4),
        np.log(running_mean(chances, 20) + 1e-4),
        gaps.log_odds["paragraph"].clip(-_MOST_LOG_ODDS, _MOST_LOG_ODDS),
    ]
    return as_rows([plain, *(each[gaps.breaks] for each in columns)], len(plain))


def _paragraph_odds(gaps: Gaps) -> list[Floats]:
    """The log-odds of each paragraph, beside those of the sentences around it."""
    rows = np.flatnonzero(gaps.breaks)
    values = gaps.log_odds["paragraph"].clip(-2 * _MOST_LOG_ODDS, _MOST_LOG_ODDS)
    values[0] = np.median(values)
    here = values[rows]
    columns = [here, here - running_mean(values, 30)[rows], here.mean(), here.std()]
    columns += [shifted(values, step)[rows] for step in (-2, -1, 1, 2)]
    columns += [shifted(here, step) for step in (-1, 1)]
    sums = totals(np.exp(values))
    for reach in (6, 20):
        before = sums[rows] - sums.take(rows - reach, mode="clip")
        after = sums.take(rows + reach + 1, mode="clip") - sums[rows + 1]
        columns += [np.log(before + 1e-3), np.log(after + 1e-3)]
    return columns


def _layout(tokens: Tokens, gaps: Gaps) -> list[Floats]:
    edges, sentences = tokens.paragraph_edges, tokens.sentence_edges
    words = tokens.words_before[edges]
    lengths = np.log1p(np.diff(words))
    kept = gaps.kept[gaps.breaks].astype(float)
    first_ends = sentences[tokens.first_sentences[:-1] + 1]
    last_starts = sentences[np.maximum(tokens.first_sentences[:-1] - 1, 0)]
    # The breaks that the text has are mostly changes of speaker.
    turn_edges = np.append(words[:-1][kept > 0], words[-1])
    turns = np.log1p(np.diff(turn_edges)).clip(max=7)
    turn = np.cumsum(kept).astype(int) - 1
    keys = tokens.entries["key"]
    reached = np.searchsorted(words[:-1], words[:-1] + _TURN_REACHES)
    return [
        np.log1p(words[:-1]).clip(max=7),
        np.log1p(words[-1] - words[:-1]).clip(max=7),
        words[:-1] / (words[-1] + 1),
        np.log1p(min(words[-1], 12_000)),
        lengths,
        *(shifted(lengths, step) for step in (-1, 1)),
        running_mean(lengths, 8),
        np.log1p(first_ends - edges[:-1]),
        np.log1p(edges[:-1] - last_starts),
        kept,
        *(shifted(kept, step) for step in (-1, 1)),
        running_mean(kept, 10),
        kept[1:].sum() / len(kept),
        turns[turn],
        *(shifted(turns, step)[turn] for step in (-2, -1, 1)),
        np.log1p(words[:-1] - turn_edges[turn]).clip(max=7),
        is_any(keys.take(first_ends - 2, mode="clip"), *_QUESTION_MARKS),
        is_any(keys.take(edges[1:] - 2, mode="clip"), *_QUESTION_MARKS),
        is_any(keys.take(edges[:-1] - 2, mode="clip"), *_QUESTION_MARKS),
        is_any(keys.take(edges[:-1] - 2, mode="clip"), *_COLONS),
        *np.log1p(np.abs(totals(kept)[reached] - totals(kept)[:-1])),
    ]


def _style(tokens: Tokens) -> list[Floats | float]:
    """The kinds of words in the first sentence and on either side, and in the whole text."""
    starts, classes = tokens.paragraph_edges[:-1], tokens.classes
    ends = tokens.sentence_edges[tokens.first_sentences[:-1] + 1]
    is_personal = classes == Class.PRONOUN
    columns = [
        span_sums(flags, starts, ends) / (ends - starts + 1)
        for flags in (tokens.entries["is_capital"], classes <= Class.NAME, is_personal)
    ]
    for each in (Class.PRONOUN, Class.OTHER, Class.NAME, Class.NUMBER, Class.MARK):
        columns += [*10 * window_means(centred(classes == each), starts, (-200, -50, 50, 200))]
    whole = [is_personal.mean(), tokens.grammar.lexicon is not None]
    return [*columns, *whole, tokens.entries["is_unspaced"].mean()]
