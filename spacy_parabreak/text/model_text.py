"""A text as the models read it. Offsets lead back to the user's text, which stays as it is."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from .edits import Edit, EditedText
from .hints import Hints
from .line_ends import KEPT_BREAKS
from .words import UNSPACED

_DECOMPOSED = re.compile(r"[^\s\u0300-\u036f][\u0300-\u036f\u3099\u309a]{1,8}")
_SURROGATE = re.compile("[\ud800-\udfff]")

# spaCy's tokenizer takes quadratic time over a long token, and above all over a run of marks.
# No sentence starts inside either, so only their edges are read.
_EDGE = 16
_LONG_SPACE = re.compile(r"\s{64,}")
_UNSPACED_LETTER = re.compile(rf"{UNSPACED.pattern}(?<=[^\W\d])")
_IN_TOKEN = rf"(?:(?!{_UNSPACED_LETTER.pattern})\S)"
_LONG_TOKEN = re.compile(rf"(?<!{_IN_TOKEN}){_IN_TOKEN}{{200,}}")
_LONG_MARKS = re.compile(r"[^\w\s]{64,}")
# Its test for an address reads a run without spaces again for each colon or at sign in it.
_SIGN = re.compile("[:@]")
_LONG_RUN = re.compile(r"(?<!\S)\S{1000,}")
_MOST_REREAD = 1_000_000
_SIGNS_APART = 8
_STRIDE = 32
# It leaps through ordinary text, where a word ends at least every 64 characters.
_SHORT_WORDS = re.compile(r"(?:.{0,62}\S ){1,1000}", re.DOTALL)


class ModelText:
    """Accents are composed, endless runs are shortened, and spaCy can encode all of it."""

    def __init__(self, text: str, edits: Sequence[Edit] | None = None) -> None:
        """Any `edits` take the place of those."""
        self._steps: list[EditedText] = []
        self.text = text
        if edits is not None:
            self._apply(edits)
            return
        if not text.isascii():
            self.text = _SURROGATE.sub("\ufffd", text)
            if not unicodedata.is_normalized("NFC", self.text):
                self._edit(_DECOMPOSED, _composed)
        if _may_have_long_run(self.text):
            self._edit(_LONG_SPACE, _short_space)
            self._edit(_LONG_TOKEN, _without_middle)
            self._edit(_LONG_MARKS, _without_middle)
        if ":" in text or "@" in text:
            self._apply(list(_spaces_between_signs(self.text)))

    def back(self, offsets: list[int]) -> list[int]:
        for step in reversed(self._steps):
            offsets = list(map(step.back, offsets))
        return offsets

    def hints(self, hints: Hints) -> Hints:
        """The same hints, for this text."""
        starts = hints.sentence_starts
        places = self._forward([offset for offset, _ in hints.pauses])
        return replace(
            hints,
            breaks=self._forward(sorted(hints.breaks)),
            sentence_starts=None if starts is None else self._forward(starts),
            needed=hints.needed and [(a, b) for a, b in map(self._forward, hints.needed)],
            pauses=list(zip(places, (seconds for _, seconds in hints.pauses), strict=True)),
        )

    def _forward(self, offsets: Sequence[int]) -> Sequence[int]:
        for step in self._steps:
            offsets = list(map(step.forward, offsets))
        return offsets

    def _edit(self, pattern: re.Pattern[str], edit: Callable[[re.Match[str]], Edit]) -> None:
        self._apply(list(map(edit, pattern.finditer(self.text))))

    def _apply(self, edits: Sequence[Edit]) -> None:
        if edits:
            self._steps.append(EditedText(self.text, edits))
            self.text = self._steps[-1].text


def _may_have_long_run(text: str) -> bool:
    """Far quicker than the patterns: any run that they find covers one of these slices."""
    done = 0
    while words := _SHORT_WORDS.match(text, done):
        done = words.end()
    starts = range(max(done - 1, 0), len(text) - _STRIDE + 1, _STRIDE)
    slices = (text[start : start + _STRIDE] for start in starts)
    return any(
        each.isspace() if " " in each else not _UNSPACED_LETTER.search(each) for each in slices
    )


def _spaces_between_signs(text: str) -> Iterator[Edit]:
    """A space goes after a full stop where there is one, since there it changes no token."""
    for run in _LONG_RUN.finditer(text) if _may_have_unspaced_run(text) else ():
        signs = [sign.start() for sign in _SIGN.finditer(text, *run.span())]
        if len(signs) * len(run[0]) > _MOST_REREAD:
            for previous, sign in pairwise(signs[::_SIGNS_APART]):
                place = text.rfind("。", previous, sign) + 1
                place = place if place and text[place].isalnum() else sign
                yield place, place, " "


def _may_have_unspaced_run(text: str) -> bool:
    return any(text.find(" ", start, start + 500) < 0 for start in range(0, len(text) - 500, 500))


def _composed(match: re.Match[str]) -> Edit:
    return match.start(), match.end(), unicodedata.normalize("NFC", match[0])


def _short_space(match: re.Match[str]) -> Edit:
    kinds = {"blank_lines": "\n\n", "lines": "\n"}
    ends = next((ends for kind, ends in kinds.items() if KEPT_BREAKS[kind].search(match[0])), "")
    return match.start(), match.end(), ends.ljust(_EDGE)


def _without_middle(match: re.Match[str]) -> Edit:
    return match.start() + _EDGE, match.end() - _EDGE, ""
