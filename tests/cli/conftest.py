import io
import sys
from types import SimpleNamespace

import pytest

from spacy_parabreak.cli import main


@pytest.fixture
def split(tmp_path, monkeypatch, capsys):
    """Runs `parabreak split` in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as exit_:
            main(["split", *map(str, args)])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=exit_.value.code, out=out, err=err.splitlines())

    return run
