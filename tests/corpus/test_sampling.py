import srsly

from spacy_parabreak.corpus.sampling import EXCERPT_WORDS, sample

PARAGRAPHS = [f"p{number} " + "word " * 98 + "end." for number in range(60)]


def corpus(folder):
    speakers = [f"s{number}" for number in range(60)]
    rows = [{"paragraphs": PARAGRAPHS, "sections": [0, 20, 50], "speakers": speakers}]
    srsly.write_jsonl(path := folder / "train.jsonl", [*rows, {"paragraphs": ["Short.", "One."]}])
    return path


def test_a_large_sample_has_every_paragraph_once(tmp_path):
    excerpts = list(sample(corpus(tmp_path), 10**6))
    found = [paragraph for each in excerpts for paragraph in each.paragraphs]
    assert sorted(found) == sorted([*PARAGRAPHS, "Short.", "One."])
    assert max(len(each.text.split()) for each in excerpts) == EXCERPT_WORDS


def test_sections_and_speakers_stay_with_their_paragraphs(tmp_path):
    excerpts = list(sample(corpus(tmp_path), 10**6))
    openings = [each.paragraphs[index] for each in excerpts for index in each.sections or ()]
    assert sorted(openings) == sorted(PARAGRAPHS[index] for index in (0, 20, 50))
    # An excerpt without a section's start is known to have none.
    assert [each.paragraphs for each in excerpts if each.sections is None] == [("Short.", "One.")]
    pairs = (
        pair for each in excerpts for pair in zip(each.speakers, each.paragraphs, strict=False)
    )
    assert all(paragraph.startswith(f"p{speaker[1:]} ") for speaker, paragraph in pairs)


def test_a_smaller_sample_is_the_start_of_a_larger_one(tmp_path):
    small, large = (list(sample(corpus(tmp_path), words)) for words in (2000, 5000))
    assert small == large[: len(small)] and len(small) < len(large)
