"""F1 and the rate of breaks, from flat text and without a domain.

python benchmarks/paragraphs.py UNSEEN --model accurate --save unseen
python benchmarks/paragraphs.py CORPORA --model accurate --words 4000 --save corpora
"""

import time
import warnings
from pathlib import Path
from typing import Annotated

import typer
from figures import record

import spacy_parabreak
from spacy_parabreak.corpus.documents import find_split
from spacy_parabreak.corpus.sampling import sample
from spacy_parabreak.text.matches import Matches
from spacy_parabreak.text.words import count_words


def main(
    folder: Path,
    model: str = "accurate",
    names: Annotated[str, typer.Option(help="A pattern of corpora.")] = "*-*",
    split: str = "test",
    words: Annotated[int | None, typer.Option(help="Of each corpus. Default: all.")] = None,
    save: Annotated[str | None, typer.Option(help="A file's name in results/.")] = None,
    label: Annotated[str | None, typer.Option(help="For the model, in that file.")] = None,
) -> None:
    warnings.simplefilter("ignore")
    for corpus in sorted(filter(Path.is_dir, folder.glob(names))):
        lang = corpus.name.partition("-")[0]
        documents = list(sample(find_split(corpus, split), words))
        spacy_parabreak.segment("It loads. Then it is timed.", lang, model=model)
        start = time.process_time()
        found = [spacy_parabreak.segment(each.text, lang, model=model) for each in documents]
        seconds = time.process_time() - start
        matches = Matches.total(
            Matches.of_offsets({each.start_char for each in made[1:]}, {*document.starts[1:]})
            for made, document in zip(found, documents, strict=True)
        )
        row = {
            "model": label or model,
            "corpus": corpus.name,
            "f1": round(100 * matches.f1, 1),
            "ratio": round(matches.ratio, 2),
            "words": sum(count_words(each.text) for each in documents),
            "cpu_seconds": round(seconds, 2),
        }
        print(*row.values(), flush=True)
        if save:
            record(save, row)


if __name__ == "__main__":
    typer.run(main)
