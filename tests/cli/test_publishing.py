import json
import os
import shlex
import sys
from importlib import import_module
from pathlib import Path

import pytest

from spacy_parabreak import ParabreakError, load
from spacy_parabreak.cli import batch
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.cli.start import environment
from spacy_parabreak.cli.title_command import TitleCommand
from spacy_parabreak.cli.workers import _worker_variables

ENGLISH = ("-l", "en")
CAPTIONS = "".join(
    f"{n}\n00:{n:02}:05,000 --> 00:{n:02}:09,000\n{sentence}.\n\n"
    for n, sentence in enumerate(EXAMPLE.read_text("utf-8").strip(" .\n").split(". "), 1)
)


def python(code):
    return shlex.join([sys.executable, "-c", code])


def titles(result):
    return [chapter["title"] for chapter in json.loads(result.out)["chapters"]]


def test_youtube_implies_chapters(split):
    assert split(*ENGLISH, "--to", "youtube", stdin=CAPTIONS).out.startswith("0:00 ")
    result = split(*ENGLISH, "--to", "youtube", "--n-chapters", 3, stdin=CAPTIONS)
    assert (len(result.out.splitlines()), result.err) == (3, [])


def test_a_title_command_gets_the_text_on_standard_input_only(split):
    text = "We say $(touch a) and `touch b`; touch c."
    command = python("import sys; print(); print(sys.stdin.read()[:17], len(sys.argv)); print(2)")
    result = split(*ENGLISH, "--to", "json", "--title-command", command, stdin=text)
    assert (titles(result), result.err) == (["We say $(touch a) 1"], [])
    assert not any(Path().iterdir())


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (python("import sys; print('Half'); sys.exit('No key')"), "ended with status 1: No key"),
        (python("print(' ')"), "printed nothing"),
        ("./no-such-command", "ended with status"),
    ],
)
def test_a_failing_title_command_leaves_the_default_titles(split, command, message):
    arguments = (*ENGLISH, "--example", "--n-chapters", 2, "--to", "json")
    result = split(*arguments, "--title-command", command)
    assert result.status == 0 and message in result.err[0]
    assert titles(result) == titles(split(*arguments))


def test_a_title_command_that_hangs_is_stopped_and_not_run_again():
    titler = TitleCommand(python("import time; time.sleep(60)"), 0.2)
    for message in ("took over 0.2 seconds", "not run again"):
        with pytest.raises(ParabreakError, match=message):
            titler("One.")


def test_tidy_and_a_glossary_say_what_they_changed_in_each_file(split):
    Path("names.txt").write_text("Petra=Pectra\r\n\r\nMainnet\r\n", "utf-16")
    for name in ("a.txt", "b.txt"):
        Path(name).write_text("Um, petra is on the the mainnet.")
    result = split(*ENGLISH, "a.txt", "b.txt", "--tidy", "--glossary", "names.txt")
    assert result.out.split("\n\n\n") == [
        "Pectra is on the Mainnet.",
        "Pectra is on the Mainnet.\n",
    ]
    assert len(result.err) == 4 and all("2 words" in line for line in result.err)
    assert (
        "never overwritten" in split("a.txt", "--glossary", "names.txt", "-o", "names.txt").err[0]
    )


def test_a_bad_glossary_is_named(split):
    Path("names.txt").write_text("Petra=\n")
    assert "names.txt" in split("--example", "--glossary", "names.txt").err[0]
    assert "gone.txt: No such" in split("--example", "--glossary", "gone.txt").err[0]


def test_a_folder_of_documents_is_read(split):
    Path("in").mkdir()
    for name in ("a.docx", "b.html"):
        split(*ENGLISH, "-o", f"in/{name}", stdin="# Tides\n\nThey turn.\n")
    assert split(*ENGLISH, "in", "--to", "markdown", "-o", "out").err == []
    assert [path.read_text() for path in Path("out").iterdir()] == ["# Tides\n\nThey turn.\n"] * 2


def test_chunk_chars_implies_chunks(split):
    assert split(*ENGLISH, "--example", "--chunk-chars", 300, "-o", "a.jsonl").status == 0
    chunks = [json.loads(line) for line in Path("a.jsonl").read_text("utf-8").splitlines()]
    assert len(chunks) > 3 and all(len(each["text"]) <= 300 for each in chunks)
    assert "--to chunks" in split("--example", "--chunk-chars", 300, "-o", "a.md").err[0]


def test_chunks_of_many_documents_say_which_they_are_from(split):
    lines = '{"id": "a", "text": "One."}\n{"text": "Two."}\n'
    out = split(*ENGLISH, "--to", "chunks", stdin=lines).out
    assert [json.loads(line)["id"] for line in out.splitlines()] == ["a", 2]


@pytest.mark.parametrize("to", ["docx", "html", "srt", "vtt"])
def test_a_format_that_is_also_read_overwrites_no_input(split, to):
    Path("in").mkdir()
    assert split(*ENGLISH, "-o", f"in/talk.{to}", stdin=CAPTIONS).status == 0
    before = Path(f"in/talk.{to}").read_bytes()
    for given, output in [(f"in/talk.{to}", f"in/talk.{to}"), ("in", "in")]:
        result = split(*ENGLISH, given, "--to", to, "-o", output)
        assert result.status == 1 and "never overwritten" in result.err[0]
    assert Path(f"in/talk.{to}").read_bytes() == before


def test_captions_hold_one_recording(split):
    for name in ("a.srt", "b.srt"):
        Path(name).write_text(CAPTIONS, "utf-8")
    result = split(*ENGLISH, "a.srt", "b.srt", "-o", "both.vtt")
    assert result.status == 1 and "one recording" in result.err[0]
    assert split(*ENGLISH, "a.srt", "b.srt", "--to", "vtt", "-o", "out/").status == 0
    assert sorted(path.name for path in Path().rglob("*.vtt")) == ["a.vtt", "b.vtt"]


@pytest.mark.parametrize("name", ["a.txt", "a.json", "a.docx", "a.vtt"])
@pytest.mark.parametrize(("stdin", "flags"), [("", []), ("\f\n", []), ("", ["--from", "jsonl"])])
def test_empty_input_replaces_no_file(split, name, stdin, flags):
    Path(name).write_text("Finished.")
    result = split(*ENGLISH, *flags, "-o", name, stdin=stdin)
    assert (result.status, len(result.err)) == (1, 1)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {name: "Finished."}


def test_a_long_job_says_once_that_fast_is_quicker(split, monkeypatch):
    monkeypatch.setattr(batch, "_LONG_JOB_CHARACTERS", 5)
    monkeypatch.setattr(import_module("spacy_parabreak.cli.split"), "DEFAULT_MODEL", "saved")
    load("en").to_disk("saved")
    lines = '{"text": "One."}\n' * 4
    assert split(*ENGLISH, stdin=lines).err == []
    (hint,) = split("--model", "saved", "-l", "en", stdin=lines).err
    assert "--model fast is quicker" in hint


def test_workers_share_the_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    with environment(_worker_variables(3)):
        assert os.environ["OMP_NUM_THREADS"] == "2"
    assert "OMP_NUM_THREADS" not in os.environ
