from functools import cache

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc

from spacy_parabreak.features import make_group
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.extensions import register_extensions
from spacy_parabreak.sentences import Sentences

blank = cache(spacy.blank)
language_data = cache(LanguageData.load)


@pytest.fixture(scope="session")
def plain():
    """Sentences from their texts."""
    register_extensions()

    def build(*texts, lang="en"):
        doc = Doc.from_docs([blank(lang)(text) for text in texts])
        starts = np.cumsum([0, *(len(blank(lang)(text)) for text in texts[:-1])])
        return Sentences(doc, language_data(lang), starts)

    return build


@pytest.fixture(scope="session")
def parsed():
    """Sentences from tokens written word/POS/TAG/dep/head, with heads counted from one.

    As in CoNLL, the root's head is 0. A sixth field is the lemma.
    """

    def build(*texts, lang="en"):
        rows, starts = [], []
        for text in texts:
            starts.append(len(rows))
            for token in text.split():
                word, pos, tag, dep, head, *lemma = token.split("/")
                head = starts[-1] + int(head) - 1 if int(head) else len(rows)
                rows.append((word, pos, tag, dep, head, lemma[0] if lemma else ""))
        names = ("words", "pos", "tags", "deps", "heads", "lemmas")
        fields = dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))
        return Sentences(Doc(blank(lang).vocab, **fields), language_data(lang), np.array(starts))

    return build


@pytest.fixture(scope="session")
def values():
    """A group's columns as plain lists."""

    def extract(group, sentences):
        columns = make_group(group).extract(sentences)
        return {name: list(column.values) for name, column in columns.items()}

    return extract
