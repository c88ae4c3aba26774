"""The default learner: embedded sentences, then convolutions across them."""

from collections.abc import Sequence

from thinc.api import chain, residual, use_ops

from ...errors import ParabreakError
from ...features.base import FeatureTable
from ..learner import Learner
from .encoder import sentence_encoder
from .layers import dense, neighbours, per_document, rectifier, surroundings
from .vocabulary import MAX_NEW_ROWS


def build_network(
    *,
    embed_width: int,
    width: int,
    dilations: Sequence[int],
    min_documents: int,
    token_dropout: float,
    max_rows: int = MAX_NEW_ROWS,
) -> Learner:
    if min(embed_width, width, min_documents, *dilations) < 1 or not 0 <= token_dropout < 1:
        raise ParabreakError(
            "The network's widths, dilations and min_documents must be at least 1, "
            "and its token_dropout from 0 to below 1."
        )
    # It is too small to gain from a GPU, so it keeps NumPy's ops under spacy.require_gpu().
    with use_ops("numpy"):
        encoder = sentence_encoder(embed_width, width, min_documents, token_dropout)
        encoder.attrs["max_new_rows"] = max_rows
        network: Learner = chain(
            encoder,
            residual(chain(rectifier(), surroundings(), dense(width, width))),
            *(
                residual(chain(rectifier(), neighbours(step), dense(width, 3 * width)))
                for step in dilations
            ),
            rectifier(),
            dense(1, width),
            per_document(),
        )
    network.set_ref("encoder", encoder)
    network.init = _init
    return network


def _init(network: Learner, X: list[FeatureTable] | None = None, Y: object = None) -> None:
    """A chain's own would run the whole corpus through each layer, to find widths that we know."""
    encoder, *layers = network.layers
    encoder.initialize(X=X)
    for layer in layers:
        layer.initialize()
