"""How many true breaks the sentence splitter reaches, and how far a parser agrees with it.

python benchmarks/splitter.py CORPORA
"""

from pathlib import Path

import spacy
import typer

from spacy_parabreak.corpus.annotate import annotate
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences.splitter import Splitter

PARSERS = {"en-wiki": "en_core_web_sm", "de-wiki": "de_core_news_sm"}


def main(corpora: Path, split: str = "test") -> None:
    print("| corpus | true breaks reached | sentence ends that are the parser's |\n|---|---|---|")
    for folder in sorted(path for path in corpora.iterdir() if path.is_dir()):
        lang = folder.name.partition("-")[0]
        splitter = Splitter(LanguageData.load(lang))
        documents = read_corpus(find_split(folder, split))
        found = [set(splitter(document.text)) for document in documents]
        true = [set(document.starts[1:]) for document in documents]
        agreement = ""
        if folder.name in PARSERS:
            texts = [document.text for document in documents]
            docs = annotate(texts, PARSERS[folder.name], spacy.blank(lang).vocab)
            agreement = share(found, [{sent.start_char for sent in doc.sents} for doc in docs])
        print(f"| {folder.name} | {share(true, found)} | {agreement} |")


def share(offsets: list[set[int]], among: list[set[int]]) -> str:
    shared = sum(len(some & others) for some, others in zip(offsets, among, strict=True))
    return f"{shared / sum(map(len, offsets)):.1%}"


if __name__ == "__main__":
    typer.run(main)
