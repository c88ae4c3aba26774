"""WebVTT, SRT and YouTube's SBV, which differ too little in real files to need a parser each.

The subtitle libraries lose cues from files that bend the specification, such as those with times
in bare seconds, and they drop the blank lines that tell YouTube's repeats from its new words.
"""

import re

from ...errors import ParabreakError
from ...languages.detection import language_code
from ...text.source import Source
from ..accounting import left_out
from ..clock import CLOCK, parse_clock
from ..located import LineError, excerpt
from ..plain import unify_line_ends
from ..plain.endings import ends_sentence
from .cue import MarkedCue, without_copies
from .highlighting import without_highlighting
from .markup import parsed
from .speech import spoken

TIMING = re.compile(rf"({CLOCK})[ \t]*(?:--?|–|—) ?>[ \t]*({CLOCK})(?:(?:[ \t]+|(?=[a-z]+:))(.*))?")
SBV_TIMING = re.compile(r"(\d{1,3}:\d\d:\d\d\.\d{1,3}) ?, ?(\d{1,3}:\d\d:\d\d\.\d{1,3})()")
SIGNATURE = re.compile(r"WEBVTT(?!\w)", re.IGNORECASE)
_BROKEN_TIMING = re.compile(
    r"-?\d+[:.,]\d\S{0,20} ?-->|\S{0,20} ?--> ?\d+[:.,]\d|\d\d:\d\d:\d\d[,.]\d* -*$"
    r"|\d+:\d\d:\d\S{0,8},\d+:\d"
)
_TIMES_OF_DAY = re.compile(r"\s*\d\d?:\d\d ?-->")
# Also the names in WebVTT's first drafts, and SRT's coordinates.
_SETTING = re.compile(
    r"(?:vertical|line|position|size|align|region):\S*|[ADLST]:[-\da-z%]+|[XxYy][12]:\d+"
)
_COMMENT = re.compile(r"NOTE(\s|$)|(STYLE|REGION)\s*$")
# Fields such as "Kind: captions", and the style sheet that YouTube once put among them.
_HEADER_FIELD = re.compile(r"[\w-]{1,40} ?[:=]|::cue|\s*[}#]+\s*$")
_LANGUAGE = re.compile(r"(?:NOTE )?language: ?(\S+)", re.IGNORECASE)
_EXAMPLES = {
    "srt": "00:00:01,000 --> 00:00:04,000",
    "vtt": "00:00:01.000 --> 00:00:04.000",
    "sbv": "0:00:01.000,0:00:04.000",
}


def read_vtt(text: str) -> Source:
    return _read(text, "vtt")


def read_srt(text: str) -> Source:
    return _read(text, "srt")


def read_sbv(text: str) -> Source:
    return _read(text, "sbv")


def _read(text: str, kind: str) -> Source:
    # Files that were joined end to end have a byte order mark in the middle.
    text = unify_line_ends(text).replace("\ufeff", "").rstrip("\x1a\0")
    # In WebVTT a line of spaces ends no block, unless an editor has padded all the empty ones.
    is_strict = kind == "vtt" and "\n\n" in text.partition("-->")[2].rstrip()
    (_, _, opening), *blocks = _blocks(text.split("\n"), kind, is_strict=is_strict)
    lang = next((found[1] for line in opening if (found := _LANGUAGE.match(line))), None)
    if kind == "vtt":
        opening = _without_comments(["", "", *opening], is_strict=False)
        blocks = [(a, b, _without_comments(lines, is_strict=is_strict)) for a, b, lines in blocks]
    if not blocks and "".join(opening).strip():
        raise ParabreakError(
            f"There are no captions here: no line reads like {_EXAMPLES[kind]}. "
            "If this is plain text, add --from text."
        )
    cues = without_highlighting([MarkedCue(a, b, "\n".join(lines)) for a, b, lines in blocks])
    if "".join(opening).strip():
        cues.insert(0, MarkedCue(None, None, "\n".join(opening)))
    shown = list(map(parsed, cues))
    is_stream = kind == "vtt" and text.count("WEBVTT") > 1
    return spoken(without_copies(shown) if is_stream else shown, language_code(lang))


def _blocks(
    all_lines: list[str], kind: str, *, is_strict: bool
) -> list[tuple[float, float, list[str]]]:
    """The times and lines of each cue, after a block for what stands before the first."""
    lines: list[str] = []
    blocks = [(0.0, 0.0, lines)]
    trailers: list[tuple[list[str], list[str]]] = []
    counter, has_fractions = None, False
    for number, line in enumerate(all_lines, 1):
        # Among exact times, "10:00 --> 10:30" is speech unless it opens a block.
        is_speech = has_fractions and _TIMES_OF_DAY.match(line) and _runs_on(lines)
        timing = None if is_speech else _timing(line.strip(), number, kind)
        if timing is None:
            lines.append(line)
            continue
        if kind != "sbv":
            is_first = len(blocks) == 1
            is_set_off = is_first or not is_strict or lines[-2:-1] == [""]
            may_be_name = kind == "vtt" and is_set_off
            counter = _pop_identifier(lines, counter, may_be_name=may_be_name, is_first=is_first)
        start, end, words = timing
        lines = []
        blocks.append((start, end, lines))
        trailers += [(words, lines)] if words else []
        has_fractions = has_fractions or not _TIMES_OF_DAY.match(line)
    if counter is not None and "\n".join(lines).rstrip().endswith(f"\n\n{counter + 1}"):
        lines[:] = "\n".join(lines).rstrip().split("\n")[:-1]  # the file was cut off
    _place_trailers(trailers, is_vtt=kind == "vtt")
    return blocks


def _runs_on(lines: list[str]) -> bool:
    """Whether the next line is inside a cue, and not after a blank line or a cue's name."""
    return all(line.strip() and not line.strip().isdecimal() for line in lines[-2:])


def _place_trailers(trailers: list[tuple[list[str], list[str]]], *, is_vtt: bool) -> None:
    """Words after a cue's times are its text, except that WebVTT has settings there."""
    strays = []
    for words, lines in trailers:
        if is_vtt and "".join(lines).strip():
            strays += words
        else:
            lines.insert(0, " ".join(words))
    left_out(strays, "it stands after a caption's times, where only settings belong")


def _timing(line: str, number: int, kind: str) -> tuple[float, float, list[str]] | None:
    """A cue's start and end, and the words after them that are no settings."""
    if match := (SBV_TIMING if kind == "sbv" else TIMING).fullmatch(line):
        start, end = parse_clock(match[1]), parse_clock(match[2])
        words = [word for word in (match[3] or "").split() if not _SETTING.fullmatch(word)]
        # "2 -> 3" and "10:00 -> 10:30" are speech.
        has_fraction = "." in match[1] or "," in match[1]
        if "-->" in line:
            is_timing = has_fraction or (":" in match[1] and not words)
        else:
            is_timing = ":" in match[1] and (has_fraction or match[1].count(":") > 1)
        if is_timing and start is not None and end is not None:
            return start, end, words
    if _BROKEN_TIMING.match(line):
        raise LineError(
            number, f"{excerpt(line)} is not a caption's times. Write them as {_EXAMPLES[kind]}."
        )
    return None


def _pop_identifier(
    lines: list[str], counter: int | None, *, may_be_name: bool, is_first: bool
) -> int | None:
    """Take the next cue's name or number off the end of `lines`, and return the number."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if not filled:
        return None
    index = filled[-1]
    name = lines[index].strip()
    number = int(name) if name.isdecimal() and len(name) < 10 else None
    touches_times = index == len(lines) - 1
    # A line of one space at the top of a cue is YouTube's empty row, not the end of the cue.
    opens_block = index > 0 and not (lines[index - 1].strip() if index > 1 else lines[0])
    is_next_number = number is not None and counter is not None and number == counter + 1
    if number is None:
        # A stray blank line may also stand between a cue's times and its words.
        is_all_there_is = len(filled) == 1 and not is_first and not any(map(str.isdigit, name))
        is_speech = is_all_there_is or (ends_sentence(name) and any(map(str.isalpha, name)))
        is_identifier = may_be_name and opens_block and touches_times and not is_speech
    else:
        is_identifier = (opens_block and touches_times) or (is_next_number and index > 0)
        is_identifier |= is_first and (touches_times or len(filled) == 1 or number <= 1)
    if not is_identifier:
        return None
    del lines[index:]
    return number


def _without_comments(lines: list[str], *, is_strict: bool) -> list[str]:
    """Without notes, styles, regions and headers."""
    kept, in_comment, in_header = [], False, False
    for index, line in enumerate(lines):
        above = lines[index - 1]
        opens_block = index and not (above if is_strict or index == 1 else above.strip())
        if not (line if is_strict else line.strip()):
            in_comment = in_header = False
        elif (opens_block or in_header) and _COMMENT.match(line):
            in_comment = True
        elif opens_block and SIGNATURE.match(line.lstrip()):
            in_header = True
            continue
        if not in_comment and not (in_header and _HEADER_FIELD.match(line)):
            kept.append(line)
    return kept
