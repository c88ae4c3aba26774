"""The steps of project.yml that are more than a spaCy command.

Each works in a run's folder, which holds `corpus/<lang>-<domain>/`, `model-best/` and perhaps
`model-accurate/`.
"""

import shutil
import warnings
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import spacy
import srsly
import typer

from ..atomic import atomic_folder, atomic_write
from ..corpus import convert as converter
from ..corpus.documents import find_split, has_split, read_corpus
from ..corpus.folders import ALL_DOMAINS, EXTRA_SPLIT
from ..errors import ParabreakError
from ..pipeline.loading import find_breaker
from ..text.messages import describe, report, show_warning
from . import credits
from .wheel import build_wheel

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Lang = Annotated[str, typer.Option()]
Domain = Annotated[str, typer.Option()]

# By model: its folder in a run's, and the project's command that makes it.
_MODELS = {"fast": ("model-best", "train"), "accurate": ("model-accurate", "train-accurate")}


@app.command()
def convert(corpus: Path, run_folder: Path, lang: Lang, domain: Domain) -> None:
    """Bring the run's corpus up to date with CORPUS, which holds documents or ready splits."""
    target, record = run_folder / "corpus", run_folder / "corpus.json"
    if target.resolve() in (corpus.resolve(), *corpus.resolve().parents):
        raise ParabreakError(f"{target} is rewritten by each run. Keep the corpus elsewhere.")
    sources = _find_sources(corpus, lang, domain)
    inputs = {name: _input_files(source) for name, source in sources.items()}
    state = {
        "files": [_stamp(path) for paths in inputs.values() for path in paths],
        "credits": [each for s in (corpus, *sources.values()) for each in credits.own_credits(s)],
    }
    if target.is_dir() and record.is_file() and srsly.read_json(record) == state:
        return
    record.unlink(missing_ok=True)
    shutil.rmtree(target, ignore_errors=True)
    for name, paths in inputs.items():
        _fill(target / name, paths, is_ready=_is_ready(sources[name]))
        typer.echo(f"{sources[name]} -> {target / name}")
    srsly.write_json(record, state)


@app.command()
def chapters(run_folder: Path) -> None:
    """Teach the run's model the chapters of its documents that have headings."""
    from ..pipeline.segmenter import Segmenter
    from .chapters.trainer import learn_chapters

    path = _trained_model(run_folder, "fast")
    folders = sorted((run_folder / "corpus").iterdir())
    train, dev = (
        [each for folder in folders for each in read_corpus(find_split(folder, split))]
        for split in ("train", "dev")
    )
    if not any(each.sections for each in train):
        return
    nlp = spacy.load(path)
    predictor = find_breaker(nlp).predictor
    decide = Segmenter(nlp.lang, path, {"chapters": True}).decide
    if model := learn_chapters(train, dev, decide, predictor.language):
        predictor.use_chapter_model(model)
        with atomic_folder(path) as folder:
            nlp.to_disk(folder)
        typer.echo("It has learnt its own model for chapters.")
    else:
        typer.echo("It keeps the bundled model for chapters: the headings taught it no better.")


@app.command()
def train_accurate(run_folder: Path, encoder: str = "accurate", passes: float = 1.0) -> None:
    """Fine-tune a transformer on the run's corpus, and join it with the run's model."""
    nlp = spacy.load(_trained_model(run_folder, "fast"))
    if not find_spec("torch"):
        raise ParabreakError("This needs PyTorch. Run: pip install -e '.[train-accurate]'")
    from .encoder.users import add_encoder

    corpus, output = run_folder / "corpus", run_folder / _MODELS["accurate"][0]
    add_encoder(nlp, encoder, corpus, run_folder / "checkpoints", passes)
    nlp.meta["encoder"] = encoder
    with atomic_folder(output) as folder:
        nlp.to_disk(folder)
    typer.echo(f"Wrote {output}")


@app.command()
def evaluate(run_folder: Path, metrics: Path, model: str = "fast") -> None:
    """Score the run's model on each test split, beside the bundled one tuned on dev."""
    from ..evaluation.evaluator import Evaluator
    from ..evaluation.report import format_summary, summarize, summarize_chapters
    from ..evaluation.verdict import rivals

    path = str(_trained_model(run_folder, model))
    nlp = spacy.load(path)
    summaries = {}
    for folder in sorted((run_folder / "corpus").iterdir()):
        domain = folder.name.partition("-")[2]
        test, dev = (
            Evaluator(
                find_split(folder, split),
                lang=nlp.lang or "xx",
                domain=domain if domain in find_breaker(nlp).labels else None,
                annotator=nlp.config.get("vars", {}).get("annotator"),
                titles=True,
            )
            for split in ("test", "dev")
        )
        outcome = test.model(path)
        summary = summaries[folder.name] = summarize(outcome)
        summary |= summarize_chapters(test.chapters(path))
        summary["rivals"] = rivals(outcome, test, dev, path)
        typer.echo(f"{folder.name}, on test\n{format_summary(summary)}\n")
    if model != "fast":
        metrics = metrics.with_stem(f"{metrics.stem}-{model}")
    with atomic_write(metrics) as file:
        file.write(srsly.json_dumps(summaries, indent=2).encode())


@app.command()
def package(
    run_folder: Path, output: Path, domain: Domain, version: str = "1.0.0", model: str = "fast"
) -> None:
    """Build a wheel of the run's model, with credits for its text."""
    nlp = spacy.load(_trained_model(run_folder, model))
    variables = nlp.config.get("vars", {})
    splits = [p for name in ("train", EXTRA_SPLIT) for p in run_folder.glob(f"corpus/*/{name}.*")]
    record: Any = srsly.read_json(run_folder / "corpus.json")
    sources = [
        *record["credits"],
        *credits.recognised_credits([each.id for path in splits for each in read_corpus(path)]),
        *(credits.bundled_credits(nlp.lang or "xx") if variables.get("weights") else ()),
    ]
    if variables.get("annotator") and len(nlp.pipe_names) > 1:
        sources += credits.pipeline_credits(spacy.load(variables["annotator"]).meta)
    if "encoder" in nlp.meta:
        sources += credits.encoder_credits(nlp.meta["encoder"], nlp.lang or "xx")
    if not sources:
        report("warning", f"No source is credited. Put a {credits.FILE_NAME} beside the texts.")
    wheel = build_wheel(
        nlp, output, domain=domain, version=version, credits=credits.distinct(sources)
    )
    typer.echo(f"Wrote {wheel}")


def _find_sources(corpus: Path, lang: str, domain: str) -> dict[str, Path]:
    """By `<lang>-<domain>`: the subfolders of that name, or else the corpus itself."""
    if not corpus.exists():
        raise ParabreakError(f"{corpus} does not exist. Set --vars.corpus to a folder of texts.")
    name = f"{lang}-{domain}"
    if corpus.is_file() or _is_ready(corpus):
        return {name: corpus}
    entries = sorted(path for path in corpus.iterdir() if not path.name.startswith("."))
    named = [path for path in entries if path.is_dir() and _is_corpus_name(path.name)]
    if domain == ALL_DOMAINS:
        # A corpus of splits without a train split is there to be evaluated on.
        chosen = [
            path
            for path in named
            if path.name.startswith(f"{lang}-") and (_is_ready(path) or not has_split(path, "test"))
        ]
    else:
        chosen = [path for path in entries if path.name == name]
    if named and not chosen:
        raise ParabreakError(
            f"{corpus} has {', '.join(path.name for path in named)}, but no {name}. Set "
            "--vars.lang and --vars.domain to one of those, or --vars.corpus to your own texts. "
            "`spacy project assets` fetches en-fiction and de-fiction."
        )
    return {path.name: path for path in chosen} or {name: corpus}


def _is_corpus_name(name: str) -> bool:
    lang, _, domain = name.partition("-")
    languages = Path(spacy.__file__).with_name("lang")
    return bool(domain) and lang.isalpha() and (languages / lang).is_dir()


def _is_ready(source: Path) -> bool:
    return has_split(source, "train")


def _input_files(source: Path) -> list[Path]:
    if not _is_ready(source):
        return converter.find_files([source])
    optional = [split for split in ("test", EXTRA_SPLIT) if has_split(source, split)]
    return [find_split(source, split) for split in ("train", "dev", *optional)]


def _stamp(path: Path) -> list[str | int]:
    return [ascii(str(path.resolve())), path.stat().st_size, path.stat().st_mtime_ns]


def _fill(folder: Path, paths: list[Path], *, is_ready: bool) -> None:
    if is_ready:
        folder.mkdir(parents=True)
        for path in paths:
            shutil.copyfile(path, folder / path.name)
        return
    documents = converter.convert_files(paths, on_error=lambda e: report("warning", describe(e)))
    splits = converter.split_by_group(documents)
    converter.write_corpora({folder / f"{name}.jsonl": part for name, part in splits.items()})


def _trained_model(run_folder: Path, model: str) -> Path:
    if model not in _MODELS:
        raise ParabreakError(f"model must be fast or accurate, not {model!r}.")
    name, command = _MODELS[model]
    if not (run_folder / name).is_dir() or not (run_folder / "corpus.json").is_file():
        raise ParabreakError(
            f"{run_folder} has no trained model. "
            f"Run `spacy project run {command}` with the same vars."
        )
    return run_folder / name


if __name__ == "__main__":
    warnings.showwarning = show_warning
    try:
        app()
    except (ParabreakError, OSError) as error:
        raise SystemExit(f"error: {describe(error)}") from None
