"""One HTML page that needs no other file."""

from html import escape
from pathlib import PurePath

from ..languages.detection import UNKNOWN
from ..readers.markdown import FRONT_MATTER
from ..text.paragraphs import Paragraphs
from .base import Writer
from .markdown import spliced

_OPENING = """\
<!DOCTYPE html>
<html{lang}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ max-width: 40rem; margin: 2rem auto; padding: 0 1rem; font: 1.125rem/1.6 Georgia, serif; }}
p {{ overflow-wrap: break-word; }}
pre {{ overflow-x: auto; }}
article + article {{ margin-top: 2rem; border-top: 1px solid gray; }}
time {{ color: gray; font: 0.8em system-ui, sans-serif; }}
</style>
</head>
<body>
"""


class HtmlWriter(Writer):
    suffix = ".html"

    def opening(self, first: Paragraphs) -> str:
        if self.many:
            return _OPENING.format(lang="", title="Paragraphs")
        return _OPENING.format(lang=lang_attribute(first.lang), title=title(first.source.name))

    def document(self, paragraphs: Paragraphs) -> str:
        lang = lang_attribute(paragraphs.lang) if self.many else ""
        if paragraphs.source.blocks:
            return f"<article{lang}>\n{_from_markdown(spliced(paragraphs))}</article>\n"
        lines = []
        for time, speaker, text in self.passages(paragraphs):
            label = f"<time>{time}</time> " if time else ""
            label += f"<b>{escape(speaker)}:</b> " if speaker else ""
            content = escape(text, quote=False).replace("\n", "<br>\n")
            lines.append(f'<p dir="auto">{label}{content}</p>\n')
        return f"<article{lang}>\n{''.join(lines)}</article>\n"

    def closing(self) -> str:
        return "</body>\n</html>\n"


def title(file_name: str | None) -> str:
    return escape(PurePath(file_name or "Paragraphs").stem)


def lang_attribute(lang: str | None) -> str:
    return f' lang="{escape(lang)}"' if lang and lang != UNKNOWN else ""


def _from_markdown(text: str) -> str:
    from markdown_it import MarkdownIt

    # Raw HTML stays text, and an image becomes a link, so that the page runs and loads nothing.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.disable("image")
    if front_matter := FRONT_MATTER.match(text):
        return f"<pre>{escape(front_matter[0])}</pre>\n{parser.render(text[front_matter.end() :])}"
    return parser.render(text)
