import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from spacy_parabreak import ParabreakError, read, segment, write
from spacy_parabreak.atomic import atomic_write
from spacy_parabreak.cli import main

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links, signals and /dev")


@pytest.mark.parametrize(
    "select",
    [
        lambda found: found[:1],
        lambda found: found[1:] + found[:1],
        lambda found: (each for each in found if each.start_char),
        lambda found: ["A title", found[0]],
    ],
)
def test_no_part_of_a_result_replaces_its_file(tmp_path, monkeypatch, story, select):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(story)
    Path("sub").mkdir()
    found = segment(read("a.txt"), "en")
    monkeypatch.chdir("sub")
    with pytest.raises(ParabreakError, match="file that was read"):
        write(select(found), "missing/../../a.txt")
    assert (tmp_path / "a.txt").read_text() == story
    write(select(found), "b.txt")
    assert Path("b.txt").read_text().strip()


@pytest.mark.parametrize("through_link", [False, True])
def test_an_open_descriptor_is_written_where_it_stands(tmp_path, through_link):
    with (tmp_path / "log").open("wb", buffering=0) as log:
        name = Path(f"/dev/fd/{log.fileno()}")
        if through_link:
            (tmp_path / "link").symlink_to(name)
            name = tmp_path / "link"
        log.write(b"Before.\n")
        write(["It rained."], name)
        log.write(b"After.\n")
    assert (tmp_path / "log").read_text() == "Before.\nIt rained.\nAfter.\n"


def test_dev_stdout_is_standard_output(capfd):
    os.write(1, b"Before.\n")
    write(["It rained."], "/dev/stdout")
    assert capfd.readouterr().out == "Before.\nIt rained.\n"


def test_a_read_only_output_is_kept(split):
    Path("final.txt").write_text("Keep this.")
    Path("final.txt").chmod(0o444)
    result = split("--example", "-o", "final.txt")
    assert result.status == 1 and "read-only" in result.err[0]
    assert Path("final.txt").read_text() == "Keep this."


def test_a_private_file_is_private_while_it_is_written(tmp_path):
    (tmp_path / "a").touch(0o600)
    with atomic_write(tmp_path / "a"):
        assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600] * 2


@pytest.mark.parametrize("output", ["loop", "loop/a.txt", "loop/"])
@pytest.mark.parametrize("given", ["in", "in/a.txt"])
def test_an_output_that_links_to_itself(split, given, output):
    Path("in").mkdir()
    Path("in/a.txt").write_text("One.")
    Path("loop").symlink_to("loop")
    result = split(given, "-o", output)
    assert result.status == 1 and ["in a circle" in line for line in result.err] == [True]


@pytest.mark.parametrize(("stream", "args"), [("stdin", []), ("stdout", ["--example"])])
@pytest.mark.parametrize("command", ["split", "explain"])
def test_a_closed_standard_stream(capsys, command, stream, args):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit, match="1"):
        patch.setattr(sys, stream, None)
        main([command, *args])
    assert "is closed" in capsys.readouterr().err


def stopped(command, folder, number, data=b""):
    """The status of a command that gets a signal once it has begun to write."""
    with subprocess.Popen([sys.executable, *command], cwd=folder, stdin=subprocess.PIPE) as process:
        process.stdin.write(data)
        process.stdin.flush()
        while not any(folder.iterdir()) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        return process.wait(60)


def test_a_terminated_command_leaves_no_file(tmp_path, story):
    command = ["-m", "spacy_parabreak", "split", "-l", "en", "--from", "jsonl", "-o", "out.jsonl"]
    lines = (json.dumps({"text": story}) + "\n").encode() * 20
    assert stopped(command, tmp_path, signal.SIGTERM, lines) == 128 + signal.SIGTERM
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("function", ["atomic_write", "atomic_folder"])
def test_nor_does_a_program_whose_terminal_is_closed(tmp_path, function):
    code = f"""
import pathlib, signal, time
from spacy_parabreak import atomic
signal.signal(signal.SIGHUP, signal.SIG_DFL)
with atomic.{function}(pathlib.Path("out")):
    time.sleep(60)
"""
    assert stopped(["-c", code], tmp_path, signal.SIGHUP) == 128 + signal.SIGHUP
    assert not any(tmp_path.iterdir())
