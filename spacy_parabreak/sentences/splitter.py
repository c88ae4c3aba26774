"""The rule-based sentence splitter.

It reads characters, because tokenizers cut footnote marks and quotes in unhelpful places.
"""

from ..languages import LanguageData
from .asides import asides
from .endings import Endings
from .items import Items
from .marks import CLOSING_BRACKETS, DASHES, OPENING_BRACKETS, QUOTES
from .markup import Markup, has_markup
from .typed_stops import with_proper_stops
from .unspaced import unspaced_starts

__all__ = ["CLOSING_BRACKETS", "DASHES", "OPENING_BRACKETS", "QUOTES", "Splitter"]


class Splitter:
    def __init__(self, language: LanguageData) -> None:
        self._language = language

    def __call__(self, text: str) -> list[int]:
        """The offset of every sentence but the first."""
        view = self._language.view
        text = with_proper_stops(text)
        is_marked_up = has_markup(text)
        is_flattened = is_marked_up and "\n\n" not in text.strip()
        starts = set(unspaced_starts(text))
        if not starts or " " in text:
            starts.update(view(Endings)(text, is_flattened))
        for inside in asides(text):
            starts.difference_update(inside)
        view(Markup).amend(text, starts, is_marked_up)
        view(Items).amend(text, starts, is_marked_up)
        first = len(text) - len(text.lstrip())
        starts.difference_update((0, first, len(text)))
        return sorted(starts)
