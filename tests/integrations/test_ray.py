import gzip
import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from spacy_parabreak import ParabreakError, load, split
from spacy_parabreak.cli.files import EXAMPLE

# Ray reads this as it is imported, and then listens on loopback alone.
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

import ray

from spacy_parabreak.ray import split_archive

TEXT = EXAMPLE.read_text("utf-8").strip()

# A pipeline's own code, which notes each load, and kills the first worker to meet one text.
WATCHER = """
import os
from pathlib import Path
from spacy.language import Language

def note(name):
    with (Path(__file__).parent / name).open("a") as file:
        print(os.getpid(), file=file)

@Language.factory("watcher")
def make(nlp, name):
    note("loads")
    def watch(doc):
        if doc.text.startswith("Fatal") and not (Path(__file__).parent / "killed").exists():
            note("killed")
            os.kill(os.getpid(), SIGKILL)
        return doc
    return watch
"""


@pytest.fixture(scope="module", autouse=True)
def plugins(tmp_path_factory):
    """Starts Ray, and gives a folder whose spaCy plugin every process finds."""
    folder = tmp_path_factory.mktemp("plugins")
    (folder / "watcher.py").write_text(WATCHER.replace("SIGKILL", str(int(signal.SIGKILL))))
    info = folder / "watcher-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: watcher\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[spacy_factories]\nwatcher = watcher:make\n")
    # Without this file in its home, Ray asks the clouds' metadata services where it runs.
    (folder / "ray_bootstrap_config.yaml").write_text("{}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(folder))
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.syspath_prepend(folder)
        import_module("watcher")
        patch.setenv("PYTHONPATH", str(folder))
        ray.init(
            "local", num_cpus=3, num_gpus=0, include_dashboard=False, object_store_memory=200 << 20
        )
        assert ray.nodes()[0]["NodeManagerAddress"] == "127.0.0.1"
        yield folder
        ray.shutdown()


def lines_in(folder):
    return [line for path in folder.iterdir() for line in path.read_bytes().split(b"\n")[:-1]]


def test_parquet_keeps_its_columns_and_gains_the_paragraphs_of_split(tmp_path):
    texts = [TEXT, None, "", "Die Fähre fährt zweimal täglich. Später hört sie damit auf."]
    table = pa.table({"id": pa.array([1, 2, None, 2**60 + 1]), "body": texts})
    pq.write_table(table.append_column("paragraphs", [[0] * 4]), tmp_path / "in.parquet")
    options = {"text_column": "body", "workers": 1, "max_words": 90}
    split_archive(tmp_path / "in.parquet", tmp_path / "out", **options)
    expected = [None if text is None else split(text, model="fast", max_words=90) for text in texts]
    assert pq.read_table(tmp_path / "out").to_pydict() == {
        **table.to_pydict(),
        "old_paragraphs": [0] * 4,
        "paragraphs": expected,
    }


def test_json_lines_come_out_as_the_command_writes_them(tmp_path):
    rows = [
        '{"text": "2020-01-01", "n": 12345678901234567890, "x": 0.10000000000000000001}',
        json.dumps({"text": "One\u2028line. Two.", "n": "other"}, ensure_ascii=False),
        json.dumps({"text": TEXT + "\ud800"}),
    ]
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.jsonl").write_text("\n".join(rows), "utf-8")
    (tmp_path / "in" / "b.jsonl.gz").write_bytes(gzip.compress(b'{"text": null}\n'))
    split_archive(tmp_path / "in", tmp_path / "out", "en", workers=1)
    command = [sys.executable, "-m", "spacy_parabreak", "split", "-l", "en", "in/a.jsonl"]
    expected = subprocess.check_output([*command, "--model", "fast"], cwd=tmp_path).split(b"\n")[
        :-1
    ]
    expected.append(b'{"text": null, "paragraphs": null}')
    assert sorted(lines_in(tmp_path / "out")) == sorted(expected)


def test_hidden_and_underscore_folders_hold_no_data(tmp_path):
    root = tmp_path / ".archive"
    kept = ["a.jsonl", "_day=1/b.jsonl"]
    for name in [*kept, "_temporary/0/a.jsonl", "x/.old/a.jsonl", "_log/a.parquet", "_a.jsonl"]:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(json.dumps({"name": name, "text": f"{TEXT} We met Qx. Hill."}))
    settings = {"like": split(TEXT, threshold=0), "max_chars": 200, "abbreviations": ["Qx."]}
    split_archive(root, tmp_path / "out", "en", workers=1, **settings)
    rows = list(map(json.loads, lines_in(tmp_path / "out")))
    assert sorted(row["name"] for row in rows) == sorted(kept)
    assert rows[0]["paragraphs"] == split(rows[0]["text"], "en", model="fast", **settings)


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs" / "scale.md").read_text("utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    (written,) = map(json.loads, lines_in(tmp_path / "archive"))
    (row,) = names["rows"]
    assert written["paragraphs"] == list(row["paragraphs"]) == split(row["body"], model="fast")


@pytest.mark.parametrize("kind", ["parquet", "jsonl"])
def test_a_killed_worker_loses_and_doubles_no_row(tmp_path, plugins, kind):
    nlp = load("en")
    nlp.add_pipe("watcher", first=True)
    rows = [{"id": n, "text": f"{'Fatal' if n == 2500 else 'Text'} {n}."} for n in range(4000)]
    source = tmp_path / f"in.{kind}"
    if kind == "parquet":
        pq.write_table(pa.Table.from_pylist(rows), source)
    else:
        source.write_text("\n".join(map(json.dumps, rows)))
    nlp.to_disk(tmp_path / "model")
    for name in ("loads", "killed"):
        (plugins / name).unlink(missing_ok=True)
    split_archive(source, tmp_path / "out", model=tmp_path / "model", workers=2)
    if kind == "parquet":
        written = pq.read_table(tmp_path / "out").to_pylist()
    else:
        written = map(json.loads, lines_in(tmp_path / "out"))
    expected = [{**row, "paragraphs": [row["text"]]} for row in rows]
    assert sorted(written, key=lambda row: row["id"]) == expected
    loads = Counter((plugins / "loads").read_text().split())
    assert (plugins / "killed").read_text().strip() in loads
    assert set(loads.values()) == {1}


@pytest.mark.parametrize(
    ("line", "message"),
    [("{broken", r"in\.jsonl, line 2: "), ('{"text": 4}', 'line 2: "text" must be a string')],
)
def test_a_bad_line_is_named_and_leaves_no_output(tmp_path, line, message):
    (tmp_path / "in.jsonl").write_text(f'{{"text": "Fine."}}\n{line}\n')
    with pytest.raises(ParabreakError, match=message) as caught:
        split_archive(tmp_path / "in.jsonl", tmp_path / "out", workers=1)
    assert "\n" not in str(caught.value)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("source", "output", "options", "message"),
    [
        ("in.parquet", ".", {}, "never overwritten"),
        ("gone.parquet", "out", {}, "does not exist"),
        ("in.txt", "out", {}, "must be a .parquet or .jsonl file"),
        ("bad.parquet", "out", {}, "not Parquet"),
        ("in.parquet", "out", {"text_column": "body"}, "no column 'body' among id, text"),
        ("in.parquet", "out", {"text_column": "id"}, "must hold strings"),
        ("in.parquet", "out", {"workers": 0}, "workers must be at least 1"),
        ("in.parquet", "out", {"max_words": 0}, "max_words"),
    ],
)
def test_bad_arguments_fail_before_any_work(tmp_path, source, output, options, message):
    pq.write_table(pa.table({"id": [1], "text": ["One."]}), tmp_path / "in.parquet")
    for name in ("in.txt", "bad.parquet"):
        (tmp_path / name).write_text("One.")
    with pytest.raises(ParabreakError, match=message):
        split_archive(tmp_path / source, tmp_path / output, **options)
    assert len(list(tmp_path.iterdir())) == 3
