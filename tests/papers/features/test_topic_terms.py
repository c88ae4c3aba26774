from spacy_parabreak.papers.features.terms import content_terms


def test_terms_are_stems_without_stop_words(plain):
    assert content_terms(plain("The Cats were running.", "It is.")) == [["cat", "run"], []]
    assert content_terms(plain("Die Häuser.", lang="de")) == [["haus"]]


def test_the_lcseg_flag_marks_a_new_topic(plain, values):
    text = plain(*["The cats purred."] * 5, *["A ship sailed."] * 5)
    assert values("lcseg.v1", text) == {"lcseg": ["no"] * 5 + ["yes"] + ["no"] * 4}
