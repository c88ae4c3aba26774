import numpy as np
import pytest
from spacy.tokens import Doc

from spacy_parabreak.sentences import Sentences


@pytest.fixture(scope="session")
def parsed(plain):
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
        like = plain("Text.", lang=lang)
        return Sentences(Doc(like.doc.vocab, **fields), like.language, np.array(starts))

    return build
