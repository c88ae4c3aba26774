import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spacy_parabreak.atomic import atomic_write
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.readers import limits

SAMPLES = Path(__file__).parent.parent / "readers" / "samples"
TWO = "We mix the dough. We bake it."


def make(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, "utf-8")


def tree(folder="."):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def test_the_example(split):
    result = split("--example", "--n-paragraphs", 5)
    assert (result.status, result.err) == (0, [])
    assert result.out.count("\n\n") == 4
    assert result.out.split() == EXAMPLE.read_text("utf-8").split()


def test_captions_to_markdown(split):
    split(SAMPLES / "meeting.vtt", "--speaker", "Guest=Baker", "--timestamps", "-o", "talk.md")
    assert tree() == {
        "talk.md": "[00:00:01] **Host:** Welcome to the café. Shall we start?\n\n"
        "[00:00:03] **Baker:** Yes, Q&A first.\n"
    }


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("[!.]*")), ids=lambda path: path.name)
def test_standard_input_needs_no_extension(split, sample):
    result = split("--to", "json", stdin=sample.read_bytes())
    assert result.out == split(sample, "--to", "json").out
    assert json.loads(result.out)["paragraphs"][0]["start"] is not None


@pytest.mark.parametrize("stdin", ["", " \n"])
def test_empty_input(split, stdin):
    assert vars(split(stdin=stdin)) == {"status": 0, "out": "", "err": []}
    assert json.loads(split("--to", "json", stdin=stdin).out)["paragraphs"] == []


def test_the_clean_up_flags_are_off_by_default(split):
    text = "[Music] We mix the dou-\ngh. " + "See you next time. " * 3
    assert split("--n-paragraphs", 1, stdin=text).out.split() == text.replace("\n", "").split()
    flags = ["--drop-sound-tags", "--collapse-repeats", "--dehyphenate", "--wrap", 20]
    assert (
        split("--n-paragraphs", 1, *flags, stdin=text).out
        == "We mix the dough.\nSee you next time.\n"
    )


def test_json_lines_keep_their_other_keys_as_written(split):
    line = f'{{"id": 1.10, "text": "{TWO}", "big": 1e400}}'
    expected = f'{line[:-1]}, "paragraphs": ["We mix the dough.", "We bake it."]}}\n'
    assert split("--to", "jsonl", "--n-paragraphs", 2, stdin=line).out == expected
    assert split("--n-paragraphs", 2, stdin=f"{line}\n\n{line}\n").out == 2 * expected


def test_json_lines_keep_their_own_paragraphs_and_survive_half_an_emoji(split):
    record = {"text": "a \ud83d", "paragraphs": 1, "old_paragraphs": 2}
    result = split("--to", "jsonl", stdin=json.dumps(record))
    assert json.loads(result.out) == {**record, "paragraphs": ["a \ud83d"], "old_old_paragraphs": 1}
    assert 'kept as "old_old_paragraphs"' in result.err[-1]
    assert split("--to", "jsonl", stdin=result.out).out == result.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_json_lines_as_windows_saves_them(split, encoding, end, pack):
    data = f'{{"text": "It’s one."}}{end}{{"text": "Two."}}{end}'.encode(encoding)
    lines = split(stdin=pack(data)).out.splitlines()
    assert [json.loads(line)["paragraphs"] for line in lines] == [["It’s one."], ["Two."]]


def test_vosks_results_on_a_line_each_are_one_transcript(split):
    results = [{"text": ""}] + [
        {"result": [{"conf": 1.0, "end": n + 0.5, "start": n, "word": word}], "text": word}
        for n, word in enumerate(["good", "morning"])
    ]
    lines = "\n".join(map(json.dumps, results))
    assert split("-l", "en", "--timestamps", stdin=lines).out == "[00:00:00] good morning\n"
    assert len(split("-l", "en", "--from", "jsonl", stdin=lines).out.splitlines()) == 3


def test_bad_lines_are_named_and_the_rest_are_done(split, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 2000)
    lines = ['{"text": "a', '{"text": "One."}', "[]", '{"body": "x"}', '{"text": null}']
    make({"in.jsonl": "\n".join([*lines, "x" * 5000, "[" * 1500, '{"text": "Two."}'])})
    result = split("in.jsonl", "-o", "out.jsonl")
    assert result.status == 1
    assert [line.split(": ")[2] for line in result.err] == [
        f"in.jsonl, line {n}" for n in (1, 3, 4, 5, 6, 7)
    ]
    assert [json.loads(line)["text"] for line in tree()["out.jsonl"].splitlines()] == [
        "One.",
        "Two.",
    ]


def test_several_documents_make_one_valid_file(split):
    make({"a.txt": "One.", "b.jsonl": '{"text": "Two."}\n{"text": "Three."}', "none.jsonl": ""})
    documents = json.loads(split("a.txt", "b.jsonl", "--to", "json").out)
    assert [document["text"] for document in documents] == ["One.", "Two.", "Three."]
    page = split("a.txt", "b.jsonl", "--to", "html").out
    assert (page.count("<html"), page.count("<article")) == (1, 3)
    assert json.loads(split("none.jsonl", "--to", "json").out) == []


def test_a_folder_is_mirrored_and_one_bad_file_stops_nothing(split):
    captions = "1\n00:00:01,000 --> 00:00:02,000\nTwo."
    make({"in/a.txt": "One.", "in/sub/b.srt": captions, "in/sub/b.vtt": captions, "in/c.md": "# C"})
    make(
        {
            "in/bad.json": '{"text":\n',
            "in/scan.pdf": "%PDF-1.4",
            "in/a.mp3": "",
            "in/.git/x.txt": "",
        }
    )
    for _ in range(2):  # the second run must not read the output of the first
        result = split("in", "-o", "in/out")
        assert result.status == 1
        assert [line.split(": ")[1] for line in result.err] == ["warning", "error", "error"]
        assert "bad.json, line 2" in result.err[1] and "scan.pdf" in result.err[2]
        assert tree("in/out") == {
            "a.txt": "One.\n",
            "c.md": "# C",
            "sub/b.srt.txt": "Two.\n",
            "sub/b.vtt.txt": "Two.\n",
        }


def test_two_inputs_never_share_an_output(split):
    make({"x/a.txt": "One.", "y/a.txt": "Two."})
    result = split("x/a.txt", "y/a.txt", "-o", "out/")
    assert result.status == 1 and "both be written" in result.err[0]
    assert not Path("out").exists()


@pytest.mark.parametrize(
    "output", ["a.txt", "./sub/../a.txt", "no/../a.txt", "soft.txt", "hard.txt", ".", "no/../"]
)
def test_an_input_is_never_overwritten(split, output):
    make({"a.txt": "One\nline.", "sub/b": ""})
    Path("soft.txt").symlink_to("a.txt")
    os.link("a.txt", "hard.txt")
    before = tree()
    result = split("a.txt", "-o", output)
    assert result.status == 1 and "never overwritten" in result.err[0]
    assert tree() == before


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing.txt"], "missing.txt: No such file"),
        (["odd.json"], "odd.json: This is not a transcript"),
        (["list.jsonl"], "list.jsonl: This is indented JSON"),
        (["a.txt", "--max-words", 0], "max_words must be"),
        (["a.txt", "--domain", "poetry"], "domain must be"),
        (["a.txt", "--model", "none"], "model must be"),
        (["a.txt", "--to", "pdf"], "to must be"),
        (["a.txt", "--from", "mp3"], "--from must be"),
        (["a.txt", "--speaker", "Host"], "--speaker must"),
        (["a.txt", "--encoding", "x"], "encoding must be"),
    ],
)
def test_a_failure_is_one_line_and_leaves_the_old_output(split, args, message):
    files = {"a.txt": TWO, "odd.json": '{"a": 1}', "list.jsonl": "[\n{}\n]", "out.txt": "old"}
    make(files)
    result = split(*args, "-o", "out.txt")
    assert result.status == 1
    assert len(result.err) == 1 and message in result.err[0]
    assert tree() == files


def test_an_interrupted_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "out.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(tmp_path / "out.txt") as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert tree(tmp_path) == {"out.txt": "old"}


def test_progress_goes_to_standard_error(split):
    make({"a.txt": "One.", "b.txt": "Two."})
    result = split("a.txt", "b.txt", "--progress")
    assert result.out == "One.\n\n\nTwo.\n"
    assert "2/2" in result.err[-1]


def test_a_pipe_is_answered_line_by_line_in_utf8_with_one_warning():
    command = [sys.executable, "-m", "spacy_parabreak", "split", "--to=jsonl", "--lang=ca"]
    command += ["--model=fast"]  # which warns that it has no weights for Catalan
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        command, env={**os.environ, "PYTHONIOENCODING": "ascii"}, **pipes
    ) as child:
        for text in ("Però sì.", "Più tardi."):
            child.stdin.write(json.dumps({"text": text}).encode() + b"\n")
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["paragraphs"] == [text]
        _, err = child.communicate()
    assert child.returncode == 0
    assert len(err.splitlines()) == 1 and err.startswith(b"parabreak: warning: ")
