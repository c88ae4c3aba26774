"""From bytes to characters: strict UTF-8, and else what chardet names."""

import re

from ..errors import ParabreakError
from .located import LineError, warn_here

# UTF-16 and ISO-2022 can pass for UTF-8.
_NOT_UTF8 = re.compile(r"\0|\x1b\$")
_EVERYDAY = re.compile(r"cp125|cp874|cp9|koi8|euc|shift|gb|big5")
_ENOUGH_BYTES = 40


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text of a file, without its byte order mark. A doubtful guess gives a warning."""
    encoding = checked_encoding(encoding) or encoding_of(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "ignore")
        raise LineError(
            before.count("\n") + 1,
            f"This is not valid {encoding}. Name the encoding with --encoding, "
            "or save the file as UTF-8.",
        ) from None


def checked_encoding(encoding: str | None) -> str | None:
    if encoding is None:
        return None
    try:
        "a".encode(encoding).decode(encoding, "ignore")
    except (LookupError, TypeError, ValueError):
        raise ParabreakError(
            f"encoding must be a name such as 'utf-8', 'cp1252' or 'cp1253', not {encoding!r}."
        ) from None
    return encoding


def encoding_of(data: bytes) -> str:
    text = data.decode("utf-8", "replace")
    n_bad = text.count("\ufffd") - data.count("\ufffd".encode())
    n_other = len(text) - len(text.encode("ascii", "ignore"))
    # Also if it is damaged, so that a few bad bytes give an error and do not garble the rest.
    if 2 * n_bad <= n_other and not _NOT_UTF8.search(text):
        return "utf-8"
    import chardet  # loading it takes a tenth of a second, which UTF-8 need not pay

    if n_bad and "\0" not in text:
        # Each word once, from near the first other byte: keys and tags would pass for a language.
        words = re.split(rb'[\s"<>]+', data[max(text.find("\ufffd") - 2000, 0) :][:200_000])
        sample = b" ".join(dict.fromkeys(words))
    else:
        sample = data
    # Latin-9 would take "½" from cp1252.
    guess = chardet.detect(
        sample, prefer_superset=True, compat_names=False, exclude_encodings=["iso8859-15"]
    )["encoding"]
    if guess is None:  # binary to chardet, as Chinese and Japanese in UTF-16 are
        return "utf-16-le" if n_bad and data.find(b"\n\0") % 2 == 0 else "utf-8"
    if guess.startswith(("utf", "iso2022")):
        return guess
    if n_bad and (len(data) < _ENOUGH_BYTES or not _EVERYDAY.match(guess)):
        warn_here(
            f"This is not UTF-8, and its encoding is ambiguous. It was read as {guess}; "
            "if letters look wrong, name the right one with --encoding."
        )
    return guess if n_bad else "utf-8"
