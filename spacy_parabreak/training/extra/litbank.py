"""LitBank's coreference chains (Bamman, Lewke and Mansoor 2020), in their books' paragraphs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from .selection import Known, marks
from .sources import Origin

CORPUS = "en-fiction-chains"
ORIGIN = Origin(
    corpus=CORPUS,
    repository="dbamman/litbank",
    commit="3e50db0ffc03",
    files=r"README\.md|original/.*|coref/tsv/.*",
    reader="",
    words=0,
    credit="LitBank, by David Bamman and others; texts from Project Gutenberg",
    licence="CC BY 4.0",
)
_LETTER = re.compile(r"[A-Za-z0-9]")
_ENDS_A_SENTENCE = re.compile(r"""[.!?:—-][)"'’”]*$""")
_OPENING_LETTERS = 200
_LEAST_LETTERS = 4000
_TEST_EVERY = 3


def splits(clones: Path, known: Known) -> dict[str, list[dict[str, Any]]]:
    """`test` has every third author. No book of it is trained on, and no held-out author is."""
    files = {str(file.path): file.content for file in ORIGIN.read(clones)}
    authors = dict(re.findall(r"^\|(\d+)\|\d+\|([^,|]+)", files["README.md"], re.MULTILINE))
    tested = sorted({*authors.values()})[::_TEST_EVERY]
    hidden = {group.partition(",")[0] for group in known.groups}
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for path in sorted(path for path in files if path.endswith(".ann")):
        name = Path(path).stem.removesuffix("_brat")
        author = authors.get(name.partition("_")[0], name)
        book = re.split(r"\n\s*\n", files.get(f"original/{name}.txt", "").replace("_", ""))
        book = [" ".join(paragraph.split()) for paragraph in book]
        is_test = author in tested or author in hidden
        if (known.trained if is_test else known.hidden).isdisjoint(marks(book)):
            row = _aligned(book, files[path.replace(".ann", ".txt")], files[path])
            if row:
                rows["test" if is_test else "train"] += [
                    {"id": f"dbamman+litbank/{name}", "group": author, **row}
                ]
    return rows


def _aligned(book: list[str], tokenized: str, annotations: str) -> dict[str, Any] | None:
    """Tokens are matched to the book by their letters alone, since the marks were changed."""
    letters = [_letters(paragraph) for paragraph in book]
    whole, wanted = "".join(letters), _letters(tokenized)
    first = whole.find(wanted[:_OPENING_LETTERS])
    pairs = enumerate(zip(whole[first:], wanted, strict=False))
    n_matched = next((n for n, (ours, theirs) in pairs if ours != theirs), len(wanted))
    if first < 0 or n_matched < _LEAST_LETTERS:
        return None
    paragraphs: list[str] = []
    offsets: dict[int, int] = {}
    length = 0
    starts = accumulate(map(len, letters), initial=-first)
    for paragraph, own, start in zip(book, letters, starts, strict=False):
        is_prose = _ENDS_A_SENTENCE.search(paragraph) and not paragraph.isupper()
        if own and is_prose and 0 <= start <= n_matched - len(own):
            found = _LETTER.finditer(paragraph)
            offsets |= {n: length + each.start() for n, each in enumerate(found, start)}
            paragraphs.append(paragraph)
            length += len(paragraph) + 1
    chains = defaultdict(list)
    for chain, start, last in _mentions(tokenized, annotations):
        if start in offsets and last in offsets:
            chains[chain].append([offsets[start], offsets[last] + 1])
    return {"paragraphs": paragraphs, "chains": [sorted(each) for each in chains.values()]}


def _mentions(tokenized: str, annotations: str) -> Iterator[tuple[str, int, int]]:
    """Each one's chain, and the numbers of its first and last letters."""
    lines = [line.split(" ") for line in tokenized.split("\n")]
    places = [(row, column) for row, line in enumerate(lines) for column in range(len(line))]
    sizes = [len(_letters(token)) for line in lines for token in line]
    ends = dict(zip(places, accumulate(sizes), strict=True))
    records = [line.split("\t") for line in annotations.splitlines()]
    chain_of = {each[1]: each[2] for each in records if each[0] == "COREF"}
    for kind, name, *fields in filter(any, records):
        if kind == "MENTION" and name in chain_of:
            row, column, last_row, last_column = map(int, fields[:4])
            start = ends[row, column] - len(_letters(lines[row][column]))
            yield chain_of[name], start, ends[last_row, last_column] - 1


def _letters(text: str) -> str:
    return "".join(_LETTER.findall(text))
