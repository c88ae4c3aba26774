"""From a text's blocks to documents of running prose, with their sections."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from .formats import Element

_LEAST_WORDS, _MOST_WORDS = 80, 4000
_LEAST_PARAGRAPHS = _LEAST_SECTIONS = 3
_ENDS_A_SENTENCE = re.compile(r"""[.!?…。！？][)）"'’“”«»」』 ]*$""")
_INNER_END = re.compile(r"""[.!?…][)"’”»]* \S|[。！？].{3}""")
_DEBRIS = re.compile(
    r"https?:|www\.|[{}<>|\\*`\ufffd]|\]\(|\[\[|\( ?\)|\[link\]|^[(（\[#:+]|(?:formula|codice)_\d"
)
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_HAN_OR_KANA = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_NUMBERING = re.compile(r"^(?:\d[\d.]*[.)]?|[IVX]+\.)(?: |$)")


def count_words(text: str) -> int:
    """Chinese and Japanese count 1.7 characters as a word."""
    return len(text.split()) + round(len(_HAN_OR_KANA.findall(text)) / 1.7)


def documents(
    blocks: Sequence[Element], language: str, strip: str = ""
) -> Iterator[dict[str, Any]]:
    """Rows with `paragraphs`, and with `sections` and `titles` where headings part them."""
    piece: list[Element] = []
    n_words = 0
    for block in blocks:
        text = " ".join(_INVISIBLE.sub("", block.text).split())
        if text := re.sub(strip, "", text).strip():
            piece.append(Element(text, block.level))
            n_words += count_words(text)
        if n_words >= _MOST_WORDS:
            yield from _document(piece, language)
            piece, n_words = [], 0
    yield from _document(piece, language)


def _document(blocks: list[Element], language: str) -> Iterator[dict[str, Any]]:
    kept = [block for block in blocks if block.level or _is_whole(block.text)]
    paragraphs = [block.text for block in kept if not block.level]
    text = " ".join(paragraphs)
    n_words = count_words(text)
    if len(paragraphs) < _LEAST_PARAGRAPHS or n_words < _LEAST_WORDS:
        return
    lost_much = len(text) < 0.7 * sum(len(block.text) for block in blocks)
    is_choppy = sum(bool(_INNER_END.search(each)) for each in paragraphs) < 0.3 * len(paragraphs)
    # Sites in other languages hold English pages too.
    is_english = text.count(" the ") > 0.012 * n_words
    if not lost_much and not is_choppy and is_english == (language == "en"):
        yield {"paragraphs": paragraphs, **_sections(kept)}


def _is_whole(text: str) -> bool:
    return bool(_ENDS_A_SENTENCE.search(text)) and not (text[0].islower() or _DEBRIS.search(text))


def _sections(blocks: list[Element]) -> dict[str, Any]:
    """By the highest level of heading that gives enough parts."""
    for level in sorted({block.level for block in blocks} - {0}):
        titles = {0: ""}
        n_paragraphs = 0
        for block in blocks:
            n_paragraphs += not block.level
            # A higher heading before any text is the title of the whole.
            if block.level == level or (n_paragraphs and 0 < block.level < level):
                titles[n_paragraphs] = _NUMBERING.sub("", block.text)
        titles.pop(n_paragraphs, None)
        if len(titles) >= _LEAST_SECTIONS:
            return {"sections": list(titles), "titles": list(titles.values())}
    return {}
