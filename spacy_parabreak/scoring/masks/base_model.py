"""The pretrained masked language model: where it comes from, and what it makes of a window."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...errors import ParabreakError
from .windows import BREAK, LONG_BREAK, NO_BREAK, Encoding

MODULES = ("torch", "transformers")
FOLDER_VARIABLE = "PARABREAK_BEST_BASE"

_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


class Reading(NamedTuple):
    """One row for each mask of a window."""

    odds: NDArray[np.float32]
    """The model's own log-odds of a line end against two spaces."""
    states: NDArray[np.float16]
    """Normalised, and one for each of the layers asked for."""


@dataclass(frozen=True)
class BaseModel:
    network: Any
    encoding: Encoding
    process: int = field(default_factory=os.getpid)

    @cached_property
    def fingerprint(self) -> str:
        """Of some weights from its first layer to its last, whatever their precision here."""
        layers = self.network.model.layers
        corners = (layer.mlp.Wo.weight[:8].bfloat16().float().cpu() for layer in layers)
        return sha256(b"".join(each.numpy().tobytes() for each in corners)).hexdigest()[:16]

    def read(self, sentences: Sequence[list[int]], layers: Sequence[int]) -> Reading:
        import torch

        if os.getpid() != self.process:
            # PyTorch's threads do not survive a fork, and it would wait for them for ever.
            torch.set_num_threads(1)
        network, encoding = self.network, self.encoding
        ids = torch.tensor(encoding.of_window(sentences), device=network.device)
        masks = torch.nonzero(ids == encoding.tokenizer.mask_token_id).ravel()
        answers = [encoding.of_text(text)[0] for text in (BREAK, LONG_BREAK, NO_BREAK)]
        with torch.inference_mode():
            output = network.model(ids[None], output_hidden_states=True)
            last = output.last_hidden_state
            # Versions of transformers differ in whether the last of these is normalised.
            by_layer = [*output.hidden_states[:-1], last]
            states = torch.stack([by_layer[layer][0, masks] for layer in layers], dim=1).float()
            states = torch.nn.functional.layer_norm(states, states.shape[-1:])
            # Three rows of the decoder are enough, and 16 bits are too few for their difference.
            rows, biases = (each[answers].float() for each in network.decoder.parameters())
            logits = network.head(last[0, masks]).float() @ rows.T + biases
            odds = logits[:, :2].logsumexp(dim=1) - logits[:, 2]
        return Reading(odds.cpu().numpy(), states.half().cpu().numpy())


def check_installed() -> None:
    if not all(map(find_spec, MODULES)):
        raise ParabreakError(
            "The best model needs PyTorch and transformers. In a checkout of spacy-parabreak, "
            "run: pip install '.[best]'"
        )


def load_base(name: str, revision: str | None) -> BaseModel:
    """`name` is a folder or a model on the Hugging Face Hub. The user's folder comes first."""
    check_installed()
    return _load(name, revision, os.environ.get(FOLDER_VARIABLE))


def has_bfloat16(device: Any) -> bool:
    """It is three times as fast where the processor has it, and far slower where not."""
    import torch

    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


@lru_cache(maxsize=1)
def _load(name: str, revision: str | None, named_folder: str | None) -> BaseModel:
    folder = Path(named_folder or name).expanduser()
    if not named_folder and not folder.is_dir():
        folder = _download(name, revision)
    import torch
    from transformers import AutoTokenizer, ModernBertForMaskedLM

    gpus = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    device = torch.device(next((kind for kind, is_there in gpus.items() if is_there), "cpu"))
    dtype = torch.bfloat16 if has_bfloat16(device) else torch.float32
    advice = f"Set {FOLDER_VARIABLE} to a folder with these files of {name}: {', '.join(_FILES)}."
    if missing := [file for file in _FILES if not (folder / file).is_file()]:
        raise ParabreakError(f"There is no {folder / missing[0]}. {advice}")
    try:
        with _without_progress_bars():
            tokenizer = AutoTokenizer.from_pretrained(folder)
            network: Any = ModernBertForMaskedLM.from_pretrained(folder, dtype=dtype)
    except Exception as error:  # each library that reads one of the files has errors of its own
        raise ParabreakError(f"{folder} does not load ({_reason(error)}). {advice}") from error
    return BaseModel(network.to(device).requires_grad_(False), Encoding(tokenizer))


def _download(name: str, revision: str | None) -> Path:
    """Files of a pinned revision that are in the hub's cache need no network."""
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(name, file, revision=revision) for file in _FILES]
    except Exception as error:  # the hub's client passes on those of its HTTP library
        raise ParabreakError(
            f"The best model needs {name} from huggingface.co once, and could not download it "
            f"({_reason(error)}). Go online, set {FOLDER_VARIABLE} to a folder with its files, "
            "or use the model 'accurate'."
        ) from error
    return Path(paths[0]).parent


def _reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")[:200]


@contextmanager
def _without_progress_bars() -> Iterator[None]:
    from transformers.utils import logging

    were_on = logging.is_progress_bar_enabled()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        if were_on:
            logging.enable_progress_bar()
