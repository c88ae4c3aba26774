"""The training text on disk, as the network reads it, and batches that are streamed from there."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import srsly
from numpy.typing import NDArray

from ...atomic import atomic_folder
from ...errors import ParabreakError
from ...languages import LanguageData
from ...scoring.words import inputs
from ...scoring.words.network import CAPITAL, HEADS, SENTENCE, Rows
from ...scoring.words.usage import Usage
from .census import Census
from .labels import BareText, read_bare

SLICE_LENGTH = 256
_DOCUMENTS_AT_ONCE = 300
_RECORD = np.dtype(
    [
        ("rows", np.int32, inputs.N_COLUMNS + 1),
        ("labels", bool, len(HEADS)),
        ("is_name", bool),
        ("is_word", bool),
    ]
)


class Material(NamedTuple):
    """A corpus, and how it is used."""

    folder: Path
    lang: str
    mark: str | None
    """Written text carries its kind as an input, so that the model can tell its habits from those
    of speech. Text without a mark is what the model is for, and its `dev` sets the thresholds."""


@dataclass(frozen=True)
class Cache:
    path: Path
    keys: list[str]
    languages: dict[str, Usage]
    sizes: list[int]
    """The number of records of each corpus."""

    @classmethod
    def open(cls, folder: Path, corpora: Sequence[Material], n_keys: int, gap: int) -> "Cache":
        """Writes it if it is not there. `gap` parts two documents."""
        if not folder.is_dir():
            with atomic_folder(folder) as new:
                _write(new, corpora, n_keys, gap)
        index: Any = srsly.read_msgpack(folder / "index")
        languages = {lang: Usage.from_state(each) for lang, each in index["languages"].items()}
        return cls(folder / "records", index["keys"], languages, index["sizes"])

    def slices(self, repeats: Sequence[int], n_slices: int, seed: int) -> NDArray[np.int64]:
        """Where each slice starts. An epoch has each corpus `repeats` times, cut up anew."""
        random = np.random.default_rng(seed)
        ends = np.cumsum(self.sizes)
        epochs: list[NDArray[np.int64]] = []
        while sum(map(len, epochs)) < n_slices:
            starts = [
                np.arange(end - size - random.integers(SLICE_LENGTH), end, SLICE_LENGTH)
                for end, size, repeat in zip(ends, self.sizes, repeats, strict=True)
                for _ in range(repeat)
            ]
            epochs.append(random.permutation(np.concatenate(starts)))
        return np.concatenate(epochs)[:n_slices].clip(0, ends[-1] - SLICE_LENGTH)

    def read(self, starts: NDArray[np.int64]) -> NDArray[Any]:
        records = np.empty((len(starts), SLICE_LENGTH), _RECORD)
        with self.path.open("rb") as file:
            for start, line in zip(starts.tolist(), records, strict=True):
                file.seek(start * _RECORD.itemsize)
                file.readinto(line.view(np.uint8).data)
        return records


def _write(folder: Path, corpora: Sequence[Material], n_keys: int, gap: int) -> None:
    languages = {each.lang: LanguageData.load(each.lang) for each in corpora}

    def texts(corpus: Material) -> Iterator[BareText]:
        return read_bare(corpus.folder, "train", languages[corpus.lang])

    census = Census()
    for corpus in corpora:
        census.add(corpus.lang, texts(corpus))
    if not (common := census.commonest_keys(n_keys)):
        raise ParabreakError(f"{corpora[0].folder} has too few words to train on.")
    marks = [_mark_key(each) for each in corpora if each.mark]
    keys = list(dict.fromkeys([*map(inputs.language_key, languages), *marks, *common]))
    vocabulary = {key: row for row, key in enumerate(keys, inputs.N_FIXED_ROWS)}
    sizes = []
    with (folder / "records").open("wb") as file:
        for corpus in corpora:
            names, remaining = census.names(corpus.lang), texts(corpus)
            mark = vocabulary[_mark_key(corpus)] if corpus.mark else inputs.NOTHING
            # Even the smallest corpus then fills a slice.
            n_bytes = file.write(np.zeros(SLICE_LENGTH, _RECORD).tobytes())
            while group := list(islice(remaining, _DOCUMENTS_AT_ONCE)):
                encoded = inputs.encode([text.words for text in group], vocabulary, corpus.lang)
                for text, rows in zip(group, encoded, strict=True):
                    n_bytes += file.write(_records(text, rows, mark, names, gap).tobytes())
            sizes.append(n_bytes // _RECORD.itemsize)
    usages = {lang: asdict(census.usage(language)) for lang, language in languages.items()}
    srsly.write_msgpack(folder / "index", {"keys": keys, "languages": usages, "sizes": sizes})


def _mark_key(corpus: Material) -> str:
    return f"#{corpus.mark}"


def _records(text: BareText, rows: Rows, mark: int, names: set[str], gap: int) -> NDArray[Any]:
    records = np.zeros(len(rows) + gap, _RECORD)
    words = records[: len(rows)]
    words["rows"][:, :-1], words["rows"][:, -1] = rows, mark
    words["labels"], words["is_word"] = text.labels, True
    is_name = text.labels[:, CAPITAL].copy()
    starts = np.flatnonzero(text.labels[:, SENTENCE])
    is_name[starts] = [text.words[index] in names for index in starts]
    words["is_name"] = is_name
    return records
