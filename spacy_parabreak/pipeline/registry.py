"""The functions that configs name. spaCy finds them through the entry points in pyproject.toml.

Each imports its code when it is called, so that having the package installed costs nothing.
"""

from collections.abc import Callable, Sequence
from typing import Any

from spacy.language import Language
from thinc.api import Model


def conv_network(
    embed_width: int = 48,
    width: int = 96,
    dilations: Sequence[int] = (1, 2, 4, 1),
    min_documents: int = 8,
    token_dropout: float = 0.2,
    max_rows: int = 40_000,
) -> Model:
    from ..scoring.network import build_network

    return build_network(
        embed_width=embed_width,
        width=width,
        dilations=dilations,
        min_documents=min_documents,
        token_dropout=token_dropout,
        max_rows=max_rows,
    )


def scorer() -> Callable[..., dict[str, Any]]:
    from .gold import score_paragraphs

    return score_paragraphs


def tokenizer() -> Callable[[Language], Any]:
    from .tokenizing import make_tokenizer

    return make_tokenizer
