"""Write docs/results.md and the README's table, from results/*.json and results_page.md.

python benchmarks/results_page.py

A section whose file is missing is left out.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import mean, median
from typing import Any

from spacy_parabreak.models.catalogue import LANGUAGES, MODELS

HERE = Path(__file__).parent
PAGE, README = HERE.parent / "docs" / "results.md", HERE.parent / "README.md"
FEWEST_QUESTIONS = 30
GROUPS: dict[str, Callable[[str], bool]] = {
    "English": lambda lang: lang == "en",
    "other trained languages": lambda lang: lang != "en" and lang in LANGUAGES,
    "untrained languages": lambda lang: lang not in LANGUAGES,
}

Row = dict[str, Any]


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = ("| " + " | ".join(cells) + " |" for cells in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *rest])


def shown(value: float | None, digits: int = 1) -> str:
    return "" if value is None else f"{value:,.{digits}f}"


def language(corpus: str) -> str:
    return corpus.partition("-")[0]


def corpora_of(rows: list[Row]) -> list[str]:
    return sorted({row["corpus"] for row in rows}, key=lambda name: (language(name) != "en", name))


def models_of(rows: list[Row]) -> list[str]:
    names = list(dict.fromkeys(row["model"] for row in rows))
    return [*(each for each in MODELS if each in names), *(x for x in names if x not in MODELS)]


def grouped(rows: list[Row]) -> dict[str, list[str]]:
    corpora = corpora_of(rows)
    groups = {name: [x for x in corpora if has(language(x))] for name, has in GROUPS.items()}
    return {name: members for name, members in groups.items() if members}


def average(rows: list[Row], model: str, corpora: list[str], key: str) -> float | None:
    """None unless the model was run on all of them, so that the means in a row compare."""
    values = [x.get(key) for x in rows if x["model"] == model and x["corpus"] in corpora]
    return mean(values) if len(values) == len(corpora) and None not in values else None


def by_model(rows: list[Row], sets: dict[str, list[str]], *, titles: bool = False) -> str:
    def cell(model: str, corpora: list[str]) -> str:
        f1, ratio = (average(rows, model, corpora, key) for key in ("f1", "ratio"))
        return "" if f1 is None else f"{shown(f1)} ({shown(ratio, 2)})"

    models = models_of(rows)
    titled = [each for each in models if titles and each in MODELS]
    lines = (
        [
            name,
            *(cell(model, corpora) for model in models),
            *(shown(average(rows, model, corpora, "titles")) for model in titled),
        ]
        for name, corpora in sets.items()
    )
    return table(["text", *models, *(f"titles, {model}" for model in titled)], lines)


def with_means(rows: list[Row]) -> dict[str, list[str]]:
    sets: dict[str, list[str]] = {}
    for name, members in grouped(rows).items():
        sets |= {each: [each] for each in members} | {f"**{name}**": members}
    return sets


def words_a_second(rows: list[Row], model: str) -> str:
    own = [row for row in rows if row["model"] == model and language(row["corpus"]) == "en"]
    seconds = sum(row["cpu_seconds"] for row in own)
    return shown(float(f"{sum(row['words'] for row in own) / seconds:.2g}"), 0) if seconds else ""


def with_size(figures: str, rows: list[Row]) -> str:
    return f"{figures}\n\nA corpus gives about {median(row['words'] for row in rows):,.0f} words."


def unseen(data: Any) -> str:
    return by_model(data["rows"], with_means(data["rows"]))


def throughput(data: Any) -> str:
    models = models_of(data["rows"])
    return table(models, [[words_a_second(data["rows"], model) for model in models]])


def headline(data: Any) -> str:
    rows, groups = data["rows"], grouped(data["rows"])
    lines = (
        [
            f"`{model}`",
            *(shown(average(rows, model, corpora, "f1")) for corpora in groups.values()),
            words_a_second(rows, model),
        ]
        for model in models_of(rows)
        if model in MODELS
    )
    return table(["model", *groups, "words a second on one core"], lines)


def corpora(data: Any) -> str:
    sets: dict[str, list[str]] = {}
    for name in corpora_of(data["rows"]):
        sets.setdefault(LANGUAGES.get(language(name), language(name)), []).append(name)
    return with_size(by_model(data["rows"], sets), data["rows"])


def chapters(data: Any) -> str:
    rows = [
        {"model": method, "corpus": corpus, **row}
        for method, each in data["test"].items()
        for corpus, row in each.items()
    ]
    return by_model(rows, with_means(rows), titles=True)


def chapter_time(data: Any) -> str:
    lines = (
        [model, shown(int(n_words), 0), f"{added}%"]
        for model, each in data["time"].items()
        for n_words, added in each.items()
    )
    return table(["model", "words", "added"], lines)


def speech(data: Any) -> str:
    rows = [
        row if row["true_questions"] >= FEWEST_QUESTIONS else row | {"questions": None}
        for row in data["rows"]
    ]
    keys = ("paragraphs", "sentences", "commas", "questions", "capitals")
    lines = (
        [name, model, *cells]
        for name, members in with_means(rows).items()
        for model in models_of(rows)
        if any(cells := [shown(average(rows, model, members, key)) for key in keys])
    )
    return with_size(table(["text", "model", *keys], lines), rows)


def documents(data: Any) -> str:
    columns = {
        "paragraphs": ("paragraphs", 1),
        "two_columns": ("in two columns", 1),
        "headings": ("headings", 1),
        "in_order": ("in order", 1),
        "scraps": ("scraps a page", 1),
        "cpu": ("seconds a page", 3),
    }
    lines = (
        [
            f"{name} ({len(each['files'])})",
            system,
            *(shown(each["mean"][key], digits) for key, (_, digits) in columns.items()),
        ]
        for name, systems in data["sets"].items()
        for system, each in systems.items()
    )
    return table(["files", "system", *(title for title, _ in columns.values())], lines)


def speed(data: Any) -> str:
    lines = (
        [row["corpus"], shown(row["words_a_second"], 0), shown(row["times_sentencizer"], 2)]
        for row in data["rows"]
    )
    return table(["text", "words a second", "times the sentencizer's"], lines)


# The tables that the template may name, and the file that each is made from.
FILES = {
    **dict.fromkeys([unseen, throughput, headline], "unseen"),
    **dict.fromkeys([chapters, chapter_time], "chapters"),
    **{each: each.__name__ for each in (corpora, speech, documents, speed)},
}


def made(name: str) -> str:
    make = next(each for each in FILES if each.__name__ == name)
    path = HERE / "results" / f"{FILES[make]}.json"
    return make(json.loads(path.read_text("utf-8"))) if path.is_file() else ""


def page() -> str:
    opening, *sections = re.split(r"(?m)^(?=## )", (HERE / "results_page.md").read_text("utf-8"))
    for section in sections:
        (name,) = re.findall(r"(?m)^\{(\w+)\}$", section)
        if figures := made(name):
            opening += section.replace(f"{{{name}}}", figures)
    return opening.rstrip() + "\n"


def readme() -> str:
    place = r"(?s)(?<=<!-- results -->\n).*?(?=<!-- end -->)"
    return re.sub(place, lambda _: f"\n{made('headline')}\n\n", README.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
    README.write_text(readme(), "utf-8")
