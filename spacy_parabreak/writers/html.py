"""One HTML page that needs no other file."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from pathlib import PurePath

from ..languages.detection import UNKNOWN
from ..text.outline import Outline
from .base import encoded
from .links import LinkingWriter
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
a > time {{ color: inherit; }}
p:target {{ background: #fd04; box-shadow: 0 0 0 0.4rem #fd04; scroll-margin: 2rem; }}
</style>
</head>
<body>
"""
_ANCHOR_CHARACTERS = 40


@dataclass(frozen=True, kw_only=True)
class HtmlWriter(LinkingWriter):
    suffix = ".html"

    _anchors: Counter[str] = field(default_factory=Counter, init=False)

    def opening(self, first: Outline) -> str:
        if self.many:
            return _OPENING.format(lang="", title="Outline")
        return _OPENING.format(lang=lang_attribute(first.lang), title=title(first.source.name))

    def document(self, paragraphs: Outline) -> str:
        lang = lang_attribute(paragraphs.lang) if self.many else ""
        if paragraphs.source.is_markdown:
            from .markdown_html import markdown_as_html

            body = markdown_as_html(spliced(paragraphs), self._anchor)
            return f"<article{lang}>\n{body}</article>\n"
        lines = []
        for each, (time, speaker, text) in zip(paragraphs, self.passages(paragraphs), strict=True):
            label = f"<time>{time}</time> " if time else ""
            if address := self.address(each):
                label = f'<a href="{escape(address)}"><time>{time}</time></a> '
            label += f"<b>{escape(speaker)}:</b> " if speaker else ""
            content = escape(text, quote=False).replace("\n", "<br>\n")
            lines.append(f'<p id="{self._anchor(text)}" dir="auto">{label}{content}</p>\n')
        return f"<article{lang}>\n{''.join(lines)}</article>\n"

    def _anchor(self, text: str) -> str:
        """From a paragraph's opening, so that it holds when the breaks or words elsewhere move."""
        opening = "".join(text.split(None, _ANCHOR_CHARACTERS))[:_ANCHOR_CHARACTERS]
        name = f"p-{sha256(encoded(opening)).hexdigest()[:8]}"
        self._anchors[name] += 1
        return name if self._anchors[name] == 1 else f"{name}-{self._anchors[name]}"

    def closing(self) -> str:
        return "</body>\n</html>\n"


def title(file_name: str | None) -> str:
    return escape(PurePath(file_name or "Outline").stem)


def lang_attribute(lang: str | None) -> str:
    return f' lang="{escape(lang)}"' if lang and lang != UNKNOWN else ""
