"""`parabreak convert`: turn paragraphed documents into a corpus."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from ..atomic import file_identity
from ..errors import ParabreakError
from ..text.messages import describe, report


class GroupBy(str, Enum):
    author = "author"
    file = "file"
    folder = "folder"


def convert(
    sources: Annotated[
        list[Path],
        typer.Argument(
            help="Text, Markdown, HTML, Word, EPUB, PDF or TEI files, folders, or a corpus."
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            help="A .jsonl or .jsonl.gz file, or a folder for train, dev and test.",
        ),
    ],
    group_by: Annotated[
        GroupBy,
        typer.Option(help="What stays within one split. A file with no author is its own group."),
    ] = GroupBy.author,
    held_out: Annotated[
        float, typer.Option(min=0, max=0.4, help="The share of words for each of dev and test.")
    ] = 0.1,
    document_words: Annotated[
        int, typer.Option(min=1, help="Longer works are cut into documents, at headings first.")
    ] = 3000,
    encoding: Annotated[
        str | None, typer.Option(help="The files' encoding, where it is not detected.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives other splits.")] = 0,
) -> None:
    """Turn paragraphed documents into a corpus.

    Only running prose is kept, and headings as the titles of its sections.

    \b
    parabreak convert notes.md report.html -o corpus.jsonl
    parabreak convert novels/ -o corpus/en-fiction
    """
    from ..corpus import convert as corpus
    from ..text.words import count_words

    paths = corpus.find_files(sources)
    is_one_file = corpus.is_corpus_file(output)
    targets = [output] if is_one_file else [output / f"{name}.jsonl" for name in corpus.SPLITS]
    if not is_one_file:
        _check_folder(output, targets)
    inputs = set(map(file_identity, paths)) - {None}
    if clash := [target for target in targets if file_identity(target) in inputs]:
        raise ParabreakError(f"{clash[0]} is an input. Choose another output with -o.")

    failures: list[Exception] = []

    def fail(error: Exception) -> None:
        failures.append(error)
        report("error", describe(error))

    documents = corpus.convert_files(
        paths, on_error=fail, group_by=group_by.value, max_words=document_words, encoding=encoding
    )
    parts = [documents]
    if not is_one_file:
        parts = list(corpus.split_by_group(documents, held_out=held_out, seed=seed).values())
    corpus.write_corpora(dict(zip(targets, parts, strict=True)))
    for target, part in zip(targets, parts, strict=True):
        typer.echo(
            f"{target}: {len(part):,} document{'s' * (len(part) != 1)}, "
            f"{sum(len(document.paragraphs) for document in part):,} paragraphs, "
            f"{sum(count_words(document.text) for document in part):,} words",
            err=True,
        )
    if failures:
        raise typer.Exit(1)


def _check_folder(folder: Path, targets: list[Path]) -> None:
    if not folder.is_dir() and (folder.exists() or folder.suffix in (".json", ".txt", ".gz")):
        raise ParabreakError(f"-o must be a .jsonl or .jsonl.gz file, or a folder, not {folder}.")
    for target in targets:
        if (packed := target.with_suffix(".jsonl.gz")).exists():
            raise ParabreakError(
                f"{packed} would be read in place of the new {target.name}. Choose another folder."
            )
