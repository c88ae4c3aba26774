"""The saved format: its checksum, and the migrations from every earlier version."""

from hashlib import sha256
from typing import Any

import srsly

from ..errors import ParabreakError

FORMAT_VERSION = 3
FIRST_RELEASE = "0.2.0"
"""The first that reads this format."""
State = dict[str, Any]


def packed(state: State | None) -> bytes:
    content = srsly.msgpack_dumps(state)
    return srsly.msgpack_dumps(
        {"format_version": FORMAT_VERSION, "sha256": sha256(content).digest(), "content": content}
    )


def unpacked(data: bytes) -> Any:
    """What was packed, in whichever format it had. Damaged data gives a `ValueError`."""
    outer = srsly.msgpack_loads(data)
    if not isinstance(outer, dict):
        return outer
    _check_version(outer.get("format_version", 1))
    if "sha256" not in outer:  # Format 1 has no checksum.
        return outer
    if sha256(outer.get("content", b"")).digest() != outer["sha256"]:
        raise ValueError("The checksum does not match.")
    return srsly.msgpack_loads(outer["content"])


def migrated(state: State) -> State:
    _check_version(state["format_version"])
    for migrate in (_from_format_1, _from_format_2)[state["format_version"] - 1 :]:
        state = migrate(state)
    return state


def _check_version(version: Any) -> None:
    if version not in range(1, FORMAT_VERSION + 1):
        raise ParabreakError(
            f"This paragraph_breaker was saved in format {version}, and this release reads "
            f"formats up to {FORMAT_VERSION}. Upgrade spacy-parabreak."
        )


def _from_format_1(state: State) -> State:
    """It had room for one further scorer, and none of what now shapes the decisions."""
    transformer = state.get("transformer")
    share = state.get("transformer_share", 0.0)
    return {
        **state,
        "format_version": 2,
        "scorers": [{"name": "transformer", "state": transformer}] if transformer else [],
        "shares": [1 - share, share] if transformer else [1.0],
        "length_prior": None,
        "timed_domain": None,
        "style_shift": 0.0,
        "blank_share": 0.0,
    }


def _from_format_2(state: State) -> State:
    return {**state, "format_version": 3, "chapter_model": None}
