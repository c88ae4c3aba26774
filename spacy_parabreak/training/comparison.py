"""Whether training was worth it: a model beside what the user had without it."""

import warnings
from pathlib import Path

from ..evaluation.evaluator import Evaluator
from ..evaluation.measures import measure
from ..models.catalogue import DOMAINS

_YOURS, _BUNDLED, _EVERY = "your model", "the bundled model", "a break at every sentence"


def comparison(
    model: Path, corpus: Path, *, lang: str, domain: str, is_label: bool, annotator: str | None
) -> str:
    """`is_label` says whether `model` knows the domain. The bundled one gets it if it does."""

    def evaluator(knows_domain: bool) -> Evaluator:
        label = domain if knows_domain else None
        return Evaluator(corpus, lang=lang, domain=label, annotator=annotator, titles=True)

    scores = {_YOURS: measure(evaluator(is_label).model(str(model)))}
    others = evaluator(domain in DOMAINS)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "There are no paragraph weights")
        scores[_BUNDLED] = measure(others.model("fast"))
    scores[_EVERY] = measure(others.every_sentence())
    lines = [
        f"{lang}-{domain}, on dev: {scores[_YOURS].gold_breaks:,} true breaks",
        f"{'':26}{'F1':>6}{'precision':>11}{'recall':>8}{'breaks for each true one':>26}",
        *(
            f"{name:26}{each.f1:6.1f}{each.precision:11.1f}{each.recall:8.1f}{each.ratio:26.2f}"
            for name, each in scores.items()
        ),
        *verdicts(*(round(each.f1, 1) for each in scores.values())),
    ]
    return "\n".join(lines)


def verdicts(yours: float, bundled: float, every_sentence: float) -> list[str]:
    """Each argument is an F1."""
    if bundled > yours:
        said = [
            f"The bundled model is better than yours, by {bundled - yours:.1f} points of F1. "
            "Use it, fine-tune it with --vars.weights fast, or train on more text."
        ]
    elif bundled == yours:
        said = ["Your model does no better than the bundled one."]
    else:
        said = [
            f"Your model is ahead by {yours - bundled:.1f} points of F1. It was tuned on dev, "
            "which flatters it: `spacy project run evaluate` scores it on test."
        ]
    if every_sentence >= yours:
        said.append("A break at every sentence does at least as well as your model.")
    return said
