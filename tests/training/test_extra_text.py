import gzip
import json
import re
import subprocess
from pathlib import PurePosixPath

import pytest
import srsly

from spacy_parabreak import ParabreakError
from spacy_parabreak.training.extra import litbank
from spacy_parabreak.training.extra.__main__ import build
from spacy_parabreak.training.extra.formats import READERS, Element, File
from spacy_parabreak.training.extra.prose import documents
from spacy_parabreak.training.extra.sources import read_sources


def paragraph(word):
    return f"The {word} ran down to the sea and back again. " * 6 + "It was late."


@pytest.mark.parametrize(
    ("reader", "content", "expected"),
    [
        (
            "wiki",
            '<doc id="7" url="u" title="A &amp; B">\nA & B\n\nHistory.\nIt is a firm.\n</doc>\n',
            [(["It is a firm."], "A & B")],
        ),
        (
            "europarl",
            'Fish\n<SPEAKER ID="2">\nrapporteur. - (DE) I agree.<P>Thanks.<SPEAKER ID="3">\nNo.',
            [(["I agree.", "Thanks."], "sitting"), (["No."], "sitting")],
        ),
        (
            "slate",
            "It 's\nwet , again.\n \n So ( now ).",
            [(["It's wet, again.", "So (now)."], "slate-a")],
        ),
        (
            "markdown",
            "---\ntitle: x\n---\n# Tea\n\nIt is *hot*.[^1]\n\n- a\n\n> b\n\n[^1]: Very.",
            [(["Tea", "It is hot."], None)],
        ),
        ("conversation", "### Ann:\n\nWhy?\n\n### Bo:\n\nWhy not?", [(["Why?", "Why not?"], None)]),
        (
            "novel",
            '<TEI xmlns="t"><author>Doe, J. (1800-1870)</author><p>Go<note>x</note> on.</p></TEI>',
            [(["Go on."], "Doe, J.")],
        ),
    ],
)
def test_a_reader_gives_the_running_text_and_its_group(reader, content, expected):
    texts = READERS[reader](File(PurePosixPath("sitting/a.txt"), content))
    assert [([block.text for block in each.blocks], each.group) for each in texts] == expected


def test_sections_follow_the_highest_headings_that_give_three_parts():
    fox, hen, owl, elk = (Element(paragraph(word)) for word in ("fox", "hen", "owl", "elk"))
    scrap = Element("These are:")
    blocks = [Element("All", 1), fox, scrap, Element("1. Hens", 2), hen, Element("Deep", 3), owl]
    (row,) = documents([*blocks, Element("Elks", 2), elk, Element("Notes", 2)], "en")
    assert row == {
        "paragraphs": [fox.text, hen.text, owl.text, elk.text],
        "sections": [0, 1, 3],
        "titles": ["", "Hens", "Elks"],
    }


def test_choppy_text_and_text_in_the_wrong_language_are_left_out():
    assert not list(documents([Element("The fox ran down to the sea.")] * 30, "en"))
    assert not list(documents([Element(paragraph("fox"))] * 3, "fr"))


def test_every_source_has_a_reader_a_valid_pattern_and_a_commercial_licence():
    for source in read_sources():
        assert source.reader in READERS and re.compile(source.files)
        assert source.credit and not re.search(r"\bN[CD]\b", source.licence)


def test_litbanks_mentions_find_their_place_in_the_books_paragraphs(monkeypatch):
    monkeypatch.setattr(litbank, "_LEAST_LETTERS", 10)
    book = ["A Tale", "CHAPTER I", "“Ann’s late,” said Bo.", "She ran.", "The rest."]
    tokens = "CHAPTER I `` Ann 's late , '' said Bo .\nShe ran ."
    marks = "MENTION T1 0 3 0 3 Ann\nMENTION T2 1 0 1 0 She\nCOREF T1 a\nCOREF T2 a"
    row = litbank._aligned(book, tokens, marks.replace(" ", "\t"))
    assert row["paragraphs"] == book[2:4]
    assert [" ".join(book[2:4])[start:end] for start, end in row["chains"][0]] == ["Ann", "She"]


def test_the_command_writes_only_text_that_is_new_and_not_held_out(tmp_path):
    (tmp_path / "in/en-news").mkdir(parents=True)
    clone = tmp_path / "a/b"
    clone.mkdir(parents=True)
    for name in ("train", "dev", "test"):
        row = {"id": name, "paragraphs": [paragraph(name).replace(".", " .")]}
        srsly.write_jsonl(tmp_path / f"in/en-news/{name}.jsonl", [row])
    for name in ("train", "dev", "test", "new"):
        (clone / f"{name}.md").write_text("\n\n".join(paragraph(name + s) for s in ("", "x", "y")))
    for step in ("init", "add .", "-c user.name=a -c user.email=a@b.c commit -m a"):
        subprocess.run(["git", *step.split()], cwd=clone, check=True, capture_output=True)
    source = {"corpus": "en-essay", "repository": "a/b", "commit": "HEAD", "files": ".*md"}
    source |= {"reader": "markdown", "words": 9000, "credit": "Ann", "licence": "CC0"}
    table, corpora, output = tmp_path / "sources.yml", tmp_path / "in", tmp_path / "out"
    srsly.write_yaml(table, [source])

    with pytest.raises(ParabreakError, match="Clone a/b there"):
        build(corpora, corpora, output, table=table)
    build(corpora, tmp_path, output, table=table)
    with gzip.open(output / "en-essay/extra.jsonl.gz") as rows:
        assert [json.loads(row)["id"] for row in rows] == ["a+b/new.md#0"]
    assert sorted(each.stem for each in (output / "en-news").iterdir()) == ["dev", "test", "train"]
    assert "| Ann | CC0 |" in (output / "CREDITS.md").read_text()
    with pytest.raises(ParabreakError, match="exists"):
        build(corpora, tmp_path, output, table=table)
