"""Copy the corpora, and give them the extra text that the bundled models learn from.

python -m spacy_parabreak.training.extra CORPORA CLONES OUTPUT
"""

from pathlib import Path
from typing import Annotated

import typer

from ...atomic import atomic_folder
from ...corpus.convert import SPLITS, split_by_group, write_corpora
from ...corpus.documents import Document, find_split, read_corpus
from ...corpus.folders import EXTRA_SPLIT, find_corpora
from ...errors import ParabreakError
from ...languages import NEUTRAL
from .selection import sample, unseen
from .sources import COLLECTIONS, Collection


def enlarge(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    clones: Annotated[Path, typer.Argument(help="A folder of clones, each at <owner>/<name>.")],
    output: Annotated[Path, typer.Argument(help="A new folder.")],
) -> None:
    """A corpus that exists gains extra.jsonl.gz, and a new one gets train, dev and test."""
    if output.exists():
        raise ParabreakError(f"{output} exists. Name a new folder.")
    splits = {
        folder.name: {split: read_corpus(find_split(folder, split)) for split in SPLITS}
        for folder, _ in find_corpora(corpora, NEUTRAL, None)
    }
    train = [document for each in splits.values() for document in each["train"]]
    held_out = [document for each in splits.values() for document in each["dev"] + each["test"]]
    for name, collections in COLLECTIONS.items():
        documents = []
        for each in collections:
            new = unseen(_read(each, clones), train, held_out)
            documents += sample(new, each.max_words, each.min_paragraphs)
        if name in splits:
            splits[name][EXTRA_SPLIT] = documents
        else:
            splits[name] = split_by_group(documents, held_out=0.15)
        typer.echo(f"{name}: {sum(len(each.text.split()) for each in documents):,} more words")
    with atomic_folder(output) as folder:
        for name, parts in splits.items():
            write_corpora({folder / name / f"{key}.jsonl.gz": part for key, part in parts.items()})


def _read(collection: Collection, clones: Path) -> list[Document]:
    paths = sorted(clones.glob(collection.files))
    if not paths:
        repository = "/".join(collection.files.split("/")[:2])
        raise ParabreakError(f"{clones / collection.files} is missing. Clone {repository} there.")
    return [document for path in paths for document in collection.read(path)]


if __name__ == "__main__":
    try:
        typer.run(enlarge)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None
