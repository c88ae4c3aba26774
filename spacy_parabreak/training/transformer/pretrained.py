"""A pretrained BERT encoder, cut down to the layers and subwords that a model needs."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from transformers import AutoModel, AutoTokenizer

from ...errors import ParabreakError
from ...scoring.encoder import Transformer

MAX_LAYERS = 8
MAX_SUBWORDS = 40_000

SUBWORD_TABLE = "bert.embeddings.word_embeddings.weight"
_POSITION_TABLE = "bert.embeddings.position_embeddings.weight"
_SHAPE = (
    "vocab_size",
    "hidden_size",
    "num_hidden_layers",
    "num_attention_heads",
    "intermediate_size",
    "max_position_embeddings",
    "type_vocab_size",
    "layer_norm_eps",
)


def load_pretrained(name: str, revision: str | None = None) -> Transformer:
    """`name` is a folder, or a model on the Hugging Face Hub."""
    try:
        bert: Any = AutoModel.from_pretrained(name, revision=revision)
        tokenizer: Any = AutoTokenizer.from_pretrained(name, revision=revision)
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise ParabreakError(
            f"The encoder {name} does not load. Name a folder or a Hugging Face model. ({reason})"
        ) from error
    if bert.config.model_type not in ("bert", "xlm-roberta") or bert.config.hidden_act != "gelu":
        raise ParabreakError(
            f"The encoder must have BERT's architecture or XLM-R's, and {name} has neither."
        )
    config = {key: getattr(bert.config, key) for key in _SHAPE}
    config["num_hidden_layers"] = min(config["num_hidden_layers"], MAX_LAYERS)
    weights = {f"bert.{key}": value.float().numpy() for key, value in bert.state_dict().items()}
    if bert.config.model_type == "xlm-roberta":
        # It differs from BERT only in counting positions from after its padding index.
        weights[_POSITION_TABLE] = weights[_POSITION_TABLE][bert.config.pad_token_id + 1 :]
        config["max_position_embeddings"] = len(weights[_POSITION_TABLE])
    backend = tokenizer.backend_tokenizer
    backend.no_padding()
    backend.no_truncation()
    return Transformer(
        config=config,
        weights=weights,
        tokenizer_json=backend.to_str(),
        separator_id=tokenizer.cls_token_id,
        statistics={},
        domains=[],
    )


def pruned(transformer: Transformer, texts: Iterable[str], size: int = MAX_SUBWORDS) -> Transformer:
    """Keep the special tokens, the subwords commonest in `texts`, and those that spell anything."""
    tokenizer = transformer.tokenizer
    if tokenizer.get_vocab_size() <= size:
        return transformer
    words = Counter(word for text in texts for word in text.split())
    counts: Counter[int] = Counter()
    for word, count in words.items():
        for subword in tokenizer.encode(word, add_special_tokens=False).ids:
            counts[subword] += count
    alphabet = {*"▁#", *"".join(words)}
    state = json.loads(transformer.tokenizer_json)
    special = {token["id"] for token in state["added_tokens"]}

    def priority(row: int) -> tuple[bool, int, bool, int]:
        piece = tokenizer.id_to_token(row)
        is_spelt = alphabet.issuperset(piece)
        is_needed = row in special or (is_spelt and len(piece.removeprefix("##")) == 1)
        return not is_needed, -counts[row], not is_spelt, row

    kept = sorted(sorted(range(tokenizer.get_vocab_size()), key=priority)[:size])
    new_id = {old: new for new, old in enumerate(kept)}
    model = state["model"]
    if model["type"] == "Unigram":
        model |= {"vocab": [model["vocab"][row] for row in kept], "unk_id": new_id[model["unk_id"]]}
    else:
        model["vocab"] = {tokenizer.id_to_token(old): new for old, new in new_id.items()}
    state["added_tokens"] = [{**each, "id": new_id[each["id"]]} for each in state["added_tokens"]]
    state["post_processor"] = None
    return replace(
        transformer,
        config={**transformer.config, "vocab_size": size},
        weights={**transformer.weights, SUBWORD_TABLE: transformer.weights[SUBWORD_TABLE][kept]},
        tokenizer_json=json.dumps(state, ensure_ascii=False),
        separator_id=new_id[transformer.separator_id],
    )
