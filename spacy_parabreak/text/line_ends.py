"""The line ends that each value of `keep_breaks` keeps."""

import re

# A form feed ends a line, but a new page is not a new paragraph.
_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\v\x85\u2028])"
KEPT_BREAKS = {
    "blank_lines": re.compile(rf"(?:{_LINE_END}[^\S\r\n\v\f\x85\u2028]*{_LINE_END}|\u2029)\s*"),
    "lines": re.compile(rf"(?:{_LINE_END}|[\f\u2029])\s*"),
}


def existing_breaks(text: str, keep_breaks: str) -> list[int]:
    if keep_breaks == "none" or text.isprintable():
        return []
    return [match.end() for match in KEPT_BREAKS[keep_breaks].finditer(text)]
