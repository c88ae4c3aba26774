"""The corpora in a folder, each with its domain."""

from pathlib import Path

from ..errors import ParabreakError
from ..languages import NEUTRAL
from .documents import has_split

ALL_DOMAINS = "all"
EXTRA_SPLIT = "extra"


def find_corpora(
    folder: str | Path | None, lang: str, domain: str | None
) -> list[tuple[Path, str | None]]:
    """Each corpus with its domain: `folder` itself, or its subfolders `<lang>-<domain>`.

    The language-neutral model takes every language's corpora.
    """
    if not folder or not Path(folder).is_dir():
        raise ParabreakError(f"The corpus folder {folder} does not exist. Set paths.corpus to one.")
    wanted = None if domain in (ALL_DOMAINS, "") else domain
    if _has_training_text(Path(folder)):
        return [(Path(folder), wanted)]
    corpora: list[tuple[Path, str | None]] = []
    for path in sorted(filter(_has_training_text, Path(folder).iterdir())):
        path_lang, _, path_domain = path.name.partition("-")
        if lang in (path_lang, NEUTRAL) and wanted in (path_domain, None):
            corpora.append((path, path_domain or None))
    if not corpora:
        raise ParabreakError(
            f"{folder} has no train.jsonl, and no folder {lang}-{wanted or '*'} with one. "
            "Check lang and domain, or make the corpus with `parabreak convert`."
        )
    return corpora


def _has_training_text(folder: Path) -> bool:
    return folder.is_dir() and has_split(folder, "train")
