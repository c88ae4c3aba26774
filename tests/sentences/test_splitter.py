from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_parabreak import split
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.sentences import find_sentences
from spacy_parabreak.sentences.splitter import Splitter

# A bar stands before each sentence but the first.
CASES = [
    ("en", "It rained. |We stayed in! |Did you? |Yes."),
    ("en", 'She waited. |"Come in," he said. |"It is open." |She went in.'),
    ("en", "She waited. |'Come in,' he said. |'It is the boys' room.' |She went in."),
    ("en", "He stopped. |'\"Never,\" she told me.' |We believed him."),
    ("en", '"Why?" he asked. |"Stop!" she cried.'),
    ("en", '"Why?" Tom asked. |"Go!" I said dully, and sat. |"But—" Mrs. Reed began.'),
    ("en", '"Why?" |Tom said nothing. |"Why?" |Tom said, "No." |"Go." |Tom asked to stay.'),
    ("en", 'Then he said: |"We leave at dawn."'),
    ("en", "They showed Night Train: Last Stop twice."),
    ("en", '"But I only—" |"Enough." |"I meant — " |The door shut.'),
    ("en", "The last government – The Reed government – left us in debt."),
    ("en", "He said eagerly— |“Sing it again.”"),
    ("en", "Mr. Reed met Dr. J. K. Hall at 5 p.m. on Jan. 3. |They talked."),
    ("en", "He joined the U.S. Army. |He left the U.S. |The war was over."),
    ("en", "It costs 3.50 dollars, e.g. Monday's ticket."),
    ("en", "It closed in 1931.[4] |It reopened. [5][6] |It thrives.² |It grows."),
    ("en", "It works. |(Nobody knows why.) |We use it."),
    ("en", "Do this. |2. Then do that."),
    ("en", "It was late... |We left . . . and slept. |iPhones rang."),
    ("en", "It was late – I knew that – and dark."),
    ("en", "it was late. |we left. |nobody saw us."),
    ("en", "It ended.\n|Then it began\nagain."),
    ("de", "Am 3. Mai kam Heinrich IV. von Bayern. |Er blieb bis 1931. |Dann ging er."),
    ("de", "Er wurde 3. |Das reichte ihm."),
    ("de", "Das gilt z. B. für Äpfel, Birnen usw. |Die Preise steigen ca. 5 Prozent."),
    ("de", "Er sagte: |„Komm her!“ |Sie kam. |»Wer da?« rief er. |»Ich«. |Es war still."),
    ("de", "»Ich dachte nur –« |»Schweig!« – |Sie schwieg."),
    ("de", "»Das weiß ich nicht« |Er ging."),
    ("de", "Er kam. |– Bleibst du? |– Nein."),
    ("el", "Πού πας; |Στο σπίτι. |Γιατί\u037e |Έτσι."),
    ("el", "Τότε ρώτησε: |— Ποιος είναι; |— Εγώ. |- Έλα."),
    ("el", "Ο κ. Υπουργός είπε «όχι». |«Γιατί;» ρώτησαν."),
    ("fr", "Il entra. |« Bonjour ! » |Elle sourit."),
    ("es", "Llegó tarde. |¿Por qué? |¡Nadie lo sabe!"),
    ("zh", "下雨了。|“你来吗？”|我们走吧！|好。"),
    ("ja", "雨だ。|「行こう。」と彼は言った。|「はい。」|皆で出た。"),
    ("hi", "बारिश हुई। |हम घर पर रहे। |क्यों? |पता नहीं।"),
    ("en", "The hostel has only one rule: The last guest in locks the door. |It is rarely kept."),
    ("en", "The note ran as follows: |Come at once."),
    ("en", 'He was blunt. |"The pier will not last another winter [...]" (Reed 41). |It did.'),
    ("en", '"It will fall." (Reed 1999, 41) |It did.'),
    ("en", "My sister has been on Jeopardy! three times this year."),
    ("en", "She left Yahoo! Finance in May. |She was at Yahoo! |Then she retired."),
    ("en", "The porter shut the gate. |« You are too late ! » |She nodded."),
    ("en", "The trouble is that . . . I never had a key. |Nobody did."),
    ("en", "We drove all night to get to... ...Lisbon before dawn. |It was shut."),
    ("en", "The shop shuts at 6 p.m. |Mrs. Hale locks up. |She walks home."),
    ("en", "At 7 a.m. Mrs. Hale opens it again. |It shuts at 6 p.m. Monday to Friday."),
    ("en", "The deed is filed as N°. 5310 in the archive. |I said no. |Tom agreed."),
    ("en", "It shut in March.|The roof leaked.|Did it?|Nobody came."),
    ("en", "Call http.Client or System.Console at example.Org/page. |It works. |It is quick."),
    ("en", "We won! 🎉 |Then we slept :) and woke."),
    ("it", "Auguri a tutti i cittadini. |formulo un voto. |Grazie."),
    ("nl", "Het regende. |'s Avonds werd het droog. |'t Was koud."),
    ("fr", "M. Roux et Mme Blanc lisent le chap. 3 du vol. II. |Ils rient."),
    ("es", "La Sra. Gil vive en la Avda. Mayor, núm. 4. |—¿Vienes? —dijo."),
    ("pt", "A caixa pesa aprox. 40 quilos. |Ninguém a levantou."),
    ("pl", "Mieszka przy ul. Długiej, jak np. Anna. |Mamy chleb, ser itd. |Marek je."),
    ("ru", "Доц. Орлова читает лекции. |Мы вышли на ст. «Лесная» рано утром."),
    ("ru", "Есть города, напр. Тверь и Тула. |— Да! — сказал он."),
    ("uk", "Він живе на вул. Садовій. |Там тихо."),
    ("sv", "Vi såg bl.a. Lund. |– Kom hit! |– Nej."),
    ("cs", "Vládl Karel IV. Lucemburský, tzv. Otec vlasti. |Pak zemřel."),
    ("sk", "Hrad dal opraviť Karol IV. Luxemburský. |Býva na ulici 1. Mája."),
    ("ko", "비가 왔다. |“집에 가자.” |우리는 걸었다."),
    ("hi", "कई फल मीठे हैं, उदा. आम और केला। |नींबू खट्टा है।"),
    ("ar", "وصل د. أحمد. |هل انتظرت؟ |نعم."),
    ("am", "ባቡሩ መቼ ይመጣል፧ |እኛ ጣቢያው ጠበቅን።|ከዚያ ዝናብ ጣለ።"),
    ("hy", "Գնացքը ուշացավ: |Անձրև էր գալիս: |Արամը տուն գնաց:"),
    ("my", "ရထား နောက်ကျတယ်။|ကျွန်တော် စောင့်နေတယ်။"),
    ("zh", "他读完了《快跑！小火车》。|今天他去了图书馆。"),
    ("zh", "他说：|“我不知道……”|“走吧。”|所谓“大门”很小。"),
    ("zh", '他来了。|"你好。"|她笑了。[1]|我们走了。'),
    ("ja", "映画「男はつらい」を見た。|市長は「対策を進めます」と述べた。"),
    ("ja", "「寒いね」|「そうだね」|母は窓を閉めて、|「もう寝なさい」|と言った。"),
]
_LINES = Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines()
CASES += [tuple(line.replace("\\n", "\n").split(" ", 1)) for line in _LINES]


@pytest.mark.parametrize(("lang", "marked"), CASES)
def test_sentence_starts(resplit, lang, marked):
    assert resplit(marked, lang) == marked


SPLITTERS = [Splitter(LanguageData.load(lang)) for lang in ("en", "de", "el", "xx")]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text(alphabet="Aab1 \n.?;:—-\"'«»„“()[]。」あ#*>`|•", max_size=40))
def test_starts_rise_and_never_fall_on_whitespace(text):
    for splitter in SPLITTERS:
        starts = splitter(text)
        assert starts == sorted(set(starts))
        assert all(text[:start].strip() and not text[start].isspace() for start in starts)


def units(doc):
    sentences = find_sentences(doc, LanguageData.load(doc.lang_))
    return [doc.text[a:b] for a, b in zip(sentences.char_starts, sentences.char_ends, strict=True)]


def test_quote_stranded_by_the_sentencizer_goes_with_what_it_opens():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    doc = nlp('She waited. "Come in." It ended. [3] We left.')
    assert next(doc.sents).text == 'She waited. "'
    assert units(doc) == ["She waited.", '"Come in."', "It ended. [3]", "We left."]


def test_boundaries_of_the_doc_are_added_to_the_splitters():
    words = ["first", "we", "eat", "then", "we", "go", ".", "It", "is", "late"]
    starts = [index in (0, 3) for index in range(len(words))]
    doc = Doc(spacy.blank("en").vocab, words=words, sent_starts=starts)
    assert units(doc) == ["first we eat", "then we go .", "It is late"]


def test_a_gap_inside_a_token_is_dropped_and_does_not_slide():
    doc = Doc(spacy.blank("en").vocab, words=["It", "shut.The", "roof", "leaked.", "We", "left."])
    assert units(doc) == ["It shut.The roof leaked.", "We left."]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["It shut in 1990.", "The roof leaked!", "Why?", "Nobody knew."]),
        ("am", ["ባቡሩ ዘገየ።", "እኛ ጣቢያው ጠበቅን።"]),
        ("am", ["ልጆቹ ሄዱ፡፡", "እናታቸው ሄደች፡፡"]),
        ("es", ["Llegó tarde.", "¿Viene mañana?", "¡Claro!", "«¿Cuándo?», dijo."]),
        ("ko", ["날씨가 좋아요.", "산책하러 갈까요?", "같이 갑시다."]),
        ("zh", ["“我不知道……”", "“走吧。”", "“好！”", "Tom笑了。"]),
    ],
)
def test_split_reaches_sentences_that_follow_no_space(lang, sentences):
    assert split("".join(sentences), lang, max_words=1) == sentences
