"""The paragraphs of the file that `--like` names."""

from pathlib import Path

from ..corpus.convert.prose import passages_of
from ..readers import read
from ..readers.located import errors_name
from ..settings import Settings


def read_sample(path: Path) -> list[str]:
    """Headings and lists would pass for a style of very short paragraphs, so only prose counts."""
    paragraphs = [passage.text for passage in passages_of(read(path, drop_page_headers=True))]
    with errors_name(str(path)):
        Settings(like=paragraphs)
    return paragraphs
