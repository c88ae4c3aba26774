import subprocess
import sys
import unicodedata
import warnings
from functools import partial
from itertools import pairwise

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_parabreak
from spacy_parabreak import load, read
from spacy_parabreak.cli.files import EXAMPLE
from spacy_parabreak.languages.detection import detect_language
from spacy_parabreak.pipeline import segmenter
from spacy_parabreak.pipeline import shared as shared_pipelines

TEXT = EXAMPLE.read_text("utf-8").strip()
GERMAN = (
    "Die Fähre fährt zweimal täglich. Später hört sie damit auf. Über die Gründe spricht keiner."
)
segment = partial(spacy_parabreak.segment, model="fast")
split = partial(spacy_parabreak.split, model="fast")
quiet = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize(("chosen", "model"), [({}, "accurate"), ({"model": "fast"}, "fast")])
def test_the_example_comes_back_whole_in_several_paragraphs(chosen, model):
    paragraphs = spacy_parabreak.split(TEXT, **chosen)
    assert len(paragraphs) > 1
    assert " ".join(paragraphs) == TEXT
    assert paragraphs == [span.text for span in load("en", model=model)(TEXT)._.paragraphs]


@pytest.mark.parametrize(
    ("text", "expected"), [("", []), (" \n\t", []), (" word\n", ["word"]), ("?!…", ["?!…"])]
)
def test_next_to_nothing(text, expected):
    assert split(text) == expected


@quiet
@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"a .。।字\n\r\t\0\u00a0\u3000\u0301\u3099\ud800😀", "No. ", "\n\n"]),
        max_size=25,
    ).map("".join),
    st.sampled_from([None, "en", "ja", "hi", "tlh"]),
)
def test_paragraphs_are_slices_with_only_whitespace_between(text, lang):
    done = 0
    for each in segment(text, lang, n_paragraphs=99):
        assert each.text == text[each.start_char : each.end_char] == each.text.strip() != ""
        assert done <= each.start_char and not text[done : each.start_char].strip()
        done = each.end_char
    assert not text[done:].strip()


def test_settings_belong_to_the_call_and_the_model_is_loaded_once(monkeypatch):
    default = split(TEXT)
    monkeypatch.setattr(shared_pipelines, "load", None)
    assert len(split(TEXT, n_paragraphs=11)) == 11
    assert max(len(each.split()) for each in split(TEXT, max_words=40)) <= 40
    assert split(TEXT) == default


def test_the_vocabulary_does_not_grow_without_end(monkeypatch, tmp_path):
    monkeypatch.setattr(shared_pipelines, "MAX_NEW_WORDS", 20)
    load("en").to_disk(tmp_path)
    cut = segmenter.Segmenter("en", tmp_path, {})
    first = shared_pipelines.shared_pipeline("en", tmp_path)
    assert cut(read(TEXT.encode())) == cut(read(TEXT.encode()))
    assert shared_pipelines.shared_pipeline("en", tmp_path).vocab is not first.vocab


def test_the_callers_sentences_are_the_only_gaps():
    sentences = ["no stop here", " ", "Two in one. Yes.\n", "Dr.", "Last"]
    assert split(sentences=sentences, n_paragraphs=9) == [
        "no stop here",
        "Two in one. Yes.",
        "Dr.",
        "Last",
    ]
    assert segment(sentences=[]) == []


def test_decomposed_accents_are_kept_and_change_no_probability():
    composed = segment(GERMAN, n_paragraphs=3)
    decomposed = segment(unicodedata.normalize("NFD", GERMAN), n_paragraphs=3)
    assert [(unicodedata.normalize("NFD", p.text), p.probability) for p in composed] == [
        (p.text, p.probability) for p in decomposed
    ]


def test_a_change_of_speaker_always_breaks():
    turns = [("A", "So I was about"), ("B", "sorry to cut in"), ("A", "to say it.")]
    source = read(
        [{"speaker": s, "text": t, "start": n, "end": n + 0.5} for n, (s, t) in enumerate(turns)]
    )
    paragraphs = segment(source, keep_breaks="none", n_paragraphs=1)
    assert [(p.speaker, p.text) for p in paragraphs] == turns
    assert [(p.start, p.end) for p in paragraphs] == [(0, 0.5), (1, 1.5), (2, 2.5)]


def test_a_paragraph_that_starts_inside_a_caption_gets_a_time_inside_it():
    paragraphs = segment(read([{"text": TEXT, "start": 10, "end": 130}]), n_paragraphs=4)
    times = [time for each in paragraphs for time in (each.start, each.end)]
    assert (times[0], times[-1]) == (10, 130)
    assert all(a < b for a, b in pairwise(times))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": "", "max_words": 0}, "max_words must be"),
        ({"text": "", "domain": "poetry"}, "domain must be one of"),
        ({"text": "a", "threshold": 0.5, "n_paragraphs": 2}, "only one of"),
        ({"text": "a", "max_word": 5}, "no setting 'max_word'"),
        ({"text": "a", "lang": "../en"}, "lang must be"),
        ({"text": "a", "model": "fastest"}, "model must be 'fast', 'accurate'"),
        ({"text": "a", "model": None}, "model must be"),
        ({"text": ["a", "b"]}, "sentences="),
        ({"text": "a", "sentences": ["a"]}, "not both"),
        ({"sentences": "a"}, "list of strings"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        segment(**arguments)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Hello"),
        ("en", "1 2 3"),
        ("en", TEXT.upper()),
        ("de", GERMAN),
        ("de", "also heute reden wir mal über das wetter"),
        ("el", "Το πλοίο φεύγει στις δέκα από το Port of London."),
        (
            "fr",
            "Le bac traverse deux fois par jour, mais il ne part pas quand le vent est trop fort.",
        ),
        ("es", "El barco cruza dos veces al día, pero no sale cuando hace mucho viento."),
        ("nl", "De veerboot vaart twee keer per dag, maar niet als het te hard waait."),
        ("ru", "Паром ходит два раза в день, но не тогда, когда дует сильный ветер."),
        ("ja", "船は一日二回出ます。"),
        ("zh", "渡船每天开两次。"),
        ("hi", "नाव दिन में दो बार चलती है।"),
    ],
    ids=range(13),
)
def test_detection(lang, text):
    assert detect_language(text) == lang


def test_a_files_own_language_settles_only_close_calls():
    assert detect_language("Hotel", expected="de") == "de"
    assert detect_language(TEXT, expected="de") == detect_language(TEXT, expected="ja") == "en"


@pytest.mark.parametrize("lang", ["DE", "de-AT", "de_DE", "German"])
def test_ways_to_name_a_language(lang):
    assert segment("Hallo.", lang).lang == "de"


@pytest.mark.parametrize(
    ("lang", "sentences", "gap"),
    [
        ("ja", ["船は一日二回出ます。", "http://example.com/aを見ましたか？", "「はい。」"], ""),
        ("zh", ["渡船每天开两次。", "今天不开！", "明天呢？"], ""),
        ("hi", ["नाव चलती है।", "आज नहीं चलेगी।"], " "),
        ("ko", ["배가 떠납니다.", "내일 옵니다."], " "),
        ("vi", ["Phà chạy hai lần.", "Hôm nay thì không."], " "),
        ("sw", ["Feri inaondoka leo.", "Kesho haiondoki."], " "),
    ],
)
def test_any_language_gets_a_tokenizer_and_one_without_weights_a_warning(lang, sentences, gap):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        nlp = load(lang, n_paragraphs=9)
        doc = nlp(gap.join(sentences))
    assert [each.text for each in doc._.paragraphs] == sentences
    expected = [] if lang in ("ja", "zh", "ko") else [True]
    assert [repr(lang) in str(each.message) for each in caught] == expected


@quiet
def test_a_saved_pipeline_keeps_its_tokenizer_and_settings_until_a_call_overrides_them(tmp_path):
    load("ja", n_paragraphs=2).to_disk(tmp_path)
    text = "船が出ます。風が吹きます。雨が降ります。"
    assert len(spacy.load(tmp_path)(text)._.paragraphs) == len(split(text, model=tmp_path)) == 2
    assert len(split(text, model=str(tmp_path), threshold=1)) == 1


def test_a_pipeline_without_the_component_gets_the_bundled_one(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    assert split(TEXT, model=tmp_path) == split(TEXT)


def test_load_gives_a_new_pipeline_each_time():
    assert load("en") is not load("en")
    with pytest.raises(ValueError, match="lang must be"):
        load()


def test_importing_the_package_imports_nothing_else():
    code = "import sys, spacy_parabreak; print([m for m in sys.modules if 'spacy' in m])"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout.strip() == "['spacy_parabreak']"
    assert all(callable(getattr(spacy_parabreak, name)) for name in spacy_parabreak.__all__)
