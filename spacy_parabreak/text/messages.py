"""The one-line messages that commands write to standard error."""

import sys


def report(level: str, message: str) -> None:
    # A file's name or content may hold line ends or terminal escapes.
    line = "".join(char if char.isprintable() else " " for char in message)
    if sys.stderr.isatty():
        sys.stderr.write("\r\x1b[K")  # clear a progress bar
    print(f"parabreak: {level}: {line}", file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


def show_warning(message: Warning | str, *_details: object, **_more: object) -> None:
    report("warning", str(message))
