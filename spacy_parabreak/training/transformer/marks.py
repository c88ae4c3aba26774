"""Train the head with which an accurate model punctuates. The encoder below it stays as it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from tqdm import tqdm, trange

from ...atomic import atomic_write
from ...errors import ParabreakError
from ...languages import LanguageData
from ...models.bundled import read_word_model
from ...scoring.calibration import platt_loss, sigmoid
from ...scoring.encoder import Transformer
from ...scoring.encoder.marks import MarksHead
from ...scoring.quantisation import quantised
from ...scoring.words import WordModel, network
from ...scoring.words.network import HEADS, SENTENCE, Floats
from ..recipe import Corpus
from ..words.labels import BareText, label_weights, strip_punctuation
from ..words.optimisers import orthogonal_step, scaled_step
from ..words.thresholds import as_heard, mark_thresholds, scored_marks
from .joining import sample

_WIDTH, _DILATIONS = 96, (1, 2, 4, 1)
_SLICE, _SLICES_A_STEP = 128, 16
_MATRIX_RATE, _OTHER_RATE, _DECAY = 0.008, 0.001, 1e-3
_DROPOUT = 0.1


@dataclass(frozen=True, kw_only=True)
class MarksOptions:
    words: dict[str, int]
    """By corpus, how much of its `train` the encoder reads."""
    held_out: dict[str, int]
    """The same for `dev`, on which the share and the thresholds are chosen."""
    layer: int
    steps: int


def train_marks(
    transformer: Transformer,
    corpora: Sequence[Corpus],
    options: MarksOptions,
    folder: Path,
    seed: int,
) -> MarksHead:
    """`folder` belongs to this transformer, and keeps its states."""
    layer = min(options.layer, transformer.config["num_hidden_layers"])
    chosen = [each for each in corpora if each.folder.name in options.words]
    if not chosen:
        raise ParabreakError("The recipe's `marks` name none of its corpora under `words`.")
    parts = [
        _records(transformer, each, options.words[each.folder.name], layer, folder)
        for each in chosen
    ]
    weights = list(map(quantised, _fitted(parts, options.steps, seed)))
    head = MarksHead(
        lang=chosen[0].lang, layer=layer, weights=weights, dilations=_DILATIONS, thresholds={}
    )
    texts = [
        text
        for each in corpora
        if (n_words := options.held_out.get(each.folder.name))
        for text in _texts(each, "dev", n_words)
    ]
    return _calibrated(head, transformer, texts)


def _texts(corpus: Corpus, split: str, n_words: int) -> Iterator[BareText]:
    language = LanguageData.load(corpus.lang)
    texts = (strip_punctuation(each, language) for each in sample(corpus.folder, split, n_words))
    return (text for text in texts if text.words)


def _records(
    transformer: Transformer, corpus: Corpus, n_words: int, layer: int, folder: Path
) -> np.memmap:
    """Each word's state and labels, on disk."""
    width = transformer.config["hidden_size"]
    record = np.dtype([("state", np.float16, width), ("labels", bool, len(HEADS))])
    path = folder / f"{corpus.folder.name}-{n_words}-words-{layer}"
    if not path.is_file():
        with atomic_write(path) as file:
            for text in tqdm(_texts(corpus, "train", n_words), path.name, disable=None):
                records = np.zeros(len(text.words), record)
                records["state"] = transformer.word_states(text.words, layer)
                records["labels"] = text.labels
                file.write(records.tobytes())
    return np.memmap(path, record, "r")


def _fitted(parts: Sequence[np.memmap], steps: int, seed: int) -> list[Floats]:
    random = np.random.default_rng(seed)
    _, *shapes = network.weight_shapes(
        n_rows=0, embed_width=parts[0]["state"].shape[1], width=_WIDTH, n_layers=len(_DILATIONS)
    )
    weights = network.random_weights(shapes, random)
    is_matrix = [len(shape) == 2 and n < len(shapes) - 2 for n, shape in enumerate(shapes)]
    moments = [np.zeros(s if m else s[0], "f") for s, m in zip(shapes, is_matrix, strict=True)]
    sizes = np.array(list(map(len, parts)))
    for step in trange(steps, desc="marks", disable=None, leave=False):
        drawn = random.choice(len(parts), _SLICES_A_STEP, p=sizes / sizes.sum())
        starts = random.integers(np.maximum(sizes[drawn] - _SLICE, 1))
        records = np.concatenate(
            [parts[n][at:][:_SLICE] for n, at in zip(drawn, starts, strict=True)]
        )
        pace = min((step + 1) / 20, 1.0, 1.5 * (1 - step / steps))
        gradients = _gradients(weights, records, random)
        for each, gradient, moment, matrix in zip(
            weights, gradients, moments, is_matrix, strict=True
        ):
            if matrix:
                orthogonal_step(each, gradient, moment, pace * _MATRIX_RATE)
                each *= 1 - pace * _DECAY
            else:
                scaled_step(each, gradient, moment, pace * _OTHER_RATE)
    return weights


def _gradients(
    weights: list[Floats], records: np.ndarray, random: np.random.Generator
) -> list[Floats]:
    states, labels = records["state"].astype(np.float32), records["labels"]
    draws = np.frombuffer(random.bytes(states.size), np.uint8).reshape(states.shape)
    states *= (draws >= 256 * _DROPOUT) * np.float32(1 / (1 - _DROPOUT))
    # A slice's first word has a stranger before it.
    is_scored = np.arange(len(labels)) % _SLICE > 0
    importance = label_weights(labels, is_scored, np.zeros(len(labels), dtype=bool))
    tape: list[network.Backprop] = []
    log_odds = network.forward(states, weights, _DILATIONS, tape)
    errors = (sigmoid(log_odds) - labels) * importance / len(labels)
    return network.backward(errors.astype(np.float32), tape)[1]


def _calibrated(head: MarksHead, transformer: Transformer, texts: list[BareText]) -> MarksHead:
    model = WordModel.from_bytes(read_word_model(head.lang) or b"").for_language(head.lang)
    heard = [as_heard(text)[1] for text in texts]
    opinions = [(head.predict(transformer, u.texts), model.predict(u.texts)) for u in heard]
    own, others = map(np.concatenate, zip(*opinions, strict=True))
    truth = np.concatenate([text.labels[:, SENTENCE] for text in texts])
    head = min(
        (replace(head, share=tenths / 10) for tenths in range(1, 10)),
        key=lambda each: platt_loss(each.joined(own, others)[:, SENTENCE], truth),
    )
    scored = zip(opinions, texts, heard, strict=True)
    marks = [scored_marks(head.joined(*pair), text, units) for pair, text, units in scored]
    return replace(head, thresholds=mark_thresholds(marks))
