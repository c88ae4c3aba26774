import pytest
import spacy


def trained_pipeline(name):
    if not spacy.util.is_package(name):
        pytest.skip(f"{name} is not installed")
    return spacy.load(name)


@pytest.fixture(scope="session")
def en_pipeline():
    """Shared by all tests, so add no component to it."""
    return trained_pipeline("en_core_web_sm")


@pytest.fixture(scope="session")
def de_pipeline():
    """Shared by all tests, so add no component to it."""
    return trained_pipeline("de_core_news_sm")
