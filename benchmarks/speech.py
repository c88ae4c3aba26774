"""Paragraphs and marks in text without punctuation, and what pauses add.

python benchmarks/speech.py bare CORPORA [NAME...] [--model accurate] [--words N] [--save]
python benchmarks/speech.py pauses CORPORA
python benchmarks/speech.py fit CORPORA
"""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, product
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from figures import record

import spacy_parabreak
from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.corpus.sampling import sample
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.models.bundled import read_word_model
from spacy_parabreak.readers.segments import Segment, Word, join_segments
from spacy_parabreak.scoring.calibration import logit, sigmoid
from spacy_parabreak.scoring.pauses import PauseScale, pause_log_odds
from spacy_parabreak.scoring.words import WordModel
from spacy_parabreak.scoring.words.network import CAPITAL, COMMA, PARAGRAPH, QUESTION, SENTENCE
from spacy_parabreak.text.matches import Matches
from spacy_parabreak.text.source import Source
from spacy_parabreak.text.words import bare as strip
from spacy_parabreak.text.words import separator
from spacy_parabreak.training.words.labels import strip_punctuation

app = typer.Typer(add_completion=False)

CAPTION_WORDS = 8
SEGMENT_WORDS = (8, 24)
TIMINGS = ("none", "words", "segments", "captions")
CORPORA = [
    "en-speech", "en-talk", "de-parliament", "el-parliament", "es-parliament", "fr-parliament",
    "nl-parliament", "it-speech", "pt-blog", "ru-blog", "zh-blog", "ja-speech",
    "pl-blog", "uk-blog", "sv-blog", "cs-blog", "ko-blog",
]  # fmt: skip
MEASURES = {
    "paragraphs": PARAGRAPH,
    "sentences": SENTENCE,
    "questions": QUESTION,
    "commas": COMMA,
    "capitals": CAPITAL,
}


def stripped(document: Document) -> Document:
    between = separator(document.paragraphs)
    paragraphs = (strip(paragraph, between) for paragraph in document.paragraphs)
    return Document(document.id, tuple(filter(None, paragraphs)))


def score(documents: list[Document], sources: Iterable[Source]) -> Matches:
    parts = []
    for document, source in zip(documents, sources, strict=True):
        assert source.text == document.text
        paragraphs = spacy_parabreak.segment(source, "en", domain="speech")
        starts = {paragraph.start_char for paragraph in paragraphs[1:]}
        parts.append(Matches.of_offsets(starts, set(document.starts[1:])))
    return Matches.total(parts)


def places(document: Document, language: LanguageData) -> dict[str, set[int]]:
    """Where each thing stands, counted in the letters before it. The first word never counts."""
    text = strip_punctuation(document, language)
    labels = text.labels[1:]
    offsets = np.cumsum([len(word) for word in text.words[:-1]], dtype=int)
    flags = {name: labels[:, head] for name, head in MEASURES.items()}
    flags["questions"] = flags["questions"] & flags["sentences"]
    return {name: set(offsets[chosen].tolist()) for name, chosen in flags.items()}


def lectures(corpora: Path, split: str, *, bare: bool) -> tuple[list[Document], list[list[Word]]]:
    path = find_split(corpora / "en-lectures", split)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        cues = [json.loads(line)["cues"] for line in lines]
    words = [[Word(text, start, end) for start, end, text in each] for each in cues]
    return [stripped(d) if bare else d for d in read_corpus(path)], words


def timed(words: list[Word], timing: str, *, bare: bool) -> Source:
    """The words as a tool would hand them over.

    Segments end as Whisper's do, mostly with a sentence. Captions have a fixed number of words.
    """
    segments = []
    for group in grouped(words, timing):
        if bare:
            group = [word._replace(text=strip(word.text)) for word in group if strip(word.text)]
        if group:
            times = () if timing == "none" else (group[0].start, group[-1].end)
            text = " ".join(word.text for word in group)
            segments.append(Segment(text, *times, words=group if timing == "words" else ()))
    return join_segments(segments)


def grouped(words: list[Word], timing: str) -> Iterator[list[Word]]:
    fewest, most = (CAPTION_WORDS, CAPTION_WORDS) if timing == "captions" else SEGMENT_WORDS
    group: list[Word] = []
    for word in words:
        group.append(word)
        if len(group) >= (fewest if word.text.endswith((".", "?", "!")) else most):
            yield group
            group = []
    yield group


@app.command()
def bare(
    corpora: Path,
    names: Annotated[list[str] | None, typer.Argument()] = None,
    split: str = "test",
    model: str = "fast",
    words: Annotated[int | None, typer.Option(help="Of each corpus. Default: all.")] = None,
    save: bool = False,
) -> None:
    """The F1 of paragraphs, marks and capitals, from lower-case text without punctuation."""
    for name in names or CORPORA:
        language = LanguageData.load(name.partition("-")[0])
        parts = defaultdict(list)
        for document in sample(find_split(corpora / name, split), words):
            text = stripped(document).text
            found = spacy_parabreak.split(text, language.lang, model=model, punctuate=True)
            made, true = (places(d, language) for d in (Document("", tuple(found)), document))
            for measure in MEASURES:
                parts[measure].append(Matches.of_offsets(made[measure], true[measure]))
        totals = {measure: Matches.total(parts[measure]) for measure in MEASURES}
        row = {"model": model, "corpus": name, "words": words}
        row |= {measure: round(100 * each.f1, 1) for measure, each in totals.items()}
        row["ratio"] = round(totals["paragraphs"].ratio, 2)
        row["true_questions"] = totals["questions"].true
        print(*row.values(), flush=True)
        if save:
            record("speech", row)


@app.command()
def pauses(corpora: Path, split: str = "test") -> None:
    """Score en-lectures with each kind of timing, with punctuation and without."""
    for is_bare in (False, True):
        documents, words = lectures(corpora, split, bare=is_bare)
        for timing in TIMINGS:
            sources = (timed(each, timing, bare=is_bare) for each in words)
            result = score(documents, sources)
            kind = "bare" if is_bare else "punctuated"
            print(f"{kind:11} {timing:9} F1 {100 * result.f1:.1f}  ratio {result.ratio:.2f}")


@app.command()
def fit(corpora: Path) -> None:
    """Choose the numbers in scoring/pauses.py on en-lectures dev, by log loss."""
    documents, words = lectures(corpora, "dev", bare=False)
    nlp = spacy_parabreak.load("en", domain="speech")
    model = WordModel.from_bytes(read_word_model("en"))
    paragraph_gaps, sentence_gaps = [], []
    for document in documents:
        gaps = nlp.get_pipe("paragraph_breaker").analyze(nlp.make_doc(document.text))
        offsets, chances = gaps.starts[1:], gaps.probabilities[1:]
        is_break = np.isin(offsets, document.starts)
        paragraph_gaps.append((offsets, logit(chances), is_break))
        bounds = pairwise([0, *offsets, None])
        sentence_gaps.append(word_gaps(model, [strip(document.text[a:b]) for a, b in bounds]))
    for name, gaps in (("PARAGRAPH", paragraph_gaps), ("SENTENCE", sentence_gaps)):
        for timings in (["words"], ["segments", "captions"]):
            is_bare = name == "SENTENCE"
            hints = [timed(w, timing, bare=is_bare).hints() for timing in timings for w in words]
            print(f"{name}_SCALES, {timings}: {best_scale(gaps * len(timings), hints)}")


def word_gaps(model: WordModel, sentences: list[str]) -> tuple:
    """Each word's offset, the word model's log-odds of a sentence there, and the truth."""
    words = " ".join(sentences).split()
    offsets = np.cumsum([len(word) + 1 for word in words[:-1]])
    starts = list(accumulate(len(sentence) + 1 for sentence in sentences if sentence))
    return offsets, model.predict(words)[1:, SENTENCE], np.isin(offsets, starts)


def best_scale(gaps: list[tuple], hints: list) -> PauseScale:
    log_odds, truth = (np.concatenate([each[column] for each in gaps]) for column in (1, 2))
    # The model's own bias on lectures must not be put down to the pauses.
    for _ in range(20):
        log_odds = log_odds + np.log(truth.mean() / sigmoid(log_odds).mean())
    losses = {}
    for floor in (0.03, 0.1, 0.3, 1.0):
        slope, level = (
            np.concatenate(
                [pause_log_odds(g[0], h, scale) for g, h in zip(gaps, hints, strict=True)]
            )
            for scale in (PauseScale(1.0, floor), PauseScale(0.0, floor, 1.0))
        )
        for weight, bias in product(np.arange(0.2, 2.1, 0.1), np.arange(-1.2, 0.9, 0.1)):
            total = log_odds + weight * slope + bias * level
            scale = PauseScale(round(float(weight), 1), floor, round(float(bias), 1))
            losses[scale] = (
                np.maximum(total, 0).sum() + np.log1p(np.exp(-abs(total))).sum() - total @ truth
            )
    return min(losses, key=losses.__getitem__)


if __name__ == "__main__":
    app()
