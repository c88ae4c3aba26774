"""The table in sources.yml, and the files that its rows name."""

import random
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import srsly

from ...errors import ParabreakError
from .formats import File

TABLE = Path(__file__).with_name("sources.yml")
_MOST_BYTES = 4 * 2**20


class Origin(NamedTuple):
    corpus: str
    repository: str
    commit: str
    files: str
    reader: str
    words: int
    credit: str
    licence: str
    select: str = "/*"
    strip: str = ""
    encoding: str = "utf-8"

    def read(self, clones: Path) -> Iterator[File]:
        """Its files at its commit, in a shuffled order that is always the same."""
        paths = []
        for entry in self._git(clones, "ls-tree", "-rlz", self.commit).decode().split("\0")[:-1]:
            *_, size, path = entry.split(maxsplit=4)
            if size.isdigit() and int(size) < _MOST_BYTES and re.fullmatch(self.files, path):
                paths.append(path)
        for path in random.Random(0).sample(paths, len(paths)):
            content = self._git(clones, "cat-file", "blob", f"{self.commit}:{path}")
            yield File(PurePosixPath(path), content.decode(self.encoding, "replace"), self.select)

    def _git(self, clones: Path, *arguments: str) -> bytes:
        clone = clones / self.repository
        done = subprocess.run(["git", "-C", clone, *arguments], capture_output=True, check=False)
        if done.returncode:
            raise ParabreakError(f"{clone} lacks {self.commit}. Clone {self.repository} there.")
        return done.stdout


def read_sources(table: Path = TABLE) -> list[Origin]:
    return [Origin(**row) for row in srsly.read_yaml(table)]


def credits_table(sources: list[Origin]) -> str:
    rows = (
        f"| `{each.corpus}` | {each.credit} | {each.licence} | `{each.repository}` |\n"
        for each in sorted(sources)
    )
    return "| Corpus | Credit | Licence | Copy on GitHub |\n|---|---|---|---|\n" + "".join(rows)
