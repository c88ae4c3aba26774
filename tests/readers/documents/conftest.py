import io
import zipfile

import pytest

from spacy_parabreak import read


@pytest.fixture(scope="session")
def zipped():
    def pack(members):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return data.getvalue()

    return pack


@pytest.fixture(scope="session")
def word_file(zipped):
    """Each keyword is a part. The XML has no prefixes, which are of no account to the reader."""

    def make(body, **parts):
        links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in parts)
        return zipped(
            {
                "word/document.xml": f"<document><body>{body}</body></document>",
                "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
                **{f"word/{name}.xml": f"<{name}>{xml}</{name}>" for name, xml in parts.items()},
            }
        )

    return make


@pytest.fixture(scope="session")
def e_book(zipped):
    def make(*chapters, contents="", more=()):
        numbers = range(len(chapters))
        items = "".join(f'<item id="c{n}" href="text/part%20{n}.xhtml"/>' for n in numbers[::-1])
        spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
        return zipped(
            {
                "META-INF/container.xml": '<c><rootfile full-path="book/all.opf"/></c>',
                "book/all.opf": "<package><title>The Mill</title><language>en-GB</language>"
                f'{items}<item id="toc" href="toc.ncx" media-type="dtbncx"/>{spine}</package>',
                "book/toc.ncx": f"<ncx><navMap>{contents}</navMap></ncx>",
                **{
                    f"book/text/part {n}.xhtml": f"<html><head><title/></head><body>{chapter}"
                    for n, chapter in enumerate(chapters)
                },
                **dict(more),
            }
        )

    return make


@pytest.fixture(scope="session")
def blocks():
    def find(data, format=None):
        source = read(data if isinstance(data, bytes) else data.encode(), format=format)
        return [(each.kind, source.text[each.start_char : each.end_char]) for each in source.blocks]

    return find
