"""The options that `split` and `explain` share."""

from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import ParabreakError
from ..models.catalogue import DOMAINS, MODELS, listed
from ..settings import Settings

if TYPE_CHECKING:
    from ..readers import Reader


def _value(name: str, metavar: str, help: str, *more_names: str) -> Any:
    return typer.Option(name, *more_names, metavar=metavar, help=help, show_default=False)


def _flag(name: str, help: str) -> Any:
    return typer.Option(name, help=help, show_default=False)


Example = Annotated[bool, _flag("--example", "Use the bundled example text as the input.")]
Lang = Annotated[
    str | None, _value("--lang", "CODE", "Such as en, de or el. Default: detected.", "-l")
]
Model = Annotated[
    str,
    _value("--model", "MODEL", f"{listed(MODELS)}, or a pipeline's name or path. Default: fast."),
]
Domain = Annotated[
    str | None,
    _value("--domain", "LABEL", f"{listed(DOMAINS)}."),
]
Threshold = Annotated[
    float | None, _value("--threshold", "P", "From 0 to 1. A higher one gives fewer paragraphs.")
]
MinSentences = Annotated[
    int | None, _value("--min-sentences", "N", "The fewest sentences in a paragraph.")
]
MaxWords = Annotated[int | None, _value("--max-words", "N", "The most words in a paragraph.")]
TargetWords = Annotated[
    int | None, _value("--target-words", "N", "The mean paragraph length to aim for.")
]
NParagraphs = Annotated[int | None, _value("--n-paragraphs", "N", "Make exactly so many.")]
KeepBreaks = Annotated[
    str | None,
    _value(
        "--keep-breaks", "WHICH", "The input's own breaks: blank_lines (default), lines or none."
    ),
]

From = Annotated[
    str | None,
    _value("--from", "FORMAT", "text, markdown, srt, vtt, ttml, json or jsonl. Default: detected."),
]
Encoding = Annotated[
    str | None, _value("--encoding", "NAME", "Of the input, such as cp1250. Default: detected.")
]
Speaker = Annotated[
    list[str] | None, _value("--speaker", "OLD=NEW", "Rename a speaker. May be repeated.")
]
DropSoundTags = Annotated[bool, _flag("--drop-sound-tags", "Remove tags such as [Music].")]
CollapseRepeats = Annotated[
    bool, _flag("--collapse-repeats", "Keep one of a phrase that Whisper repeats over silence.")
]
Dehyphenate = Annotated[bool, _flag("--dehyphenate", "Join words hyphenated at a line's end.")]

Output = Annotated[
    str | None,
    _value(
        "--output",
        "PATH",
        "A file, or a folder for one file an input. Default: standard output.",
        "-o",
    ),
]
To = Annotated[
    str | None,
    _value(
        "--to",
        "FORMAT",
        "text, markdown, html, json or jsonl. Default: by the output's extension.",
        "-t",
    ),
]
Wrap = Annotated[int | None, _value("--wrap", "WIDTH", "Wrap text and Markdown to this width.")]
Unwrap = Annotated[bool, _flag("--unwrap/--no-unwrap", "Join a paragraph's lines. Default: on.")]
Timestamps = Annotated[bool, _flag("--timestamps", "Put its time before each paragraph.")]
Speakers = Annotated[bool, _flag("--speakers/--no-speakers", "Name the speakers. Default: on.")]
NProcess = Annotated[
    int,
    typer.Option(
        "--n-process",
        metavar="N",
        min=1,
        show_default=False,
        help="Share many texts among N processes. On two cores, 2 is about 1.7 times as fast.",
    ),
]
Progress = Annotated[
    bool | None, _flag("--progress/--no-progress", "Show progress. Default: on a terminal.")
]


def settings(params: dict[str, Any]) -> dict[str, Any]:
    """Only those that the user typed, so that a trained pipeline keeps its other settings."""
    names = (field.name for field in fields(Settings))
    return {name: params[name] for name in names if params.get(name) is not None}


def reader(params: dict[str, Any]) -> "Reader":
    from ..readers import READERS, Reader

    input_format = params["input_format"]
    if input_format not in (None, "jsonl", *READERS):
        raise ParabreakError(
            f"--from must be one of {', '.join(READERS)}, jsonl, not {input_format!r}."
        )
    names = {}
    for renaming in params["speaker"] or ():
        old, _, new = (part.strip() for part in renaming.partition("="))
        if not old or not new:
            raise ParabreakError(f"--speaker must read like SPEAKER_00=Host, not {renaming!r}.")
        names[old] = new
    return Reader(
        format=None if input_format == "jsonl" else input_format,
        encoding=params["encoding"],
        rename_speakers=names,
        drop_sound_tags=params["drop_sound_tags"],
        collapse_repeats=params["collapse_repeats"],
        dehyphenate=params["dehyphenate"],
    )
