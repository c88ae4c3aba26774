"""Build the extra text that the bundled models learn from, out of the sources in sources.yml.

python -m spacy_parabreak.training.extra CORPORA CLONES OUTPUT [--held-out FOLDER]...
"""

import gzip
import json
import shutil
from pathlib import Path
from typing import Annotated, Any

import typer

from ...atomic import atomic_folder
from ...corpus.convert import SPLITS
from ...corpus.documents import Document, read_corpus
from ...corpus.folders import EXTRA_SPLIT
from ...errors import ParabreakError
from . import litbank
from .prose import count_words
from .selection import Known, choose
from .sources import TABLE, credits_table, read_sources


def build(
    corpora: Annotated[Path, typer.Argument(help="A folder of <lang>-<domain> corpora.")],
    clones: Annotated[Path, typer.Argument(help="A folder of clones, each at <owner>/<name>.")],
    output: Annotated[Path, typer.Argument(help="A new folder.")],
    held_out: Annotated[
        list[Path] | None, typer.Option(help="More corpora whose dev and test must stay unseen.")
    ] = None,
    table: Annotated[Path, typer.Option(help="The table of sources.")] = TABLE,
) -> None:
    """Copy the corpora, with the new text in each one's extra.jsonl.gz, and write CREDITS.md."""
    if output.exists():
        raise ParabreakError(f"{output} exists. Name a new folder.")
    sources = read_sources(table)
    folders = [corpora, *(held_out or ())]
    hidden = [each for folder in folders for each in _read(folder, "dev") + _read(folder, "test")]
    known = Known(_read(corpora, "train"), hidden)
    with atomic_folder(output) as built:
        for split in SPLITS:
            for path in corpora.glob(f"*/{split}.jsonl*"):
                (built / path.parent.name).mkdir(exist_ok=True)
                shutil.copyfile(path, built / path.parent.name / path.name)
        for source in sources:
            rows = choose(source, clones, known)
            n_words = sum(count_words(" ".join(row["paragraphs"])) for row in rows)
            typer.echo(f"{source.corpus} {source.repository}: {n_words:,} words")
            _append(built / source.corpus / f"{EXTRA_SPLIT}.jsonl.gz", rows)
        if table == TABLE:
            for split, rows in litbank.splits(clones, known).items():
                _append(built / litbank.CORPUS / f"{split}.jsonl.gz", rows)
            sources.append(litbank.ORIGIN)
        (built / "CREDITS.md").write_text(credits_table(sources), "utf-8")


def _append(path: Path, rows: list[dict[str, Any]]) -> None:
    if rows:
        path.parent.mkdir(exist_ok=True)
        with gzip.open(path, "at", 4, "utf-8") as file:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _read(folder: Path, split: str) -> list[Document]:
    paths = sorted(folder.glob(f"*/{split}.jsonl*"))
    if not paths:
        raise ParabreakError(f"{folder} has no corpus with {split}. Name a folder of corpora.")
    return [document for path in paths for document in read_corpus(path)]


if __name__ == "__main__":
    try:
        typer.run(build)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None
