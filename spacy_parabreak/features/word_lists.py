"""Reads the language tables that are lists of words, which a user may have written."""

from typing import Any

from ..errors import ParabreakError
from ..languages import LanguageData


def word_table(language: LanguageData, name: str) -> dict[str, Any]:
    table = language.tables.get(name) or {}
    if not isinstance(table, dict):
        raise ParabreakError(
            f"{name}.yml must map names to lists of words, as the bundled ones do."
        )
    return table


def word_list(table: dict[str, Any], key: str, name: str) -> list[str]:
    """The lower-case entries under `key` of the table `name`."""
    entries = table.get(key) or []
    if not isinstance(entries, list) or not all(isinstance(e, str) and e.strip() for e in entries):
        raise ParabreakError(f"In {name}.yml, `{key}` must be a list of words, such as [one, two].")
    return [" ".join(entry.lower().split()) for entry in entries]
