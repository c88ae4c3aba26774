import pytest

from spacy_parabreak.languages import LanguageData
from spacy_parabreak.models.bundled import read_word_model
from spacy_parabreak.scoring.words import WordModel

TALK = (
    "so today we are going to mend a puncture it takes ten minutes once you know how and about "
    "an hour the first time i have brought a few wheels with me and you can all have a go later "
    "the first thing you do is take the wheel off you should shift to the smallest cog before "
    "you start because that makes it easier to put back then you lay the bike on its left side "
    "so that the gears stay out of the dirt now let's talk about the tyre you push both edges "
    "into the middle of the rim all the way round that gives you the slack you need most people "
    "skip this step and then they blame the levers okay so where is the hole you pump the tube "
    "up and you pass it slowly by your cheek you will feel the air before you hear it"
)


@pytest.fixture(scope="session")
def talk():
    return TALK


@pytest.fixture(scope="session")
def english():
    return LanguageData.load("en")


@pytest.fixture(scope="session")
def model():
    return WordModel.from_bytes(read_word_model("en"))
