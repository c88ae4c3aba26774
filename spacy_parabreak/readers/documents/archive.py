"""The zip archive that holds a Word file or an e-book, read within the limits."""

import io
import posixpath
import zipfile
import zlib
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from ...errors import ParabreakError
from .. import limits
from ..decoding import decode
from ..xml import local_attributes, local_name, parse_xml

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)


class Archive:
    def __init__(self, data: bytes, kind: str) -> None:
        """`kind` names the format in errors."""
        self._kind, self._packed_size, self._size = kind, len(data), 0
        if data.startswith(_COMPOUND_FILE):
            raise ParabreakError(
                "This has a password, or is in the old .doc format. "
                "Open it in Word, and save it as .docx without a password."
            )
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise self.damaged("it is cut off, or is no zip archive") from None
        self._members = {
            each.filename.replace("\\", "/").lower(): each for each in self._zip.infolist()
        }

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def damaged(self, reason: str) -> ParabreakError:
        return ParabreakError(
            f"This {self._kind} is damaged: {reason}. Download it or save it again."
        )

    def read(self, name: str) -> bytes:
        if name not in self:
            raise self.damaged(f"it lacks {name[:100]!r}")
        member = self._members[name.lower()]
        if member.flag_bits & 1:
            raise ParabreakError(f"This {self._kind} has a password. Save a copy without one.")
        # The other methods, which neither format allows, unpack without a bound.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged("it is packed by an unknown method")
        self._size += member.file_size
        if self._size > limits.MAX_BYTES:
            raise limits.too_large()
        limits.check_inflation(self._size, self._packed_size)
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _ZIP_ERRORS:
            raise self.damaged(f"{name[:100]!r} cannot be unpacked") from None

    def xml(self, name: str) -> Element:
        """Without namespaces, which differ between versions of a format."""
        root = parse_xml(decode(self.read(name)), self._kind)
        for element in root.iter():
            element.tag, element.attrib = local_name(element.tag), local_attributes(element)
        return root


def resolved(base: str, link: str) -> str:
    """The name of the member that a link in the member `base` leads to."""
    path = posixpath.join(posixpath.dirname(base), unquote(link.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")
