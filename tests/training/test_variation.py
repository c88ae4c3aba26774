import pytest

from spacy_parabreak.corpus.documents import Document
from spacy_parabreak.training.variation import restyled, varied


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ('"Go," he said ("now").', "„Go,“ he said („now“)."),
        ("»Ich wollte—« »Still!«", "„Ich wollte—“ „Still!“"),
        ("— Ναι — είπε.", "- Ναι — είπε."),
        ("It's Tom's.", "It's Tom's."),
    ],
)
def test_quotes_and_dialogue_dashes_are_restyled(paragraph, expected):
    assert restyled(paragraph, "„“", "-") == expected


def test_varying_keeps_every_paragraph_once_and_in_order():
    documents = [Document(str(n), (f"One {n}.", f"Two {n}.")) for n in range(200)]
    found = list(varied(documents, "en"))
    assert len(found) < len(documents)
    assert [p for d in found for p in d.paragraphs] == [p for d in documents for p in d.paragraphs]
