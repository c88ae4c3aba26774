"""Roll-up captions show each line again, above the next one."""

from itertools import pairwise

from .cue import Cue

# YouTube holds a finished line for 10 ms before it rolls up.
_FLASH_SECONDS = 0.05
_LONGEST_GAP_SECONDS = 1.0
_MOST_ROWS = 4


def without_rolling(cues: list[Cue]) -> list[Cue]:
    """Drop the lines that a cue carries over from the one before, if the file rolls at all."""
    if len(cues) < 2:
        return cues
    shown = [
        [" ".join(words) for line in cue.text.split("\n") if (words := line.split())]
        for cue in cues
    ]
    overlaps = [0] + [
        _overlap(before, lines, cue)
        for (before, lines), cue in zip(pairwise(shown), cues[1:], strict=True)
    ]
    if not _rolls(cues, shown, overlaps):
        return cues
    return [_without_top(cue, overlap) for cue, overlap in zip(cues, overlaps, strict=True)]


def _rolls(cues: list[Cue], shown: list[list[str]], overlaps: list[int]) -> bool:
    """People repeat a line too, but not in caption after caption and without a pause."""
    heights = list(map(len, shown))
    repeats = [(cue, height) for cue, height, n in zip(cues, heights, overlaps, strict=True) if n]
    # With a word to each caption, "the the" may be as quick as a flash.
    has_lines = any(height > 1 or " " in cue.text.lstrip().rstrip("\n") for cue, height in repeats)
    if has_lines and any(_is_flash(cue) or _times_only_new_words(cue) for cue, _ in repeats):
        return len(repeats) >= sum(height > 1 for height in heights[1:]) / 2
    # A refrain shows the same lines again, and so moves nothing up.
    rolled = [
        bool(overlaps[n]) and shown[n] != shown[n - 1]
        for n in range(1, len(cues))
        if heights[n] and _follows_at_once(cues[n - 1], cues[n])
    ]
    n_in_a_row = sum(a and b for a, b in pairwise(rolled))
    return n_in_a_row > 0 and n_in_a_row >= (len(rolled) - 1) / 2


def _overlap(before: list[str], lines: list[str], cue: Cue) -> int:
    # A cue that stays on screen has a new bottom line, even when it says the same again.
    rows = cue.text.split("\n", 2)
    has_empty_bottom = rows[1:2] == [" "] and bool(rows[0].strip())
    most = len(lines) if _is_flash(cue) or has_empty_bottom else len(lines) - 1
    sizes = range(min(most, len(before), _MOST_ROWS), 0, -1)
    return next((n for n in sizes if before[-n:] == lines[:n]), 0)


def _is_flash(cue: Cue) -> bool:
    if cue.start is None or cue.end is None:
        return False
    return 0 < cue.end - cue.start <= _FLASH_SECONDS


def _times_only_new_words(cue: Cue) -> bool:
    top, *rest = cue.runs
    return top.start is None and "\n" in top.text and any(run.start is not None for run in rest)


def _follows_at_once(before: Cue, cue: Cue) -> bool:
    if before.end is None or cue.start is None:
        return False
    return cue.start - before.end <= _LONGEST_GAP_SECONDS


def _without_top(cue: Cue, n_lines: int) -> Cue:
    n_chars = 0
    for line in cue.text.split("\n"):
        if n_lines:
            n_chars += len(line) + 1
            n_lines -= bool(line.strip())
    runs = []
    for run in cue.runs:
        if n_chars < len(run.text):
            runs.append(run._replace(text=run.text[n_chars:]))
        n_chars = max(n_chars - len(run.text), 0)
    return cue._replace(runs=runs)
