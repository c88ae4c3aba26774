"""From a feature table to one vector a sentence.

A token is the sum of its keys' embeddings. A sentence is its first and last tokens, the mean of
all its tokens, the sum of its categories' embeddings, and its numbers. Columns that a table lacks
count as zero, which is how one network serves blank and annotated Docs.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import lru_cache, partial
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model, Ragged

from ...errors import ParabreakError
from ...features.base import Categories, Distances, FeatureTable, Numbers, Texts, TokenKeys
from ...features.lexicon import key
from .layers import Floats, affine, init_affine
from .vocabulary import UNKNOWN, Vocabulary, count_slots

_FIRST_TOKENS = 5
_LAST_TOKENS = 3
_N_VECTORS = _FIRST_TOKENS + _LAST_TOKENS + 2
_DOMAIN_DROPOUT = 0.4
_LARGEST_DEVIATION = 5

_category_key = lru_cache(maxsize=1 << 16)(key)


class _Keys(NamedTuple):
    tokens: NDArray[np.uint32]
    lengths: NDArray[np.int32]
    categories: NDArray[np.uint32]


def sentence_encoder(
    embed_width: int, width: int, min_documents: int, token_dropout: float
) -> Model[list[FeatureTable], Ragged]:
    return Model(
        "sentence_encoder",
        _forward,
        init=partial(_init, embed_width, width),
        params={"E": None, "W": None, "b": None},
        attrs={
            "vocabulary": Vocabulary(),
            "numbers": {},
            "min_documents": min_documents,
            "token_dropout": token_dropout,
            "dropout_rate": 0.0,
        },
    )


class Tables(Iterable[FeatureTable], Sized, Protocol):
    pass


def extend_vocabulary(encoder: Model, tables: Tables) -> None:
    """Add rows for the common values of `tables`. They start at zero, so no prediction changes."""
    min_count = min(encoder.attrs["min_documents"], len(tables) // 50 + 1)
    domains = np.array([key("domain", table.domain) for table in tables], dtype=np.uint32)
    room = encoder.attrs["max_new_rows"]
    vocabulary = encoder.attrs["vocabulary"].extended([domains], 1)
    vocabulary = vocabulary.extended(_all_keys(tables), min_count, room)
    E: Any = encoder.get_param("E")
    E = np.pad(E, ((0, len(vocabulary) - len(E)), (0, 0)))
    encoder.set_param("E", E)
    encoder.attrs["vocabulary"] = vocabulary


def prune_vocabulary(encoder: Model, tables: Iterable[FeatureTable], min_count: int) -> None:
    """Keep the rows of the values that stand in so many of these tables."""
    slots = encoder.attrs["vocabulary"].slots
    is_kept = count_slots(_all_keys(tables))[slots] >= min_count
    E: Any = encoder.get_param("E")
    encoder.set_param("E", E[np.append(True, is_kept)])
    encoder.attrs["vocabulary"] = Vocabulary(slots[is_kept])


def _all_keys(tables: Iterable[FeatureTable]) -> Iterator[NDArray[np.uint32]]:
    return (np.append(keys.tokens, keys.categories) for keys in map(_keys, tables))


def _init(
    embed_width: int, width: int, model: Model, X: list[FeatureTable] | None = None, Y: Any = None
) -> None:
    if not X:
        raise ParabreakError("The network needs training examples to be initialized.")
    model.attrs["numbers"] = number_statistics(X)
    n_in = _N_VECTORS * embed_width + len(model.attrs["numbers"])
    init_affine((width, n_in), n_in**-0.5, model)
    model.set_param("E", model.ops.alloc2f(1, embed_width))
    model.attrs["vocabulary"] = Vocabulary()
    extend_vocabulary(model, X)


def _forward(
    model: Model, tables: list[FeatureTable], is_train: bool
) -> tuple[Ragged, Callable[[Ragged], list[FeatureTable]]]:
    ops: Any = model.ops
    E: Any = model.get_param("E")
    keys = [_keys(table) for table in tables]
    if is_train:
        for each in keys:
            if np.random.random() < _DOMAIN_DROPOUT:
                each.categories[:, 0] = key("domain", None)
    vocabulary = model.attrs["vocabulary"]
    token_rows = vocabulary.rows(_stack([each.tokens for each in keys])).astype(np.int32)
    category_rows = vocabulary.rows(_stack([each.categories for each in keys])).astype(np.int32)
    if is_train:
        draws = np.frombuffer(np.random.bytes(token_rows.size), np.uint8).reshape(token_rows.shape)
        token_rows *= draws >= model.attrs["token_dropout"] * 256
    lengths = np.concatenate([each.lengths for each in keys])
    edges, present = _edge_tokens(lengths)
    tokens = _summed_rows(E, token_rows)
    n = len(lengths)
    X = np.hstack(
        [
            (tokens[edges] * present).reshape(n, -1),
            ops.reduce_mean(tokens, lengths),
            _summed_rows(E, category_rows),
            np.vstack([standardised_numbers(table, model.attrs["numbers"]) for table in tables]),
        ]
    )
    Y, backprop_affine = affine(model, X, is_train)

    def backprop(dY: Ragged) -> list[FeatureTable]:
        dX = backprop_affine(np.asarray(dY.data))[:, : _N_VECTORS * E.shape[1]]
        d_vectors = dX.reshape(n, _N_VECTORS, -1)
        d_tokens = np.repeat(
            d_vectors[:, -2] / lengths[:, None].astype(np.float32), lengths, axis=0
        )
        d_edges = (d_vectors[:, :-2] * present).reshape(edges.size, -1)
        ops.scatter_add(d_tokens, edges.ravel().astype(np.int32), d_edges)
        uses: Any = [(token_rows, d_tokens), (category_rows, d_vectors[:, -1].copy())]
        rows, d_rows = _row_gradients(ops, E.shape, uses)
        # A trainer may update just these rows, where an optimizer would go through them all.
        if optimizer := model.attrs.get("row_optimizer"):
            optimizer.add(rows, d_rows)
        else:
            dE = np.zeros_like(E)
            dE[rows] = d_rows
            model.inc_grad("E", dE)
        return []

    n_sentences = np.array([table.n_sentences for table in tables], dtype=np.int32)
    return Ragged(Y, n_sentences), backprop  # type: ignore[arg-type]


def _summed_rows(E: Floats, rows: NDArray[np.int32]) -> Floats:
    """As `ops.gather_add`, in under half the time."""
    total = E.take(rows[:, 0], axis=0)
    for column in rows.T[1:]:
        total += E.take(column, axis=0)
    return total


def _row_gradients(
    ops: Any, shape: tuple[int, int], uses: list[tuple[NDArray[np.int32], Floats]]
) -> tuple[NDArray[np.intp], Floats]:
    """The rows of the embedding table that were read, and the gradient of each."""
    is_read = np.zeros(shape[0], dtype=bool)
    is_read[UNKNOWN] = True
    for rows, _ in uses:
        is_read[rows] = True
    places = np.cumsum(is_read, dtype=np.int32) - 1
    d_rows = np.zeros((places[-1] + 1, shape[1]), dtype=np.float32)
    for rows, gradient in uses:
        for column in rows.T:
            ops.scatter_add(d_rows, places[column], gradient)
    return np.flatnonzero(is_read)[1:], d_rows[1:]


def _keys(table: FeatureTable) -> _Keys:
    tokens = []
    lengths = np.ones(table.n_sentences, dtype=np.int32)
    categories = [[key("domain", table.domain)] * table.n_sentences]
    for name, column in table.columns.items():
        if isinstance(column, Numbers):
            continue
        if isinstance(column, TokenKeys):
            tokens.append(column.values)
            lengths = column.lengths
        elif isinstance(column, Categories):
            categories.append([_category_key(name, value) for value in column.values])
        elif isinstance(column, Texts):
            categories.append([key(name, " ".join(value)) for value in column.values])
        elif isinstance(column, Distances):
            raise ParabreakError(
                f"The network scores all gaps at once, so it cannot read {name}. "
                "Remove that feature group, or choose another learner."
            )
    tokens = tokens or [np.zeros((table.n_sentences, 1), dtype=np.uint32)]
    return _Keys(np.hstack(tokens), lengths, np.array(categories, dtype=np.uint32).T.copy())


def _stack(blocks: list[NDArray[np.uint32]]) -> NDArray[np.uint32]:
    """One block below the other, the narrow ones filled with the key that has no embedding."""
    stacked = np.zeros((sum(map(len, blocks)), max(b.shape[1] for b in blocks)), dtype=np.uint32)
    start = 0
    for block in blocks:
        stacked[start : start + len(block), : block.shape[1]] = block
        start += len(block)
    return stacked


def _edge_tokens(lengths: NDArray[np.int32]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """The indices of each sentence's first and last tokens, and which of them it has."""
    ends = np.cumsum(lengths)[:, None]
    starts = ends - lengths[:, None]
    edges = np.hstack([starts + np.arange(_FIRST_TOKENS), ends - 1 - np.arange(_LAST_TOKENS)])
    present = (starts <= edges) & (edges < ends)
    return edges * present, present[:, :, None]


def standardised_numbers(table: FeatureTable, statistics: Mapping[str, Sequence[float]]) -> Floats:
    means, deviations = np.array([*statistics.values()], dtype=np.float32).reshape(-1, 2).T
    matrix = np.repeat(means[:, None], table.n_sentences, axis=1)
    given = {
        row: table.columns[name] for row, name in enumerate(statistics) if name in table.columns
    }
    if given:
        matrix[list(given)] = [column.values for column in given.values()]
    return np.clip((matrix.T - means) / deviations, -_LARGEST_DEVIATION, _LARGEST_DEVIATION)


def number_statistics(tables: Iterable[FeatureTable]) -> dict[str, Sequence[float]]:
    """Each number's mean and standard deviation."""
    moments: dict[tuple[str, ...], NDArray[np.float64]] = {}
    for table in tables:
        numbers = {name: c.values for name, c in table.columns.items() if isinstance(c, Numbers)}
        values = np.array([*numbers.values()], dtype=np.float64).reshape(-1, table.n_sentences)
        sums = np.stack([np.ones_like(values), values, values**2]).sum(axis=2).T
        moments[tuple(numbers)] = moments.get(tuple(numbers), 0) + sums
    totals: dict[str, Any] = {}
    for names, sums in moments.items():
        totals |= {name: totals.get(name, 0) + row for name, row in zip(names, sums, strict=True)}
    return {
        name: (float(total / n), float(max(squares / n - (total / n) ** 2, 0.01) ** 0.5))
        for name, (n, total, squares) in totals.items()
    }
