"""Turns that open with `**Name:**`."""

import re
from dataclasses import replace

from ...text.edits import edited
from ...text.layout import Layout
from ...text.source import Label, Source, Turn
from .spans import safe_starts

LABEL = re.compile(
    r"(?:(?<![^\r\n])|(?<=[.!?…\"”] ))(?:\[[\d:]{4,8}\](?:\(\S{1,400}\))? )?"
    r"(\*\*|__)(?P<name>[^\W_][^*_:：\r\n]{0,40})(?:[:：]\1|\1[:：]) *"
)


def with_turns(source: Source) -> Source:
    """Each label that opens a line or follows a sentence starts a paragraph."""
    found = {
        label.start(): label
        for block in source.blocks
        if block.is_prose
        for label in LABEL.finditer(source.text, block.start_char, block.end_char)
    }
    labels = [found[start] for start in safe_starts(source, list(found))]
    if not labels:
        return source
    source = replace(source, layout=Layout(breaks=[label.start() for label in labels]))
    turns = [Turn(label.start(), label["name"].strip()) for label in labels]
    # A few names take turns through a conversation, as a stray `**Note:**` does not.
    n_names, n_prose = len({name for _, name in turns}), sum(x.is_prose for x in source.blocks)
    if not 2 <= n_names <= 0.7 * len(turns) or 4 * len(turns) < n_prose:
        return source
    # One on a line of its own could not be put back before its words as it was.
    leaving = [x for x in labels if x[0][-1] == " " and source.text[x.end() : x.end() + 1].strip()]
    source = replace(source, turns=turns, labels=[Label(x.end(), x[0]) for x in leaving])
    return edited(source, [(label.start(), label.end(), "") for label in leaving])
