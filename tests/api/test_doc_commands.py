"""Every `parabreak` command that the manual shows, in a folder with the files that it names."""

import io
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import spacy

from spacy_parabreak import load
from spacy_parabreak.cli import main
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.corpus.convert import SPLITS, convert_files, write_corpora

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "assets" / "en-sample"
TRANSCRIPTS = ROOT / "tests" / "readers" / "samples"
COMMANDS = sorted(
    {
        line
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), ROOT / "benchmarks" / "papers.md")
        for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        for line in block.splitlines()
        if re.match(r"(cat \S+ \| )?parabreak ", line)
    }
)
FILES = {
    "talk.vtt": TRANSCRIPTS / "meeting.vtt",
    "call.json": TRANSCRIPTS / "whisperx.json",
    "notes.md": SAMPLE / "tides.md",
    "earlier.md": SAMPLE / "bread.md",
    "captions.srt": TRANSCRIPTS / "cp1252.srt",
    "report.html": SAMPLE / "library.html",
    **dict.fromkeys(["draft.txt", "scans/page.txt"], EXAMPLE),
}
CORPORA = ("CORPORA/en-news", "CORPORA/el-fiction", "CORPORA/el-parliament", "my-corpus")


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    (folder / "scans").mkdir()
    for name, original in FILES.items():
        shutil.copy(original, folder / name)
    shutil.copytree(SAMPLE, folder / "novels")
    shutil.copytree(ROOT / "assets" / "examples", folder / "assets" / "examples")
    (folder / "names.txt").write_text("spaCy\n")
    (folder / "texts.jsonl").write_text('{"text": "Es regnet. Wir bleiben hier."}\n')
    documents = convert_files(sorted(SAMPLE.glob("*.txt")), on_error=pytest.fail)
    names = ["train", "test", "editor1", "editor2"]
    names += [f"{corpus}/{split}" for corpus in CORPORA for split in SPLITS]
    write_corpora({folder / f"{name}.jsonl": documents for name in names})
    nlp = load("en")
    nlp.get_pipe("paragraph_breaker").predictor.domains["minutes"] = "parliament"
    for run in ("training", "training/en-minutes-default"):
        (folder / run).mkdir()
        nlp.to_disk(folder / run / "model-best")
    return folder


@pytest.fixture
def folder(originals, tmp_path):
    """Of its own, so that no command finds what another has written."""
    return shutil.copytree(originals, tmp_path / "manual")


@pytest.mark.parametrize("command", COMMANDS)
def test_it_succeeds_and_gives_something(command, folder, monkeypatch, capsys):
    if "en_core_web_sm" in command and not spacy.util.is_package("en_core_web_sm"):
        pytest.skip("en_core_web_sm is not installed")
    monkeypatch.chdir(folder)
    monkeypatch.delenv("PARABREAK_CACHE", raising=False)
    words = shlex.split(command, comments=True)
    if words[0] == "cat":
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(Path(words[1]).read_bytes())))
    output = Path(words[words.index("-o") + 1]) if "-o" in words else None
    before = output and contents(output)
    with pytest.raises(SystemExit) as ended:
        main(words[words.index("parabreak") + 1 :])
    out, err = capsys.readouterr()
    assert ended.value.code == 0, err
    assert contents(output) - before if output else out.strip()


def contents(path):
    files = (each for each in (path, *path.rglob("*")) if each.is_file())
    return {(file, data) for file in files if (data := file.read_bytes())}
