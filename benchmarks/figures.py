"""The files of results, which the benchmarks share."""

import json
from pathlib import Path
from typing import Any

RESULTS = Path(__file__).with_name("results")


def record(name: str, row: dict[str, Any], keys: tuple[str, ...] = ("model", "corpus")) -> None:
    """Put the row in results/NAME.json, in place of one that has the same `keys`."""
    path = RESULTS / f"{name}.json"
    rows = json.loads(path.read_text())["rows"] if path.is_file() else []
    by_key = {tuple(each[key] for key in keys): each for each in [*rows, row]}
    lines = ",\n".join(json.dumps(by_key[key]) for key in sorted(by_key))
    path.write_text(f'{{"rows": [\n{lines}\n]}}\n')
