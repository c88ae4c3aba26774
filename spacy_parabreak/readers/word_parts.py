"""Whisper opens each word with a space, so a piece without one may finish the word before."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol

# Two characters before a cut, and one after it.
_CUT_WORD = re.compile(r".[^.,;:!?…\"”)\]][^\"“(\[¿¡♪]|\d[.,:]\d|..[.,;:!?)]")


class Piece(Protocol):
    text: str
    continues_word: bool


def mark_word_parts(pieces: Sequence[Piece]) -> None:
    spoken = [piece for piece in pieces if piece.text.strip()]
    are_tokens = all(len(piece.text.split()) == 1 for piece in spoken)
    n_spaced = sum(piece.text[0] == " " and not piece.text[1].isspace() for piece in spoken)
    if n_spaced <= max(len(spoken) / (4 if are_tokens else 2), 1):
        return
    seams = [(a.text.rstrip("\n")[-2:].rjust(2) + b.text[0], b) for a, b in pairwise(spoken)]
    seams = [(seam, piece) for seam, piece in seams if not any(map(str.isspace, seam[1:]))]
    cut = [piece for _, piece in seams]
    if not are_tokens:
        # Somebody who corrects a line may drop its space. Its first word then shows itself whole.
        whole = {word for piece in spoken for word in re.findall(r" (\w+)", piece.text.lower())}
        cut = [piece for seam, piece in seams if _CUT_WORD.match(seam) and not seam[2].isupper()]
        is_edited = len(cut) < 0.75 * len(seams)
        firsts = [re.split(r"\W", piece.text, maxsplit=1)[0] for piece in cut]
        cut = [
            piece
            for piece, first in zip(cut, firsts, strict=True)
            if not first or not (is_edited or first in whole)
        ]
    for piece in cut:
        piece.continues_word = True
