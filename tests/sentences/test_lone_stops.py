import pytest

from spacy_parabreak import split


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("lang", "words", "ending"),
    [
        *(
            ("zh", "我们今天去公园散步然后回家吃饭", end)
            for end in ("。", "！", "？」", "……", "。。")
        ),
        ("ja", "今日は公園を散歩してから家に帰ります", "。"),
        ("hi", "हम आज बाग में घूमने गए ", "।"),
        ("en", "we walked in the park and went home ", "?!"),
    ],
)
def test_the_stop_after_a_long_sentence_stays_with_its_words(lang, words, ending):
    paragraphs = split(words * 20 + ending, lang, max_words=10)
    assert len(paragraphs) > 1
    assert all(paragraph[0].isalpha() for paragraph in paragraphs)
