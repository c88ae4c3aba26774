"""How many true breaks stand at a gap that the splitter offers, and how many gaps it offers.

python benchmarks/splitter.py corpora CORPORA
python benchmarks/splitter.py markdown FOLDER...
"""

import re
import time
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import typer

from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.tokenizing import blank_pipeline
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.sentences.splitter import Splitter

app = typer.Typer()
HEAD = (
    "| text | true breaks | reached | gaps a break | CPU time over the tokenizer's |\n"
    + "|---" * 5
    + "|"
)
FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n.*?\n\1\n", re.DOTALL)
Flat = tuple[str, Sequence[int]]


@app.command()
def corpora(folder: Path, split: str = "test", pattern: str = "*") -> None:
    print(HEAD)
    for corpus in sorted(path for path in folder.glob(pattern) if path.is_dir()):
        documents = read_corpus(find_split(corpus, split))
        flat = [(document.text, document.starts[1:]) for document in documents]
        report(corpus.name, corpus.name.partition("-")[0], flat)


@app.command()
def markdown(folders: list[Path], lang: str = "en") -> None:
    """Each file is flattened to one line. Every blank line outside fenced code is a true break."""
    print(HEAD)
    for folder in folders:
        paths = sorted(folder.rglob("*.md"))
        report(folder.name, lang, [flattened(path.read_text("utf-8")) for path in paths])


def flattened(source: str) -> Flat:
    blocks: list[list[str]] = [[]]
    in_fence = False
    for line in FRONT_MATTER.sub("", source).splitlines():
        in_fence ^= line.lstrip().startswith(("```", "~~~"))
        blocks[-1] += line.split()
        if not line.strip() and not in_fence:
            blocks.append([])
    texts = [" ".join(block) for block in blocks if block]
    return " ".join(texts), list(accumulate(len(text) + 1 for text in texts[:-1]))


def report(name: str, lang: str, documents: list[Flat]) -> None:
    language, tokenizer = LanguageData.load(lang), blank_pipeline(lang).tokenizer
    true = reached = offered = 0
    splitter, tokenizing, splitting = language.view(Splitter), 0.0, 0.0
    for text, starts in documents:
        started = time.process_time()
        doc = tokenizer(text)
        tokenized = time.process_time()
        splitter(text)
        splitting += time.process_time() - tokenized
        tokenizing += tokenized - started
        gaps = set(find_sentences(doc, language).char_starts[1:].tolist())
        true += len(starts)
        reached += len(gaps.intersection(starts))
        offered += len(gaps)
    figures = f"{reached / true:.1%} | {offered / true:.1f} | {splitting / tokenizing:.2f}"
    print(f"| {name} | {true} | {figures} |")


if __name__ == "__main__":
    app()
