"""The transformer in PyTorch. scoring/encoder/graph.py has the same network for ONNX."""

from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from ...scoring.encoder import Transformer
from ...scoring.quantisation import quantised, restored

_HEAD_WIDTH, _SHORTCUT_WIDTH = 128, 64


class Network(nn.Module):
    """A gap is scored from its separator, which carries the gap's inputs, and the next subword."""

    def __init__(self, transformer: Transformer) -> None:
        """Starts from the weights that `transformer` has, which may be the encoder's alone."""
        super().__init__()
        # Training sees each text about once, so dropout would only cost time.
        options: dict[str, Any] = {
            "hidden_dropout_prob": 0.0,
            "attention_probs_dropout_prob": 0.0,
            "attn_implementation": "eager",
        }
        config = BertConfig(**transformer.config, **options)
        n_inputs = len(transformer.statistics) + len(transformer.domains)
        self.bert: Any = BertModel(config, add_pooling_layer=False)
        self.bert.embeddings.word_embeddings.requires_grad_(False)
        self.features = nn.Linear(n_inputs, config.hidden_size)
        # Embeddings are small, and larger values would drown the separator's position.
        for weights in self.features.parameters():
            nn.init.normal_(weights, std=0.0002)
        self.hidden = nn.Linear(2 * config.hidden_size + n_inputs, _HEAD_WIDTH)
        self.output = nn.Linear(_HEAD_WIDTH, 1)
        self.shortcut_hidden = nn.Linear(n_inputs, _SHORTCUT_WIDTH)
        self.shortcut_output = nn.Linear(_SHORTCUT_WIDTH, 1)
        nn.init.constant_(self.output.bias, -1.0)
        own = self.state_dict()
        for name in own.keys() & transformer.weights.keys():
            known = torch.tensor(restored(transformer.weights[name]))
            # Inputs for new domains come last, and start at zero.
            own[name].copy_(nn.functional.pad(known, (0, own[name].shape[-1] - known.shape[-1])))

    def freeze(self, n_layers: int) -> None:
        """Hold the lowest layers and all below them. Each then takes a third of its time."""
        if n_layers:
            for part in (self.bert.embeddings, self.features, *self.bert.encoder.layer[:n_layers]):
                part.requires_grad_(False)

    def forward(self, ids: Tensor, gaps: Tensor, inputs: Tensor) -> Tensor:
        """`ids` has a row for each window, and `gaps` counts through all the rows."""
        embedded = self.bert.embeddings.word_embeddings(ids)
        added = self.features(inputs).to(embedded.dtype)
        embedded = embedded.flatten(0, 1).index_add(0, gaps, added).view(embedded.shape)
        states = self.bert(inputs_embeds=embedded).last_hidden_state.flatten(0, 1)
        joined = torch.cat([states[gaps], states[gaps + 1], inputs], dim=1)
        shortcut = self.shortcut_output(nn.functional.gelu(self.shortcut_hidden(inputs)))
        return (self.output(nn.functional.gelu(self.hidden(joined))) + shortcut).squeeze(1).float()

    def exported(self, transformer: Transformer) -> Transformer:
        weights = {name: value.cpu().numpy() for name, value in self.state_dict().items()}
        # A head for marks was made for the states of the earlier weights.
        return replace(transformer, weights=weights, marks=None)


def quantise(transformer: Transformer) -> Transformer:
    weights = dict(transformer.weights)
    for name, value in weights.items():
        if name.startswith("bert.embeddings."):
            weights[name] = quantised(value)
        elif name.startswith("bert."):
            # With all eight bits, sums of products saturate on x86 processors that lack VNNI.
            weights[name] = quantised(value, levels=63)
    return replace(transformer, weights=weights)
