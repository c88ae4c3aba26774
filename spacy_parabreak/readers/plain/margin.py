"""Find the right margin of wrapped text, and with it the lines that stop short of it.

Where a line ends inside a sentence, the margin lies between its end and where the next word would
have ended. The margin, the font and the amount of noise that explain those lines best are taken.
Captions and lines of one sentence fit no margin well.
"""

import unicodedata
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...text.words import UNSPACED
from .lines import KEEPS_LINES, Line, Role, columns

Floats = NDArray[np.float64]

_NOISES = (0.002, 0.004, 0.008, 0.016, 0.032)
"""How far the margin may seem to move from line to line, as a share of it."""
_STEPS = np.linspace(0.97, 1.16, 39)
"""The margins that are tried, as multiples of the median line's width."""
_STRAY = 1e-3
"""The likelihood of a line that something other than the margin has ended."""
_INDENTS = np.linspace(0, 0.1, 41)
"""The indents that are tried, as shares of the margin."""
_CLEAR_LOG_ODDS = 4.0
_ENOUGH_LINES = 20
_LINES_PER_MARGIN = 60
_SAMPLE_LINES = 600
_NARROWEST, _WIDEST = 20, 220


class _Font(dict[str, float]):
    """Rough widths, with an ordinary small letter as 1. Most faces of a kind are alike in them."""

    def __init__(self, widths: dict[str, float], capital: float) -> None:
        super().__init__({each: width for group, width in widths.items() for each in group})
        self._capital = capital

    def __missing__(self, character: str) -> float:
        base = unicodedata.normalize("NFD", character)[0]
        if base != character and base.isascii():
            self[character] = self[base]
        else:
            self[character] = self._capital if character.isupper() else columns(character)
        return self[character]

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, " ".join(text.split())))


_SERIF = _Font(
    {" .,": 0.5, "ijlt:;/": 0.56, "fr-()[]I!’‘": 0.67, "'": 0.4, 'sJ"': 0.8, "acez?“”": 0.89}
    | {"FPS": 1.11, "ELTZ": 1.22, "BCR": 1.33, "w": 1.44, "m&%": 1.56, "MW—": 1.9},
    capital=1.44,
)
_SANS = _Font(
    {"ijl'’‘": 0.4, " .,:;/ftI![]": 0.5, 'r-()“”"': 0.6, "cksvxyzJ": 0.9, "L": 1.0}
    | {"FTZ": 1.1, "w": 1.3, "GOQ": 1.4, "mM%": 1.5, "W—": 1.75},
    capital=1.23,
)
# Terminals give a character one column or two, and many programs just count characters.
FONTS: tuple[Callable[[str], float], ...] = (columns, len, _SERIF.width, _SANS.width)


class Measures(NamedTuple):
    widths: Floats
    reaches: Floats
    """Where each line would end with the next one's first word."""

    def rows(self, rows: NDArray[np.intp]) -> "Measures":
        return Measures(self.widths[rows], self.reaches[rows])


def measure_room(lines: list[Line], indents: list[int]) -> float:
    """The share of lines that fit one margin, or 0 if too few do. Else each gets its `room`."""
    running = np.flatnonzero([runs_on(above, below) for above, below in pairwise(lines)])
    n_prose = sum(line.role in (Role.PROSE, Role.ITEM_REST) for line in lines)
    if len(running) < max(2, 0.2 * n_prose):
        return 0.0
    sizes = np.array([lines[index].columns for index in running])
    usual = max(float(np.quantile(sizes, 0.4)), 1.0)
    # pdftotext joins a line that ends in a hyphen to the next, which makes one of twice the width.
    has_joined = (np.abs(sizes / usual - 2) < 0.2).mean() >= 0.02
    running = running[sizes < 1.5 * usual] if has_joined else running
    if len(running) < 2 or not _NARROWEST <= usual <= _WIDEST:
        return 0.0
    # A line that opens a sentence may have lost an indent, and would blur the margin.
    inner = running[np.array([index > 0 and not lines[index - 1].is_closed for index in running])]
    sample = inner if len(inner) >= _ENOUGH_LINES else running
    font, noise = _font_and_noise(lines, indents, sample[:_SAMPLE_LINES])
    measures = measured(lines, indents, font)
    fitted, _ = _fitted(measures.rows(sample), noise)
    margins = fitted[np.minimum(np.searchsorted(sample, range(len(lines))), len(sample) - 1)]
    # A few lines place the margin only roughly.
    slack = 0.1 / len(running) ** 0.5
    is_wide = measures.widths > (1.05 + slack) * margins
    fit = _fits(measures, margins, 0.015 + slack / 2)[running].mean()
    if fit < 0.75 or is_wide.mean() > (0.4 if has_joined else 0.15):
        return 0.0
    noises = np.full(len(lines), max(noise, slack / 4))
    reaches = measures.reaches
    if has_joined:
        n_joined = np.maximum(measures.widths / margins - 0.04, 0) // 1
        reaches = reaches - n_joined * margins * np.median((measures.widths / margins)[running])
        noises += 0.01 * n_joined
    # A quotation or a footnote has a margin of its own, which the line above shows.
    strays = running[~_fits(measures, margins, 0.05)[running]]
    strays = strays[measures.widths[strays] > 0.4 * margins[strays]]
    own_margins = margins.copy()
    own_margins[strays + 1] = measures.widths[strays]
    spares = 1 - reaches / own_margins
    spares -= _lost_indents(lines, measures, margins, noise, running)
    for line, spare, room in zip(lines, spares.tolist(), (spares / noises).tolist(), strict=True):
        line.spare, line.room = spare, room
    return float(fit)


def _font_and_noise(
    lines: list[Line], indents: list[int], sample: NDArray[np.intp]
) -> tuple[Callable[[str], float], float]:
    scores: dict[tuple[Callable[[str], float], float], float] = {}
    for font in FONTS:
        measures = measured(lines[: sample[-1] + 2], indents, font).rows(sample)
        scores |= {(font, noise): _fitted(measures, noise)[1] for noise in _NOISES}
    return max(scores, key=scores.__getitem__)


def _lost_indents(
    lines: list[Line], measures: Measures, margins: Floats, noise: float, running: NDArray[np.intp]
) -> Floats:
    """Most tools drop a first line's indent, which makes that line look shorter than it was.

    The lines that surely open a paragraph show by how much, and the others get `indent_odds`.
    """
    ends = np.array([line.is_closed for line in lines]) & (measures.reaches < 0.95 * margins)
    is_first = np.concatenate([[True], ends[:-1]])
    firsts = running[is_first[running]]
    if min(len(firsts), len(running) - len(firsts)) < 4:
        return np.zeros(len(lines))
    tried = margins[firsts] * (1 - _INDENTS[:, None])
    scores = _log_likelihoods(measures.rows(firsts), tried, noise).sum(axis=1)
    if scores.max() - scores[0] < _CLEAR_LOG_ODDS:
        return np.zeros(len(lines))
    indent = np.average(_INDENTS, weights=np.exp(scores - scores.max()))
    indented, flush = (_log_likelihoods(measures, margins * x, noise) for x in (1 - indent, 1))
    for line, odds in zip(lines, (indented - flush).tolist(), strict=True):
        # A line that ends a sentence may be short for that reason.
        line.indent_odds = min(odds, 0.0 if line.is_closed else _CLEAR_LOG_ODDS)
    return is_first * indent


def runs_on(above: Line, below: Line) -> bool:
    return not (
        above.is_closed
        or below.is_capitalised
        or below.role is Role.ITEM
        or above.role in KEEPS_LINES
        or below.role in KEEPS_LINES
    )


def measured(lines: list[Line], indents: list[int], width: Callable[[str], float]) -> Measures:
    space = width("x x") - width("xx")
    widths = [
        width(line.text) + indent * space for line, indent in zip(lines, indents, strict=False)
    ]
    words = (first_word(line) for line in lines[1:])
    added = [width(word) + (0 if UNSPACED.match(word) else space) for word in words]
    return Measures(np.array(widths, dtype=np.float64), np.add(widths, [*added, 0.0]))


def first_word(line: Line) -> str:
    """Without spaces, a line may end anywhere but before a mark of punctuation."""
    word = line.text.split(None, 1)[0]
    found = UNSPACED.search(word)
    return word[: max(found.start(), 2)] if found else word


def _fitted(measures: Measures, noise: float) -> tuple[Floats, float]:
    """The margin at each line, and the log-likelihood of them all."""
    count = len(measures.widths)
    margins, total = np.empty(count), 0.0
    for rows in np.array_split(np.arange(count), max(count // _LINES_PER_MARGIN, 1)):
        tried = max(float(np.median(measures.widths[rows])), 1.0) * _STEPS[:, None]
        scores = _log_likelihoods(measures.rows(rows), tried, noise).sum(axis=1)
        margins[rows] = tried[scores.argmax()]
        total += scores.max()
    return margins, total


def _log_likelihoods(measures: Measures, margins: Floats, noise: float) -> Floats:
    """Of the margin's lying between each line's end and the end of the next word."""
    widths, reaches = (np.tanh((each / margins - 1) / noise / 2) for each in measures)
    return np.log((reaches - widths) / 2 + _STRAY)


def _fits(measures: Measures, margins: Floats, tolerance: float) -> NDArray[np.bool_]:
    return (measures.widths <= margins * (1 + tolerance)) & (
        measures.reaches >= margins * (1 - tolerance)
    )
