"""The studies by name, and how one is run over several corpora."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ...errors import ParabreakError
from . import filippova, references, selection, sporleder
from .corpus import Corpus
from .workbench import Options, Row

_SCORING = frozenset({"count_first", "sample"})
_FITTING = _SCORING | {"learner", "features", "gold_distance", "train_share", "max_rounds"}
_WRAPPER = frozenset({"steps", "significance"})


@dataclass(frozen=True)
class Study:
    rows: Callable[..., Iterator[Row]]
    options: frozenset[str] = _FITTING
    """The options that it heeds."""


STUDIES = {
    "single-features": Study(sporleder.single_features),
    "feature-sets": Study(sporleder.feature_sets, _FITTING - {"features"}),
    "punctuation": Study(sporleder.punctuation),
    "learning-curve": Study(sporleder.learning_curve, _FITTING | {"steps"}),
    "cue-words": Study(sporleder.cue_words, _FITTING - {"learner"}),
    "cross-domain": Study(sporleder.cross_domain),
    "learners": Study(filippova.learners, _FITTING - {"learner", "features"} | _WRAPPER),
    "backward-selection": Study(selection.backward_selection, _FITTING | _WRAPPER),
    "forward-selection": Study(selection.forward_selection, _FITTING | {"steps"}),
    "baselines": Study(references.baselines, _SCORING),
    "model": Study(references.model, frozenset({"count_first", "model"})),
    "timbl": Study(references.timbl, _FITTING - {"learner", "max_rounds"}),
}


def run_study(
    name: str, folders: Sequence[Path], *, lang: str | None, annotator: str | None, options: Options
) -> dict[str, Any]:
    study = _find_study(name, options)
    corpora = [Corpus(folder, lang, annotator, options.sample) for folder in folders]
    run = study.rows
    if run is sporleder.cross_domain:
        if len(corpora) < 2:
            raise ParabreakError("cross-domain needs at least two corpora. Name another folder.")
        run = partial(run, others=[(corpus.name, corpus.test) for corpus in corpora])
    rows = []
    with tqdm(desc=name, unit="row", disable=None, leave=False) as progress:
        while corpora:
            corpus = corpora.pop(0)  # Its Docs and features are let go before the next one's load.
            progress.set_postfix_str(corpus.name)
            for row in run(corpus, options):
                rows.append({"corpus": corpus.name, **row})
                progress.update()
    heeded = {key: value for key, value in asdict(options).items() if key in study.options}
    return {"study": name, "annotator": annotator, "options": heeded, "rows": rows}


def _find_study(name: str, options: Options) -> Study:
    if name not in STUDIES:
        raise ParabreakError(f"There is no study {name!r}. Use {', '.join(STUDIES)}.")
    study = STUDIES[name]
    for option in fields(options):
        if option.name not in study.options and getattr(options, option.name) != option.default:
            flag = option.name.replace("_", "-")
            raise ParabreakError(f"The study {name} has no use for --{flag}. Leave it out.")
    return study
