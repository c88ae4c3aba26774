"""The `parabreak` command. Each module here holds one subcommand."""

import os
import sys
import warnings
from importlib import import_module
from pathlib import Path

import typer

from ..atomic import stop_signals_as_exit
from ..errors import ParabreakError
from ..text.messages import describe, report, show_warning
from .options import Command

# Each name is a module of this package that holds a function of the same name.
COMMANDS = [
    "split",
    "explain",
    "convert",
    "evaluate",
    "experiment",
]

app = typer.Typer(
    help="Turn a wall of text into paragraphs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _name in COMMANDS:
    app.command(_name, cls=Command)(getattr(import_module(f".{_name}", __name__), _name))


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"parabreak {version('spacy-parabreak')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Print the version."
    ),
) -> None:
    pass


def main(args: list[str] | None = None) -> None:
    """Run a command. Errors and warnings reach the user as one line each."""
    if sys.stderr is None:  # closed, as by 2>&-
        sys.stderr = Path(os.devnull).open("w", errors="replace")  # noqa: SIM115
    with warnings.catch_warnings(), stop_signals_as_exit():
        warnings.showwarning = show_warning
        try:
            app(args, prog_name="parabreak")
        except BrokenPipeError:
            # The reader, such as `head`, has left. Python would complain again when it flushes.
            if sys.stdout is not None:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)
        except (ParabreakError, OSError) as error:
            report("error", describe(error))
            sys.exit(1)
