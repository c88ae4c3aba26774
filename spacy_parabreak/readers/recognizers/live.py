"""A live session sends drafts, and then the final words for the same stretch of speech."""

import re
from typing import Any

from ..fields import every, get, label, series
from .shape import Shape

_FINAL = "isFinal final endOfTurn data.isFinal"
_DRAFT = "isPartial partial isInterim interim"
_KIND = "message messageType event type status"
_DRAFT_KIND = re.compile(
    r"(?i:\w*(?:partial|interim)\w*)|Update|StartOfTurn|EagerEndOfTurn|TurnResumed"
)


def without_drafts(result: Any, items: list[Any], shape: Shape) -> list[Any]:
    """Where a session breaks off, its last draft is all that is known of the end."""
    if shape.message:
        items = [item for item in items if get(item, shape.message) is not None]
    # Google's JSON leaves out a field that is false.
    has_finals = any(get(item, "isFinal") is True for item in items)
    drafts = [_is_draft(item, has_finals=has_finals) for item in items]
    if not any(drafts) and not shape.turn:
        return items
    last_answer = series(result[-1], "results") if isinstance(result, list) and result else []
    ending = set(map(id, last_answer))
    kept = []
    next_turns: dict[str | None, str | None] = {}
    for item, is_draft in zip(items[::-1], drafts[::-1], strict=True):
        channel, turn = label(get(item, shape.channel)), label(get(item, shape.turn))
        is_sent_again = turn is not None and next_turns.get(channel) == turn
        if not is_sent_again and (not is_draft or channel not in next_turns or id(item) in ending):
            kept.append(item)
        next_turns[channel] = turn
    return kept[::-1]


def _is_draft(item: Any, *, has_finals: bool) -> bool:
    if isinstance(is_final := get(item, _FINAL), bool):
        return not is_final
    if has_finals or get(item, _DRAFT) is True or get(item, "stability"):
        return True
    return any(_DRAFT_KIND.fullmatch((label(get(item, key)) or "")[:40]) for key in _KIND.split())


def from_openai_events(events: list[Any]) -> Any:
    """The result that the events of a streamed answer add up to. Other lists stay as they are."""
    kinds: dict[str, list[Any]] = {"delta": [], "segment": [], "done": []}
    for event in events:
        prefix, _, kind = (label(get(event, "type")) or "").rpartition(".")
        if prefix != "transcript.text" or kind not in kinds:
            return events
        kinds[kind].append(event)
    texts, deltas = (
        [each for each in every(kinds[kind], path) if isinstance(each, str)]
        for kind, path in (("done", "*.text"), ("delta", "*.delta"))
    )
    return {"text": " ".join(texts) or "".join(deltas), "segments": kinds["segment"]}
