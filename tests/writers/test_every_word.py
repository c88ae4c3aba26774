"""Whatever is written, a reader of the output finds every word of the input."""

import io
import json
import random
import re
from html import unescape
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from spacy_parabreak import Paragraph, read, render, segment

WORD = "WORD"
MARKUP = [
    *["\n", "\n", "\n\n", " ", "    ", "\r\n", "\t", "\u00a0", "\u2028", "\f", ". ", "\\", "&"],
    *["# ", "- ", "1. ", "> ", "```", "~~~", "---", "===", "*", "_", "`", "|", "\n|-|-|\n", "$$"],
    *["<!-- ", " -->", "<b ", ">", "[", "]", "![", f"[{WORD}]: ", f"[^{WORD}]: ", '"', ": "],
]
TEXTS = st.lists(st.sampled_from(MARKUP + [WORD] * 20), min_size=1, max_size=24).map(
    lambda parts: numbered("".join(parts))
)


def numbered(text):
    first, *rest = text.split(WORD)
    return first + "".join(f"wörd{n}x{part}" for n, part in enumerate(rest))


def visible(page):
    return unescape(re.sub(r"<[^>]*>", "", page.split("<body>")[-1]))


def json_paragraphs(output):
    return " ".join(each["text"] for each in json.loads(output)["paragraphs"])


AS_READ = {
    "text": str,
    "markdown": lambda output: visible(MarkdownIt().enable("table").render(output)),
    "html": visible,
    "docx": lambda output: visible(ZipFile(io.BytesIO(output)).read("word/document.xml").decode()),
    "chunks": lambda output: " ".join(json.loads(line)["text"] for line in output.splitlines()),
    "json": json_paragraphs,
    "jsonl": lambda output: " ".join(json.loads(output)["paragraphs"]),
}


def as_html(markdown):
    return render(segment(read(markdown.encode(), format="markdown"), "en", model="fast"), "html")


@pytest.mark.parametrize("to", AS_READ)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(TEXTS.filter(str.strip), max_size=3), st.none() | st.integers(1, 20), st.booleans())
def test_plain_text_comes_through_letter_for_letter(to, texts, wrap, unwrap):
    paragraphs = [Paragraph(text.strip(), 0, 0) for text in texts]
    shown = AS_READ[to](render(paragraphs, to, wrap=wrap, unwrap=unwrap))
    assert "".join(shown.split()) == "".join("".join(texts).split())


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TEXTS)
def test_markdown_keeps_its_words_in_every_format(text):
    paragraphs = segment(read(text.encode(), format="markdown"), "en", model="fast", threshold=0)
    for to in AS_READ:
        shown = (str if to == "markdown" else AS_READ[to])(render(paragraphs, to))
        assert set(re.findall(r"wörd\d+x", shown)) == set(re.findall(r"wörd\d+x", text))


OPENINGS = [
    "",
    "Ann Lee: ",
    "Action: ",
    "{m}:{s} ",
    "[00:0{m}:{s}] ",
    "John {m}:{s}\n",
    "{m}. ",
    "- ",
]
OPENINGS += ["    ", "> ", "Bo Chen  {m}:{s}\n", "[0{m}:{s}.25] Ann: ", "{m}:{s}\n", "(a) ", "\t"]


def plain_file(seed):
    """Lines that look like a transcript, a list, code or a table, and may be none."""
    rng = random.Random(seed)
    openings, between = rng.sample(OPENINGS, rng.randint(1, 3)), rng.choice(["\n", "\n\n"])
    lines = []
    for n in range(rng.randint(2, 9)):
        words = rng.choice([" ", " ", "\t", ", "]).join([WORD] * rng.randint(1, 14))
        opening = rng.choice(openings).format(m=n + 1, s=rng.randint(10, 59))
        lines.append(f"{opening}It {words}{rng.choice(['.', '.', '?', '', '-'])}")
    return numbered(between.join(lines))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(40))
def test_each_word_and_number_of_a_plain_file_comes_out_in_order(tmp_path, seed):
    (tmp_path / "a.txt").write_text(text := plain_file(seed), "utf-8")
    found = segment(read(tmp_path / "a.txt"), "en", model="fast")
    readers = {**AS_READ, "markdown": str}
    if found.source.timings:
        readers |= dict.fromkeys(["srt", "vtt"], str)
    for to, as_read in readers.items():
        shown = iter("".join(re.findall(r"\w", as_read(render(found, to)))))
        assert all(letter in shown for letter in re.findall(r"\w", text)), to


def outline(depth):
    return "".join(f"{'  ' * level}- item{level};\n" for level in range(depth)) + "\nThe end.\n"


@pytest.mark.parametrize(
    ("markdown", "phrases"),
    [
        (outline(12), ["item11;", "The end."]),
        (outline(70), ["item69;", "The end."]),
        (">" * 150 + " Deep.\n\nThe end.", ["Deep.", "The end."]),
        ('A walk.\n\n[map]: https://example.org "Map of the harbour"', ["Map of the harbour"]),
        ("[a]: one\n[a]: two\n\n> [b]: three", ["one", "two", "three"]),
        ("The mill is old.[^1]\n\n[^1]: Disputed.\n", ["old.[^1]", "[^1]: Disputed."]),
        ("| command | use |\n|---|---|\n| `ls | wc` | counts files |\n", ["counts files"]),
        ("- | a |\n  |---|\n  | b | ✓ |\n", ["✓"]),
        ('```python title="The mill"\nrun()\n```', ["The mill", "run()"]),
        ("![](mill.png)", ["mill.png"]),
    ],
    ids=range(10),
)
def test_html_shows_what_markdown_renderers_hide(markdown, phrases):
    shown = visible(as_html(markdown))
    assert [phrase for phrase in phrases if phrase not in shown] == []


def test_sound_markdown_is_still_set_as_such():
    page = as_html(f"{outline(12)}\n| a | b \\| c |\n|--|:-:|\n| d |\n\n[see][e]\n\n[e]: f.html\n")
    assert page.count("<ul>") == 12 and "<table>" in page and '<a href="f.html">see</a>' in page
    assert "<pre>" not in page


def test_a_lists_own_numbers_are_kept():
    page = as_html("1921. A school.\n1950. A ferry.\n\nThen:\n\n1. Mix.\n1. Bake.\n")
    assert re.findall(r'(?:start|value)="(\d+)"', page) == ["1921", "1950"]
