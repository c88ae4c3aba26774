"""`parabreak explain`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import ParabreakError
from ..models.catalogue import DEFAULT_MODEL
from . import options
from .start import import_spacy

if TYPE_CHECKING:
    from ..readers.streams import Stream
    from ..text.source import Source


def explain(
    context: typer.Context,
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="Anything that split reads, or a corpus."),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="PATH", help="The page. Default: standard output."),
    ] = None,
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
    line: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="The line of a JSON Lines file. Default: the first."),
    ] = None,
    input_format: options.From = None,
    encoding: options.Encoding = None,
    dehyphenate: options.Dehyphenate = False,
    drop_page_headers: options.DropPageHeaders = False,
    drop_sound_tags: options.DropSoundTags = False,
    collapse_repeats: options.CollapseRepeats = False,
    speaker: options.Speaker = None,
    example: options.Example = False,
) -> None:
    """Write a page that shows why each break was made.

    Breaks that the input has are hidden from the model, and shown beside its own.

    \b
    Examples:
      parabreak explain --example -o page.html
      parabreak explain essay.txt --domain news -o page.html
      parabreak explain corpus/dev.jsonl --line 12 -o page.html
    """
    import_spacy()
    from dataclasses import replace

    from ..pipeline.segmenter import Segmenter
    from ..readers.jsonl import holds_records
    from ..readers.located import errors_name
    from ..readers.streams import format_suffix
    from ..writers.base import encoded
    from ..writers.explanation import explanation
    from .files import Outputs, find_inputs

    if file is not None and Path(file).is_dir():
        raise ParabreakError(f"{file} is a folder. Name one file to explain.")
    (given,) = find_inputs([file] if file else [], example=example, output=None)
    path = None if output in (None, "-") else Path(str(output))
    outputs = Outputs([given], like)
    outputs.check(path)
    reader = options.reader(context.params)
    segmenter = Segmenter(lang, model, options.settings(context.params) | {"keep_breaks": "none"})
    with given.open() as stream:
        with errors_name(given.label):
            suffix = format_suffix(given.name)
            is_jsonl = input_format == "jsonl" or (
                input_format is None and holds_records(stream, suffix, one_is_enough=True)
            )
            record = _document_on_line(stream, line, encoding, given.label) if is_jsonl else None
        if record is not None:
            source = reader.cleaned(replace(record, name=given.name))
        else:
            source = reader.read_stream(stream, given.name)
    if not source.text.strip():
        raise ParabreakError(f"{given.label} holds no text to explain.")
    page = explanation(source, segmenter, keep_breaks or "blank_lines")
    with outputs.open(path) as out:
        out.write(encoded(page))


def _document_on_line(
    stream: "Stream", line: int | None, encoding: str | None, name: str
) -> "Source":
    from ..readers.jsonl import read_records, record_source
    from ..readers.located import LineError

    for record in read_records(stream, encoding, name):
        if isinstance(record, LineError):
            if line in (None, record.line):
                raise record
        elif line in (None, record.number):
            fields = record.fields
            paragraphs = fields.get("paragraphs")
            if isinstance(paragraphs, list) and all(isinstance(each, str) for each in paragraphs):
                fields = {"text": "\n\n".join(paragraphs), **fields}
            return record_source(record._replace(fields=fields))
    raise ParabreakError(f"There is no document on line {line or 1}. Name another --line.")
