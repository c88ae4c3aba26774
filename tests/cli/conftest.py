import io
import sys
from types import SimpleNamespace

import pytest

from spacy_parabreak.cli import main


@pytest.fixture
def split(tmp_path, monkeypatch, capsys):
    """Runs `parabreak split` in an empty folder, with `fast` unless a test names a model."""
    monkeypatch.chdir(tmp_path)

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as exit_:
            main(["split", "--model", "fast", *map(str, args)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=exit_.value.code, out=out, err=err.splitlines())

    return run
