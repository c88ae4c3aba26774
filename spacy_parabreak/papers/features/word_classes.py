"""Coarse word classes, from universal parts of speech or else from Penn Treebank or STTS tags."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ...features.token_table import TokenTable


class WordClass(IntEnum):
    OTHER = 0
    NOUN = 1
    PRONOUN = 2
    NUMBER = 3
    VERB = 4
    AUXILIARY = 5
    ADPOSITION = 6
    ADJECTIVE = 7
    ADVERB = 8
    COORDINATOR = 9
    SUBORDINATOR = 10


_TAGS = {
    WordClass.NOUN: "NOUN PROPN NN NNS NNP NNPS NE NNE",
    WordClass.PRONOUN: "PRON PRP WP EX PPER PDS PIS PRF PRELS PWS PPOSS",
    WordClass.NUMBER: "NUM CD CARD",
    WordClass.VERB: "VERB VB VBD VBG VBN VBP VBZ VVFIN VVIMP VVINF VVIZU VVPP",
    WordClass.AUXILIARY: "AUX MD VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP",
    WordClass.ADPOSITION: "ADP IN APPR APPRART APPO",
    WordClass.ADJECTIVE: "ADJ JJ JJR JJS ADJA ADJD",
    WordClass.ADVERB: "ADV RB RBR RBS WRB PROAV PAV PWAV",
    WordClass.COORDINATOR: "CCONJ CONJ CC KON",
    WordClass.SUBORDINATOR: "SCONJ KOUS KOUI",
}
_CLASS_OF = {tag: word_class for word_class, tags in _TAGS.items() for tag in tags.split()}


def word_classes(tokens: TokenTable) -> NDArray[np.int8]:
    tags = tokens.attribute_or("POS", "TAG")
    classes = tokens.strings(tags, lambda tag: _CLASS_OF.get(tag, WordClass.OTHER), np.int8)
    classes[~tokens.is_word] = WordClass.OTHER
    return classes
