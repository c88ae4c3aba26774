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
    "cy": "Mae'r fferi yn hwylio ddwywaith y dydd rhwng yr ynys a'r tir mawr.",
    "sw": "Feri huondoka mara mbili kwa siku, lakini si wakati upepo ni mkali sana.",
    "be": "Паром ходзіць двойчы на дзень, і пасажыры чакаюць на беразе.",
    "mt": "Il-vapur jitlaq darbtejn kuljum, iżda mhux meta r-riħ ikun qawwi ħafna.",
    "ko": "배는 하루에 두 번 떠납니다.",
    "ar": "تعبر العبارة مرتين في اليوم.",
}


@pytest.mark.parametrize("lang", FERRY)
def test_one_sentence_is_enough_with_or_without_punctuation(lang):
    assert detect_language(FERRY[lang]) == detect_language(bare(FERRY[lang])) == lang


@pytest.mark.parametrize(("name", "code"), [("French", "fr"), ("jpn", "ja"), ("pt_BR", "pt")])
def test_names_of_languages(name, code):
    assert language_code(name) == code


@pytest.mark.parametrize("text", ["Hello", "OK then.", "It rained. We left.", "word " * 50])
def test_a_text_that_tells_little_is_taken_for_english(text):
    assert detect_language(text) == "en"


def test_a_language_that_the_identifier_lacks_is_not_given_a_neighbours_name():
    maori = (
        "Ka rere te waka e rua ngā wā ia rā, engari kāore e rere ina kaha rawa te hau o te moana."
    )
    assert detect_language(maori) == "xx"
    assert detect_language(maori, "mi") == "mi"
