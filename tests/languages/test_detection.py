import pytest

from spacy_parabreak.languages.detection import detect_language, language_code
from spacy_parabreak.text.words import bare

FERRY = {
    "pt": "O barco não sai quando o vento é forte, e os passageiros ficam à espera.",
    "it": "Il traghetto parte due volte al giorno, ma non quando il vento è troppo forte.",
    "pl": "Prom pływa dwa razy dziennie, ale nie wtedy, gdy wiatr jest zbyt silny.",
    "cs": "Přívoz jezdí dvakrát denně, ale ne tehdy, když je vítr příliš silný.",
    "sv": "Färjan går två gånger om dagen, men inte när det blåser för mycket.",
    "uk": "Пором ходить двічі на день, і пасажири чекають на березі.",
    "ko": "배는 하루에 두 번 떠납니다.",
    "ar": "تعبر العبارة مرتين في اليوم.",
}


@pytest.mark.parametrize("lang", FERRY)
def test_one_sentence_is_enough_with_or_without_punctuation(lang):
    assert detect_language(FERRY[lang]) == detect_language(bare(FERRY[lang])) == lang


@pytest.mark.parametrize(("name", "code"), [("French", "fr"), ("jpn", "ja"), ("pt_BR", "pt")])
def test_names_of_languages(name, code):
    assert language_code(name) == code
