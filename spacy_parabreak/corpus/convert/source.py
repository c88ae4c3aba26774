"""What every converter gives: the running prose of one file."""

import re
from dataclasses import dataclass, field

from ...text.words import count_words

_LETTER = re.compile(r"[^\W\d_]")
_FINAL_MARK = re.compile(r"[.!?…:;,\u037e\u00b7\u0387。！？।؟—–\"'“”‘’«»‹›」』][\W\d_]*$")
_OPENING_MARK = re.compile(r"[\"'“”„‘‚«»‹›「—–―-]")
_NUMBERED_HEADING = re.compile(r"(?:\w+ )?(?:\d+|[IVXLC]{2,}|[VX])\.|\w+ I\.|I\.")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\ufeff"))
_LONGEST_HEADING = 15


@dataclass
class Source:
    sections: list[list[str]] = field(default_factory=lambda: [[]])
    """The paragraphs between one heading and the next."""

    title: str | None = None
    author: str | None = None

    def add_paragraph(self, text: str) -> None:
        if _LETTER.search(text):
            self.sections[-1].append(tidy(text))

    def add_block(self, text: str) -> None:
        """Add text that its format does not vouch for: it may be a heading, a caption or a rule."""
        if is_prose(tidy(text)):
            self.add_paragraph(text)
        else:
            self.start_section()

    def start_section(self) -> None:
        if self.sections[-1]:
            self.sections.append([])

    @property
    def n_paragraphs(self) -> int:
        return sum(map(len, self.sections))


def tidy(text: str) -> str:
    return " ".join(text.translate(_INVISIBLE).split())


def ends_like_prose(text: str) -> bool:
    return _FINAL_MARK.search(text[-_LONGEST_HEADING:]) is not None


def is_prose(text: str) -> bool:
    if count_words(text) > _LONGEST_HEADING or _OPENING_MARK.match(text):
        return True
    return ends_like_prose(text) and not text.isupper() and not _NUMBERED_HEADING.fullmatch(text)
