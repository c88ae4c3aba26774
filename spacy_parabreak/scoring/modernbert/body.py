"""An encoder without heads: its subwords and layers, and where published ones come from."""

import json
import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from ..quantisation import restored
from ..runtime import Session
from .shape import Shape
from .table import TABLE, table_rows

FOLDER_VARIABLE = "PARABREAK_BEST_BASE"

_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


class Markers(NamedTuple):
    """The special subwords."""

    first: int
    gap: int
    last: int


@dataclass(frozen=True, eq=False, kw_only=True)
class Body:
    shape: Shape
    weights: dict[str, Any]
    """By their published names. Matrices may be quantised."""
    zipped_tokenizer: bytes
    markers: Markers

    @cached_property
    def tokenizer(self) -> Any:
        return _tokenizer(self.zipped_tokenizer)

    def embedded(self, ids: NDArray[np.integer]) -> NDArray[np.float32]:
        return self.normed("embeddings.norm", table_rows(self.weights[TABLE], ids))

    def normed(self, name: str, states: NDArray[np.float32]) -> NDArray[np.float32]:
        return standardised(states, self.shape.epsilon) * self.weights[f"{name}.weight"]

    def session(self, layers: Sequence[int], *, may_round: bool = True) -> Session:
        """It gives the states after each of `layers`, in integer arithmetic where it may."""
        from .graph import build_graph

        build = partial(build_graph, self.weights, self.shape, layers)
        return Session(lambda integers: build(integers=integers and may_round))


@lru_cache(maxsize=2)
def _tokenizer(zipped: bytes) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_buffer(zlib.decompress(zipped))
    # "[MASK]" in a user's text is six characters like any others.
    tokenizer.encode_special_tokens = True
    return tokenizer


def standardised(states: NDArray[np.float32], epsilon: float = 1e-5) -> NDArray[np.float32]:
    centred = states - states.mean(axis=-1, keepdims=True)
    return centred / np.sqrt(centred.var(axis=-1, keepdims=True) + epsilon)


def gelu(values: NDArray[np.float32]) -> NDArray[np.float32]:
    return values * (1 + np.tanh(0.7978846 * (values + 0.044715 * values * values * values))) / 2


def fingerprint_of(body: Body) -> str:
    """Of some weights from its first layer to its last, whatever precision its file has."""
    import ml_dtypes

    names = (f"layers.{number}.mlp.Wo.weight" for number in range(body.shape.n_layers))
    corners = (restored(body.weights[name], slice(8)).astype(ml_dtypes.bfloat16) for name in names)
    return sha256(b"".join(each.astype(np.float32).tobytes() for each in corners)).hexdigest()[:16]


def checked_base(name: str, revision: str | None, fingerprint: str) -> Body:
    """The body that a head was trained on. The folder that the user has named comes first."""
    body = _published(os.environ.get(FOLDER_VARIABLE) or name, name, revision)
    if fingerprint_of(body) != fingerprint:
        raise ParabreakError(
            f"This model was trained on other weights than those that were found for {name}. "
            f"Set {FOLDER_VARIABLE} to a folder that holds that model, or unset it."
        )
    return body


def published(name: str, revision: str | None = None) -> Body:
    """`name` is a folder, or a model on the Hugging Face Hub."""
    return _published(name, name, revision)


@lru_cache(maxsize=1)
def _published(place: str, name: str, revision: str | None) -> Body:
    folder = Path(place).expanduser()
    if place == name and not folder.is_dir():
        folder = _download(name, revision)
    advice = f"The folder needs these files of {name}: {', '.join(_FILES)}."
    if missing := [file for file in _FILES if not (folder / file).is_file()]:
        raise ParabreakError(f"There is no {folder / missing[0]}. {advice}")
    try:
        return _read(folder)
    except ParabreakError:
        raise
    except Exception as error:  # each library that reads one of the files has errors of its own
        raise ParabreakError(f"{folder} does not load ({_reason(error)}). {advice}") from error


def _read(folder: Path) -> Body:
    import ml_dtypes  # noqa: F401  It teaches NumPy bfloat16.
    from safetensors.numpy import load_file

    config, tokenizer, names = (json.loads((folder / file).read_bytes()) for file in _FILES[:3])
    if config.get("model_type") != "modernbert":
        raise ParabreakError(f"{folder} must hold an encoder with ModernBERT's architecture.")
    turns = config.get("rope_parameters") or {
        "full_attention": {"rope_theta": config["global_rope_theta"]},
        "sliding_attention": {"rope_theta": config["local_rope_theta"]},
    }
    special = {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    tokenizer |= dict.fromkeys(["truncation", "padding", "post_processor"])
    return Body(
        shape=Shape(
            n_layers=config["num_hidden_layers"],
            width=config["hidden_size"],
            n_heads=config["num_attention_heads"],
            activation=config["hidden_activation"],
            epsilon=config["norm_eps"],
            global_every=config.get("global_attn_every_n_layers", 3),
            local_reach=config["local_attention"] // 2,
            global_theta=turns["full_attention"]["rope_theta"],
            local_theta=turns["sliding_attention"]["rope_theta"],
        ),
        weights={
            key.removeprefix("model."): value.astype(np.float32, copy=False)
            for key, value in load_file(folder / _FILES[3]).items()
        },
        zipped_tokenizer=zlib.compress(
            json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":")).encode()
        ),
        markers=Markers(
            config["cls_token_id"], special[names["mask_token"]], config["sep_token_id"]
        ),
    )


def _download(name: str, revision: str | None) -> Path:
    """Files of a pinned revision that are in the hub's cache need no network."""
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(name, file, revision=revision) for file in _FILES]
    except Exception as error:  # the hub's client passes on those of its HTTP library
        raise ParabreakError(
            f"{name} must be downloaded from huggingface.co once, and that failed "
            f"({_reason(error)}). Go online, or name a folder that has its files: for the model "
            f"'best', in {FOLDER_VARIABLE}. The model 'accurate' needs no download."
        ) from error
    return Path(paths[0]).parent


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")[:200]
