"""Everything that is said about one outcome, as JSON and as lines for a person."""

from dataclasses import asdict
from typing import Any

from ..chapters.measure import ChapterScore
from .measures import measure
from .outcome import Outcome
from .significance import compare, f1_interval
from .verdict import FEWEST_DOCUMENTS, format_verdict


def summarize(
    outcome: Outcome, *, count_first: bool = False, window: int | None = None
) -> dict[str, Any]:
    scores = measure(outcome, count_first=count_first, window=window)
    return {**asdict(scores), "f1_interval": f1_interval(outcome, count_first=count_first)}


def summarize_difference(
    outcome: Outcome, other_name: str, other: Outcome, *, count_first: bool = False
) -> dict[str, Any]:
    return {
        "name": other_name,
        "f1": 100 * other.matches(count_first=count_first).f1,
        **asdict(compare(outcome, other, count_first=count_first)),
    }


def summarize_chapters(score: ChapterScore | None) -> dict[str, Any]:
    if score is None:
        return {}
    figures = {"f1": 100 * score.f1, "ratio": score.ratio, "titles": 100 * score.titles}
    return {"chapters": {**figures, "gold_starts": score.n_true}}


def format_summary(summary: dict[str, Any]) -> str:
    n_documents = summary["documents"]
    interval = "   95% interval {f1_interval[0]:.1f} to {f1_interval[1]:.1f}"
    lines = [
        f"{n_documents} document{'s' * (n_documents != 1)}, "
        "{units} units, {gold_breaks} true breaks",
        "precision            {precision:6.1f}",
        "recall               {recall:6.1f}",
        "F1                   {f1:6.1f}" + interval * (n_documents >= FEWEST_DOCUMENTS),
        "accuracy             {accuracy:6.1f}",
        "ratio                {ratio:6.2f}   breaks made for each true one",
        "WindowDiff           {window_diff:6.3f}   window of {window}",
        "Pk                   {pk:6.3f}",
        "boundary similarity  {boundary_similarity:6.3f}",
        "kappa                {kappa:6.3f}",
    ]
    text = "\n".join(lines).format_map(summary)
    if "chapters" in summary:
        lines = [
            "\n\nchapters, with {gold_starts} true starts",
            "F1                   {f1:6.1f}",
            "ratio                {ratio:6.2f}",
            "titles               {titles:6.1f}   F1 of their words, where the start is right",
        ]
        text += "\n".join(lines).format_map(summary["chapters"])
    if "rivals" in summary:
        text += f"\n\n{format_verdict(summary, summary['rivals'])}"
    if "against" in summary:
        lines = [
            "\n\nagainst {name}, whose F1 is {f1:.1f}",
            "F1 gain              {f1_gain:+6.1f}   "
            "95% interval {f1_gain_interval[0]:+.1f} to {f1_gain_interval[1]:+.1f}",
            "chi-squared on precision {precision_test[statistic]:.1f}, p = {precision_test[p]:.2g}",
            "chi-squared on recall {recall_test[statistic]:.1f}, p = {recall_test[p]:.2g}",
        ]
        text += "\n".join(lines).format_map(summary["against"])
    return text
