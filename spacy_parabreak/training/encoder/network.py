"""The encoder in PyTorch. scoring/modernbert/ runs the same network without it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ...scoring.modernbert.body import Body
from ...scoring.modernbert.inputs import N_GAP_NUMBERS, N_WORD_NUMBERS, WINDOW
from ...scoring.modernbert.shape import WEIGHT_LEVELS, Shape
from ...scoring.modernbert.table import TABLE, table_rows
from ...scoring.quantisation import quantised, restored
from .examples import GAPS, MARKS, OUTPUT_WEIGHTS

_HEAD_WIDTH = 256
_AROUND = (-1, 0, 1)


class Batch(NamedTuple):
    """A row for each window. Rows have the same number of places, of which `is_real` count."""

    ids: Tensor
    places: Tensor
    numbers: Tensor
    is_real: Tensor


class _Sight(NamedTuple):
    """Attention runs on blocks of a window, each with the subwords that it may see."""

    queries: Tensor
    keys: Tensor
    bias: Tensor


class Network(nn.Module):
    def __init__(self, body: Body, n_domains: int) -> None:
        """It starts from the body's weights, which may include those of trained heads."""
        super().__init__()
        self.shape, self.first = body.shape, body.markers.first
        shape, weights = body.shape, body.weights
        self.table: Tensor
        self.register_buffer("table", torch.tensor(table_rows(weights[TABLE])), persistent=False)
        self.embeddings = nn.ModuleDict({"norm": _norm(shape)})
        inner_width = restored(weights["layers.0.mlp.Wo.weight"]).shape[1]
        self.layers: Any = nn.ModuleList(
            _Layer(shape, inner_width, is_first=number == 0) for number in range(shape.n_layers)
        )
        self.final_norm = _norm(shape)
        widths = {GAPS: N_GAP_NUMBERS + n_domains, MARKS: N_WORD_NUMBERS}
        self.heads: Any = nn.ModuleDict(
            {task: _Head(shape.width, n, len(OUTPUT_WEIGHTS[task])) for task, n in widths.items()}
        )
        own = self.state_dict()
        for name in own.keys() & weights.keys():
            known = torch.tensor(restored(weights[name]))
            # The flags of new domains come last, and start at zero.
            own[name].copy_(functional.pad(known, (0, own[name].shape[-1] - known.shape[-1])))
        angles = [shape.angles(WINDOW, is_global=each) for each in (False, True)]
        self.angles: Tensor
        self.register_buffer("angles", torch.stack(list(map(torch.tensor, angles))), False)

    def freeze(self, n_layers: int) -> None:
        """Hold the lowest layers. The places' numbers still learn through them."""
        if n_layers:
            for part in (self.embeddings, *self.layers[:n_layers]):
                part.requires_grad_(False)

    def forward(self, batches: Mapping[str, Batch]) -> dict[str, Tensor]:
        """For each task, the log-odds by window, place and output."""
        states = torch.cat([self._embedded(task, batch) for task, batch in batches.items()])
        sights = self._sights(torch.cat([batch.ids for batch in batches.values()]))
        angles = self.angles[:, : states.shape[1]]
        cosines, sines = angles.cos()[:, :, None], angles.sin()[:, :, None]
        for number, layer in enumerate(self.layers):
            kind = int(self.shape.is_global(number))
            states = layer.attended(states, sights[kind], cosines[kind], sines[kind])
            if layer is self.layers[-1]:  # The heads read few of the subwords between two gaps.
                is_read = torch.cat([_read_subwords(batch) for batch in batches.values()])
                states = states.index_put((is_read,), layer.fed_forward(states[is_read]))
            else:
                states = layer.fed_forward(states)
        parts = self.final_norm(states).split([len(batch.ids) for batch in batches.values()])
        pairs = zip(batches.items(), parts, strict=True)
        return {task: self.heads[task](part, batch) for (task, batch), part in pairs}

    def _embedded(self, task: str, batch: Batch) -> Tensor:
        embedded = self.embeddings["norm"](self.table[batch.ids])
        added = self.heads[task].added(batch.numbers) * batch.is_real[..., None]
        return embedded.scatter_add(1, batch.places[..., None].expand_as(added), added.float())

    def _sights(self, ids: Tensor) -> list[_Sight]:
        """For local and for global attention. Documents that share a window do not meet."""
        documents = (ids == self.first).cumsum(1)
        queries, keys, is_near = (
            torch.from_numpy(each).to(ids.device) for each in self.shape.blocks(ids.shape[1])
        )
        places = torch.arange(ids.shape[1], device=ids.device)[None]
        dtype = torch.bfloat16 if torch.is_autocast_enabled(ids.device.type) else torch.float32

        def sight(queries: Tensor, keys: Tensor, is_near: Tensor | bool) -> _Sight:
            is_seen = (documents[:, queries, None] == documents[:, keys[:, None]]) & is_near
            return _Sight(queries, keys, (~is_seen).flatten(0, 1)[:, None].to(dtype) * -1e4)

        return [sight(queries, keys, is_near), sight(places, places, True)]

    def stored(self) -> dict[str, Any]:
        """All weights but the table's, quantised as they will be used."""
        return {
            name: _stored(name, value.detach().float().cpu().numpy())
            for name, value in self.named_parameters()
        }


def cut(body: Body, n_layers: int | None) -> Body:
    n_layers = min(n_layers or body.shape.n_layers, body.shape.n_layers)
    return replace(body, shape=replace(body.shape, n_layers=n_layers))


def _blocks(heads: Tensor, places: Tensor) -> Tensor:
    chosen = heads.index_select(1, places.flatten())
    return chosen.unflatten(1, places.shape).flatten(0, 1).transpose(1, 2)


def _read_subwords(batch: Batch) -> Tensor:
    places = torch.cat([batch.places + step for step in _AROUND], dim=1)
    return torch.zeros_like(batch.ids, dtype=torch.bool).scatter(1, places, True)


def _stored(name: str, value: Any) -> Any:
    if name.endswith("hidden.weight"):
        return quantised(value)
    return quantised(value, WEIGHT_LEVELS) if name.startswith("layers.") else value


def _norm(shape: Shape) -> nn.Module:
    return nn.LayerNorm(shape.width, shape.epsilon, bias=False)


def _product(n_inputs: int, n_outputs: int) -> nn.Module:
    return nn.Linear(n_inputs, n_outputs, bias=False)


class _Layer(nn.Module):
    def __init__(self, shape: Shape, inner_width: int, *, is_first: bool) -> None:
        super().__init__()
        width, self.n_heads, self.is_gelu = shape.width, shape.n_heads, shape.activation == "gelu"
        self.attn_norm = nn.Identity() if is_first else _norm(shape)
        self.attn = nn.ModuleDict(
            {"Wqkv": _product(width, 3 * width), "Wo": _product(width, width)}
        )
        self.mlp_norm = _norm(shape)
        self.mlp = nn.ModuleDict(
            {"Wi": _product(width, 2 * inner_width), "Wo": _product(inner_width, width)}
        )

    def attended(self, states: Tensor, sight: _Sight, cosines: Tensor, sines: Tensor) -> Tensor:
        def turned(heads: Tensor) -> Tensor:
            low, high = heads.chunk(2, dim=-1)
            halves = [low * cosines - high * sines, high * cosines + low * sines]
            return torch.cat(halves, dim=-1).to(heads.dtype)

        heads = self.attn["Wqkv"](self.attn_norm(states)).unflatten(-1, (3, self.n_heads, -1))
        query, key, value = heads.unbind(2)
        mixed = functional.scaled_dot_product_attention(
            _blocks(turned(query), sight.queries),
            _blocks(turned(key), sight.keys),
            _blocks(value, sight.keys),
            sight.bias,
        )
        mixed = mixed.transpose(1, 2).reshape(len(states), -1, states.shape[-1])
        return states + self.attn["Wo"](mixed[:, : states.shape[1]])

    def fed_forward(self, states: Tensor) -> Tensor:
        opened, gate = self.mlp["Wi"](self.mlp_norm(states)).chunk(2, dim=-1)
        opened = functional.gelu(opened) if self.is_gelu else functional.silu(opened)
        return states + self.mlp["Wo"](opened * gate)


class _Head(nn.Module):
    """It reads the subword at a place, those on either side, and the place's numbers."""

    def __init__(self, width: int, n_numbers: int, n_outputs: int) -> None:
        super().__init__()
        self.added = nn.Linear(n_numbers, width, bias=False)
        nn.init.zeros_(self.added.weight)
        self.hidden = nn.Linear(3 * width + n_numbers, _HEAD_WIDTH)
        self.output = nn.Linear(_HEAD_WIDTH, n_outputs)
        nn.init.constant_(self.output.bias, -2.0)

    def forward(self, states: Tensor, batch: Batch) -> Tensor:
        at = batch.places[..., None].expand(-1, -1, states.shape[-1])
        around = [states.gather(1, at + step) for step in _AROUND]
        hidden = self.hidden(torch.cat([*around, batch.numbers], dim=-1))
        return self.output(functional.gelu(hidden, approximate="tanh")).float()
