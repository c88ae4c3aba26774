import numpy as np
import pytest

from spacy_parabreak.features.base import Categories, Distances, FeatureTable, Numbers, Texts
from spacy_parabreak.scoring.learner import LabelledTable


@pytest.fixture(scope="session")
def noisy_tables():
    """Makes documents in which each kind of column says something about the breaks."""

    def make(n_documents, seed, *, distances=False):
        random = np.random.default_rng(seed)
        return [_noisy_table(random, distances) for _ in range(n_documents)]

    return make


def _noisy_table(random, distances):
    n = int(random.integers(2, 30))
    texts = [[f"w{i}" for i in random.zipf(1.7, random.integers(0, 6))] for _ in range(n)]
    marks = random.choice([".", "?", "!"], n).tolist()
    lengths = random.integers(1, 12, n).astype(np.float32)
    breaks, since = np.ones(n, dtype=bool), 0
    for row in range(1, n):
        since += 1
        cues = 2 * ("w2" in texts[row]) - (marks[row] == "?") + lengths[row] / 6 + since / 2
        breaks[row] = cues + random.logistic() > 3.5
        since *= not breaks[row]
    columns = {
        "words": Texts(texts),
        "first": Texts([words[:1] for words in texts]),
        "mark": Categories(marks),
        "length": Numbers(lengths),
    }
    if distances:
        columns["sentences_since"] = Distances(np.ones(n, dtype=np.float32))
        columns["words_since"] = Distances(lengths)
    return LabelledTable(FeatureTable(n, columns), breaks)
