"""The default learner: embedded sentences, then convolutions across them."""

from collections.abc import Sequence
from typing import cast

from thinc.api import chain, residual

from ...errors import ParabreakError
from ..base import Learner
from .encoder import sentence_encoder
from .layers import dense, neighbours, per_document, surroundings


def build_network(
    *,
    embed_width: int,
    width: int,
    dilations: Sequence[int],
    min_documents: int,
    token_dropout: float,
) -> Learner:
    if min(embed_width, width, min_documents, *dilations) < 1 or not 0 <= token_dropout < 1:
        raise ParabreakError(
            "The network's widths, dilations and min_documents must be at least 1, "
            "and its token_dropout from 0 to below 1."
        )
    encoder = sentence_encoder(embed_width, width, min_documents, token_dropout)
    network = chain(
        encoder,
        residual(chain(surroundings(), dense(width, width))),
        *(residual(chain(neighbours(step), dense(width, 3 * width))) for step in dilations),
        dense(1, width, is_output=True),
        per_document(),
    )
    network.set_ref("encoder", encoder)
    return cast(Learner, network)
