"""The paragraphs of the file that `--like` names."""

from itertools import pairwise
from pathlib import Path

from ..corpus.convert.source import ends_like_prose
from ..readers import read
from ..readers.located import errors_name
from ..settings import MIN_SAMPLE_PARAGRAPHS, Settings
from ..text.line_ends import KEPT_BREAKS
from ..text.source import Source


def read_sample(path: Path) -> list[str]:
    source = read(path)
    if source.blocks:
        paragraphs = [source.text[start:end] for start, end, is_prose in source.blocks if is_prose]
    else:
        paragraphs = _parted(source, "blank_lines")
        lines = _parted(source, "lines")
        # Word processors save a paragraph as one line, with no blank line after it.
        is_one_a_line = 2 * sum(map(ends_like_prose, lines)) > len(lines)
        if len(paragraphs) < MIN_SAMPLE_PARAGRAPHS and is_one_a_line:
            paragraphs = lines
    with errors_name(str(path)):
        Settings(like=paragraphs)
    return paragraphs


def _parted(source: Source, keep_breaks: str) -> list[str]:
    starts = {match.end() for match in KEPT_BREAKS[keep_breaks].finditer(source.text)}
    edges = sorted({0, *starts, *source.hints().breaks, len(source.text)})
    return [part for start, end in pairwise(edges) if (part := source.text[start:end].strip())]
