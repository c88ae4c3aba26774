"""Copy the corpora, and give them the extra text that the bundled models learn from.

python -m spacy_parabreak.training.extra CORPORA CLONES OUTPUT
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ...atomic import atomic_folder
from ...corpus.convert import write_corpora
from ...corpus.documents import Document, find_split, read_corpus
from ...corpus.folders import EXTRA_SPLIT, find_corpora
from ...errors import ParabreakError
from ...languages import NEUTRAL
from .selection import Known, sample
from .sources import COLLECTIONS, Collection


def enlarge(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    clones: Annotated[Path, typer.Argument(help="A folder of clones, each at <owner>/<name>.")],
    output: Annotated[Path, typer.Argument(help="A new folder.")],
) -> None:
    """Each corpus that has extra text gains extra.jsonl.gz."""
    if output.exists():
        raise ParabreakError(f"{output} exists. Name a new folder.")
    folders = {folder.name: folder for folder, _ in find_corpora(corpora, NEUTRAL, None)}

    def split(name: str) -> Iterator[Document]:
        return (each for path in folders.values() for each in read_corpus(find_split(path, name)))

    known = Known(split("train"), [*split("dev"), *split("test")])
    with atomic_folder(output) as enlarged:
        for name, folder in folders.items():
            shutil.copytree(folder, enlarged / name, copy_function=shutil.copyfile)
            (enlarged / name).chmod(0o755)
            documents = []
            for each in COLLECTIONS.get(name, ()):
                new = known.unseen(_read(each, clones))
                documents += sample(new, each.max_words, each.min_paragraphs)
            if documents:
                write_corpora({enlarged / name / f"{EXTRA_SPLIT}.jsonl.gz": documents})
                n_words = sum(len(each.text.split()) for each in documents)
                typer.echo(f"{name}: {n_words:,} more words")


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
