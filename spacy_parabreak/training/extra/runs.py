"""Readers for collections whose prose is interrupted by lists, code, quotations or speakers.

Each gives runs of neighbouring paragraphs. It names a group as the corpora do, so that the authors
of `dev` and `test` are known again.
"""

import html
import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

import lxml.html
from markdown_it import MarkdownIt

from ...corpus.convert.source import tidy
from ...corpus.documents import Document

_WHOLE_PARAGRAPH = re.compile(r"""[^\s#>*<\[•·-].*[.!?][)"'”’]*""")
_TAG = re.compile(r"<[^>]*>")
_SPEAKER_LABEL = re.compile(r"^[A-Z' ]{2,30}: ?")
_INQUIRY_SPEAKER = re.compile(r"^\*\*([^*]+)\*\*: ", re.MULTILINE)
_ANSWER = re.compile(r"^## Answer (\d+)\n\n- posted by: \[([^\]]+)\].*\n- score: .*\n", re.M)
_UNDERLINED = re.compile(r"\n([=~^'\"*+-])\1{2,}\s*$")
_RST_LINK = re.compile(r":\w+:`~?([^`<]+?)(?: ?<[^`]*>)?`|`([^`<]+?) ?<[^`]*>`__?")
_RST_MARKS = re.compile(r" ?\[#?[\w-]*\]_|`+(?:_+(?!\w))?|\*+")
_FIGURE_LINK = re.compile(r"\[\\\[link\\\]\]\([^)]*\)")
_KRAMDOWN_ATTRIBUTES = re.compile(r"\{:[^}]*\}")
_MARKDOWN = MarkdownIt("commonmark")


def court_opinion(path: Path) -> Iterator[Document]:
    """CourtListener's record of a case, up to its first separate opinion."""
    case = json.loads(path.read_bytes())
    if not (case["author"] and case["html"]):
        return
    page = lxml.html.fromstring(case["html"])
    for mark in page.xpath("//a[@class='footnote'] | //span[@class='num']"):
        mark.drop_tree()
    blocks = []
    for block in page.xpath("//div[@class='num']"):
        text = tidy(block.text_content())
        if re.match(r"Mr\. (Chief )?Justice [A-Z]", text):
            break
        blocks.append(text if text[:1].isalpha() and len(text) > 80 else "")
    yield from _runs(f"scotus/{path.stem}", f"justice-{Path(case['author']).name}", blocks)


def ministers_words(path: Path, kinds: tuple[str, ...]) -> Iterator[Document]:
    """A record of PM Transcripts. Those before 1998 are scans, with a printed page's breaks."""
    record = path.read_text("utf-8")
    field = dict(re.findall(r"<([\w-]+)>([^<]*)</", record))
    if field.get("release-type") not in kinds or field["release-date"][-4:] < "1998":
        return
    paragraphs = re.findall(r"<p>(.*?)</p>", record, re.DOTALL)
    blocks = []
    for paragraph in paragraphs:
        text = "" if "<br" in paragraph else html.unescape(_TAG.sub("", paragraph))
        blocks += _SPEAKER_LABEL.split(text.strip())  # A new speaker leaves an empty block.
    minister = field["prime-minister"].partition(",")[0]
    yield from _runs(f"pm/{field['transcript-id']}", _group("pm", minister), blocks)


def inquiry_turns(path: Path) -> Iterator[Document]:
    """A day of the UK Covid-19 Inquiry."""
    _, *turns = _INQUIRY_SPEAKER.split(path.read_text("utf-8"))
    for number, (speaker, turn) in enumerate(zip(turns[::2], turns[1::2], strict=True)):
        if not speaker.endswith("Inquiry"):  # Its counsel are not named, so they may be held out.
            surname = speaker.removesuffix(" KC").split()[-1]
            blocks = ("" if block[:1] in '"“' else block for block in turn.split("\n\n"))
            yield from _runs(f"covid/{path.stem}-{number}", _group("covid", surname), blocks)


def forum_answers(path: Path) -> Iterator[Document]:
    """A question's page in an archive of Stack Exchange."""
    _, *answers = _ANSWER.split(path.read_text("utf-8").rpartition("\n---\n")[0])
    for number, author, answer in zip(answers[::3], answers[1::3], answers[2::3], strict=True):
        yield from _runs(f"{path.parts[-4]}/{number}", _group("se", author), _paragraphs(answer))


def textbook_section(path: Path) -> Iterator[Document]:
    """A module of OpenStax in Kramdown, without its boxes and exercises."""
    text = _KRAMDOWN_ATTRIBUTES.sub("", path.read_text("utf-8").split("---\n", 2)[-1])
    book = path.parts[-3].removesuffix("-book")
    blocks = _paragraphs(_FIGURE_LINK.sub("the figure", text))
    capitalised = (re.sub(r"(^|\. )the figure", r"\1The figure", block) for block in blocks)
    yield from _runs(f"{book}/{path.stem}", f"openstax-{book}", capitalised)


def python_proposal(path: Path) -> Iterator[Document]:
    """A PEP in reStructuredText, if it puts itself in the public domain."""
    header, *blocks = re.split(r"\n\n+", path.read_text("utf-8"))
    body, _, licence = "\n\n".join(blocks).rpartition("\nCopyright\n")
    author = re.search(r"^Author: ([^<,\n]+)", header, re.MULTILINE)
    if author and "public domain" in tidy(licence).lower():
        blocks = [block for block in body.split("\n\n") if not _UNDERLINED.search(block)]
        plain = (_RST_MARKS.sub("", _RST_LINK.sub(r"\1\2", block)) for block in blocks)
        prose = (
            text if block[:1].isalpha() or block[:1] == "`" else ""
            for block, text in zip(blocks, plain, strict=True)
        )
        yield from _runs(f"pep/{path.stem[4:]}", _group("pep", author[1]), prose)


def _paragraphs(markdown: str) -> Iterator[str]:
    """An empty string stands for a block that is no plain paragraph. Headings and figures pass."""
    page = lxml.html.fragment_fromstring(_MARKDOWN.render(markdown), create_parent=True)
    for block in page.iterchildren("*"):
        if not re.fullmatch(r"h\d", block.tag) and block.find("img") is None:
            is_plain = block.tag == "p" and not block.xpath(".//br | .//math")
            yield block.text_content() if is_plain else ""


def _runs(name: str, group: str, blocks: Iterable[str]) -> Iterator[Document]:
    parts = groupby(map(tidy, blocks), lambda block: bool(_WHOLE_PARAGRAPH.fullmatch(block)))
    for number, run in enumerate(tuple(part) for is_prose, part in parts if is_prose):
        yield Document(f"{name}#{number}", run, group)


def _group(collection: str, name: str) -> str:
    return f"{collection}-{re.sub(r'[^a-z0-9]+', '-', name.lower()).strip('-')}"
