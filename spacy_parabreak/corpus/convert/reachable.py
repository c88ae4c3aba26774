"""Leave no break where no sentence starts, since no model could put one there.

Most come from what was left out: "Run this:" led to code, and "where x is" follows a formula.
"""

from bisect import bisect_left
from functools import cache

from ...languages import LanguageData
from ...languages.detection import detect_language
from ...readers.plain.endings import ends_sentence
from ...sentences.splitter import Splitter
from ...text.words import separator
from ..documents import Document
from .prose import ProseParagraph


def with_reachable_breaks(passages: list[ProseParagraph], lang: str | None) -> list[ProseParagraph]:
    # Text without punctuation may break between any two words.
    if 4 * sum(ends_sentence(passage.text) for passage in passages) <= len(passages):
        return passages
    splitter = _splitter(detect_language(" ".join(each.text for each in passages), lang))
    passages = _without_loose_ends(passages, splitter)
    document = Document("", tuple(passage.text for passage in passages))
    sentence_starts = splitter(document.text)
    runs: list[list[ProseParagraph]] = []
    for passage, start in zip(passages, document.starts, strict=False):
        index = bisect_left(sentence_starts, start)
        if not runs or sentence_starts[index : index + 1] == [start]:
            runs.append([])
        runs[-1].append(passage)
    between = separator(document.paragraphs)
    return [run[0]._replace(text=between.join(each.text for each in run)) for run in runs]


def _without_loose_ends(passages: list[ProseParagraph], splitter: Splitter) -> list[ProseParagraph]:
    """The two parts of a sentence that stood around something left out go as well."""
    kept: list[ProseParagraph] = []
    headings: tuple[tuple[int, str], ...] = ()
    for passage, following in zip(passages, [*passages[1:], None], strict=False):
        text, start, end = passage.text, 0, len(passage.text)
        if passage.follows_gap and text[0].islower():
            start = [*splitter(text), end][0]
        is_open = following is not None and following.follows_gap and not ends_sentence(text)
        if is_open:
            end = [0, *splitter(text)][-1]
        headings += passage.headings
        if start < end:
            kept.append(ProseParagraph(text[start:end].strip(), headings))
            headings = ()
    return kept


@cache
def _splitter(lang: str) -> Splitter:
    return Splitter(LanguageData.load(lang))
