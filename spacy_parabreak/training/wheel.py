"""Build an installable wheel from a trained pipeline."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.version import InvalidVersion, Version
from spacy.cli.package import package
from spacy.language import Language

from ..errors import ParabreakError
from ..pipeline.requirement import DISTRIBUTION, REQUIREMENT
from .credits import Credit


def build_wheel(
    nlp: Language, folder: Path, *, domain: str, version: str, credits: Sequence[Credit]
) -> Path:
    """Write `<lang>_parabreak_<domain>` into `folder`, without using the network."""
    try:
        from build import ProjectBuilder
        from pyproject_hooks import quiet_subprocess_runner
    except ImportError:
        raise ParabreakError(
            f"Packaging needs build. Install the extra: pip install '{DISTRIBUTION}[train]'"
        ) from None
    try:
        version = str(Version(version))
    except InvalidVersion:
        raise ParabreakError(f"version must be like 1.0.0, not {version!r}.") from None
    has_encoder = "encoder" in nlp.meta
    suffix = "_accurate" if has_encoder else ""
    nlp.meta.update(
        name="_".join(["parabreak", *re.findall("[a-z0-9]+", domain.lower())]) + suffix,
        version=version,
        description=f"Paragraph breaks for the language {nlp.lang} and the domain {domain}.",
        requirements=[REQUIREMENT],
        sources=list(credits),
        notes=_notes(credits),
    )
    with TemporaryDirectory() as scratch:
        pipeline, sources = Path(scratch, "pipeline"), Path(scratch, "sources")
        sources.mkdir()
        nlp.to_disk(pipeline)
        package(pipeline, sources, create_sdist=False)
        builder = ProjectBuilder(next(sources.iterdir()), runner=quiet_subprocess_runner)
        wheel = Path(builder.build("wheel", scratch))
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(wheel, folder / wheel.name))


def _notes(credits: Sequence[Credit]) -> str:
    """spaCy's README names the sources but not their licences."""
    lines = [f"- {each['name']}: {each['license']}" for each in credits if "license" in each]
    return "\n".join(["### Licences of the sources", "", *lines]) if lines else ""
