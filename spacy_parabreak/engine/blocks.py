"""A block that is not prose stays whole, unless it is longer than the user allows."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..decoding.sizes import Sizes
from ..languages import LanguageData
from ..sentences.splitter import Splitter
from ..settings import Settings
from ..text.source import Block, Source

_CUT_AT_LINES = ("code", "table", "verse")
_CUT_AT_SENTENCES = ("item", "quote", "caption", "footnote")
_LINE_END = re.compile(r"[\r\n]\s*")


def cut_to_limits(source: Source, settings: Settings, language: LanguageData) -> Source:
    """Markdown's blocks are left alone, since a cut would change what their markup means."""
    if source.is_markdown or not (settings.max_words or settings.max_chars):
        return source
    language = language.with_abbreviations(settings.abbreviations)
    blocks: list[Block] = []
    for block in source.blocks:
        text = source.text[block.start_char : block.end_char]
        if block.kind in _CUT_AT_LINES:
            cuts = [end.end() for end in _LINE_END.finditer(text.rstrip())]
        else:
            cuts = language.view(Splitter)(text) if block.kind in _CUT_AT_SENTENCES else []
        blocks += _parts(block, Sizes(text, np.array([0, *cuts])), settings) if cuts else [block]
    return replace(source, blocks=blocks)


def _parts(block: Block, sizes: Sizes, settings: Settings) -> Iterator[Block]:
    """Each is filled as far as the limits let it be."""
    starts, ends = sizes.char_starts + block.start_char, sizes.char_ends + block.start_char
    fitting = sizes.earliest_starts(max_words=settings.max_words, max_chars=settings.max_chars)
    first = 0
    while first < len(starts):
        stop = int(np.searchsorted(fitting, first, side="right"))
        yield block._replace(start_char=int(starts[first]), end_char=int(ends[stop - 1]))
        first = stop
