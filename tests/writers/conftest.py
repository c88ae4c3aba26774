import io
from html.parser import HTMLParser
from itertools import pairwise

import docx
import pytest
from docx.oxml.ns import qn

from spacy_parabreak.text.outline import Chapter, Outline, Paragraph
from spacy_parabreak.text.source import Block, Label, PageStart, Source, Timing, Turn


@pytest.fixture(scope="session")
def built():
    """An outline without a model. A part is a paragraph's text, or a dict with more about it."""

    def build(*parts, **about):
        text, paragraphs, titles = "", [], {}
        found = {name: [] for name in ("blocks", "timings", "turns", "labels", "pages")}
        for part in parts:
            part = {"text": part} if isinstance(part, str) else dict(part)
            text += ("\n\n" if text else "") + (written := part.pop("text"))
            start, end = len(text) - len(written.lstrip()), len(text)
            if "chapter" in part:
                titles[len(paragraphs)] = part.pop("chapter")
            if "label" in part:
                found["labels"].append(Label(start, part.pop("label")))
            depth = part.pop("depth", 0)
            each = Paragraph(text[start:end], start, end, **part)
            found["blocks"].append(Block(start, end, each.kind, each.level, depth))
            if each.start is not None:
                found["timings"].append(Timing(start, end, each.start, each.end))
            if each.speaker and not (paragraphs and paragraphs[-1].speaker == each.speaker):
                found["turns"].append(Turn(start, each.speaker))
            if each.page:
                found["pages"].append(PageStart(start, each.page))
            paragraphs.append(each)
        runs = ((titles[a], paragraphs[a:b]) for a, b in pairwise([*titles, None]))
        chapters = [
            Chapter(title, run, run[0].start_char, run[-1].end_char, run[0].start, run[-1].end)
            for title, run in runs
        ]
        return Outline(paragraphs, Source(text, **found, **about), "en", chapters)

    return build


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.ids, self.links = [], "", [], []
        self.feed(html.split("<body>")[-1])

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.ids += [value for name, value in attrs if name == "id"]
        self.links += [value for name, value in attrs if name == "href"]

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="session")
def page():
    return Page


@pytest.fixture(scope="session")
def word():
    """The style and the text of each paragraph of a Word file, in tables and contents too."""

    def paragraphs(data):
        document = docx.Document(io.BytesIO(data))
        found = (
            docx.text.paragraph.Paragraph(p, document) for p in document.element.iter(qn("w:p"))
        )
        return [(each.style.name, each.text) for each in found if each.text]

    return paragraphs
