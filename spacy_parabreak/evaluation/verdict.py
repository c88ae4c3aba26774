"""Whether training was worth it: a user's model beside what they could have had without it."""

import warnings
from dataclasses import asdict
from typing import Any

from ..pipeline.loading import find_breaker
from ..pipeline.shared import shared_pipeline
from .evaluator import Evaluator
from .measures import measure
from .outcome import Outcome
from .significance import compare

_YOURS, _EVERY = "your model", "a break at every sentence"
# With fewer, a bootstrap over documents is far too sure of itself.
FEWEST_DOCUMENTS = 5


def rivals(yours: Outcome, test: Evaluator, dev: Evaluator, model: str) -> dict[str, Any]:
    """The bundled model of its kind gets a threshold from `dev`, by the rule that `model` did."""
    has_encoder = find_breaker(shared_pipeline(test.lang, model)).predictor.blend.others
    bundled = "accurate" if has_encoder else "fast"
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "There are no paragraph weights")
        threshold = dev.tuned_threshold(bundled)
        tuned = test.model(bundled, threshold=threshold, is_rival=True)
    difference = compare(yours, tuned)
    return {
        "bundled": {
            "name": bundled,
            "threshold": threshold,
            **asdict(measure(tuned)),
            "f1_gain": difference.f1_gain,
            "f1_gain_interval": difference.f1_gain_interval,
        },
        "every_sentence": asdict(measure(test.every_sentence())),
    }


def format_verdict(yours: dict[str, Any], rivals: dict[str, Any]) -> str:
    bundled, every = rivals["bundled"], rivals["every_sentence"]
    tuned = "{name} with threshold {threshold:.2f}".format_map(bundled)
    row = "{0:30}{f1:6.1f}{precision:11.1f}{recall:8.1f}{ratio:26.2f}"
    rows = {_YOURS: yours, tuned: bundled, _EVERY: every}
    lines = [
        f"{'':30}{'F1':>6}{'precision':>11}{'recall':>8}{'breaks for each true one':>26}",
        *(row.format(name, **scores) for name, scores in rows.items()),
        _verdict(bundled),
    ]
    if every["f1"] >= yours["f1"]:
        lines.append("A break at every sentence does at least as well as your model.")
    return "\n".join(lines)


def _verdict(bundled: dict[str, Any]) -> str:
    gain, (low, high) = bundled["f1_gain"], bundled["f1_gain_interval"]
    said = f"Your model is {abs(gain):.1f} points of F1 {'behind' if gain < 0 else 'ahead'}"
    use = "--model {name} --threshold {threshold:.2f}".format_map(bundled)
    if bundled["documents"] < FEWEST_DOCUMENTS:
        return f"{said}, but it takes {FEWEST_DOCUMENTS} documents to tell. Compare it with {use}."
    said += f" (95% interval {low:+.1f} to {high:+.1f})"
    if low > 0:
        return f"{said}, so training has paid."
    if high < 0:
        return f"{said}. Use {use}, fine-tune with --vars.weights fast, or train on more text."
    return f"{said}, which may be chance: {use} does about as well."
