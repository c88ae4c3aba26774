"""What a reader says about a text's blocks is a mask on its gaps."""

import numpy as np
import pytest

from spacy_parabreak import load, segment, split
from spacy_parabreak.engine import Engine
from spacy_parabreak.pipeline.annotators import pipeline_annotator
from spacy_parabreak.pipeline.loading import find_breaker
from spacy_parabreak.scoring.learner import LearnerScorer
from spacy_parabreak.settings import Settings
from spacy_parabreak.text.layout import Layout
from spacy_parabreak.text.source import Block, Label, PageStart, Source, Turn

THREE = "It rained all day. We stayed in. Then the sun came out."


def document(*blocks, **more):
    """Only a line end parts the blocks."""
    made, start = [], 0
    for kind, text in blocks:
        made.append(Block(start, start + len(text), kind, 2 if kind == "heading" else None))
        start += len(text) + 1
    return Source("\n".join(text for _, text in blocks), blocks=made, **more)


def texts(source, **settings):
    return [each.text for each in segment(source, "en", model="fast", **settings)]


def test_every_block_is_a_paragraph_with_its_kind_level_and_page():
    blocks = [("heading", "Rain"), ("prose", "It rained"), ("prose", "and rained."), ("item", "A")]
    found = segment(
        document(*blocks, pages=[PageStart(0, 1), PageStart(14, 2)]), model="fast", lang="en"
    )
    assert [(each.kind, each.text) for each in found] == blocks
    assert [(each.level, each.page) for each in found] == [(2, 1), (None, 1), (None, 2), (None, 2)]


@pytest.mark.parametrize("kind", ["heading", "item", "quote", "verse", "code", "table", "footnote"])
@pytest.mark.parametrize(
    "settings", [{"threshold": 0}, {"n_paragraphs": 9}, {"keep_breaks": "lines"}]
)
def test_only_prose_is_split(kind, settings):
    assert texts(document((kind, f"{THREE}\n\n{THREE}")), **settings) == [f"{THREE}\n\n{THREE}"]


def test_a_limit_cuts_a_quote_at_sentences_and_a_table_at_rows():
    rows = ["one\tA. B.", "two\tC. D.", "six\tE. F."]
    source = document(("heading", THREE), ("quote", THREE), ("table", "\n".join(rows)))
    assert texts(source, max_words=8) == [
        THREE,
        THREE[:32],
        THREE[33:],
        "\n".join(rows[:2]),
        rows[2],
    ]
    assert texts(source, max_chars=18)[1:] == [THREE[:18], THREE[19:32], THREE[33:], *rows]


def test_a_document_with_its_own_paragraphs_is_split_only_in_walls(story):
    long, wall = " ".join([story] * 4), " ".join([story] * 12)
    source = document(("prose", long), ("prose", wall), layout=Layout(shows_paragraphs=True))
    first, *rest = texts(source)
    assert first == long and len(rest) > 5
    assert max(len(each.split()) for each in texts(source, max_words=100)) <= 100


def test_a_layout_may_allow_longer_paragraphs_than_the_model_would_make(story):
    long = " ".join([story] * 8)
    layout = Layout(shows_paragraphs=True, longest_words=800)
    assert texts(document(("prose", long), ("prose", THREE), layout=layout)) == [long, THREE]
    assert texts(document(("prose", long), layout=layout), max_words=len(long.split())) == [long]


def test_keep_breaks_none_joins_only_prose():
    source = document(("heading", "Rain"), ("prose", "It rained."), ("prose", "We left."))
    assert texts(source, keep_breaks="none", threshold=1) == ["Rain", "It rained.\nWe left."]


def test_the_language_of_a_list_is_that_of_its_items():
    item = "Die Fähre fährt zweimal am Tag, und sie ist nie zu spät."
    assert segment(document(("item", item), ("item", item)), model="fast").lang == "de"


def test_markdown_is_scored_once(monkeypatch):
    calls, score = [], LearnerScorer.score
    monkeypatch.setattr(LearnerScorer, "score", lambda *args: calls.append(1) or score(*args))
    text = f"We left. *{THREE}* It cleared."
    found = texts(Source(text, blocks=[Block(0, len(text))], is_markdown=True), threshold=0)
    assert found == ["We left.", f"*{THREE}*", "It cleared."] and calls == [1]


def test_no_break_falls_inside_a_glossarys_name():
    source = Source("We use Wham! Radio daily. It is good.", names=[(7, 18), (26, 28)])
    assert texts(source, threshold=0) == ["We use Wham! Radio daily.", "It is good."]


def test_split_gives_guessed_labels_back():
    labels = [Label(0, "Q:"), Label(5, "A: "), Label(13, "3:16"), Label(18, "End:")]
    source = Source("Why? Because of it", labels=labels, turns=[Turn(0, "Q"), Turn(5, "A")])
    assert split(source, "en", model="fast") == ["Q: Why?", "A: Because 3:16 of it\nEnd:"]


def test_a_letters_greeting_and_sign_off_stand_alone_unless_the_user_wants_fewer():
    parts = ["Dear Ms Berg,", "Thank you for the draft.", "Best wishes, Anna"]
    assert texts(Source(" ".join(parts))) == parts
    assert len(texts(Source(" ".join(parts)), n_paragraphs=1)) == 1


def test_a_slow_scorer_is_asked_only_about_walls_and_doubts(story):
    class Slow:
        name = "slow"

        def score(self, passage):
            asked.extend(passage.offsets[passage.needed].tolist())
            return {"paragraph": np.where(passage.needed, 0.0, np.nan)}

    asked, nlp, doubt = [], load("en"), THREE.index("We")
    predictor = find_breaker(nlp).predictor
    predictor.blend = predictor.blend.adding(Slow())
    layout = Layout(shows_paragraphs=True, doubts=[(doubt, 0.0)])
    source = document(("prose", THREE), ("prose", " ".join([story] * 12)), layout=layout)
    annotator = pipeline_annotator(lambda: nlp, "paragraph_breaker")
    gaps = Engine(predictor=predictor, settings=Settings(), annotator=annotator).score(source)
    assert asked == [doubt, *gaps.starts[4:]]
    assert np.isfinite(gaps.probabilities).all()
