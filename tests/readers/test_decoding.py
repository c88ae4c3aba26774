import pytest

from spacy_parabreak import ParabreakError, read

pytestmark = pytest.mark.filterwarnings("error")

TEXTS = {
    "de": "Die Bäckerei öffnet früh, und der Ofen ist schon heiß – „sehr heiß“.",
    "el": "Ο φούρνος ανοίγει νωρίς και το ψωμί είναι ακόμη ζεστό. Άλλο τίποτα;",
    "ru": "Пекарня открывается рано, и хлеб ещё совсем тёплый сегодня.",
    "pl": "To jest ta sama droga, a my idziemy nią do domu, bo jest już noc.",
    "cs": "Loď jede do města a veze děti. Ráno je na řece mlha a večer je tma.",
    "ja": "川のそばに古い水車小屋があります。毎朝、パン屋がそこで粉をひきます。",
    "zh": "我们今天去公园散步，然后回家吃饭。明天早上我们再去图书馆看书。",
    "hi": "उस दिन काका की काकी को कोई काम नहीं था",
    "en": "It’s “fine”.",
}


@pytest.mark.parametrize("lang", TEXTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_with_or_without_a_mark(lang, encoding):
    text = TEXTS[lang] + "\n"
    if lang not in ("ja", "zh") or encoding != "utf-16-be":  # which needs its mark
        assert read(text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("lang", "encoding"),
    [
        *[("de", "cp1252"), ("el", "cp1253")],
        *[("ru", "cp1251"), ("ru", "koi8-r"), ("pl", "cp1250"), ("cs", "cp1250")],
        *[("ja", "shift_jis"), ("ja", "iso2022_jp"), ("zh", "gbk")],
    ],
)
def test_legacy_encodings(lang, encoding):
    assert read(TEXTS[lang].encode(encoding)).text == TEXTS[lang]


def test_a_code_page_that_shows_only_late_in_a_long_file():
    text = "plain words " * 30_000 + " ".join([TEXTS["ru"]] * 5)
    assert read(text.encode("cp1251")).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café", "cp1252"),
        (TEXTS["el"], "iso-8859-7"),
        ("ναι", "cp1253"),
        ("Die Straße ist für alle da, auch für Bäcker.", "cp850"),
    ],
)
def test_a_doubtful_guess_names_the_option(text, encoding):
    with pytest.warns(UserWarning, match="--encoding"):
        read(text.encode(encoding))
    assert read(text.encode(encoding), encoding=encoding).text == text


def test_a_stray_zero_byte_does_not_make_utf16():
    assert read(b"Hello there.\0").text == "Hello there."


@pytest.mark.parametrize("sign", ["½ cup", "¼ mile", "£5 or €6", "20°"])
def test_a_lone_sign_in_cp1252(sign):
    text = f"We went to the market on Monday. It was {sign} or so. Then we went home again."
    assert read(text.encode("cp1252")).text == text


@pytest.mark.parametrize("is_late", [True, False])
def test_a_bad_byte_far_from_the_other_letters_garbles_nothing(is_late):
    parts = [TEXTS["en"].encode(), b"plain words " * 30_000, b"It\x92s over."]
    with pytest.raises(ParabreakError, match="not valid utf-8"):
        read(b" ".join(parts if is_late else parts[::-1]))


def test_damaged_utf8_is_not_read_as_a_code_page():
    with pytest.raises(ParabreakError, match="line 2: This is not valid utf-8"):
        read(TEXTS["de"].encode() + b"\nzu\xc3 heiss")


@pytest.mark.parametrize("encoding", ["utf-9", "base64", ""])
def test_an_unknown_encoding(encoding):
    with pytest.raises(ParabreakError, match="encoding must be"):
        read(b"a", encoding=encoding)
