"""The plot of compare.py of accuracy against speed."""

from pathlib import Path

from spacy_parabreak.models.catalogue import MODELS

OURS, THEIRS = "#b3401a", "#4a5a6a"


def plot_comparison(rows: dict[str, dict], path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    fastest = max(row["words_a_second"] for row in rows.values())
    for name, row in rows.items():
        speed, f1 = row["words_a_second"], row["f1"]
        colour = OURS if name in MODELS else THEIRS
        if f1 is None:
            axes.axvline(speed, color=colour, linestyle=":")
            name, f1 = f"{name}: speed only", 4
        else:
            axes.plot(speed, f1, "o", color=colour)
        side = -1 if speed > fastest / 4 else 1
        align = "left" if side > 0 else "right"
        options = {"textcoords": "offset points", "ha": align, "va": "center", "color": colour}
        axes.annotate(name, (speed, f1), (7 * side, 0), fontsize=9, **options)
    axes.set(xscale="log", ylim=(0, None), xlabel="words a second on one core", ylabel="F1")
    axes.margins(y=0.1)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    with matplotlib.rc_context({"svg.hashsalt": "", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
