"""What a reader took out on a guess comes back in every format."""

import json
import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from spacy_parabreak import render
from spacy_parabreak.text.outline import Outline
from spacy_parabreak.text.source import Label

WHOLE = "John 3:16 For God so loved 3:17 the world. Action: Tom books it. 9:99"


@pytest.fixture(scope="module")
def guessed(built):
    first = {"speaker": "John", "start": 196, "end": 199, "label": "John  3:16\n"}
    second = {"speaker": "Action", "start": 200, "end": 203, "label": "Action:"}
    found = built(
        {"text": "For God so loved the world.", **first}, {"text": "Tom books it.", **second}
    )
    labels = sorted([*found.source.labels, Label(17, "3:17\n"), Label(len(found.text), "9:99")])
    return Outline(found, replace(found.source, labels=labels), "en")


def test_every_format_gives_them_back_once(guessed, page, word):
    def captions(output):
        return re.sub(r"WEBVTT|(\d+\n)?.* --> .*", "", output)

    readers = {
        "text": str,
        "markdown": lambda output: page(MarkdownIt().render(output)).text,
        "html": lambda output: page(output).text,
        "docx": lambda output: " ".join(text for _, text in word(output)),
        "srt": captions,
        "vtt": captions,
        "json": lambda output: " ".join(p["text"] for p in json.loads(output)["paragraphs"]),
        "jsonl": lambda output: " ".join(json.loads(output)["paragraphs"]),
        "chunks": lambda output: json.loads(output)["text"],
    }
    for to, as_read in readers.items():
        assert as_read(render(guessed, to)).split() == WHOLE.split(), to
        assert as_read(render(list(guessed), to)).split() == WHOLE.split(), to


def test_in_json_a_paragraph_is_still_a_slice(guessed):
    found = json.loads(render(guessed, "json"))
    assert all(
        found["text"][p["start_char"] : p["end_char"]] == p["text"] for p in found["paragraphs"]
    )


def test_a_time_is_not_doubled_and_still_links(guessed):
    first, second = render(guessed, "markdown", link="a.mp3").split("\n\n")
    assert first.startswith("**John**  [3:16](a.mp3#t=196)  \nFor God")
    assert second.startswith("[00:03:20](a.mp3#t=200) **Action:** Tom")


def test_in_markdown_input_they_are_markup(built):
    found = built(
        {"text": "Is it *open*?", "speaker": "Ann", "label": "**Ann:** "}, is_markdown=True
    )
    assert render(found) == render(found, "markdown") == "**Ann:** Is it *open*?"
    assert "<strong>Ann:</strong> Is" in render(found, "html")
    assert render(found, "chunks").count("Ann:") == 1
    assert render(found, speakers=False) == "Is it *open*?"


def test_names_go_when_the_user_asks(guessed):
    assert render(guessed, speakers=False) == (
        "3:16\nFor God so loved 3:17 the world.\n\nTom books it. 9:99\n"
    )
