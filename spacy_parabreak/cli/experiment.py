"""`parabreak experiment`: run one of the papers' studies."""

from pathlib import Path
from typing import Annotated

import typer

from ..atomic import atomic_write
from ..errors import ParabreakError


def experiment(
    name: Annotated[str, typer.Argument(help="The study, from the list above.")],
    corpora: Annotated[
        list[Path], typer.Argument(help="Folders that hold train, dev and test files.")
    ],
    lang: Annotated[
        str | None, typer.Option(help="The language, unless the folders are named like en-news.")
    ] = None,
    annotator: Annotated[
        str | None,
        typer.Option(help="A pipeline for tags, parse and entities, such as en_core_web_sm."),
    ] = None,
    learner: Annotated[
        str | None, typer.Option(help="boosting or memory. By default the paper's.")
    ] = None,
    features: Annotated[
        str,
        typer.Option(
            help="A list with commas of sets (sporleder, non-syntactic, syntactic, filippova, "
            "filippova-selected), groups (syntax.v1) or columns (syntax.v1:sign)."
        ),
    ] = "",
    gold_distance: Annotated[
        bool,
        typer.Option("--gold-distance", help="Measure distance from the true breaks in tests too."),
    ] = False,
    count_first: Annotated[
        bool,
        typer.Option("--count-first", help="Learn from and score each document's first sentence."),
    ] = False,
    train_share: Annotated[
        float, typer.Option(help="Fit the learner on this share of the training sentences.")
    ] = 1.0,
    max_rounds: Annotated[int, typer.Option(min=1, help="The most rounds of boosting.")] = 500,
    steps: Annotated[
        int | None,
        typer.Option(min=1, help="The most steps of a selection, or the points of a curve."),
    ] = None,
    sample: Annotated[
        int | None,
        typer.Option(
            min=1, help="Use about this many words of train, and a quarter as many of dev and test."
        ),
    ] = None,
    significance: Annotated[
        float,
        typer.Option(help="The highest p at which a feature is removed. With 1, any gain will do."),
    ] = 0.05,
    model: Annotated[
        str | None, typer.Option(help="For the study `model`: a trained pipeline.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A .json file to write. A plot goes beside it."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that exist.")] = False,
) -> None:
    """Run one of the papers' studies on your corpora, and print its table.

    \b
    single-features     one classifier for each feature
    feature-sets        non-syntactic, syntactic and all features
    punctuation         with and without the four punctuation features
    learning-curve      F1 by the size of the training text
    cue-words           the words that most signal a break
    cross-domain        train on each corpus, test on each
    learners            each paper's features under each learner
    backward-selection  remove features for as long as that helps significantly
    forward-selection   add features in the order of their help
    baselines           the six baselines
    model               the bundled model, or --model
    timbl               how often the memory-based learner agrees with the timbl program
    """
    from ..papers.studies.output import check_plotting, plot_curves, to_json, to_table
    from ..papers.studies.studies import run_study
    from ..papers.studies.workbench import Options

    plot = None
    if output is not None:
        if output.suffix != ".json":
            raise ParabreakError(f"--output must name a .json file, not {output}.")
        if name == "learning-curve":
            check_plotting()
            plot = output.with_suffix(".svg")
    for path in (output, plot):
        if path is not None and path.exists() and not force:
            raise ParabreakError(f"{path} exists. Name another file, or replace it with --force.")
    options = Options(
        learner=learner,
        features=tuple(features.replace(",", " ").split()),
        gold_distance=gold_distance,
        count_first=count_first,
        train_share=train_share,
        max_rounds=max_rounds,
        steps=steps,
        model=model,
        sample=sample,
        significance=significance,
    )
    result = run_study(name, corpora, lang=lang, annotator=annotator, options=options)
    typer.echo(to_table(result), nl=False)
    if output is not None:
        with atomic_write(output) as file:
            file.write(to_json(result).encode("utf-8", "backslashreplace"))
    if plot is not None:
        with atomic_write(plot) as file:
            file.write(plot_curves(result["rows"]))
