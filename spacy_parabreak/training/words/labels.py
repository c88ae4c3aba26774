"""Take the marks out of a punctuated document, and keep them as labels."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...corpus.documents import Document, find_split, read_corpus
from ...languages import LanguageData
from ...scoring.words import network
from ...scoring.words.usage import LIST_COMMA_MARK, Marks
from ...sentences.splitter import Splitter
from ...text.words import UNSPACED

_LETTER = rf"[^\W{UNSPACED.pattern[1:-1]}]"
_WORD = re.compile(rf"({_LETTER}+(?:['’-]{_LETTER}+)*|\w)")
_STOP = re.compile("[.。।։።۔]")
_QUESTION = re.compile("[?？؟፧]")
# One that stands alone between two words, as in "1,000", belongs to a number.
_COMMA = re.compile("[，、،፣]|,(?=.)|(?<=.),")
_MARK = re.compile(r"\S.|.\S|[^ -~]")
_QUESTION_OPENER = "¿"
_HEAD_WEIGHTS = np.array([1.0, 1.0, 0.3, 0.7, 0.3, 0.08, 0.4], dtype=np.float32)


@dataclass(frozen=True)
class BareText:
    """A document as a recogniser without punctuation would write it, but with its capitals."""

    words: list[str]
    labels: NDArray[np.bool_]
    """One line a word, and one column for each of the network's heads."""
    gaps: list[str]
    """What stood before each word, and after the last."""


def read_bare(folder: Path, split: str, language: LanguageData) -> Iterator[BareText]:
    texts = (strip_punctuation(each, language) for each in read_corpus(find_split(folder, split)))
    return (text for text in texts if text.words)


def strip_punctuation(document: Document, language: LanguageData) -> BareText:
    paragraphs = tuple(unicodedata.normalize("NFC", each) for each in document.paragraphs)
    document = Document(document.id, paragraphs)
    text = document.text
    parts = _WORD.split(text)
    gaps, words = parts[::2], parts[1::2]
    starts = np.cumsum(np.fromiter(map(len, parts), np.int64))[:-1:2]
    kinds = {gap: number for number, gap in enumerate(set(gaps))}
    kind = np.array([kinds[gap] for gap in gaps])

    def has(pattern: str | re.Pattern[str]) -> NDArray[np.bool_]:
        return np.array([bool(re.search(pattern, gap)) for gap in kinds])[kind]

    # The last line takes the marks that no word follows.
    labels = np.zeros((len(gaps), len(network.HEADS)), dtype=bool)
    labels[np.searchsorted(starts, document.starts), network.PARAGRAPH] = True
    labels[np.searchsorted(starts, language.view(Splitter)(text)), network.SENTENCE] = True
    labels[-1, network.SENTENCE] = True
    labels[:, network.SENTENCE] |= labels[:, network.PARAGRAPH]
    is_start = labels[:, network.SENTENCE]
    labels[:, network.CLAUSE] = has(_MARK)
    labels[:, network.COMMA] = has(_COMMA) & ~is_start
    labels[:, network.LIST_COMMA] = has(LIST_COMMA_MARK)
    labels[:-1, network.QUESTION] = has(_questions(language))[is_start][np.cumsum(is_start)[:-1]]
    labels[:-1, network.CAPITAL] = [word != word.lower() for word in words]
    return BareText(words, labels[:-1], gaps)


def label_weights(
    labels: NDArray[np.bool_], is_scored: NDArray[np.bool_], shows_capital: NDArray[np.bool_]
) -> network.Floats:
    """Each label's weight in the loss. A head learns only where it will be asked."""
    weights = np.outer(is_scored, _HEAD_WEIGHTS).astype(np.float32)
    is_start = labels[:, network.SENTENCE]
    weights[:, network.PARAGRAPH] *= is_start
    weights[:, network.COMMA] *= ~is_start
    weights[:, network.LIST_COMMA] *= labels[:, network.COMMA]
    weights[:, network.CAPITAL] *= ~is_start & ~shows_capital
    return weights


def commonest_marks(gaps: Counter[str], language: LanguageData) -> Marks:
    """`gaps` counts what stands between the words of a language."""

    def tally(pattern: re.Pattern[str]) -> Counter[str]:
        counts: Counter[str] = Counter()
        for gap, count in gaps.items():
            counts.update(dict.fromkeys(pattern.findall(gap), count))
        return counts

    def commonest(pattern: re.Pattern[str], default: str) -> str:
        return next((mark for mark, _ in tally(pattern).most_common(1)), default)

    opens = 2 * tally(re.compile(_QUESTION_OPENER)).total() > tally(_QUESTION).total()
    return Marks(
        stop=commonest(_STOP, "."),
        question=commonest(_questions(language), "?"),
        question_opener=_QUESTION_OPENER * opens,
        comma=commonest(_COMMA, ","),
    )


def _questions(language: LanguageData) -> re.Pattern[str]:
    asks_with_semicolon = ";" in language.tables["punctuation"]["stops"]
    return re.compile("[;?]") if asks_with_semicolon else _QUESTION
