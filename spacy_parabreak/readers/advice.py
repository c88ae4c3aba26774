"""Refuse the files that no reader takes, and say what to do with them."""

import re

from ..errors import ParabreakError
from .formats import DOCUMENT_SUFFIXES

_OFFICE = (
    "This office file is not read, or has a password. Save it as .docx or PDF, without a password."
)
_MEDIA = "This is audio or video. Transcribe it first, for example with Whisper."
_IMAGE = "This is an image. Read its text first with an OCR tool such as Tesseract."
_ARCHIVE = "This is an archive. Unpack it first."
_ADVICE_BY_MAGIC = {
    rb"\xd0\xcf\x11\xe0|\{\\rtf|PK\x03\x04.*(\[Content_Types\]|opendocument)": _OFFICE,
    rb"ID3[\x02-\x04]|OggS\0|fLaC[\0\x80]|RIFF....(WAVE|AVI )|\0...ftyp|\x1a\x45\xdf\xa3"
    rb"|FORM....AIF|\xff[\xfb\xf3\xf2\xf1\xf9]": _MEDIA,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP": _IMAGE,
    rb"PK\x03\x04|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd": _ARCHIVE,
}
_ADVICE_BY_SUFFIX = {
    **dict.fromkeys(DOCUMENT_SUFFIXES, _OFFICE),
    **dict.fromkeys([".mp3", ".m4a", ".wav", ".flac", ".ogg", ".opus", ".mp4", ".mkv"], _MEDIA),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_HEAD_LENGTH = 8192


def refuse_other_files(data: bytes, suffix: str) -> None:
    for magic, advice in _ADVICE_BY_MAGIC.items():
        if re.match(magic, data[:_HEAD_LENGTH], re.DOTALL):
            raise ParabreakError(advice)
    if suffix in _ADVICE_BY_SUFFIX:
        raise ParabreakError(_ADVICE_BY_SUFFIX[suffix])


def refuse_binary(head: str) -> None:
    if len(_CONTROL.findall(head[:_HEAD_LENGTH])) > max(len(head[:_HEAD_LENGTH]) / 50, 2):
        raise ParabreakError("This is not a text file, or its --encoding must be named.")
