"""The parser, and the extensions that it does not know."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

from ..limits import MAX_NESTING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*(?:\r\n?|\n)(?=\S).*?(?<=[\r\n])(?:\1|\.\.\.)[ \t]*(?![^\r\n])", re.DOTALL
)
LINE_END = re.compile(r"\r\n?|\n")
# Common extensions, which CommonMark takes for prose: mathematics, directives, admonitions,
# footnotes, templates, loose tables, MDX and definition lists.
NOT_PROSE = re.compile(
    r"\$\$|\\\[|\\begin|:::|!!!|\?\?\?|\[\^[^\]]{1,40}\]:|\{[{%]|\||import .{1,200} from ['\"]"
    r"|export (const|default)"
)


def new_parser(**options: Any) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # At its limit the parser drops the rest of the text. A list takes two levels.
    options = {"maxNesting": MAX_NESTING, **options}
    return MarkdownIt("commonmark", options).enable(["table", "strikethrough"])


@cache
def parser(*, inline: bool) -> "MarkdownIt":
    return new_parser() if inline else new_parser().disable("inline")
