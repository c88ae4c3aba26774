"""What the papers' feature groups cost, and how often the main person is found unaided.

python benchmarks/features.py CORPORA/de-biography de_core_news_sm
"""

import sys
from time import process_time

import spacy
import srsly

from spacy_parabreak.corpus.docs import labelled
from spacy_parabreak.corpus.documents import find_split, read_corpus
from spacy_parabreak.features import GROUPS, make_group
from spacy_parabreak.features.people.names import Names
from spacy_parabreak.languages import LanguageData


def main(folder: str, annotator: str) -> None:
    nlp = spacy.blank(annotator.partition("_")[0])
    language = LanguageData.load(nlp.lang)
    train, dev, test = (
        labelled(read_corpus(find_split(folder, split)), nlp, language, annotator=annotator)
        for split in ("train", "dev", "test")
    )
    n_tokens = sum(len(each.sentences.doc) for each in test)
    print(f"{'group':22}{'fit, s':>8}{'µs a token':>12}{'state, MB':>11}")
    for name, path in GROUPS.items():
        if path.startswith("papers.") or name == "mentions.v1":
            group = make_group(name)
            start = process_time()
            group.fit(train, dev)
            fitted = process_time()
            for each in test:
                group.extract(each.sentences)
            per_token = (process_time() - fitted) / n_tokens * 1e6
            size = len(srsly.msgpack_dumps(group.get_state())) / 1e6
            print(f"{name:22}{fitted - start:8.1f}{per_token:12.1f}{size:11.1f}")

    titled = [each.sentences for each in test if each.sentences.doc._.main_person]
    n_found = 0
    for sentences in titled:
        title, sentences.doc._.main_person = sentences.doc._.main_person, None
        name = Names(sentences).main_person()
        n_found += bool(name) and name[-1] in title
    print(f"The surname found is in the title in {n_found} of {len(titled)} documents.")


if __name__ == "__main__":
    main(*sys.argv[1:])
