"""The options that `split` and `explain` share."""

from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from ..errors import ParabreakError
from ..models.catalogue import DEFAULT_MODEL, DOMAINS, MODELS, listed
from ..settings import Settings

if TYPE_CHECKING:
    from ..readers import Reader


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        """The readers are imported only when their names are to be shown."""
        option: Any
        for option in self.params:
            if option.name == "input_format":
                option.help = option.help.format(formats=", ".join(_input_formats()))
        super().format_help(ctx, formatter)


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
    _value(
        "--model",
        "MODEL",
        f"{listed(MODELS)}, or a pipeline's name or path. Default: {DEFAULT_MODEL}.",
    ),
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
MaxChars = Annotated[int | None, _value("--max-chars", "N", "The most characters in a paragraph.")]
TargetWords = Annotated[
    int | None, _value("--target-words", "N", "The mean paragraph length to aim for.")
]
NParagraphs = Annotated[int | None, _value("--n-paragraphs", "N", "Make exactly so many.")]
Like = Annotated[
    Path | None, _value("--like", "FILE", "Break as often as the author of this text or Markdown.")
]
Abbreviation = Annotated[
    list[str] | None,
    _value("--abbreviation", "WORD", "A word whose full stop ends no sentence. May be repeated."),
]
KeepBreaks = Annotated[
    str | None,
    _value(
        "--keep-breaks", "WHICH", "The input's own breaks: blank_lines (default), lines or none."
    ),
]

Chapters = Annotated[bool, _flag("--chapters", "Group the paragraphs into titled chapters.")]
NChapters = Annotated[int | None, _value("--n-chapters", "N", "Make exactly so many chapters.")]
ChapterWords = Annotated[
    int | None, _value("--chapter-words", "N", "The mean chapter length to aim for.")
]
TitleCommand = Annotated[
    str | None,
    _value("--title-command", "CMD", "Reads a chapter on standard input, and prints its title."),
]
TitleTimeout = Annotated[
    int,
    typer.Option(
        "--title-timeout", metavar="SECONDS", min=1, help="How long that command may take."
    ),
]

From = Annotated[
    str | None,
    _value("--from", "FORMAT", "One of {formats}. Default: detected."),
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
DropPageHeaders = Annotated[
    bool, _flag("--drop-page-headers", "Remove running heads, feet and page numbers.")
]
Tidy = Annotated[bool, _flag("--tidy", "Remove hesitations and stutters from speech.")]
Glossary = Annotated[
    Path | None,
    _value("--glossary", "FILE", "Give names their spelling. A line is a name, or heard=Right."),
]
Punctuate = Annotated[
    bool, _flag("--punctuate", "Give text without punctuation its stops, commas and capitals.")
]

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
        "text, markdown, html, docx, srt, vtt, youtube, json, jsonl or chunks. "
        "Default: by the output's extension.",
        "-t",
    ),
]
Title = Annotated[
    str | None,
    _value("--title", "TEXT", "The page's title. Default: the text's own, or a made one."),
]
ChunkChars = Annotated[
    int | None, _value("--chunk-chars", "N", "Write chunks of at most N characters. Default: 2000.")
]
Wrap = Annotated[int | None, _value("--wrap", "WIDTH", "Wrap text and Markdown to this width.")]
Unwrap = Annotated[bool, _flag("--unwrap/--no-unwrap", "Join a paragraph's lines. Default: on.")]
Timestamps = Annotated[bool, _flag("--timestamps", "Put its time before each paragraph.")]
Link = Annotated[
    str | None,
    _value("--link", "URL", "In Markdown, HTML and Word, link each time to this recording."),
]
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
    typed = {name: params[name] for name in names if _is_typed(params.get(name))}
    if "like" in typed:
        from .sample import read_sample

        typed["like"] = read_sample(Path(typed["like"]))
    return typed


def _is_typed(value: object) -> bool:
    return value is not False and value not in (None, (), [])


def _input_formats() -> list[str]:
    from ..readers.formats import FORMATS

    return [*FORMATS, "jsonl"]


def reader(params: dict[str, Any]) -> "Reader":
    from ..readers import Reader

    input_format = params["input_format"]
    if input_format not in (None, *_input_formats()):
        raise ParabreakError(
            f"--from must be one of {', '.join(_input_formats())}, not {input_format!r}."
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
        drop_page_headers=params["drop_page_headers"],
        tidy=params.get("tidy", False),
        glossary=_glossary(Path(params["glossary"])) if params.get("glossary") else None,
        lang=params["lang"],
    )


def _glossary(path: Path) -> list[str]:
    from ..readers.decoding import decode
    from ..readers.glossary import Glossary
    from ..readers.located import errors_name

    with errors_name(str(path)):
        lines = decode(path.read_bytes()).splitlines()
        Glossary(lines)  # so that a bad line is told with the file's name
    return lines
