"""A study's result as JSON, as a Markdown table and as a plot."""

import io
import json
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from typing import Any

from ...errors import ParabreakError
from .workbench import Row

# A table shows those of these that any row has: key, heading, format.
_COLUMNS = (
    ("corpus", "corpus", "{}"),
    ("tested_on", "tested on", "{}"),
    ("system", "system", "{}"),
    ("learner", "learner", "{}"),
    ("split", "split", "{}"),
    ("step", "step", "{}"),
    ("feature", "feature", "{}"),
    ("words", "words", "{}"),
    ("log_odds", "log-odds", "{:.2f}"),
    ("sentences", "training sentences", "{}"),
    ("break_share", "% breaks", "{:.0f}"),
    ("decisions", "decisions", "{}"),
    ("agreement", "% agreed", "{:.2f}"),
    ("accuracy", "accuracy", "{:.1f}"),
    ("precision", "P", "{:.1f}"),
    ("recall", "R", "{:.1f}"),
    ("f1", "F1", "{:.1f}"),
    ("gain", "gain", "{:+.2f}"),
    ("p", "p", "{:.2g}"),
    ("rejected", "next best", "{0[feature]}: {0[gain]:+.2f}, p {0[p]:.2g}"),
    ("f1_interval", "95%", "{0[0]:.1f}–{0[1]:.1f}"),
    ("window_diff", "WindowDiff", "{:.3f}"),
    ("rounds", "rounds", "{}"),
    ("tuned_f1", "tuned F1", "{:.1f}"),
    (
        "against",
        "against",
        "{0[name]}: {0[f1_gain]:+.1f}, "
        "p(P) {0[precision_test][p]:.2g}, p(R) {0[recall_test][p]:.2g}",
    ),
)
_CAVEATS = {
    "gold_distance": "Distances are measured from the true breaks, which no real system knows.",
    "count_first": "Each document's first sentence is counted.",
    "sample": "On a sample of {sample:,} words of train, and a quarter as many of dev and test.",
}


def to_json(result: dict[str, Any]) -> str:
    """With one line a row, so that two runs compare well."""
    head = json.dumps({key: value for key, value in result.items() if key != "rows"})
    rows = ",\n".join(json.dumps(_rounded(row), ensure_ascii=False) for row in result["rows"])
    return f'{head[:-1]}, "rows": [\n{rows}\n]}}\n'


def to_table(result: dict[str, Any]) -> str:
    rows: list[Row] = result["rows"]
    if not rows:
        return "The study found nothing to list.\n"
    columns = [column for column in _COLUMNS if any(column[0] in row for row in rows)]
    cells = [[form.format(r[key]) if key in r else "" for key, _, form in columns] for r in rows]
    given = result["options"]
    caveats = [f"\n{text.format_map(given)}\n" for key, text in _CAVEATS.items() if given.get(key)]
    return markdown_table([heading for _, heading, _ in columns], cells) + "".join(caveats)


def markdown_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [[cell.replace("|", r"\|") for cell in line] for line in (headings, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in lines)


def check_plotting() -> None:
    if find_spec("matplotlib") is None:
        raise ParabreakError("The plot needs matplotlib. Install 'spacy-parabreak[train]'.")


def plot_curves(rows: Sequence[Row]) -> bytes:
    """F1 over training sentences, a line a corpus, as SVG."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for corpus in dict.fromkeys(row["corpus"] for row in rows):
        points = [(row["sentences"], row["f1"]) for row in rows if row["corpus"] == corpus]
        axes.plot(*zip(*points, strict=True), marker=".", label=corpus)
    axes.set(xlabel="training sentences", ylabel="F1 on test")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right upper")
    image = io.BytesIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "parabreak"}):
        figure.savefig(image, format="svg", metadata={"Date": None})
    return image.getvalue()


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(each) for each in value]
    return float(f"{value:.5g}") if isinstance(value, float) else value
