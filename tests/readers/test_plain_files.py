"""Whatever a plain file is taken for, each word and number comes out of every writer, in order."""

import html
import io
import json
import os
import random
import re

import docx
import pytest

from spacy_parabreak import read, render, segment, split

N_FILES = int(os.environ.get("PARABREAK_FUZZ", "40"))
NAMES = ["Ann Lee", "Bo", "Action", "John", "Q", "A", "Speaker 1", "INFO", "Side two", "田中"]
SAID = "we left the old harbour at 7:30 and paid 2,500 for well-known R&D x<y café 1960s"
# None is the layout of a tool, whose times would be markup.
ENTRIES = [
    *["{name}: {said}", "**{name}:** {said}", "{name}\n{said}", "{name}:\n{said}", "{said}"],
    *["{name}  {time}\n{said}", "{name} {time}\n{said}", "{name} ({time}): {said}"],
    *["{time} {said}", "[{time}] {name}: {said}", "[{time}.25]{said}", "1:{time}\n{name}: {said}"],
    *[
        "10:{time} {said}",
        "[on {name}] 10:{time}\n{said}",
        "1:{time}\n{said}",
        "{name}, {time}, {said}",
    ],
    *["{name}\n[00:{time}] - {said}", "{time} -> {time} {said}", "- {said}", ">> {said}"],
]


def plain_file(seed):
    """Mostly entries of one kind, as in a list, a log or a transcript."""
    pick = random.Random(seed)
    usual, names = ENTRIES[seed % len(ENTRIES)], pick.sample(NAMES, pick.randint(1, 3))
    entries, seconds = [], pick.choice([0, 70])
    for _ in range(pick.randint(2, 9)):
        words = " ".join(pick.choices(SAID.split(), k=pick.randint(1, 12)))
        entry = usual if pick.random() < 0.85 else pick.choice(ENTRIES)
        entries.append(
            entry.format(
                name=pick.choice(names),
                time=f"{seconds // 60:02}:{seconds % 60:02}",
                said=words.capitalize() + pick.choice([".", ".", "?", ""]),
            )
        )
        seconds += pick.randint(-1, 6) % 7
    return pick.choice(["\n", "\n\n"]).join(entries) + "\n"


def without_tags(page):
    return html.unescape(re.sub(r"<[^<>]*>", "", page))


SHOWN = {
    "text": str,
    "markdown": lambda text: html.unescape(text.replace("\\", "")),
    "html": lambda page: without_tags(page.partition("<body")[2]),
    "docx": lambda data: " ".join(each.text for each in docx.Document(io.BytesIO(data)).paragraphs),
    "json": lambda text: " ".join(each["text"] for each in json.loads(text)["paragraphs"]),
    "jsonl": lambda line: " ".join(json.loads(line)["paragraphs"]),
    "chunks": lambda text: " ".join(json.loads(line)["text"] for line in text.splitlines()),
}
SHOWN_IF_TIMED = {"srt": str, "vtt": html.unescape}


def units(text):
    return re.findall(r"[a-zé]+|\w", text, re.IGNORECASE)


@pytest.mark.parametrize("seed", range(N_FILES))
def test_each_word_and_number_comes_out_in_order(seed):
    text = plain_file(seed)
    source = read(text.encode())
    outline = segment(source, "en", model="fast")
    formats = SHOWN | SHOWN_IF_TIMED if source.timings else SHOWN
    outputs = {to: shown(render(outline, to)) for to, shown in formats.items()}
    outputs["split"] = " ".join(split(source, "en", model="fast"))
    for to, output in outputs.items():
        found = iter(units(output))
        assert all(unit in found for unit in units(text)), (to, text, output)


def test_the_files_are_of_both_kinds():
    n_guesses = sum(bool(read(plain_file(seed).encode()).labels) for seed in range(60))
    assert 10 < n_guesses < 50
