"""A language is data: one folder a language, one YAML file a table.

`xx` holds the tables that a language falls back on.
"""

from collections import ChainMap
from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from ..errors import ParabreakError

NEUTRAL = "xx"
T = TypeVar("T")


class _Tables(MutableMapping[str, Any]):
    """A file is read at its first use. YAML is slow, and a blank pipeline needs few tables."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self._entries = entries

    def __getitem__(self, name: str) -> Any:
        if isinstance(self._entries[name], Path):
            import srsly  # not at the top, so that `--help` stays quick

            self._entries[name] = srsly.read_yaml(self._entries[name])
        return self._entries[name]

    def __setitem__(self, name: str, table: Any) -> None:
        self._entries[name] = table

    def __delitem__(self, name: str) -> None:
        del self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


@dataclass(eq=False)
class LanguageData:
    """The tables of one language, by file name. They are saved with the component."""

    lang: str
    tables: MutableMapping[str, Any]
    _views: dict[Any, Any] = field(default_factory=dict, repr=False)

    @classmethod
    def load(cls, lang: str, folder: str | Path | None = None) -> "LanguageData":
        """The bundled tables of `lang`, with those in `folder` laid over them."""
        folders = [Path(__file__).parent / name for name in (NEUTRAL, lang)]
        if folder is not None:
            if not Path(folder).is_dir():
                raise ParabreakError(f"{folder} must be a folder of .yml language tables.")
            folders.append(Path(folder))
        paths = {path.stem: path for each in folders for path in sorted(each.glob("*.yml"))}
        tables = _Tables({"spacy": _spacy_table(lang), **paths})
        return cls(lang, tables if folder is None else dict(tables))

    def with_abbreviations(self, words: Sequence[str] | None) -> "LanguageData":
        """The same language, in which the full stop of these words ends no sentence."""
        if not words:
            return self
        stems = {word.strip().removesuffix(".") for word in words}
        # A single letter stays as it is given, since its capital is an initial or a word.
        cased = {
            case(s) for s in stems if len(s) > 1 for case in (str.lower, str.upper, str.capitalize)
        }
        added = " ".join(sorted(stems | cased))
        if added not in self._views:
            table = self.tables["abbreviations"]
            titles = f"{table['titles']} {added}"
            changed = {"abbreviations": {**table, "titles": titles, "added": added}}
            self._views[added] = LanguageData(self.lang, ChainMap(changed, self.tables))
        return self._views[added]

    def view(self, kind: type[T]) -> T:
        """`kind(self)`, built once: the home of compiled patterns and look-up indexes."""
        if kind not in self._views:
            self._views[kind] = kind(self)  # type: ignore[call-arg]
        return self._views[kind]

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "tables": dict(self.tables), "_views": {}}


def _spacy_table(lang: str) -> dict[str, list[str]]:
    """A copy of spaCy's lists, so that a saved model does not change with spaCy's version."""
    from spacy.util import get_lang_class

    try:
        defaults = get_lang_class(lang).Defaults
    except ImportError:
        defaults = get_lang_class(NEUTRAL).Defaults
    exceptions = defaults.tokenizer_exceptions or {}
    return {
        "stop_words": sorted(defaults.stop_words),
        "abbreviations": sorted(word[:-1] for word in exceptions if word.endswith(".")),
    }
