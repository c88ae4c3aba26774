from functools import cache
from itertools import pairwise

import pytest

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences.splitter import Splitter

_language = cache(LanguageData.load)


@pytest.fixture
def resplit():
    """Removes the bars from a text, and puts one before each sentence but the first."""

    def run(marked, language="en"):
        text = marked.replace("|", "")
        language = _language(language) if isinstance(language, str) else language
        starts = [0, *Splitter(language)(text), len(text)]
        return "|".join(text[start:end] for start, end in pairwise(starts))

    return run
