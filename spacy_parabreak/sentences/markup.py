"""The blocks of Markdown that has lost its line ends."""

import re
from bisect import bisect_right

from ..languages import LanguageData
from .clues import word_before
from .headings import Headings, capital_at

_SIGNS = ("](", "**", "`", "## ", "]: ", "</")
_TAGS = (
    "p|div|img|table|[ou]l|dl|h[1-6r]|pre|blockquote|aside|figure|details|summary|section|iframe"
    "|video|script|style|center"
)
# Each pattern follows the block's first character, and so looks back at it.
_BLOCKS = {
    "fence": r"(?<=`)``+(?!`)(?:[^`]|`{1,2}(?!`)){0,8000}```+|(?<=~)~~+(?!~)[^~]{1,8000}~~~+",
    "heading": r"(?<=#)#{0,5}\s+(?=\S)",
    "rule": r"(?<=[*_-])(?:\s?[*_-]){2,80}(?!\S)|(?<=:)::(?!\S)",
    "underline": r"(?<==)={2,200}(?!\S)",
    "bold": r"(?<=\*)\*[^\s*][^*]{0,120}\*\*|(?<=_)_[^\s_][^_]{0,120}__",
    "quote": r"(?<=>)(?:\s?>){0,4}\s+(?=\S)",
    "image": r"(?:(?<=!)|(?<=\[)!)\[[^\[\]]{0,400}\](?:\([^()]{0,400}\)|\[[^\[\]]{0,60}\])\S*",
    "note": r"(?<=\[)\^[^\[\]]{1,40}\]:\s*",
    "definition": r"(?<=\[)[^\[\]]{1,100}\]:\s(?=\S{0,400}[/#.]\w)\S+",
    "container": rf"(?<=<)(?!img|hr)(?:{_TAGS})\b[^<>]{{0,600}}>",
    "element": r"(?<=<)(?:(?:img|hr)\b[^<>]{0,600}>|!--.{0,600}?-->)|(?<=\{)[%{:][^{}]{1,300}\}+",
    "table": r"(?<=\|)(?:(?:[^|#]|#(?![# ])){0,300}\|){4,}",
}
_BLOCK = re.compile(
    r"[`~#*_=<>!\[{|:-](?:(?<=\*)(?<![\w*].)|(?<!\S.))"
    rf"(?:{'|'.join(f'(?P<{kind}>{pattern})' for kind, pattern in _BLOCKS.items())})"
)
_CLOSED = re.compile(
    rf"(?:</(?:{_TAGS})>|(?P<link>\]\([^\s()]{{1,400}}\)|://[^\s:]{{1,400}}))\s+(?=[^\s<])"
)
_SPACE = re.compile(r"\s*")


def has_markup(text: str) -> bool:
    # A search for one character is far quicker than one for two.
    return any(sign[0] in text and sign in text for sign in _SIGNS)


class Markup:
    def __init__(self, language: LanguageData) -> None:
        self._headings = language.view(Headings)

    def amend(self, text: str, starts: set[int], is_marked_up: bool) -> None:
        """Adds each block's edges to `starts`, and removes those that would cut it."""
        if not is_marked_up and not any(map(text.__contains__, "#>*_=|")):
            return
        is_opener = self._headings.is_opener
        headings = []
        for match in _BLOCK.finditer(text):
            kind, (start, end) = match.lastgroup, match.span()
            after = _SPACE.match(text, end).end()  # type: ignore[union-attr]
            is_placed = start in starts or word_before(text, start)[-1:] in ".:!?>"
            if not self._is_block(text, match, after, is_placed, is_marked_up):
                continue
            if kind != "bold":
                starts.difference_update(range(start + 1, after))
            if kind != "underline":
                starts.add(start)
            if kind in ("heading", "quote", "note", "container"):
                starts.discard(after)
            elif after > end:
                starts.add(after)
            if kind == "heading":
                headings.append(match)
        if is_marked_up:
            ends = _CLOSED.finditer(text)
            starts.update(m.end() for m in ends if not m["link"] or is_opener(text, m.end()))
        if headings:
            self._end_headings(text, headings, starts)

    def _end_headings(self, text: str, headings: list[re.Match[str]], starts: set[int]) -> None:
        if "\n" not in text.strip() or any(text[m.start() - 1] == " " for m in headings):
            starts.update(self._headings.unexplained_capitals(text))
        ordered = [*sorted(starts), len(text)]
        for heading in headings:
            limit = ordered[bisect_right(ordered, heading.end())]
            line_end = text.find("\n", heading.end(), limit)
            if line_end >= 0 and text[heading.start() - 1 : heading.start()] in "\n":
                starts.add(_SPACE.match(text, line_end).end())  # type: ignore[union-attr]
            else:
                starts.update(self._headings.ends(text, heading.end(), limit))

    def _is_block(
        self, text: str, match: re.Match[str], after: int, is_placed: bool, is_marked_up: bool
    ) -> bool:
        """`is_placed` says that it stands where a sentence could start anyway."""
        kind = match.lastgroup
        is_capital = bool(capital_at(text, after))
        is_before_opener = self._headings.is_opener(text, after)
        is_apart = is_capital and not self._headings.links(word_before(text, match.start()))
        if kind == "heading":
            is_level = match[0].count("#") > 1
            return is_level or is_apart or (is_placed and (is_marked_up or text[after].isalpha()))
        if kind == "quote":
            return is_placed or (is_marked_up and is_before_opener)
        if kind == "bold":
            if after == match.end() or match[0][2].islower() or match[0][-3] in ":,":
                return False
            if is_placed:
                return is_capital or text[after : after + 1] in "-*>"
            return is_before_opener or is_apart
        if kind == "table":
            return "--" in match[0]
        if match[0] == "---":  # It also stands for a dash.
            return is_placed or is_before_opener
        if kind in ("fence", "definition", "note", "underline"):
            return True
        return is_placed or not text[after : after + 1].islower()
