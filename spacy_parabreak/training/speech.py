"""Train the word model that segments text without punctuation.

python -m spacy_parabreak.training.speech --help
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from numpy.typing import NDArray
from thinc.api import Adam, Model
from tqdm import trange

from ..atomic import atomic_write
from ..corpus.documents import Document, find_split, read_corpus
from ..errors import ParabreakError
from ..languages import LanguageData
from ..scoring.calibration import sigmoid
from ..scoring.words import inputs, propose_sentences
from ..scoring.words.model import WordModel
from ..scoring.words.network import CLAUSE, PARAGRAPH, SENTENCE, Rows, parameters
from ..sentences.splitter import Splitter
from ..text.words import WORD

_SLICES, _SLICE_LENGTH, _SLICE_EDGE = 12, 256, 6
_LEARN_RATE, _WARM_UP = 0.003, 0.03
_DROPOUT = 0.1
_WORD_COLUMNS = slice(1, 5)
_HEAD_WEIGHTS = {SENTENCE: 1.0, PARAGRAPH: 1.0, CLAUSE: 0.5}
# How often a slice is in lower case, has capitals for names only, and has all its capitals.
_CASINGS = (0.7, 0.15, 0.15)
_SPEECH_WEIGHT = 2.0


@dataclass(frozen=True)
class BareText:
    """A document as a recogniser without punctuation would write it."""

    words: list[str]
    labels: NDArray[np.bool_]
    """One line a word, and one column for each of the network's heads."""


@dataclass(frozen=True)
class _Stream:
    """All the training text in a row, with padding between the documents."""

    rows: Rows
    name_case: Rows
    labels: NDArray[np.bool_]
    is_scored: NDArray[np.bool_]
    is_speech: NDArray[np.bool_]


def strip_punctuation(document: Document, language: LanguageData) -> BareText:
    text = document.text
    matches = list(WORD.finditer(text))
    starts = np.array([match.start() for match in matches], dtype=np.int64)
    ends = np.array([match.end() for match in matches], dtype=np.int64)
    # The last line takes the marks that no word follows.
    labels = np.zeros((len(matches) + 1, len(_HEAD_WEIGHTS)), dtype=bool)
    labels[np.searchsorted(starts, document.starts), PARAGRAPH] = True
    labels[np.searchsorted(starts, language.view(Splitter)(text)), SENTENCE] = True
    labels[:, SENTENCE] |= labels[:, PARAGRAPH]
    labels[1:-1, CLAUSE] = starts[1:] - ends[:-1] > 1
    return BareText([match[0] for match in matches], labels[:-1])


def train_word_model(
    speech: Sequence[BareText],
    written: Sequence[Sequence[BareText]] = (),
    *,
    n_words: int,
    n_keys: int = 30_000,
    seed: int = 0,
    **shape: Any,
) -> WordModel:
    """Train on `n_words` words, drawn from the speech and from each written corpus.

    The words of a written corpus carry its mark, so that the model can tell its habits from
    those of speech, which has no mark.
    """
    marks = [f"#{number}" for number in range(len(written))]
    texts = [text for corpus in (speech, *written) for text in corpus]
    model = WordModel([*marks, *_commonest_keys(texts, n_keys)], **shape)
    random = np.random.default_rng(seed)
    _randomise(model.network, random)
    stream = _join(model, dict(zip(["#speech", *marks], (speech, *written), strict=True)))
    optimizer = Adam(_LEARN_RATE, beta2=0.99, L2=0.05, use_averages=False)
    n_steps = max(n_words // (_SLICES * _SLICE_LENGTH), 1)
    batches = _batches(stream, random)
    for step in trange(n_steps, desc="training", disable=None, leave=False):
        done = (step + 0.5) / n_steps
        optimizer.learn_rate = _LEARN_RATE * min(done / _WARM_UP, 1 - done)
        rows, labels, weights = next(batches)
        log_odds, backprop = model.network.begin_update(rows)
        backprop(((sigmoid(log_odds) - labels) * weights / len(rows)).astype(np.float32))
        model.network.finish_update(optimizer)
    return WordModel.from_bytes(model.to_bytes())


def _commonest_keys(texts: Sequence[BareText], n_keys: int) -> list[str]:
    words = Counter(word for text in texts for word in text.words)
    form_of = {word: inputs.normalise(word) for word in words}
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(inputs.pair_keys([form_of[word] for word in text.words]))
    for word, count in words.items():
        for key in inputs.word_keys(form_of[word]):
            counts[key] += count
    return [key for key, count in counts.most_common(n_keys) if count > 1]


def _randomise(network: Model, random: np.random.Generator) -> None:
    for layer, name in parameters(network):
        shape = layer.get_param(name).shape
        fan_in = shape[-1] * (shape[0] if len(shape) == 3 else 1)
        scale = {"E": 0.05, "W": fan_in**-0.5, "V": 0.5 * fan_in**-0.5, "b": 0.0}[name]
        values: Any = random.normal(0, scale, shape).astype(np.float32)
        if name == "E":
            values[inputs.NOTHING] = 0
        layer.set_param(name, values)


def _join(model: WordModel, corpora: dict[str, Sequence[BareText]]) -> _Stream:
    names = _names([text for corpus in corpora.values() for text in corpus])
    parts = []
    for mark, corpus in corpora.items():
        mark_row = model.vocabulary.get(mark, inputs.NOTHING)
        for text in corpus:
            rows = inputs.encode(text.words, model.vocabulary)
            starts_sentence = text.labels[:, SENTENCE].tolist()
            capitals = [
                word in names if starts else word[0].isupper()
                for word, starts in zip(text.words, starts_sentence, strict=True)
            ]
            arrays = (
                np.column_stack([rows, np.full(len(rows), mark_row, dtype=np.int32)]),
                inputs.case_rows(capitals),
                text.labels,
                np.arange(len(rows)) > 0,
                np.full(len(rows), mark_row == inputs.NOTHING),
            )
            parts.append([np.pad(a, [(model.reach, 0), (0, 0)][: a.ndim]) for a in arrays])
    return _Stream(*map(np.concatenate, zip(*parts, strict=True)))


def _names(texts: Sequence[BareText]) -> set[str]:
    """The words that keep their capital inside a sentence."""
    inside: Counter[str] = Counter()
    for text in texts:
        inside.update(text.words[index] for index in np.flatnonzero(~text.labels[:, SENTENCE]))
    return {word for word, count in inside.items() if count > inside[word.lower()]}


def _batches(stream: _Stream, random: np.random.Generator) -> Iterator[tuple[Any, Any, Any]]:
    """Endless batches of rows, their labels, and each label's weight in the loss."""
    origins = np.arange(0, len(stream.rows), _SLICE_LENGTH)
    chances = np.where(stream.is_speech[origins], _SPEECH_WEIGHT, 1.0)
    cumulative = np.cumsum(chances) / chances.sum()
    within = np.arange(_SLICE_LENGTH)
    has_context = np.tile((within >= _SLICE_EDGE) & (within < _SLICE_LENGTH - _SLICE_EDGE), _SLICES)
    while True:
        starts = origins[np.searchsorted(cumulative, random.random(_SLICES))]
        starts += random.integers(_SLICE_LENGTH, size=_SLICES)
        index = (starts[:, None] + within).ravel() % len(stream.rows)
        rows, labels = stream.rows[index], stream.labels[index]
        casing = random.choice(len(_CASINGS), _SLICES, p=_CASINGS).repeat(_SLICE_LENGTH)
        cases: list[Any] = [inputs.NOTHING, stream.name_case[index], rows[:, inputs.CASE_COLUMN]]
        rows[:, inputs.CASE_COLUMN] = np.choose(casing, cases)
        words = rows[:, _WORD_COLUMNS]
        words[random.random(words.shape) < _DROPOUT] = inputs.NOTHING
        weights = np.outer(stream.is_scored[index] & has_context, list(_HEAD_WEIGHTS.values()))
        weights[:, PARAGRAPH] *= labels[:, SENTENCE]
        yield rows, labels, weights


def read_bare(folder: Path, split: str, language: LanguageData) -> list[BareText]:
    documents = read_corpus(find_split(folder, split))
    texts = (strip_punctuation(document, language) for document in documents)
    return [text for text in texts if text.words]


def choose_threshold(model: WordModel, dev: Sequence[BareText], language: LanguageData) -> float:
    """The threshold with the best F1 on lower-case `dev` that makes no more breaks than it has.

    More breaks would add about one point of F1, and leave paragraphs too short to read well.
    """
    probabilities: list[float] = []
    is_true: list[bool] = []
    n_true = 0
    for text in dev:
        words = [word.lower() for word in text.words]
        starts = np.cumsum([0, *(len(word) + 1 for word in words[:-1])])
        breaks = starts[text.labels[:, PARAGRAPH]][1:]
        proposal = propose_sentences(" ".join(words), language, model)
        probabilities += proposal.probabilities.tolist()
        is_true += np.isin(proposal.offsets, breaks).tolist()
        n_true += len(breaks)
    order = np.argsort(probabilities)[::-1]
    allowed = order[:n_true]
    if not len(allowed):
        return model.threshold
    f1 = np.cumsum(np.array(is_true)[allowed]) / (np.arange(1, len(allowed) + 1) + n_true)
    best = int(f1.argmax())
    return float(np.append(np.array(probabilities)[order], 0.0)[best : best + 2].mean())


def main(
    lang: str,
    speech: Annotated[Path, typer.Argument(help="A corpus folder of speech, with train and dev.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    written: Annotated[
        list[Path] | None, typer.Argument(help="More corpus folders to learn from.")
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="How many words to train on.")] = 10_000_000,
    seed: int = 0,
) -> None:
    """Train a word model on punctuated, paragraphed corpora."""
    language = LanguageData.load(lang)
    dev = read_bare(speech, "dev", language)
    model = train_word_model(
        read_bare(speech, "train", language),
        [read_bare(folder, "train", language) for folder in written or () if folder != speech],
        n_words=words,
        seed=seed,
    )
    model.threshold = choose_threshold(model, dev, language)
    with atomic_write(output) as file:
        file.write(model.to_bytes())
    print(f"Wrote {output}: threshold {model.threshold:.3f}, {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    try:
        typer.run(main)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None
