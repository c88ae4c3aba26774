"""Cut a long work into documents of a size that trains well."""

from collections.abc import Iterator

from ...text.words import count_words

# Sections are joined until a document has this share of the words it may have.
_LEAST_SHARE = 0.25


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
