import re
import subprocess
import sys
from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.documents import Document
from langchain_text_splitters import TextSplitter

import spacy_parabreak
from spacy_parabreak import langchain, read
from spacy_parabreak.cli.files import EXAMPLE

TEXT = EXAMPLE.read_text("utf-8").strip()
ParagraphTextSplitter = partial(langchain.ParagraphTextSplitter, model="fast")
segment = partial(spacy_parabreak.segment, model="fast")
split = partial(spacy_parabreak.split, model="fast")


def n_words(text):
    return len(text.split())


def n_tokens(text):
    """Not the sum of the parts' counts, like a tokenizer that adds a mark at each end."""
    return len(re.findall(r"\w{1,4}|\S", text)) + 2


def spans(text, **options):
    documents = ParagraphTextSplitter(lang="en", **options).create_documents([text])
    found = [(each.metadata["start_index"], each.metadata["end_index"]) for each in documents]
    assert [text[start:end] for start, end in found] == [each.page_content for each in documents]
    return found


def test_chunks_are_as_many_whole_paragraphs_as_fit():
    paragraphs = segment(TEXT, "en")
    end_of = {each.start_char: each.end_char for each in paragraphs}
    size = max(len(each.text) for each in paragraphs) + 150
    found = spans(TEXT, chunk_size=size)
    assert 1 < len(found) < len(paragraphs)
    assert all(start in end_of and end in end_of.values() for start, end in found)
    assert all(end_of[following] - start > size for (start, _), (following, _) in pairwise(found))


def test_a_long_paragraph_is_cut_at_its_likeliest_gap_that_is_not_too_early():
    gaps = segment(TEXT, "en", threshold=0)
    (_, first_end), (second_start, _), *_ = spans(TEXT, chunk_size=1000, threshold=1)
    last_end = max(each.end_char for each in gaps if each.end_char <= 1000)
    late = [b for a, b in pairwise(gaps) if last_end / 2 <= a.end_char <= last_end]
    assert second_start == first_end + 1 == max(late, key=lambda gap: gap.probability).start_char


def test_only_a_sentence_that_does_not_fit_is_cut():
    text = "It is short. This one runs on for rather more words than a chunk holds. So is this."
    assert ParagraphTextSplitter(6, 0, n_words, threshold=1).split_text(text) == [
        "It is short.",
        "This one runs on for rather",
        "more words than a chunk holds.",
        "So is this.",
    ]
    assert ParagraphTextSplitter(3).split_text("e\u0301" * 2) == ["e\u0301"] * 2


def test_offsets_are_true_where_a_passage_repeats():
    assert spans("Same.\n\nSame.\n\nSame.", chunk_size=5, chunk_overlap=5) == [
        (0, 5),
        (7, 12),
        (14, 19),
    ]


def test_overlap_repeats_whole_paragraphs():
    text = "One a.\n\nTwo b.\n\nThree c.\n\nFour d e f g.\n\nFive h."
    assert ParagraphTextSplitter(6, 2, n_words).split_text(text) == [
        "One a.\n\nTwo b.\n\nThree c.",
        "Four d e f g.",
        "Five h.",
    ]
    assert ParagraphTextSplitter(7, 2, n_words).split_text(text)[1] == "Three c.\n\nFour d e f g."


@pytest.mark.parametrize(("size", "overlap"), [(400, 120), (600, 150), (1000, 200)])
def test_overlap_falls_back_to_whole_sentences(size, overlap):
    text = " ".join([TEXT] * 6)
    sentence_starts = {each.start_char for each in segment(text, "en", threshold=0)}
    found = spans(text, chunk_size=size, chunk_overlap=overlap)
    repeated = [end - start for (_, end), (start, _) in pairwise(found)]
    assert max(repeated) <= overlap
    assert sum(length > 0 for length in repeated) >= 0.8 * len(repeated)
    assert {start for start, _ in found} <= sentence_starts


def test_overlap_gives_way_so_that_a_paragraph_stays_whole():
    text = "Go on now. We ran. They hid.\n\nIt was late. We went home."
    assert ParagraphTextSplitter(8, 4, n_words, threshold=1, lang="en").split_text(text) == [
        "Go on now. We ran. They hid.",
        "They hid.\n\nIt was late. We went home.",
    ]


def test_chunks_of_a_transcript_say_when_and_who():
    turns = [
        ("Ann", "Is it open?"),
        ("Bob", "Not yet."),
        ("Bob", "Try in June."),
        ("Cy", "I will."),
    ]
    source = read(
        [
            {"speaker": speaker, "text": text, "start": 10 * n, "end": 10 * n + 4}
            for n, (speaker, text) in enumerate(turns)
        ]
    )
    splitter = ParagraphTextSplitter(7, 0, n_words, add_start_index=False, lang="en", threshold=0)
    documents = splitter.create_documents([source, "No times."], [{"id": 1}, {"id": 2}])
    assert [each.metadata for each in documents] == [
        {"id": 1, "start": 0, "end": 14, "speakers": ["Ann", "Bob"]},
        {"id": 1, "start": 20, "end": 34, "speakers": ["Bob", "Cy"]},
        {"id": 2},
    ]
    assert splitter.split_text(source) == [each.page_content for each in documents[:2]]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("mark", ["## ", ""])
def test_the_headings_of_a_string_are_found(story, mark, end):
    text = f"{mark}The Ferry\n\n{story}\n\n{mark}The Island\n\n{story}".replace("\n", end)
    documents = ParagraphTextSplitter(len(story) + 40, lang="en").create_documents([text])
    assert [each.metadata["headings"] for each in documents] == [["The Ferry"], ["The Island"]]


def test_it_punctuates_and_takes_the_arguments_of_langchains_splitters(story):
    bare = " ".join(re.findall(r"\w+", story.lower()))
    theirs = {"separators": ["\n"], "keep_separator": True, "strip_whitespace": False}
    splitter = ParagraphTextSplitter(200, lang="en", punctuate=True, **theirs)
    assert " ".join(splitter.split_text(bare)) == " ".join(split(bare, "en", punctuate=True))


@pytest.mark.parametrize("setting", [{"max_chars": 250}, {"like": split(TEXT, threshold=0)}])
def test_the_settings_are_those_of_split(setting):
    starts = {start for start, _ in spans(TEXT, chunk_size=700, **setting)}
    assert starts <= {each.start_char for each in segment(TEXT, "en", **setting)}
    assert not starts <= {each.start_char for each in segment(TEXT, "en")}


def test_no_chunk_ends_at_an_abbreviation():
    splitter = ParagraphTextSplitter(5, 0, n_words, lang="en", threshold=0, abbreviations=["Qx."])
    assert splitter.split_text("Go on. We met Qx. Miller.") == ["Go on.", "We met Qx. Miller."]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*split(TEXT, threshold=0), "\n\n", "x" * 90, "日本語。", " "])),
    st.integers(3, 300),
    st.floats(0, 1),
    st.sampled_from([len, n_words, n_tokens]),
)
def test_no_chunk_is_too_long_and_no_word_is_lost(parts, size, share, length):
    text = " ".join(parts)
    overlap = int(size * share)
    found = spans(text, chunk_size=size, chunk_overlap=overlap, length_function=length)
    done = 0
    for start, end in found:
        assert length(text[start:end]) <= size
        assert text[start:end] == text[start:end].strip()
        assert end > done and not text[done:start].strip()
        assert start >= done or length(text[start:done]) <= overlap
        done = end
    assert not text[done:].strip()


def test_it_is_a_langchain_transformer_that_copies_metadata():
    splitter = ParagraphTextSplitter(chunk_size=800, add_start_index=False)
    assert isinstance(splitter, TextSplitter)
    source = Document(TEXT, metadata={"tags": ["ferry"]})
    first, second, *_ = splitter.transform_documents([source, Document(" ")])
    assert first.metadata == source.metadata
    assert first.metadata["tags"] is not second.metadata["tags"]


def test_it_counts_with_a_hugging_face_tokenizer(tiny_encoder):
    tokenizer = pytest.importorskip("transformers").AutoTokenizer.from_pretrained(tiny_encoder)
    splitter = langchain.ParagraphTextSplitter.from_huggingface_tokenizer(
        tokenizer, chunk_size=600, model="fast"
    )
    assert 300 < max(len(tokenizer.tokenize(chunk)) for chunk in splitter.split_text(TEXT)) <= 600


@pytest.mark.parametrize(
    ("options", "message"),
    [({"chunk_size": 0}, "chunk_size"), ({"domain": "x"}, "domain"), ({"size": 1}, "no setting")],
)
def test_bad_arguments_are_named(options, message):
    with pytest.raises(ValueError, match=message):
        ParagraphTextSplitter(**options)


@pytest.mark.parametrize(
    ("extra", "module"), [("langchain", "langchain_text_splitters"), ("ray",) * 2]
)
def test_a_missing_extra_names_its_install_command(extra, module):
    code = f"import sys; sys.modules[{module!r}] = None; import spacy_parabreak.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.endswith(f"pip install '.[{extra}]'\n")
