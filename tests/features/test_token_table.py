import numpy as np

from spacy_parabreak.features.token_table import NO_TOKEN, TokenTable


def test_whitespace_is_no_token_and_punctuation_no_word(plain):
    tokens = plain("Oh,  the dog\nran!", "Why?").view(TokenTable)
    assert tokens.sentence_of.tolist() == [0] * 6 + [1] * 2
    assert tokens.words("LOWER") == [["oh", "the", "dog", "ran"], ["why"]]
    assert tokens.texts() == ["Oh, the dog ran!", "Why?"]


def test_the_first_match_of_each_sentence_is_found(plain):
    tokens = plain("A cat saw a dog.", "Why?", "The dog ran.").view(TokenTable)
    first = tokens.first(tokens.is_any("LOWER", ("cat", "dog")))
    assert first.tolist() == [1, NO_TOKEN, 9]
    assert tokens.labels("ORTH", first) == ["cat", "", "dog"]


def test_a_hash_that_the_vocabulary_lacks_stands_for_itself(plain):
    tokens = plain("Go").view(TokenTable)
    hashes = np.array([tokens["ORTH"][0], 123456789], dtype=np.uint64)
    assert tokens.strings(hashes).tolist() == ["Go", "123456789"]
