"""The log-odds that a chapter starts at each paragraph."""

from dataclasses import asdict, dataclass, field

from ..decoding.gaps import Gaps
from .choice import Spacing
from .network import Floats, packed, unpacked
from .tokens import Tokens


@dataclass(frozen=True)
class ChapterModel:
    plain: Spacing = field(default_factory=Spacing)

    @classmethod
    def bundled(cls) -> "ChapterModel":
        return cls()

    def log_odds(self, tokens: Tokens, gaps: Gaps) -> Floats:
        return gaps.log_odds["paragraph"][gaps.breaks] - 2.0

    def spacing(self, gaps: Gaps) -> Spacing:
        return self.plain

    def to_bytes(self) -> bytes:
        return packed(asdict(self.plain))

    @classmethod
    def from_bytes(cls, data: bytes) -> "ChapterModel":
        return cls(Spacing(**unpacked(data)))
