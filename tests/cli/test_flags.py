import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import spacy_parabreak
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.cli.sample import read_sample
from spacy_parabreak.readers.formats import FORMATS

TEXT = EXAMPLE.read_text("utf-8").strip()
BARE = " ".join(re.findall(r"\w+", TEXT.lower()))
CAPTIONS = "1\n00:01:05,900 --> 00:01:07,000\nWe bake.\n"


def paragraphs(result):
    assert (result.status, result.err) == (0, [])
    return result.out.strip().split("\n\n")


@pytest.fixture(scope="module")
def sample(story):
    return spacy_parabreak.split(story, "en", model="fast", threshold=0)


def test_max_chars(split):
    assert max(map(len, paragraphs(split("--example")))) > 250
    assert max(map(len, paragraphs(split("--example", "--max-chars", 250)))) <= 250


def test_abbreviations(split):
    text = "We met Qx. Miller and Zy. Berg there. They left."
    flags = ["--threshold", 0, "-l", "en"]
    assert len(paragraphs(split(*flags, stdin=text))) == 4
    flags += ["--abbreviation", "Qx.", "--abbreviation", "Zy."]
    assert paragraphs(split(*flags, stdin=text)) == [text[:-11], "They left."]


def test_like_is_the_setting_of_that_name(split, sample):
    Path("style.txt").write_text("\n\n".join(sample))
    found = paragraphs(split("--example", "--like", "style.txt"))
    assert found == spacy_parabreak.split(TEXT, model="fast", like=sample)
    assert len(found) > len(spacy_parabreak.split(TEXT, model="fast"))


@pytest.mark.parametrize(
    ("name", "opening", "between", "encoding"),
    [
        ("a.txt", "", "\r\n\r\n", "utf-16"),
        ("a.txt", "", "\n", "utf-8-sig"),
        ("a.txt", "The Ferry\n\n", "\n\n• An item.\n\n", "utf-8"),
        ("a.md", "# Title\n\n", "\n\n- An item.\n\n```\nSome code.\n```\n\n", "utf-8"),
    ],
)
def test_a_sample_is_its_prose_however_it_is_saved(
    tmp_path, sample, name, opening, between, encoding
):
    (tmp_path / name).write_bytes((opening + between.join(sample)).encode(encoding))
    assert read_sample(tmp_path / name) == sample


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--like", "short.txt"], "short.txt: like needs a sample of at least 5"),
        (["--like", "gone.txt"], "gone.txt: No such file"),
        (["--like", "style.txt", "--threshold", 0.5], "Set only one of"),
        (["--like", "style.txt", "-o", "no/../style.txt"], "never overwritten"),
    ],
)
@pytest.mark.parametrize("command", ["split", "explain"])
def test_a_bad_use_of_like(run, tmp_path, monkeypatch, sample, command, args, message):
    monkeypatch.chdir(tmp_path)
    Path("short.txt").write_text("One.\n\nTwo.")
    Path("style.txt").write_text("\n\n".join(sample))
    assert message in run(command, "--example", *args, fails=True)
    assert Path("style.txt").read_text() == "\n\n".join(sample)


def test_page_headers_are_dropped_on_request(split):
    lines = textwrap.wrap(TEXT, 60)
    pages = ["\n".join(lines[start : start + 10]) for start in range(0, len(lines), 10)]
    text = "".join(f"THE FERRY    {n}\n\n{page}\n\f" for n, page in enumerate(pages, 41))
    assert "THE FERRY" in split(stdin=text).out
    assert split("--drop-page-headers", stdin=text).out.split() == " ".join(lines).split()


def test_punctuate_adds_marks_and_keeps_the_words(split):
    result = split("-l", "en", "--punctuate", stdin=BARE)
    assert result.err == [] and "." in result.out
    assert re.findall(r"\w+", result.out.lower()) == BARE.split()


@pytest.mark.parametrize(
    ("is_terminal", "text", "flags", "n_hints"),
    [
        (True, BARE, [], 1),
        (False, BARE, [], 0),
        (True, TEXT, [], 0),
        (True, BARE, ["--punctuate"], 0),
    ],
    ids=["terminal", "log", "punctuated", "flag given"],
)
def test_the_hint_at_punctuate(split, monkeypatch, is_terminal, text, flags, n_hints):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    lines = (json.dumps({"text": text}) + "\n") * 2
    result = split("-l", "en", "--no-progress", *flags, stdin=lines)
    assert sum("hint: " in line for line in result.err) == n_hints


def test_link_shows_the_times_that_it_links(split):
    result = split("--link", "https://youtu.be/abc", "--to", "markdown", stdin=CAPTIONS)
    assert paragraphs(result) == ["[00:01:05](https://youtu.be/abc?t=65) We bake."]


@pytest.mark.parametrize(
    ("args", "stdin", "status", "message"),
    [
        (["a.mp4"], CAPTIONS, 0, "Only Markdown, HTML and Word have links"),
        (["a.mp4", "--to", "html"], "We bake.", 0, "no times in this input for --link"),
        (["javascript:go()"], CAPTIONS, 1, "link must start with"),
        (["a.mp4", "a.srt", "b.srt"], "", 1, "one recording"),
    ],
)
def test_a_link_that_cannot_be_made_is_told(split, args, stdin, status, message):
    result = split("-l", "en", "--link", *args, stdin=stdin)
    assert result.status == status
    assert [message in line for line in result.err] == [True]


@pytest.mark.parametrize("old", ["", ', "paragraphs" :\t{"paragraphs": [1, "}"]}'])
@pytest.mark.parametrize("character", ["\u00a0", "\t", "\u2028", "\u200d", "\x85"])
def test_json_numbers_come_back_as_written(split, character, old):
    numbers = '"n": [1.10, 1e400, -0, 1E2, 0.12345678901234567890123], "in": {"paragraphs": 2.50}'
    line = f'{{"text": "It weighs 5{character}kg."{old},\t{numbers}}} \x1a'
    (written,) = split("-l", "en", "--from", "jsonl", stdin=line).out.splitlines()
    assert numbers in written
    text = f"It weighs 5{character}kg."
    assert (json.loads(written)["text"], json.loads(written)["paragraphs"]) == (text, [text])


def test_help_lists_every_reader_without_starting_spacy():
    command = [sys.executable, "-X", "importtime", "-m", "spacy_parabreak", "split", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ",".join([*FORMATS, "jsonl"]) in "".join(done.stdout.split())
    assert "spacy" not in done.stderr.split()
