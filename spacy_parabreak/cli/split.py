"""`parabreak split`."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from ..errors import ParabreakError
from . import options
from .start import import_spacy


def split(
    context: typer.Context,
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE", help="Files or folders. None, or -, is standard input."),
    ] = None,
    output: options.Output = None,
    to: options.To = None,
    lang: options.Lang = None,
    model: options.Model = "fast",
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
    input_format: options.From = None,
    encoding: options.Encoding = None,
    dehyphenate: options.Dehyphenate = False,
    drop_page_headers: options.DropPageHeaders = False,
    drop_sound_tags: options.DropSoundTags = False,
    collapse_repeats: options.CollapseRepeats = False,
    punctuate: options.Punctuate = False,
    timestamps: options.Timestamps = False,
    link: options.Link = None,
    speakers: options.Speakers = True,
    speaker: options.Speaker = None,
    wrap: options.Wrap = None,
    unwrap: options.Unwrap = True,
    n_process: options.NProcess = 1,
    progress: options.Progress = None,
    example: options.Example = False,
) -> None:
    """Paragraph text, Markdown, captions or transcripts.

    \b
    Examples:
      parabreak split --example
      parabreak split talk.vtt -o talk.md
      parabreak split call.json --timestamps --speaker SPEAKER_00=Host -o call.html
      parabreak split talk.vtt --link https://youtu.be/VIDEO -o talk.html
      parabreak split scans/ --dehyphenate --wrap 80 -o clean/
      cat texts.jsonl | parabreak split --lang de --max-words 150 --to jsonl
    """
    import_spacy()
    from tqdm import tqdm

    from ..pipeline.segmenter import Segmenter
    from ..readers.formats import FORMAT_OF_SUFFIX
    from ..readers.streams import format_suffix
    from ..writers import WRITERS, format_of_path, make_writer
    from .batch import Batch, Job
    from .files import Outputs, find_inputs, output_paths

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
    if path is not None and not is_folder:
        to = to or format_of_path(path)
    writer_options: dict[str, Any] = {
        "wrap": wrap,
        "unwrap": unwrap,
        "timestamps": timestamps,
        "speakers": speakers,
        "link": link,
    }
    make_writer(to or "text", **writer_options)
    batch = Batch(
        reader=options.reader(context.params),
        are_records=input_format == "jsonl",
        segmenter=Segmenter(lang, model, options.settings(context.params), punctuate),
        n_process=n_process,
        writer_options=writer_options,
        outputs=Outputs(inputs, like),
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
        # Without --to, Markdown and JSON Lines stay what they are.
        named = [input_format or FORMAT_OF_SUFFIX.get(format_suffix(each.name)) for each in inputs]
        formats = [to or (name if name in ("markdown", "jsonl") else "text") for name in named]
        paths = output_paths(inputs, [WRITERS[name].suffix for name in formats], path)
        jobs = list(map(Job, ([each] for each in inputs), paths, formats))
    with batch.progress:
        batch.run(jobs)
    if batch.n_failures:
        raise typer.Exit(1)
