"""Chapters and titles against authors' sections, beside even spacing and TextTiling.

python benchmarks/chapters.py CHAPTER_CORPORA --model fast --model accurate

It writes results/chapters.json, and keeps there what it did not measure again.
"""

import json
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any

import numpy as np
import typer

from spacy_parabreak.chapters.measure import ChapterScore, flattened, tolerance_of, true_starts
from spacy_parabreak.chapters.tokens import Tokens
from spacy_parabreak.corpus.documents import Document, find_split, read_corpus
from spacy_parabreak.languages import LanguageData
from spacy_parabreak.pipeline.segmenter import Segmenter
from spacy_parabreak.text.source import Source

RESULTS = Path(__file__).parent / "results" / "chapters.json"
ENGLISH = ("en-wiki", "en-talk", "en-article", "en-meeting")
TEN_HOURS = 90_000
# Hearst's sequences of twenty words hold about eight that are no function words.
SEQUENCE_TERMS, BLOCK_SEQUENCES = 8, 10


def main(
    corpora: Path,
    model: Annotated[list[str], typer.Option()],
    pattern: str = "*-*",
    every: Annotated[int, typer.Option(help="Take one document in so many.")] = 1,
    timing: bool = True,
) -> None:
    results = json.loads(RESULTS.read_text()) if RESULTS.is_file() else {"test": {}, "time": {}}
    for name in model:
        for folder in sorted(corpora.glob(pattern)):
            documents = read_corpus(find_split(folder, "test"))[::every]
            for method, row in measured(documents, folder.name.partition("-")[0], name):
                results["test"].setdefault(method, {})[folder.name] = row
                print(folder.name, method, row, flush=True)
        if timing:
            results["time"][name] = added_time(corpora, name)
    results["english_mean"] = {
        method: {
            key: round(fmean(rows[each][key] for each in ENGLISH), 1)
            for key in ("f1", "titles")
            if key in rows[ENGLISH[0]]
        }
        for method, rows in results["test"].items()
        if set(ENGLISH) <= set(rows)
    }
    print(results["english_mean"], results["time"])
    RESULTS.write_text(json.dumps(results, indent=2) + "\n")


def measured(documents: list[Document], lang: str, model: str) -> Iterator[tuple[str, Any]]:
    """The baselines choose among the paragraphs of `fast`."""
    segment, language = Segmenter(lang, model, {"chapters": True}), LanguageData.load(lang)
    scores = defaultdict(list)
    for document in documents:
        found = segment(Source(flattened(document)[0]))
        starts = {model: [(each.start_char, each.title) for each in found.chapters]}
        if model == "fast":
            tokens = Tokens.of(found, language)
            for method, choose in (("even spacing", evenly), ("TextTiling", text_tiling)):
                starts[method] = [(found[i].start_char, "") for i in sorted({0, *choose(tokens)})]
        for method, each in starts.items():
            tolerance = tolerance_of(found.text)
            scores[method].append(ChapterScore.of(true_starts(document), each, tolerance))
    for method, each_score in scores.items():
        score = ChapterScore.total(each_score)
        row = {"documents": len(documents), "f1": round(100 * score.f1, 1)}
        titles = {"titles": round(100 * score.titles, 1)} if method == model else {}
        yield method, {**row, "ratio": round(score.ratio, 2), **titles}


def evenly(tokens: Tokens) -> list[int]:
    """As many as the square root of the words, over 8."""
    *places, n_words = tokens.words_before[tokens.paragraph_edges]
    wanted = np.linspace(0, n_words, max(round(math.sqrt(n_words) / 8), 1), endpoint=False)
    return nearest(np.array(places), wanted)


def text_tiling(tokens: Tokens) -> list[int]:
    """Hearst (1997): the valleys of block similarity that are deeper than mean - deviation / 2."""
    terms, width = tokens.terms.tolist(), SEQUENCE_TERMS * BLOCK_SEQUENCES
    gaps = np.arange(SEQUENCE_TERMS, len(terms), SEQUENCE_TERMS)
    cosines = []
    for gap in gaps:
        before, after = Counter(terms[max(gap - width, 0) : gap]), Counter(terms[gap : gap + width])
        shared = sum(before[each] * after[each] for each in before.keys() & after.keys())
        cosines.append(shared / math.hypot(*before.values()) / math.hypot(*after.values()))
    curve = np.convolve(np.pad(cosines, 1, mode="edge"), np.ones(3) / 3, mode="valid")
    is_peak = (curve[1:-1] > curve[:-2]) & (curve[1:-1] >= curve[2:])
    valleys, depths = [], []
    for left, right in pairwise([0, *(np.flatnonzero(is_peak) + 1), len(curve) - 1]):
        valleys.append(left + curve[left : right + 1].argmin())
        depths.append(curve[left] + curve[right] - 2 * curve[valleys[-1]])
    chosen = np.array(valleys)[depths > np.mean(depths) - np.std(depths) / 2]
    return nearest(tokens.paragraph_edges[:-1], tokens.term_places[gaps[chosen]])


def nearest(places: Any, wanted: Any) -> list[int]:
    return [int(np.abs(places - each).argmin()) for each in wanted]


def added_time(corpora: Path, model: str) -> dict[str, float]:
    """By the words of a talk: what chapters and titles add to the CPU time, in percent."""
    talks = read_corpus(find_split(corpora / "en-talk", "test"))
    words = " ".join(each.text for each in talks).split()
    plain, full = (Segmenter("en", model, {"chapters": each}) for each in (False, True))
    added = {}
    for n_words in (2_000, TEN_HOURS // 10, TEN_HOURS) if model == "fast" else (2_000,):
        source, seconds = Source(" ".join(words[:n_words])), defaultdict(list)
        for segment in (plain, full) * (3 if n_words == TEN_HOURS or model != "fast" else 9):
            start = time.process_time()
            segment(source)
            seconds[segment].append(time.process_time() - start)
        added[str(n_words)] = round(100 * (min(seconds[full]) / min(seconds[plain]) - 1))
    return added


if __name__ == "__main__":
    typer.run(main)
