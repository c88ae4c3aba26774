"""Ask the `timbl` program, which the memory-based learner is checked against."""

import shutil
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from ...errors import ParabreakError
from ...evaluation.outcome import Flags
from ...features.base import FeatureTable
from ..learners.instances import Instances
from ..learners.memory.store import symbols_of


def timbl_decisions(train: Instances, tables: Sequence[FeatureTable]) -> list[Flags]:
    """What TiMBL decides with its default settings. Distances must already be numbers."""
    if not shutil.which("timbl"):
        raise ParabreakError("The timbl program is missing. On Debian, run `apt install timbl`.")
    known = [train.prepared(symbols_of, name) for name in train.names]
    columns: list[list[Any]] = [[t.columns[name] for t in tables] for name in train.names]
    asked = [[symbol for part in parts for symbol in symbols_of(part)] for parts in columns]
    numbers: dict[Any, int] = {}

    def write(path: Path, rows: Iterable[Sequence[Any]]) -> None:
        # Numbers stand in for the values, which may hold spaces.
        lines = (" ".join(str(numbers.setdefault(v, len(numbers))) for v in row) for row in rows)
        path.write_text("\n".join(lines) + "\n", encoding="ascii")

    with TemporaryDirectory() as name:
        folder = Path(name)
        write(folder / "train", zip(*known, train.labels.tolist(), strict=True))
        write(folder / "test", ((*row, False) for row in zip(*asked, strict=True)))
        command = ["timbl", "-F", "Columns", "-f", "train", "-t", "test", "-o", "out"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        lines = (folder / "out").read_text(encoding="ascii").splitlines()
    decisions = np.array([int(line.split()[-1]) == numbers[True] for line in lines])
    return np.split(decisions, np.cumsum([table.n_sentences for table in tables])[:-1])
