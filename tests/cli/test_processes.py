import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from spacy_parabreak import split
from spacy_parabreak.cli import workers
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.pipeline import shared as shared_pipelines
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source

TEXT = EXAMPLE.read_text("utf-8").strip()
COMMAND = [sys.executable, "-m", "spacy_parabreak", "split"]


def run(*args, cwd):
    done = subprocess.run([*COMMAND, *map(str, args)], capture_output=True, cwd=cwd)
    return done.returncode, done.stdout, sorted(done.stderr.splitlines())


def test_two_processes_give_the_same_bytes_and_messages(tmp_path):
    lines = [json.dumps({"n": n, "text": TEXT[n : 900 + 3 * n]}) for n in range(450)]
    lines[7], lines[300] = "{broken", '{"text": 4}'
    lines[20] = lines[400] = json.dumps(
        {"text": "Kissa on pöydällä, ja se ei ole vielä nukkunut, kun me olemme."}
    )
    (tmp_path / "in.jsonl").write_text("\n".join(lines))
    one, two = (run("in.jsonl", "--model=fast", "--n-process", n, cwd=tmp_path) for n in (1, 2))
    assert two == one
    status, out, err = two
    assert (status, len(out.splitlines()), len(err)) == (1, 448, 3)


def test_a_folder_is_shared_among_processes_too(tmp_path):
    (tmp_path / "in").mkdir()
    files = {"a.txt": TEXT, "b.md": f"# Ferry\n\n{TEXT}", "c.jsonl": "", "d.vtt": "\0\0\0"}
    for name, content in files.items():
        (tmp_path / "in" / name).write_text(content, "utf-8")
    one, two = (run("in", "-o", f"{n}/", "--n-process", n, cwd=tmp_path) for n in (1, 2))
    assert two == one
    written = [{p.name: p.read_bytes() for p in (tmp_path / n).iterdir()} for n in "12"]
    assert written[0] == written[1]
    assert sorted(written[1]) == ["a.txt", "b.md", "c.jsonl"]


@pytest.mark.parametrize(("n_process", "most_ahead"), [(1, 1), (2, 2000)])
def test_an_endless_stream_is_read_only_a_little_ahead(n_process, most_ahead):
    numbers = iter(range(10**9))
    tasks = ((n, Source(f"Text {n}.")) for n in numbers)
    outcomes = workers.segmented(tasks, Segmenter("en", "fast", {}), n_process)
    for n in range(500):
        tag, (paragraph,) = next(outcomes)
        assert (tag, paragraph.text) == (n, f"Text {n}.")
    outcomes.close()
    assert next(numbers) < 500 + most_ahead


@pytest.mark.parametrize("victim", ["worker", "command"])
def test_a_killed_process_leaves_no_output_and_no_other_process(tmp_path, victim):
    arguments = ["--from=jsonl", "--lang=en", "--model=fast", "--n-process", "2", "-o", "out.jsonl"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path, **pipes) as command:
        command.stdin.write((json.dumps({"text": TEXT}) + os.linesep).encode() * 200)
        command.stdin.flush()
        found = []
        while not found:
            time.sleep(0.05)
            children = psutil.Process(command.pid).children()
            found = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        (found[0] if victim == "worker" else command).kill()
        _, err = command.communicate(timeout=120)  # Workers hold the pipe until they end.
    assert command.returncode != 0
    assert not (tmp_path / "out.jsonl").exists()
    if victim == "worker":
        assert err.decode().startswith("parabreak: error: A worker process was killed")
        assert not list(tmp_path.iterdir())


def test_a_thousand_texts_load_the_model_once(monkeypatch):
    loads = []
    load = shared_pipelines.load
    shared_pipelines._holder.cache_clear()
    monkeypatch.setattr(shared_pipelines, "load", lambda *a, **k: loads.append(a) or load(*a, **k))
    for n in range(1000):
        split(f"This is the text with the number {n}. It has only one paragraph.", model="fast")
    assert loads == [("en",)]
    shared_pipelines._holder.cache_clear()
