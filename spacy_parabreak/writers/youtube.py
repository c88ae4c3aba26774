"""Chapters for a video's description on YouTube."""

from ..readers.located import warn
from ..text.outline import Outline
from .base import Writer, one_line, require_times, short_clock

_MIN_CHAPTERS = 3
_MIN_SECONDS = 10
_MAX_CHARACTERS = 5000
# A description may hold no angle brackets.
_ALLOWED = str.maketrans("<>", "‹›")


class YouTubeWriter(Writer):
    suffix = ".txt"
    is_for_one_recording = True

    def document(self, outline: Outline) -> str:
        if not outline:
            return ""
        require_times(outline, "YouTube's chapters")
        name, chapters = outline.source.name, outline.chapters or _with_chapters(outline).chapters
        kept = _long_enough([(c.start, c.title) for c in chapters], chapters[-1].end)
        if len(kept) < len(chapters):
            warn(
                name,
                f"YouTube's chapters last at least {_MIN_SECONDS} seconds, so "
                f"{len(chapters) - len(kept)} of {len(chapters)} went into a neighbour.",
            )
        if len(kept) < _MIN_CHAPTERS:
            warn(
                name,
                f"YouTube shows chapters only if there are at least {_MIN_CHAPTERS} of "
                f"{_MIN_SECONDS} seconds each, and this has {len(kept)}. Try --n-chapters.",
            )
        lines = (f"{short_clock(at)} {one_line(title).translate(_ALLOWED)}\n" for at, title in kept)
        if len(text := "".join(lines)) > _MAX_CHARACTERS:
            warn(
                name,
                f"A description on YouTube holds {_MAX_CHARACTERS:,} characters, and these "
                f"chapters take {len(text):,}. Ask for fewer with --n-chapters.",
            )
        return text


def _with_chapters(outline: Outline) -> Outline:
    from ..models.catalogue import DEFAULT_MODEL
    from ..pipeline.segmenter import Segmenter

    return Segmenter(outline.lang, DEFAULT_MODEL, {"chapters": True})(outline.source)


def _long_enough(
    chapters: list[tuple[float | None, str]], end: float | None
) -> list[tuple[int, str]]:
    """From 0:00. A chapter that is too short gives its time to the next, or the last to the one
    before."""
    kept = [(0, chapters[0][1])]
    for start, title in chapters[1:]:
        if start is None or start < kept[-1][0]:
            continue
        if int(start) - kept[-1][0] < _MIN_SECONDS:
            kept[-1] = (kept[-1][0], title)
        else:
            kept.append((int(start), title))
    if len(kept) > 1 and end is not None and end - kept[-1][0] < _MIN_SECONDS:
        kept.pop()
    return kept
