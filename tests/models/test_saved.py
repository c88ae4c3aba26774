import pytest

from spacy_parabreak import ParabreakError, load
from spacy_parabreak.models import bundled


def test_a_changed_byte_anywhere_is_noticed(make_nlp):
    breaker = make_nlp("xx").get_pipe("paragraph_breaker")
    data = breaker.to_bytes()
    # The envelope's own copy of the version lies outside the checksum.
    version = data.index(b"format_version") + len(b"format_version")
    for place in [*range(version + 1, 75), len(data) // 2, len(data) - 1]:
        with pytest.raises(ParabreakError, match="damaged"):
            breaker.from_bytes(data[:place] + bytes([data[place] ^ 3]) + data[place + 1 :])


def test_damaged_bundled_weights_are_named(tmp_path, monkeypatch):
    data = bytearray((bundled.FOLDER / "fast-xx.zip").read_bytes())
    data[len(data) // 2] ^= 1
    (tmp_path / "fast-xx.zip").write_bytes(data)
    monkeypatch.setattr(bundled, "FOLDER", tmp_path)
    with pytest.raises(ParabreakError, match=r"damaged\. Install them again"):
        load("xx")("One. Two.")
