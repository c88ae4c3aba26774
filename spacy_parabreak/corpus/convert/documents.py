"""Cut a long work into documents of a size that trains well."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...text.words import count_words
from ..documents import Document
from .prose import ProseParagraph, sections_of

# Sections are joined until a document has this share of the words it may have.
_LEAST_SHARE = 0.25
_FEWEST_SECTIONS = 3
_SECTION_NUMBER = re.compile(r"(?:\d{1,2}(?:\.\d+)*[.)]?|[IVX]+\.) +")


def documents_of(passages: list[ProseParagraph], work: Document, max_words: int) -> list[Document]:
    """Each takes its name, its group and its title from `work`."""
    parts = cut_into_documents(sections_of(passages), max_words)
    documents, done = [], 0
    for number, part in enumerate(parts, 1):
        titles = _titles(passages[done : done + len(part)])
        done += len(part)
        documents.append(
            replace(
                work,
                id=f"{work.id}#{number}" if parts[1:] else work.id,
                paragraphs=tuple(part),
                sections=tuple(titles) or None,
                titles=tuple(titles.values()),
            )
        )
    return documents


def _titles(passages: list[ProseParagraph]) -> dict[int, str]:
    """By the index of each section's first paragraph, at the highest level that gives enough."""
    titles: dict[int, str] = {}
    for deepest in sorted({level for each in passages for level, _ in each.headings}):
        titles = {0: ""}
        for index, passage in enumerate(passages):
            for level, words in passage.headings:
                if level <= deepest:
                    number = _SECTION_NUMBER.match(words)
                    titles[index] = words[number.end() :] if number else words
        if len(titles) >= _FEWEST_SECTIONS:
            break
    return titles if len(titles) > 1 else {}


def cut_into_documents(sections: list[list[str]], max_words: int) -> list[list[str]]:
    """Documents of about `max_words` words at most, cut at headings where there are any."""
    if sum(map(_size, sections)) <= max_words:
        return [[paragraph for section in sections for paragraph in section]]
    documents: list[list[str]] = []
    last_size = 0
    for part in (part for section in sections for part in _even_parts(section, max_words)):
        size = _size(part)
        is_small = min(last_size, size) < _LEAST_SHARE * max_words
        if documents and is_small and last_size + size <= max_words:
            documents[-1] += part
            last_size += size
        else:
            documents.append(part)
            last_size = size
    return documents


def _even_parts(section: list[str], max_words: int) -> Iterator[list[str]]:
    total = _size(section)
    aim = total / max(-(-total // max_words), 1)
    part: list[str] = []
    size = 0
    for paragraph in section:
        n_words = count_words(paragraph)
        if part and (size >= aim or size + n_words > max_words):
            yield part
            part, size = [], 0
        part.append(paragraph)
        size += n_words
    if part:
        yield part


def _size(paragraphs: list[str]) -> int:
    return sum(map(count_words, paragraphs))
