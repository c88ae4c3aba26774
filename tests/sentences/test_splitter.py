from itertools import pairwise

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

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
]


@pytest.mark.parametrize(("lang", "marked"), CASES)
def test_sentence_starts(lang, marked):
    text = marked.replace("|", "")
    starts = [0, *Splitter(LanguageData.load(lang))(text), len(text)]
    assert "|".join(text[a:b] for a, b in pairwise(starts)) == marked


SPLITTERS = [Splitter(LanguageData.load(lang)) for lang in ("en", "de", "el", "xx")]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(alphabet="Aab3 \n.?;:—-\"'«»„“()[]。", max_size=40))
def test_starts_rise_and_never_fall_on_whitespace(text):
    for splitter in SPLITTERS:
        starts = splitter(text)
        assert starts == sorted(set(starts))
        assert all(start > 0 and not text[start].isspace() for start in starts)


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
