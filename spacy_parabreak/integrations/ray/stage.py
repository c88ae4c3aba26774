"""The stage that adds paragraphs to a dataset."""

import os
from typing import Any

import pyarrow as pa
from ray.data import ActorPoolStrategy, Dataset

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...pipeline.segmenter import Segmenter
from ...text.source import Source
from ...writers.json import kept_as

COLUMN = "paragraphs"


def add_paragraphs(
    dataset: Dataset,
    lang: str | None = None,
    *,
    model: str | os.PathLike[str] = "fast",
    text_column: str = "text",
    workers: int | None = None,
    **settings: Any,
) -> Dataset:
    """The dataset with a column `paragraphs`: a list of strings, or null where the text is null.

    `workers` is the number of actors. Without it, Ray adds them as the cluster has room.
    The other arguments are those of `spacy_parabreak.split`.
    """
    segmenter = Segmenter(lang, model, settings)
    return in_workers(dataset, TableStage, segmenter, text_column, worker_pool(workers))


def worker_pool(workers: int | None) -> ActorPoolStrategy:
    if workers is not None and (type(workers) is not int or workers < 1):
        raise ParabreakError(f"workers must be at least 1, or None, not {workers!r}.")
    return ActorPoolStrategy(size=workers)


def in_workers(
    dataset: Dataset, stage: type, segmenter: Segmenter, text_column: str, pool: ActorPoolStrategy
) -> Dataset:
    return dataset.map_batches(
        stage,
        fn_constructor_args=(segmenter, text_column),
        compute=pool,
        num_cpus=1,
        batch_size=None,
        batch_format="pyarrow",
    )


def check_text_column(schema: pa.Schema, name: str) -> None:
    if name not in schema.names:
        raise ParabreakError(
            f"There is no column {name!r} among {', '.join(schema.names)}. Set text_column."
        )
    kind = schema.field(name).type
    values = kind.value_type if pa.types.is_dictionary(kind) else kind
    if str(values) not in ("string", "large_string", "string_view", "null"):
        raise ParabreakError(f"The column {name!r} must hold strings, not {kind}. Set text_column.")


class TableStage:
    """A worker loads each language's model at its first text, and keeps it."""

    def __init__(self, segmenter: Segmenter, text_column: str) -> None:
        self._segmenter, self._text_column = segmenter, text_column

    def __call__(self, table: pa.Table) -> pa.Table:
        check_text_column(table.schema, self._text_column)
        texts = table[self._text_column].to_pylist()
        langs = table["lang"].to_pylist() if "lang" in table.column_names else [None] * len(texts)
        column = pa.array(map(self._split, texts, langs), pa.list_(pa.string()))
        if COLUMN in (names := table.column_names):
            table = table.rename_columns([kept_as(n, names) if n == COLUMN else n for n in names])
        return table.append_column(COLUMN, column)

    def _split(self, text: str | None, lang: object) -> list[str] | None:
        if text is None:
            return None
        return [each.text for each in self._segmenter(Source(text, language_code(lang)))]
