"""Join the words that were cut at a line's end, and keep the hyphens that the author typed."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

from ... import languages
from ...text.edits import Edit, edited
from ...text.source import Block, Source
from .endings import MARKS

_PART = rf"[^\W_]|[{MARKS}]"
_WORD = re.compile(rf"(?:{_PART})+(?:[-\u2010](?:{_PART})+)*")
_HEAD = re.compile(rf"(?:{_PART}|[-\u2010])+$")
_CUT = re.compile(
    rf"(?<={_PART})(?:"
    r"[ \t]{0,8}\r?\n[ \t]{0,80}(?P<alone>[-\u00ad\u2010])[ \t]{0,8}\r?\n[ \t]{0,200}"
    r"|(?P<hyphen>[-\u2010]\u00ad|[-\u00ad\u2010¬⸗])(?P<space>\s{1,400})"
    rf")(?={_PART})"
)
_SMALL_COMPOUND = re.compile(r"\b[a-z]{3,20}-[a-z]{3,20}\b")
_HARD = "-\u2010"
_LONGEST_WORD = 60


def join_hyphenated(source: Source) -> Source:
    blocks = [block for block in source.blocks if block.kind in ("code", "table")]
    verbatim = replace(source, blocks=blocks)

    def is_free(edit: Edit) -> bool:
        block = verbatim.block_at(edit[1])
        return block is None or block.end_char <= edit[0]

    return _merged(edited(source, filter(is_free, _edits(source))))


def _merged(source: Source) -> Source:
    """Two blocks that now share a word are one."""
    blocks: list[Block] = []
    for block in source.blocks:
        if (
            blocks
            and blocks[-1].end_char >= block.start_char - 1
            and (not source.text[blocks[-1].end_char].isspace())
        ):
            block = blocks.pop()._replace(end_char=block.end_char)
        blocks.append(block)
    return replace(source, blocks=blocks)


class _Spellings:
    """How the text itself writes its words, where no line ends."""

    def __init__(self, text: str) -> None:
        self.words: Counter[str] = Counter()
        self.pairs: Counter[tuple[str, str]] = Counter()
        whole = _CUT.sub(lambda cut: cut[0] if cut["space"] == " " else "\0", text)
        for word in _WORD.finditer(whole.lower()):
            edges = word.string[max(word.start() - 1, 0) : word.end() + 1]
            if "\0" not in edges:
                parts = word[0].replace("\u2010", "-").split("-")
                self.words.update(parts)
                self.pairs.update(pairwise(parts))
        self._heads = {head for head, _ in self.pairs}
        self._tails = {tail for _, tail in self.pairs}
        # English joins two words with a hyphen, where German or Swedish makes one of them.
        self._likes_hyphens = len(set(_SMALL_COMPOUND.findall(whole))) >= max(
            5, len(self.words) / 100
        )

    def would_hyphenate(self, head: str, tail: str) -> bool:
        """Whether two words of the text take a hyphen, to judge by its other compounds."""
        return self._likes_hyphens or head in self._heads or tail in self._tails

    def spell(self, head: str, tail: str) -> bool | None:
        """Whether the two have a hyphen between them elsewhere, or None if the text has neither."""
        n_hyphenated, n_whole = self.pairs[head, tail], self.words[head + tail]
        return n_hyphenated > n_whole if n_hyphenated or n_whole else None


def _edits(source: Source) -> Iterator[Edit]:
    text = source.text
    spellings = _Spellings(text)
    furniture = {start for start, _ in source.layout.furniture} if source.layout else set()
    apart = furniture | {turn.start_char for turn in source.turns}
    for cut in _CUT.finditer(text):
        before = _HEAD.search(text, max(cut.start() - _LONGEST_WORD, 0), cut.start())
        after = _WORD.match(text, cut.end(), cut.end() + _LONGEST_WORD)
        if before and after and cut.end() not in apart:
            heads, tails = (re.split(f"[{_HARD}]", word[0]) for word in (before, after))
            joint = _joint(cut, heads, tails, spellings)
            if joint is not None:
                yield cut.start(), cut.end(), joint


def _joint(
    cut: re.Match[str], heads: list[str], tails: list[str], spellings: _Spellings
) -> str | None:
    """What belongs between the two parts, or None if they are two words."""
    head, tail = heads[-1], tails[0]
    hyphen, space = cut["alone"] or cut["hyphen"], cut["space"] or "\n"
    spelt = spellings.spell(head.lower(), tail.lower())
    if space.count("\n") > 1 and (tail[0].isupper() != head.isupper() or tail[0].isdigit()):
        return None
    if len(hyphen) == 2:
        return hyphen[0]
    if hyphen == "\u00ad" or (hyphen not in _HARD and "\n" in space):
        return ""
    following = cut.string[cut.end() : cut.end() + 2 * _LONGEST_WORD]
    if hyphen not in _HARD or (spelt is None and is_suspended(following)):
        return None
    if "\n" not in space:
        # A speaker who breaks off is written this way too, so only the text's own spelling counts.
        return None if spelt is None or len(space) > 1 else hyphen * spelt
    if cut["alone"]:
        # A dash between two words may land on a line of its own as well.
        start = cut.start() - len(head)
        is_name = head.istitle() or cut.string[max(start - 9, 0) : start].rstrip().endswith("-")
        is_joined = tail.islower() or is_name or spelt is not None
        return hyphen * (spelt is not False) if is_joined else None
    return hyphen * (_is_compound(heads, tails, spellings) if spelt is None else spelt)


def is_suspended(following: str) -> bool:
    """Whether a hyphen before this text stands for a word, as in "pre- and post-war"."""
    first, second, *_ = *following[: 2 * _LONGEST_WORD].split(), "", ""
    if first in _words("short_conjunctions"):
        return "-" in second[:-1]
    return first in _words("conjunctions")


def _is_compound(heads: list[str], tails: list[str], spellings: _Spellings) -> bool:
    head, tail = heads[-1], tails[0]
    if head[-1].isdigit() or tail[0].isdigit():
        return True
    if head.lower() != head.upper() and (len(head) == 1 or head.isupper() != tail[0].isupper()):
        return True
    head, tail = head.lower(), tail.lower()
    are_words = spellings.words[head] and spellings.words[tail]
    # Typesetters avoid cutting a word that has a hyphen anywhere but at that hyphen.
    if len(heads) > 1 or len(tails) > 1:
        is_linked = head in _words("links") or (tail in _words("links") and len(tails) > 1)
        if is_linked or are_words:
            return True
    if tail in _words("suffixes"):
        return False
    if min(len(head), len(tail)) > 3 and are_words and spellings.would_hyphenate(head, tail):
        return True
    return head in _words("openers") or (tail in _words("closers") and len(head) > 2)


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(_table()[name].split())


@cache
def _table() -> dict[str, str]:
    import srsly

    return srsly.read_yaml(Path(languages.__file__).with_name(languages.NEUTRAL) / "hyphens.yml")
