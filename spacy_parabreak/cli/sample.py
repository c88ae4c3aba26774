"""The paragraphs of the file that `--like` names."""

import re
from itertools import pairwise
from pathlib import Path

from ..corpus.convert.source import ends_like_prose, is_prose
from ..readers import read
from ..readers.located import errors_name
from ..settings import MIN_SAMPLE_PARAGRAPHS, Settings
from ..text.line_ends import KEPT_BREAKS
from ..text.source import Source

_BULLET = re.compile(r"[*+•·▪◦]\s")


def read_sample(path: Path) -> list[str]:
    """Headings and lists would pass for a style of very short paragraphs, so only prose counts."""
    source = read(path, drop_page_headers=True)
    if source.blocks:
        paragraphs = [source.text[b.start_char : b.end_char] for b in source.blocks if b.is_prose]
    else:
        paragraphs = [part for part in _parts(source) if is_prose(part) and not _BULLET.match(part)]
    with errors_name(str(path)):
        Settings(like=paragraphs)
    return paragraphs


def _parts(source: Source) -> list[str]:
    """A sample is known to have paragraphs. If none show, its whole-sentence lines are them."""
    parts, lines = _parted(source, "blank_lines"), _parted(source, "lines")
    is_one_a_line = 2 * sum(map(ends_like_prose, lines)) > len(lines)
    return lines if len(parts) < MIN_SAMPLE_PARAGRAPHS and is_one_a_line else parts


def _parted(source: Source, keep_breaks: str) -> list[str]:
    starts = {match.end() for match in KEPT_BREAKS[keep_breaks].finditer(source.text)}
    edges = sorted({0, *starts, *source.hints().breaks, len(source.text)})
    return [part for start, end in pairwise(edges) if (part := source.text[start:end].strip())]
