"""What is known about the start of each paragraph, as rows for a network."""

import numpy as np

from ..decoding.gaps import Gaps
from ..text.running import running_mean
from .cohesion import cohesion_columns
from .grammar import Class, word_key
from .network import Floats, Integers, as_rows
from .tokens import Tokens

_QUESTION_MARKS = [word_key(mark) for mark in "?？؟"]
_COLONS = [word_key(mark) for mark in ":："]
_MOST_LOG_ODDS = 6


def plain_rows(tokens: Tokens, gaps: Gaps) -> Floats:
    columns = [*_layout(tokens, gaps), *cohesion_columns(tokens)]
    columns += standing(gaps.log_odds["paragraph"], gaps)
    return as_rows(columns, len(tokens.paragraph_edges) - 1)


def cue_rows(scores: Floats) -> Floats:
    total = scores.sum(axis=1)
    around = [_shifted(total, step) for step in (-2, -1, 1, 2)]
    columns = [*scores.T, *around, total - running_mean(total, 10), total.std(), total.any()]
    return as_rows(columns, len(total))


def encoder_rows(plain: Floats, gaps: Gaps) -> Floats:
    """`plain` has the log-odds that were found without the encoder."""
    kept = gaps.kept[gaps.breaks]
    columns = [plain, plain - running_mean(plain, 10), kept[1:].sum() / len(kept)]
    return as_rows([*columns, *standing(gaps.log_odds["chapter"], gaps)], len(plain))


def standing(log_odds: Floats, gaps: Gaps) -> list[Floats]:
    """A scorer's log-odds at each paragraph, beside those of the sentences around it."""
    rows = np.flatnonzero(gaps.breaks)
    values = np.nan_to_num(log_odds, nan=-_MOST_LOG_ODDS).clip(-2 * _MOST_LOG_ODDS, _MOST_LOG_ODDS)
    values[0] = np.median(values)
    here = values[rows]
    columns = [here, here - running_mean(values, 30)[rows], here.mean(), here.std()]
    columns += [_shifted(values, step)[rows] for step in (-2, -1, 1, 2)]
    columns += [_shifted(here, step) for step in (-1, 1)]
    sums = np.append(0, np.cumsum(np.exp(values)))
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

    def share(flags: Integers, starts: Integers, ends: Integers) -> Floats:
        sums = np.append(0, np.cumsum(flags, dtype=np.int32))
        return (sums[ends] - sums[starts]) / (ends - starts + 1)

    is_personal = tokens.classes == Class.PRONOUN
    return [
        np.log1p(words[:-1]).clip(max=7),
        np.log1p(words[-1] - words[:-1]).clip(max=7),
        words[:-1] / (words[-1] + 1),
        np.log1p(min(words[-1], 12_000)),
        lengths,
        *(_shifted(lengths, step) for step in (-1, 1)),
        running_mean(lengths, 8),
        np.log1p(first_ends - edges[:-1]),
        np.log1p(edges[:-1] - last_starts),
        kept,
        *(_shifted(kept, step) for step in (-1, 1)),
        running_mean(kept, 10),
        kept[1:].sum() / len(kept),
        turns[turn],
        *(_shifted(turns, step)[turn] for step in (-2, -1, 1)),
        np.log1p(words[:-1] - turn_edges[turn]).clip(max=7),
        np.isin(keys[first_ends - 2], _QUESTION_MARKS),
        np.isin(keys[edges[1:] - 2], _QUESTION_MARKS),
        np.isin(keys[edges[:-1] - 2], _QUESTION_MARKS),
        np.isin(keys[edges[:-1] - 2], _COLONS),
        share(tokens.entries["is_capital"], edges[:-1], first_ends),
        share(tokens.classes <= Class.NAME, edges[:-1], first_ends),
        share(is_personal, edges[:-1], first_ends),
        is_personal.mean(),
        tokens.grammar.lexicon is not None,
        tokens.entries["is_unspaced"].mean(),
    ]


def _shifted(values: Floats, step: int) -> Floats:
    """The value `step` places further on."""
    return values.take(np.arange(step, len(values) + step), mode="clip")
