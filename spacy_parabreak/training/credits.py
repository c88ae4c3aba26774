"""Credits for the text that a model learnt from, in the form of `sources` in spaCy's meta.json."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import srsly

from ..errors import ParabreakError
from ..models.catalogue import FAST_FILES, LANGUAGES
from .extra import litbank
from .extra.sources import read_sources

FILE_NAME = "credits.yml"
Credit = dict[str, str]
_ACCURATE_BASE = {
    "name": "ibm-granite/granite-embedding-97m-multilingual-r2",
    "author": "IBM",
    "license": "Apache 2.0",
}


def bundled_credits(lang: str) -> list[Credit]:
    """The sources of the bundled model for `lang`. One that languages share has them all."""
    is_shared = lang not in LANGUAGES or [*FAST_FILES.values()].count(FAST_FILES[lang]) > 1
    return [_credit(each) for each in _known() if lang in each["langs"] or is_shared]


def encoder_credits(encoder: str, lang: str) -> list[Credit]:
    """A pretrained encoder, or the accurate model with the encoder and texts behind it."""
    if encoder != "accurate":
        return [{"name": Path(encoder).name}]
    return [_ACCURATE_BASE, *map(_credit, _known())]


def recognised_credits(ids: Sequence[str]) -> list[Credit]:
    known = (each for each in _known() if "ids" in each)
    return [_credit(each) for each in known if any(map(re.compile(each["ids"]).match, ids))]


def own_credits(folder: Path) -> list[Credit]:
    """Those that a user wrote in the folder's credits.yml."""
    path = folder / FILE_NAME
    if not path.is_file():
        return []
    try:
        return [_credit(entry) for entry in srsly.read_yaml(path)]
    except (ValueError, TypeError, KeyError):
        raise ParabreakError(
            f"{path} must be a list of entries with a name, and any of author, license and url."
        ) from None


def pipeline_credits(meta: dict[str, Any]) -> list[Credit]:
    """A spaCy pipeline whose components are included, and its own sources."""
    itself = {**meta, "name": f"{meta['lang']}_{meta['name']}"}
    sources = [
        each if isinstance(each, dict) else {"name": each} for each in meta.get("sources", ())
    ]
    return [_credit(each) for each in (itself, *sources)]


def distinct(credits: Iterable[Credit]) -> list[Credit]:
    return list({credit["name"]: credit for credit in credits}.values())


def _known() -> Any:
    """Those of the corpora, and those of their extra text."""
    extra = [
        {
            "name": f"{each.credit} ({each.repository})",
            "license": each.licence.replace("*", ", as generally known"),
            "url": f"https://github.com/{each.repository}",
            "langs": [each.corpus.partition("-")[0]],
            "ids": re.escape(each.repository.replace("/", "+")) + "/",
        }
        for each in (*read_sources(), litbank.ORIGIN)
    ]
    return [*list(srsly.read_yaml(Path(__file__).with_name(FILE_NAME))), *extra]


def _credit(entry: dict[str, Any]) -> Credit:
    name = str(entry["name"])
    return {"name": name} | {k: str(entry[k]) for k in ("author", "license", "url") if entry.get(k)}
