import io
import json

import pytest

from spacy_parabreak import read
from spacy_parabreak.readers.jsonl import holds_records
from spacy_parabreak.readers.streams import Stream

WORDS = json.dumps([{"word": "go", "start": 1.0, "end": 1.5}])


def is_jsonl(lines):
    return holds_records(Stream(io.BytesIO("\n".join(lines).encode())), "", one_is_enough=False)


@pytest.mark.parametrize(
    "lines",
    [
        [f'{{"result": {WORDS}, "text": "go"}}'],
        [f'{{"text": "go", "result": {WORDS}}}', '{"text": ""}'],
        ['{"text": ""}'] * 3 + [f'{{"result": {WORDS}, "text": "go"}}'],
        ['{"text": ""}', '{"partial": "g"}', '{"text": "go"}'],
        ['{  "text" : "go"}', '{  "text" : ""}'],
    ],
)
def test_vosks_results_on_a_line_each_are_no_documents(lines):
    assert not is_jsonl(lines)
    assert read("\n".join(lines).encode()).text == "go"


def test_empty_documents_are_documents():
    assert is_jsonl(['{"text": ""}'] * 3 + ['{"text": "Go.", "result": [1]}'])
