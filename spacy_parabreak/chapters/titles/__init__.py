"""A title for each chapter: its heading, the user's titler's, or a phrase that it holds."""

import warnings
from collections.abc import Callable, Sequence

import numpy as np

from ...readers.markdown import markup_remover
from ...text.outline import Outline, Paragraph
from ...text.words import without_underline
from ..tokens import Tokens
from .picker import Picker

Titler = Callable[[str], str | None]


def find_titles(
    outline: Outline, chapters: Sequence[list[Paragraph]], tokens: Tokens, titler: Titler | None
) -> tuple[list[str], str | None]:
    """The chapters' titles, and one for a whole text that has no headings."""
    words = markup_remover(outline.text) if outline.source.is_markdown else _one_line
    titles = []
    for number, paragraphs in enumerate(chapters, 1):
        first = next((each for each in paragraphs if each.kind != "code"), paragraphs[0])
        title = words(without_underline(first.text)) if first.kind == "heading" else ""
        if titler and not title:
            text = "\n\n".join(each.text for each in paragraphs)
            title = _ask(titler, text, number)
        titles.append(title)
    has_headings = any(each.kind == "heading" for each in outline)
    if has_headings and all(titles):
        return titles, None
    picker = Picker(tokens, tokens.paragraph_edges[np.cumsum([0, *map(len, chapters)])])
    whole = picker.whole_title() if len(titles) > 1 and not has_headings else None
    titles = picker.completed(titles)
    return titles, whole if titles[1:] else titles[0]


def _ask(titler: Titler, text: str, number: int) -> str:
    try:
        title = titler(text)
    except Exception as error:
        problem = f"failed ({_one_line(str(error)).rstrip('.') or type(error).__name__})"
    else:
        if isinstance(title, str) and title.strip():
            return _one_line(title)
        problem = "gave no title"
    warnings.warn(
        f"The titler {problem} for chapter {number}, so the default title is used.", stacklevel=1
    )
    return ""


def _one_line(text: str) -> str:
    return " ".join(text.split())
