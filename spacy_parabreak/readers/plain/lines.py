"""A text as lines, each with what stands around it."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from ...text.words import count_words
from .endings import COLONS, ends_sentence

_LINE = re.compile(r"\S[^\n\f]*")
_TAB_COLUMNS = 4


class Role(Enum):
    PROSE = auto()
    ITEM = auto()
    """The first line of a list's item."""
    ITEM_REST = auto()
    VERSE = auto()
    LABEL = auto()
    """A heading, a greeting, or a line of an address or a signature."""
    HEADING = auto()
    """One that its number shows."""
    UNDERLINED = auto()
    """A heading, or the row of `=` or `-` under it."""
    CODE = auto()
    TABLE = auto()
    QUOTED = auto()
    """With the `>` of a reply."""


KEEPS_LINES = (Role.VERSE, Role.LABEL, Role.UNDERLINED, Role.CODE, Role.TABLE, Role.QUOTED)


@dataclass(slots=True, eq=False)
class Line:
    text: str
    start: int
    indent: int
    has_typed_indent: bool
    """A tab or an ideographic space, which no program adds as a page's margin."""
    n_blanks: int
    """The blank lines above it."""
    opens_page: bool
    ends_sentence: bool
    depth: int = 0
    """How far it stands in from its page's margin."""
    is_furniture: bool = False
    role: Role = Role.PROSE
    room: float | None = None
    """The log-odds that the next line's first word would have fitted here, if text is wrapped."""
    spare: float = 1.0
    """The share of the line that would then have stayed empty."""
    indent_odds: float = 0.0
    """The log-odds, by its width, that it had an indent which was lost."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_closed(self) -> bool:
        """Whether a paragraph could end with it."""
        return self.ends_sentence or self.text[-1] in COLONS

    @property
    def is_lower(self) -> bool:
        return self.text[0].islower()

    @property
    def is_capitalised(self) -> bool:
        """Whether it opens with a capital that means something, since small letters follow."""
        return self.text.lstrip("\"'“‘„«(¿¡")[:1].isupper() and not self.text.isupper()

    @property
    def is_attached(self) -> bool:
        return not self.n_blanks and not self.opens_page

    @property
    def is_short(self) -> bool:
        return self.room is not None and self.room > 3

    @property
    def is_full(self) -> bool:
        return self.room is not None and self.room <= 3

    @property
    def n_words(self) -> int:
        return count_words(self.text)

    @property
    def columns(self) -> int:
        return columns(self.text)


def split_lines(text: str) -> list[Line]:
    """The lines that are not blank."""
    lines, done = [], 0
    for match in _LINE.finditer(text):
        content, space = match[0].rstrip(), text[done : match.start()]
        lead = space[max(space.rfind("\n"), space.rfind("\f")) + 1 :]
        lines.append(
            Line(
                content,
                match.start(),
                indent=columns(lead.expandtabs(_TAB_COLUMNS)),
                has_typed_indent="\t" in lead or "\u3000" in lead,
                n_blanks=max(space.replace("\f\n", "").count("\n") - 1, 0),
                opens_page="\f" in space,
                ends_sentence=ends_sentence(content),
            )
        )
        done = match.start() + len(content)
    return lines


def set_role(lines: list[Line], role: Role) -> None:
    for line in lines:
        line.role = role


class _Columns(dict[str, int]):
    def __missing__(self, character: str) -> int:
        is_mark = unicodedata.category(character) in ("Mn", "Me", "Cf")
        self[character] = 0 if is_mark else 1 + (unicodedata.east_asian_width(character) in "WF")
        return self[character]


_COLUMNS = _Columns()


def columns(text: str) -> int:
    """The width on a terminal."""
    return len(text) if text.isascii() else sum(map(_COLUMNS.__getitem__, text))
