import re
from types import SimpleNamespace

import pytest
from spacy.tokens import Doc

from spacy_parabreak.errors import ParabreakError


@pytest.fixture
def annotated(plain):
    """Sentences whose people stand in braces, and whose other entities in angle brackets."""

    def build(*texts, lang="en", main_person=None):
        sentences = plain(*(re.sub("[{}<>]", "", text) for text in texts), lang=lang)
        label = "PERSON" if lang == "en" else "PER"
        sentences.doc.ents = [
            sentences.doc.char_span(
                match.start() - 2 * n,
                match.end() - 2 * n - 2,
                label if match.group().startswith("{") else "ORG",
            )
            for n, match in enumerate(re.finditer(r"[{<].*?[}>]", " ".join(texts)))
        ]
        sentences.doc._.main_person = main_person
        return sentences

    return build


LIFE = [
    "{Ada Brook} was a chemist.",
    "She studied in Bern.",
    "{Tom Hale} taught there.",
    "He was strict.",
    "The town was small.",
    "{Brook} left when she could.",
]


@pytest.mark.parametrize("main_person", [None, "", "Ada Brook", "ada brook", "Brook", "Ada"])
def test_the_papers_five_features(annotated, values, main_person):
    assert values("mentions.v1", annotated(*LIFE, main_person=main_person)) == {
        "prev_person": ["NA", "main", "main", "other", "other", "NA"],
        "curr_person": ["main", "main", "other", "other", "NA", "main"],
        "prev_re": ["NA", "name", "pronoun", "NA", "NA", "NA"],
        "curr_re": ["name", "pronoun", "NA", "NA", "NA", "name"],
        "re_change": ["NA-name", "name-pronoun", "pronoun-NA", "NA-NA", "NA-NA", "NA-name"],
    }


def test_the_user_chooses_the_main_person(annotated, values):
    columns = values("mentions.v1", annotated(*LIFE, main_person="Tom Hale (teacher)"))
    assert columns["curr_re"] == ["NA", "NA", "name", "pronoun", "NA", "NA"]


def test_the_main_person_is_the_one_named_most(annotated, values):
    text = annotated("It began.", "{Tom Hale} came.", "{Ada Brook} left.", "<Brook> wrote.")
    assert values("mentions.v1", text)["curr_person"] == ["NA", "other", "main", "main"]


def test_a_main_person_that_is_no_string_is_refused(annotated, values):
    with pytest.raises(ParabreakError, match="main_person must be a name"):
        values("mentions.v1", annotated(*LIFE, main_person=["Ada"]))


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("{Karl} kam.", "main"),
        ("{Bachs} Haus steht.", "main"),
        ("Bach kam.", "main"),
        ("<Bach> kam.", "main"),
        ("{K. Bach} kam.", "main"),
        ("{Professor Bach} kam.", "main"),
        ("{Otto Bach} kam.", "main"),
        ("{Anna Bach} kam.", "other"),
        ("{Karl Weber} kam.", "other"),
        ("Die <Karl-Bach-Schule> steht.", "NA"),
        ("Der Brief von gestern kam.", "NA"),
    ],
)
def test_name_matching(annotated, values, text, person):
    text = annotated("{Karl Otto von Bach} lebte.", text, lang="de", main_person="Karl von Bach")
    assert values("mentions.v1", text)["curr_person"] == ["main", person]


def test_pronouns_must_agree_in_number_and_be_personal(annotated, values):
    text = annotated(
        "{Anna Bach} sang.", "Sie reiste.", "Sie klatschten.", "Ihr Vater kam.", lang="de"
    )
    text.doc[text.starts[2]].set_morph("Number=Plur")
    text.doc[text.starts[3]].tag_ = "PPOSAT"
    assert values("mentions.v1", text)["curr_re"] == ["name", "pronoun", "NA", "NA"]


def test_sie_is_nobody_in_a_mans_life(annotated, values):
    text = annotated("{Karl Bach} baute Orgeln.", "Sie klingen gut.", "Er starb.", lang="de")
    assert values("mentions.v1", text)["curr_person"] == ["main", "NA", "main"]


def test_a_text_without_people(annotated, values):
    assert values("mentions.v1", annotated("It rained.", "<Bern> slept."))["curr_re"] == ["NA"] * 2


def span_groups(doc, clusters):
    for number, cluster in enumerate(clusters, 1):
        doc.spans[f"coref_clusters_{number}"] = cluster


def coreferee(doc, clusters):
    def head(span):
        return span.end - 1

    doc._.coref_chains = [
        [SimpleNamespace(token_indexes=[head(span)]) for span in cluster] for cluster in clusters
    ]


def fastcoref(doc, clusters):
    doc._.coref_clusters = [
        [*((span.start_char, span.end_char) for span in cluster), None] for cluster in clusters
    ]


@pytest.fixture
def coreference_extensions():
    for name in ("coref_chains", "coref_clusters"):
        Doc.set_extension(name, default=None)
    yield
    for name in ("coref_chains", "coref_clusters"):
        Doc.remove_extension(name)


@pytest.mark.usefixtures("coreference_extensions")
@pytest.mark.parametrize("convention", [span_groups, coreferee, fastcoref])
def test_coreference_replaces_agreement(annotated, values, convention):
    text = annotated(
        "{Ada Brook} met  {Eve Hale}.",
        "She was older.",
        "The chemist smiled.",
        "Her work was done.",
        "{Brook}'s sister came.",
        "The girl sang.",
    )
    assert values("mentions.v1", text)["curr_re"] == [
        "name",
        "pronoun",
        "NA",
        "pronoun",
        "name",
        "NA",
    ]

    def span(words):
        start = text.doc.text.index(words)
        return text.doc.char_span(start, start + len(words))

    clusters = [
        ["Eve Hale", "She"],
        ["Ada Brook", "The chemist", "Her"],
        ["Brook's sister", "The girl"],
    ]
    convention(text.doc, [list(map(span, cluster)) for cluster in clusters])
    columns = values("mentions.v1", text)
    assert columns["curr_re"] == ["name", "NA", "name", "pronoun", "name", "NA"]
    assert columns["curr_person"] == ["main", "other", "main", "main", "main", "NA"]
