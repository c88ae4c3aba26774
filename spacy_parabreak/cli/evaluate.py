"""`parabreak evaluate`: score a model, a baseline or a second segmentation against a corpus."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..errors import ParabreakError
from ..models.catalogue import is_bundled
from . import options


def evaluate(
    corpus: Annotated[
        Path, typer.Argument(help="A corpus file, or a folder whose test split is meant.")
    ],
    lang: options.Lang = None,
    domain: options.Domain = None,
    model: Annotated[
        str | None,
        typer.Option(help="A bundled model (default: fast), or a trained pipeline's name or path."),
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            help="Score a baseline: majority, distance, random, utiyama-isahara, "
            "utiyama-isahara-prior or lcseg."
        ),
    ] = None,
    train: Annotated[
        Path | None, typer.Option(help="The corpus file or folder that a baseline is fitted on.")
    ] = None,
    segmentation: Annotated[
        Path | None,
        typer.Option(help="Score another tool's or person's paragraphs, given as a corpus file."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(help="Test the difference from this baseline, model or segmentation file."),
    ] = None,
    annotator: Annotated[
        str | None,
        typer.Option(help="A pipeline to run first, such as en_core_web_sm. Its work is cached."),
    ] = None,
    threshold: options.Threshold = None,
    titles: Annotated[
        bool, typer.Option("--titles", help="Give each document's title as its main person.")
    ] = False,
    count_first: Annotated[
        bool, typer.Option("--count-first", help="Count each document's first sentence as a break.")
    ] = False,
    window: Annotated[
        int | None,
        typer.Option(min=1, help="For WindowDiff and Pk. By default half the mean paragraph."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write JSON.")] = False,
) -> None:
    """Score a model, a baseline or a second segmentation against a corpus.

    Given a folder with dev, it sets a model of yours beside the bundled one, tuned on that.

    \b
    parabreak evaluate test.jsonl --lang en --domain news
    parabreak evaluate test.jsonl --lang en --baseline lcseg --train train.jsonl
    parabreak evaluate editor1.jsonl --lang en --segmentation editor2.jsonl
    """
    if sum(choice is not None for choice in (model, baseline, segmentation)) > 1:
        raise ParabreakError("Give only one of --model, --baseline and --segmentation.")
    if threshold is not None and (baseline or segmentation):
        raise ParabreakError("--threshold is a setting of a model. Leave it out.")
    if titles and annotator is None:
        raise ParabreakError("--titles has no effect without entities. Add --annotator.")

    from ..corpus.documents import find_split, has_split
    from ..evaluation.evaluator import Evaluator
    from ..evaluation.report import (
        format_summary,
        summarize,
        summarize_chapters,
        summarize_difference,
    )
    from ..evaluation.verdict import rivals
    from ..papers.baselines import BASELINES, find_baseline

    evaluator_of = partial(Evaluator, domain=domain, annotator=annotator, titles=titles)
    evaluator = evaluator_of(corpus, lang=lang, train=train)
    name = "fast" if model is None else model
    if baseline is not None:
        outcome = evaluator.baseline(find_baseline(baseline))
    elif segmentation is not None:
        outcome = evaluator.segmentation(segmentation)
    else:
        outcome = evaluator.model(name, threshold=threshold)
    summary = summarize(outcome, count_first=count_first, window=window)
    if baseline is None and segmentation is None:
        summary |= summarize_chapters(evaluator.chapters(name))
    if not is_bundled(name) and not count_first and has_split(corpus, "dev"):
        dev = evaluator_of(find_split(corpus, "dev"), lang=evaluator.lang)
        summary["rivals"] = rivals(outcome, evaluator, dev, name)
    if against is not None:
        if against in BASELINES:
            other = evaluator.baseline(BASELINES[against])
        elif Path(against).is_file():
            other = evaluator.segmentation(Path(against))
        else:
            other = evaluator.model(against, is_rival=True)
        summary["against"] = summarize_difference(outcome, against, other, count_first=count_first)
    typer.echo(json.dumps(summary, indent=2) if as_json else format_summary(summary))
