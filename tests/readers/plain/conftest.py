import textwrap

import pytest

from spacy_parabreak import read, render, segment

ESSAY = [
    "The mill at the bend of the river stood empty for thirty years. Nobody wanted it, and the "
    "roof let in more rain with every winter. Children dared each other to climb the stairs.",
    "Then a baker from the coast bought it for the price of a used car. She had never ground a "
    "sack of flour in her life, but she had read every book on the subject. Her first job was "
    "the wheel, which had sunk into the mud. It took six men and a tractor to lift it out.",
    "The council was less helpful. An inspector came in March and wrote a list of forty things "
    "that were wrong with the building. He came again in June and added ten more. She pinned "
    "both lists to the door and crossed off one line each week.",
    "Today the mill turns on four days out of seven. Farmers bring wheat and rye from all over "
    "the valley, and the school sends a class every autumn to watch the stones. The inspector "
    "has retired, and he buys a loaf there every Saturday.",
]


@pytest.fixture(scope="session")
def essay():
    return ESSAY


@pytest.fixture(scope="session")
def wrapped():
    def wrap(paragraphs, width=66, indent="", between="\n"):
        return between.join(textwrap.fill(p, width, initial_indent=indent) for p in paragraphs)

    return wrap


@pytest.fixture(scope="session")
def written():
    """The paragraphs that come out for a file with this text. Kept lines stay apart."""

    def run(text, lang="en", *, dehyphenate=False, drop_page_headers=False, **settings):
        source = read(text.encode(), dehyphenate=dehyphenate, drop_page_headers=drop_page_headers)
        return render(segment(source, lang, **settings)).rstrip("\n").split("\n\n")

    return run
