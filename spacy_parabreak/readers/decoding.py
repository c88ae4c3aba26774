"""From bytes to characters."""

import codecs
import re
from contextlib import nullcontext

from ..errors import ParabreakError
from .located import LineError, errors_name, warn_here

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE_BYTES = 100_000
_ENOUGH_BYTES = 40
_EVERYDAY = re.compile(r"cp125|cp874|cp9|iso8859|iso2022|koi8|euc|shift|gb|big5")
_LOW_BYTE = re.compile(rb"[\0-\t\v\f\x0e-\x10]")
_COMMON_CHARACTER = re.compile("[\n -~、。，\u0391-\u045f\u0e01-\u0e4f]")


def decode(data: bytes, encoding: str | None = None, *, name: str | None = None) -> str:
    """The text of a file, without its byte order mark. A doubtful guess gives a warning."""
    with errors_name(name) if name else nullcontext():
        text, doubt = decode_with_doubt(data, encoding)
        if doubt:
            warn_here(doubt)
    return text


def decode_with_doubt(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    if known := checked_encoding(encoding) or unicode_encoding(data):
        return _decode_as(data, known), None
    try:
        text, start = data.decode("utf-8"), 0
        if "\x1b$B" not in text:  # ISO-2022-JP is all ASCII
            return text, None
    except UnicodeDecodeError as error:
        start = max(error.start - 2000, 0)  # the ASCII before it tells nothing
    guess, is_sure = _guess(data[start : start + _SAMPLE_BYTES])
    doubt = (
        f"This is not UTF-8, and its encoding is ambiguous. It was read as {guess}; "
        "if letters look wrong, name the right one with --encoding."
    )
    return _decode_as(data, guess), None if is_sure else doubt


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


def unicode_encoding(head: bytes) -> str | None:
    """The encoding that a byte order mark gives away, or UTF-16 without one.

    chardet takes Chinese and Japanese in UTF-16 for binary data.
    """
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    head = head[:4096]
    n_low = len(_LOW_BYTE.findall(head))
    if not n_low or (
        n_low < len(head) / 5 and "\ufffd" not in head.decode("utf-8", "replace")[:-1]
    ):
        return None
    shares = {}
    for encoding in ("utf-16-le", "utf-16-be"):
        text = codecs.getincrementaldecoder(encoding)("replace").decode(head)
        if text and not re.search("[\0-\x08\ufffd]", text):
            shares[encoding] = len(_COMMON_CHARACTER.findall(text)) / len(text)
    return max(
        (name for name in shares if shares[name] > 0.02), key=shares.__getitem__, default=None
    )


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "ignore")
        raise LineError(
            before.count("\n") + 1,
            f"This is not valid {encoding}. Name the encoding with --encoding, "
            "or save the file as UTF-8.",
        ) from None


def _guess(sample: bytes) -> tuple[str, bool]:
    """The likeliest encoding of bytes that are not valid UTF-8, and whether that is clear."""
    import chardet  # loading it takes a tenth of a second, which UTF-8 need not pay

    as_utf8 = sample.decode("utf-8", "replace")
    if len(re.findall(r"[^\x00-\x7f]", as_utf8)) >= 2 * as_utf8.count("\ufffd") > 0:
        return "utf-8", True  # damaged; reading it as a code page would garble the rest
    # Each word once: repeated keys and tags would pass for a language of their own.
    words = [sample] if sample.isascii() else dict.fromkeys(re.split(rb'[\s"<>]+', sample))
    found = chardet.detect(b" ".join(words), prefer_superset=True, compat_names=False)
    guess = found["encoding"] or "utf-8"  # which fails, with the line and the option
    others = re.sub(r"[\x00-\x7f]", "", sample.decode(guess, "ignore"))
    is_enough = len(sample) >= _ENOUGH_BYTES or not any(map(str.isalpha, others))
    return guess, is_enough and _EVERYDAY.match(guess) is not None
