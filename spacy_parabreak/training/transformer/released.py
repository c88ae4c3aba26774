"""The tuned layers of an earlier release, read from the checkout's history, to train on from."""

import subprocess
from dataclasses import dataclass, replace
from hashlib import sha256

from ...errors import ParabreakError
from ...models.saved import unpacked
from ...scoring.encoder import Transformer
from .pretrained import SUBWORD_TABLE


@dataclass(frozen=True)
class Release:
    commit: str
    path: str
    """A file of accurate weights in format 1."""
    sha256: str
    width: int
    """That of its layers, which fit no base of another width."""

    def on(self, base: Transformer) -> Transformer:
        """Its layers with the vocabulary of `base`. Training never changes subwords' embeddings."""
        tuned = Transformer(**unpacked(self._content())["transformer"])
        return replace(
            base,
            weights={**tuned.weights, SUBWORD_TABLE: base.weights[SUBWORD_TABLE]},
            statistics=tuned.statistics,
            domains=tuned.domains,
        )

    def _content(self) -> bytes:
        name = f"{self.commit}:{self.path}"
        try:
            shown = subprocess.run(["git", "show", name], capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            raise ParabreakError(
                f"The recipe starts from {name}, which git does not find. Run it in a clone with "
                "its whole history (git fetch --unshallow), or remove `start` from the recipe."
            ) from None
        if sha256(shown.stdout).hexdigest() != self.sha256:
            raise ParabreakError(f"{name} does not have the checksum that the recipe names.")
        return shown.stdout
