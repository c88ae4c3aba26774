"""From decoded gaps to the paragraphs and chapters of their source."""

from itertools import pairwise

from ..chapters import Titler, add_chapters
from ..decoding.gaps import Gaps
from ..models.predictor import Predictor
from ..settings import Settings
from ..text.outline import Outline, Paragraph
from ..text.source import Block, Source


def outline(source: Source, gaps: Gaps, lang: str) -> Outline:
    sentences = dict(zip(gaps.starts.tolist(), gaps.shown_probabilities(), strict=True))
    paragraphs = []
    for start, limit in pairwise([*gaps.starts[gaps.breaks].tolist(), len(source.text)]):
        text = source.text[start:limit].rstrip()
        end = start + len(text)
        block = source.block_at(start) or Block(start, end)
        paragraphs.append(
            Paragraph(
                text,
                start,
                end,
                sentences[start],
                *source.times(start, end),
                speaker=source.speaker_at(start),
                kind=block.kind,
                level=block.level,
                page=source.page_at(start),
            )
        )
    return Outline(paragraphs, source, lang, sentences=sentences)


def with_chapters(
    found: Outline,
    gaps: Gaps,
    predictor: Predictor,
    settings: Settings,
    titler: Titler | None = None,
) -> Outline:
    """`found` has the paragraphs of `gaps`, with any punctuation that they were given since."""
    if settings.has_chapters:
        language = predictor.language.with_abbreviations(settings.abbreviations)
        add_chapters(found, gaps, language, settings, model=predictor.chapter_model, titler=titler)
    return found
