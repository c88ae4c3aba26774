"""From the codes that fonts give to the characters that a reader sees."""

import re
import unicodedata
from collections.abc import Sequence

SYMBOLS = {
    **{code: chr(code) for code in b"!#%&()*+,-./0123456789:;<=>?[]{|}"},
    **dict(zip(b"abcdefghiklmnopqrstuwxyz", "αβχδεφγηικλμνοπθρστυωξψζ", strict=True)),
    **dict(zip(b"DFGLPQSWXY", "ΔΦΓΛΠΘΣΩΞΨ", strict=True)),
    **dict(zip(b"\xa2\xa3\xa5\xae\xb0\xb1\xb3\xb4\xb7\xb9\xbb", "′≤∞→°±≥×•≠≈", strict=True)),
}
"""The codes of the Symbol font, which Word moves to the area for private use."""

_LIGATURES = ("ff", "fi", "fl", "ffi", "ffl")
# TeX's bitmap fonts have no map. Their letters are ASCII, and their ligatures stand at two places.
_TEX_LIGATURE = re.compile(r"(?<=[A-Za-z])[\x0b-\x0f\x1b-\x1f]|[\x0b-\x0f\x1b-\x1f](?=[a-z])")
# Calibri's ligatures, whose glyphs' numbers some programs write as characters.
_CALIBRI = {"Ɵ": "ti", "Ʃ": "tt", "Ō": "ft", "ƫ": "tti", "ƞ": "tf"}
_CALIBRI_LIGATURE = re.compile(f"(?<=[a-z])[{''.join(_CALIBRI)}]|Ɵ(?=[a-z])")
_PRESENTATION_FORM = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fd5]+")
# Word takes its bullets from symbol fonts, whose codes lie in the area for private use.
_SYMBOL_BULLET = re.compile("^[\uf020-\uf0ff](?= |$)|^[\x00-\x1f\x7f-\x9f\ufffd](?= [A-Z])")
_SURROGATES = re.compile("[\ud800-\udfff]+")
_INVISIBLE = re.compile("[\u200b\ufeff]|\u00ad(?!$)")
_NO_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_FEWEST_CODES = 20


def spelt(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    text = _SURROGATES.sub(
        lambda pair: pair[0].encode("utf-16", "surrogatepass").decode("utf-16", "replace"), text
    )
    text = _TEX_LIGATURE.sub(lambda code: _LIGATURES[ord(code[0]) % 16 - 11], text)
    text = _CALIBRI_LIGATURE.sub(lambda glyph: _CALIBRI[glyph[0]], text)
    text = _PRESENTATION_FORM.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text)
    text = _SYMBOL_BULLET.sub("•", _INVISIBLE.sub("", text))
    return " ".join(_NO_CHARACTER.sub("\ufffd", text).split())


def are_readable(codes: Sequence[int]) -> bool:
    """Whether a font's own codes, for want of a map, happen to spell words."""
    if len(codes) < _FEWEST_CODES:
        return True
    n_vowels = sum(code < 128 and chr(code) in "aeiou" for code in codes)
    n_letters = sum(code < 128 and chr(code).isalnum() for code in codes)
    return n_vowels > 0.15 * len(codes) and n_letters > 0.75 * len(codes)
