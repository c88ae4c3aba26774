"""From bytes to characters, for the encodings that people save text in."""

import codecs
import re

from ..errors import ParabreakError
from ..languages.detection import detect_language
from .located import LineError, errors_name, warn

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_XML_ENCODING = re.compile(rb"""<\?xml[^>]{0,60}encoding=["']([\w-]{1,20})["']""")
_CP1252_LANGUAGES = {"en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "fi", "ca", "is"}
# What the letters of other code pages turn into when they are read as cp1252.
_ODD_IN_CP1252 = re.compile(r"[ŠšŽžŸƒ]|[^\W\d][€‚„†‡ˆ‰‹˜™›¡-¬®-³¶¸-¿×÷][^\W\d]")
_ODD_IN_GREEK = re.compile(r"ς\w|[^αεηιουωάέήίόύώϊϋΐςν]$|[άέήίόύώ].*[άέήίόύώ]|ΰ")
_SAMPLE_BYTES = 200_000


def decode(data: bytes, encoding: str | None = None, *, name: str | None = None) -> str:
    """The text of a file, without its byte order mark. A doubtful guess gives a warning."""
    with errors_name(name):
        text, doubt = decode_with_doubt(data, encoding)
    if doubt:
        warn(name, doubt)
    return text


def decode_with_doubt(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    if known := checked_encoding(encoding) or unicode_encoding(data):
        return _decode_as(data, known), None
    try:
        return data.decode("utf-8"), None
    except UnicodeDecodeError:
        pass
    declared = _XML_ENCODING.match(data)
    if declared and not declared[1].lower().startswith(b"utf"):
        return _decode_as(data, checked_encoding(declared[1].decode()) or "utf-8"), None
    guess, is_sure = _code_page(data)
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
    """The encoding that a byte order mark gives away, or the zero bytes of UTF-16 without one."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[:4096:2], head[1:4096:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        n_alphabetic = sum(byte < 9 for byte in high)
        if high.count(0) > 4 * low.count(0) and n_alphabetic > 0.7 * len(high):
            return encoding
    return None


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


def _code_page(data: bytes) -> tuple[str, bool]:
    """The likeliest encoding of bytes that are not valid UTF-8, and whether that is clear."""
    first_high = re.search(rb"[\x80-\xff]", data)
    start = max(first_high.start() - 2000, 0) if first_high else 0
    sample = data[start : start + _SAMPLE_BYTES]
    as_utf8 = sample.decode("utf-8", "replace")
    n_broken = as_utf8.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", as_utf8)) - n_broken >= n_broken:
        return "utf-8", True  # damaged or mixed; reading it as a code page would garble the rest

    n_in_runs = sum(map(len, re.findall(rb"[\xb8-\xfe]{3,}", sample)))
    if n_in_runs > len(re.findall(rb"[\xb8-\xfe]", sample)) / 2:
        return _greek_code_page(sample)
    western = sample.decode("cp1252", "replace")
    if not any(char.isalpha() for char in set(western) if not char.isascii()):
        return "cp1252", not _ODD_IN_CP1252.search(western)
    is_western = len(western.split()) >= 8 and detect_language(western) in _CP1252_LANGUAGES
    return "cp1252", is_western and not _ODD_IN_CP1252.search(western)


def _greek_code_page(sample: bytes) -> tuple[str, bool]:
    # The two Greek code pages differ in one letter, the capital alpha with an accent.
    is_iso = re.search(rb"\xb6[\xc1-\xfe]", sample) and not re.search(rb"\xa2[\xc1-\xfe]", sample)
    encoding = "iso-8859-7" if is_iso else "cp1253"
    words = re.findall(r"[ά-ώ]{3,}", sample.decode(encoding, "replace"))
    n_odd = sum(bool(_ODD_IN_GREEK.search(word[:40])) for word in words)
    if len(words) >= 5 and n_odd > len(words) / 3:
        raise ParabreakError(
            "This is not UTF-8, cp1252 or cp1253, and its encoding is ambiguous. "
            "Name it with --encoding, such as cp1251 or shift_jis."
        )
    return encoding, len(words) >= 5 and n_odd <= len(words) / 8
