import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from spacy_parabreak import split
from spacy_parabreak.cli.files import EXAMPLE

ROOT = Path(__file__).parents[2]
TOP_LEVEL = {"pyproject.toml", "README.md", "LICENSE", "project.yml", "PKG-INFO", ".gitignore"}
TOP_LEVEL |= {"CHANGELOG.md"}
TOP_LEVEL |= {"spacy_parabreak", "configs", "assets", "tests", "docs", "benchmarks", ".ci"}


def python(*args, **options):
    command = [sys.executable, *map(str, args)]
    return subprocess.check_output(command, encoding="utf-8", **options)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


def git_url(sdist, folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    with tarfile.open(sdist) as archive:
        archive.extractall(folder, filter="data")
    (repository,) = folder.iterdir()
    (repository / "PKG-INFO").unlink()
    git = ["git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in ("init -q", "add .", "commit -qm all --no-gpg-sign --no-verify"):
        subprocess.run([*git, *step.split()], check=True)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_runs_the_main_job_outside_the_checkout(built, kind, tmp_path):
    what = git_url(built["sdist"], tmp_path / "source") if kind == "git" else built[kind]
    site = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    python("-m", "pip", "install", "-q", *offline, "--target", site, what)
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    origin = python("-c", "import spacy_parabreak as p; print(p.__path__[0])", **outside)
    assert Path(origin.strip()) == site / "spacy_parabreak"
    assert (site / "spacy_parabreak" / "py.typed").is_file()
    output = python(site / "bin" / "parabreak", "split", "--example", **outside)
    assert output.strip().split("\n\n") == split(EXAMPLE.read_text("utf-8"))


def test_the_sdist_has_the_project_and_the_wheel_is_under_100_megabytes(built):
    with tarfile.open(built["sdist"]) as archive:
        names = [name.split("/", 1)[1] for name in archive.getnames()]
    assert {name.split("/")[0] for name in names} == TOP_LEVEL
    assert built["wheel"].stat().st_size < 100_000_000


def test_other_pipelines_import_next_to_nothing_of_the_package():
    code = "import sys, spacy; spacy.blank('en'); print(*sys.modules)"
    ours = {name for name in python("-c", code).split() if name.startswith("spacy_parabreak.")}
    light = ("", ".factory", ".extensions", ".anchored")
    defaults = {"spacy_parabreak.settings", "spacy_parabreak.errors"}
    assert ours == {f"spacy_parabreak.pipeline{name}" for name in light} | defaults
