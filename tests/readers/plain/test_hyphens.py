import pytest

from spacy_parabreak import read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("an exam-\nple", "an example"),
        ("an exam-\n\n\f  ple", "an example"),
        ("ein Bei\u00ad\nspiel, παρά-\nδειγμα", "ein Beispiel, παράδειγμα"),
        ("भार-\nतीय रेल", "भारतीय रेल"),
        ("in Baden\n-\nWürttemberg today", "in Baden-Württemberg today"),
        ("Stratford\n-\nupon\n-\nAvon is near.", "Stratford-upon-Avon is near."),
        ("Jean\n-\nPierre came, and then\n-\nSue.", "Jean-Pierre came, and then - Sue."),
        (
            "a salt-laden wind, salt, marsh, a salt-\nmarsh",
            "a salt-laden wind, salt, marsh, a salt-marsh",
        ),
        ("Anglo-\nSaxon", "Anglo-Saxon"),
        ("Ein-\nund Ausgang", "Ein- und Ausgang"),
        ("wir hab-\nen Zeit", "wir haben Zeit"),
        ("short-\nto medium-term", "short- to medium-term"),
        ("sea-green and sea-\ngreen", "sea-green and sea-green"),
        ("an HTML-\nbased CHAP-\nTER", "an HTML-based CHAPTER"),
        ("pages 10-\n12 -\nor so", "pages 10-12 - or so"),
        (
            "The club is run by a self-\ntaught carpenter whose out-of-\n"
            "date planes are the envy of the neigh-\nbourhood.",
            "The club is run by a self-taught carpenter whose out-of-date planes are the envy of "
            "the neighbourhood.",
        ),
        ("a self-\nish, well-\nread mother-\nin-law", "a selfish, well-read mother-in-law"),
        ("twenty-\nfive or seven-\nteen coal-\nbased", "twenty-five or seventeen coal-based"),
        (
            "The flask was rinsed with n-\nhexane and then with 2-\nbutanol before it was dried.",
            "The flask was rinsed with n-hexane and then with 2-butanol before it was dried.",
        ),
        (
            "The town paid for a long-\u00ad\ndistance footpath along the ridge.",
            "The town paid for a long-distance footpath along the ridge.",
        ),
        (
            "Die Gemeinde hat die Stra\n\u00ad\nßenbeleuchtung im Herbst er\n\u00ad\nneuert.",
            "Die Gemeinde hat die Straßenbeleuchtung im Herbst erneuert.",
        ),
        (
            "They sell hand\n-\nmade boots in a north\n-\nfacing shop by the river.",
            "They sell hand-made boots in a north-facing shop by the river.",
        ),
        (
            "The commit- tee met twice. The committee heard of both pre- and post-war repairs.",
            "The committee met twice. The committee heard of both pre- and post-war repairs.",
        ),
        ("I was go- no, I stayed", "I was go- no, I stayed"),
        (
            "Every farm was sent the question-\n\nnaire at the end of last winter.",
            "Every farm was sent the questionnaire at the end of last winter.",
        ),
        ("but I nev-\n\nShe left.", "but I nev- She left."),
    ],
)
def test_dehyphenate(text, expected):
    assert " ".join(read(text.encode(), dehyphenate=True).text.split()) == expected
    assert read(text.encode()).text.split() == text.split()


def test_a_word_is_joined_over_a_page_number_only_if_that_goes():
    text = b"The first boat car-\n\n17\n\fried coal, and the sec-\n\n18\n\fond carried a band.\n"
    assert read(text, dehyphenate=True).text.split() == text.decode().split()
    mended = read(text, dehyphenate=True, drop_page_headers=True)
    assert mended.text == "The first boat carried coal, and the second carried a band.\n"
