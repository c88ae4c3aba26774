"""Links from a paragraph's time to that moment of the recording."""

import re
import reprlib
from urllib.parse import SplitResult, quote, urlsplit

from ..errors import ParabreakError

_YOUTUBE = re.compile(r"(?:[\w-]+\.)*(?:youtube\.com|youtube-nocookie\.com|youtu\.be)", re.I)
_YOUTUBE_TIMES = ("t", "start", "time_continue")
# As a browser's address bar shows it, without the scheme.
_BARE_HOST = re.compile(rf"(?:{_YOUTUBE.pattern}|www\.[\w-]+\.[\w.-]+)/", re.I)
_SCHEME_OR_HOST = re.compile(r"[^/?#]*:|//")
_LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")
# Quotes, brackets and the like are left out, since they could end a link in HTML or Markdown.
_UNESCAPED = "%/:?#[]@!$&+,;="


def moment(link: str | None, seconds: float | None) -> str | None:
    """The address of a time in the recording."""
    return None if link is None or seconds is None else _at(urlsplit(link), int(seconds))


def checked_link(link: object) -> str:
    """The address, with all in it escaped that a page could act on."""
    address = link.strip() if isinstance(link, str) else ""
    if _BARE_HOST.match(address):
        address = f"https://{address}"
    if address and address.isprintable():
        address = quote(_LONE_PERCENT.sub("%25", address), safe=_UNESCAPED)
        if not _SCHEME_OR_HOST.match(address) or _is_on_the_web(address):
            return address
    raise ParabreakError(
        "link must start with http:// or https://, or be a relative address such as ./talk.mp4, "
        f"not {reprlib.repr(link)}."
    )


def _is_on_the_web(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)


def _at(parts: SplitResult, seconds: int) -> str:
    if not _YOUTUBE.fullmatch(parts.hostname or ""):
        return parts._replace(fragment=f"t={seconds}").geturl()
    fields = [f for f in parts.query.split("&") if f and f.partition("=")[0] not in _YOUTUBE_TIMES]
    if parts.path.startswith("/embed/"):  # the embedded player has its own name for the time
        fields.append(f"start={seconds}")
    return parts._replace(query="&".join([*fields, f"t={seconds}"]), fragment="").geturl()
