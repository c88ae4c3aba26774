"""`parabreak split`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import ParabreakError
from ..models.catalogue import DEFAULT_MODEL
from . import options
from .start import NO_BARS, environment, import_spacy

if TYPE_CHECKING:
    from .batch import Job
    from .files import Input


def split(
    context: typer.Context,
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE", help="Files or folders. None, or -, is standard input."),
    ] = None,
    output: options.Output = None,
    to: options.To = None,
    lang: options.Lang = None,
    model: options.Model = DEFAULT_MODEL,
    domain: options.Domain = None,
    threshold: options.Threshold = None,
    min_sentences: options.MinSentences = None,
    max_words: options.MaxWords = None,
    max_chars: options.MaxChars = None,
    target_words: options.TargetWords = None,
    n_paragraphs: options.NParagraphs = None,
    like: options.Like = None,
    abbreviations: options.Abbreviation = None,
    keep_breaks: options.KeepBreaks = None,
    chapters: options.Chapters = False,
    n_chapters: options.NChapters = None,
    chapter_words: options.ChapterWords = None,
    title_command: options.TitleCommand = None,
    title_timeout: options.TitleTimeout = 60,
    input_format: options.From = None,
    encoding: options.Encoding = None,
    dehyphenate: options.Dehyphenate = False,
    drop_page_headers: options.DropPageHeaders = False,
    drop_sound_tags: options.DropSoundTags = False,
    collapse_repeats: options.CollapseRepeats = False,
    tidy: options.Tidy = False,
    glossary: options.Glossary = None,
    punctuate: options.Punctuate = False,
    title: options.Title = None,
    timestamps: options.Timestamps = False,
    link: options.Link = None,
    speakers: options.Speakers = True,
    speaker: options.Speaker = None,
    wrap: options.Wrap = None,
    unwrap: options.Unwrap = True,
    chunk_chars: options.ChunkChars = None,
    n_process: options.NProcess = 1,
    progress: options.Progress = None,
    example: options.Example = False,
) -> None:
    """Paragraph text, Markdown, PDF, Word, HTML, EPUB, captions or transcripts.

    \b
    Examples:
      parabreak split --example
      parabreak split talk.vtt -o talk.md
      parabreak split call.json --timestamps --speaker SPEAKER_00=Host -o call.html
      parabreak split talk.vtt --link https://youtu.be/VIDEO -o talk.html
      parabreak split talk.vtt --chapters -o talk.docx
      parabreak split report.pdf --chunk-chars 1000 -o report.jsonl
      parabreak split scans/ --dehyphenate --wrap 80 -o clean/
      cat texts.jsonl | parabreak split --lang de --max-words 150 --to jsonl
    """
    import_spacy()
    from tqdm import tqdm

    from ..pipeline.segmenter import Segmenter
    from ..writers import format_of_path, make_writer
    from .batch import Batch, Job
    from .files import Outputs, find_inputs
    from .title_command import TitleCommand

    path = None if output in (None, "-") else Path(str(output))
    inputs = find_inputs(files or [], example=example, output=output)
    many = len(inputs) > 1 or any(Path(name).is_dir() for name in files or ())
    if link is not None and len(inputs) > 1:
        raise ParabreakError("--link names one recording. Give one input at a time.")
    is_folder = path is not None and (
        path.is_dir()
        or str(output).endswith(("/", os.sep))
        or (many and not path.suffix and not path.exists())
    )
    if path is not None and not is_folder and not to:
        to = format_of_path(path)
        to = None if chunk_chars is not None and to == "jsonl" else to
    if chunk_chars is not None:
        if to not in (None, "chunks"):
            raise ParabreakError(f"--chunk-chars sizes chunks, not {to}. Add --to chunks.")
        to = "chunks"
    names = ("wrap", "unwrap", "timestamps", "speakers", "link", "title", "chunk_chars")
    writer_options: dict[str, Any] = {name: context.params[name] for name in names}
    is_binary = make_writer(to or "text", **writer_options).is_binary
    if is_binary and path is None and sys.stdout and sys.stdout.isatty():
        raise ParabreakError(f"A terminal cannot show {to}. Name a file with -o.")
    settings = options.settings(context.params)
    if to == "youtube" or title_command is not None:
        settings["chapters"] = True
    titler = None if title_command is None else TitleCommand(title_command, title_timeout)
    batch = Batch(
        reader=options.reader(context.params),
        are_records=input_format == "jsonl",
        segmenter=Segmenter(lang, model, settings, punctuate, titler=titler),
        advises_fast=model == DEFAULT_MODEL != "fast" and progress is not False,
        n_process=n_process,
        writer_options=writer_options,
        outputs=Outputs(inputs, like, glossary),
        progress=tqdm(
            total=len(inputs),
            unit=" documents",
            disable=None if progress is None else not progress,
            delay=0 if progress else 1,
            leave=bool(progress),
        ),
    )
    jobs = [Job(inputs, path, to, many)]
    if path is not None and is_folder:
        jobs = _one_job_each(inputs, input_format, to, path)
    with batch.progress, environment(NO_BARS if progress is False else {}):
        batch.run(jobs)
    if batch.n_failures:
        raise typer.Exit(1)


def _one_job_each(
    inputs: list["Input"], input_format: str | None, to: str | None, folder: Path
) -> list["Job"]:
    """Without --to, Markdown and JSON Lines stay what they are."""
    from ..readers.formats import FORMAT_OF_SUFFIX
    from ..readers.streams import format_suffix
    from ..writers import WRITERS
    from .batch import Job
    from .files import output_paths

    named = [input_format or FORMAT_OF_SUFFIX.get(format_suffix(each.name)) for each in inputs]
    formats = [to or (name if name in ("markdown", "jsonl") else "text") for name in named]
    paths = output_paths(inputs, [WRITERS[name].suffix for name in formats], folder)
    return list(map(Job, ([each] for each in inputs), paths, formats))
