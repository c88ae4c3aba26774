"""Train the word model that segments and punctuates text without punctuation.

python -m spacy_parabreak.training.speech --help
"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ..atomic import atomic_write
from ..errors import ParabreakError
from .words.cache import Material
from .words.loop import WORDS_A_STEP
from .words.trainer import Options, train_word_model


def main(
    lang: str,
    speech: Annotated[Path, typer.Argument(help="A corpus folder of speech, with train and dev.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    written: Annotated[
        list[Path] | None, typer.Argument(help="More corpus folders to learn from.")
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="How many words to train on.")] = 10_000_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train a word model on punctuated, paragraphed corpora."""
    others = [folder for folder in written or () if folder != speech]
    corpora = [
        Material(speech, lang, None),
        *(Material(folder, lang, str(number)) for number, folder in enumerate(others)),
    ]
    steps = max(words // WORDS_A_STEP, 1)
    with atomic_write(output) as file, TemporaryDirectory() as folder:
        model = train_word_model(corpora, Options(), steps, seed, Path(folder))
        file.write(model.to_bytes())
    print(f"Wrote {output}: threshold {model.threshold:.3f}, {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    try:
        typer.run(main)
    except ParabreakError as error:
        raise SystemExit(f"error: {error}") from None
