"""Make an extractive summary of a text file, and paragraph it.

A summary's sentences come from all over its source, so the source's paragraphs do not fit it.
"""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean

from spacy.tokens import Doc, Span

import spacy_parabreak


def summarize(doc: Doc, share: float) -> list[str]:
    """The sentences whose words are most frequent in the text, in the text's order."""
    counts = Counter(token.lower_ for token in doc if token.is_alpha and not token.is_stop)

    def relevance(sentence: Span) -> float:
        return mean(counts[token.lower_] for token in sentence)

    ranked = sorted(doc.sents, key=relevance, reverse=True)
    chosen = ranked[: max(round(share * len(ranked)), 1)]
    return [" ".join(sentence.text.split()) for sentence in sorted(chosen)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", default="fast", help="fast, or a trained pipeline")
    parser.add_argument("--share", type=float, default=0.3, help="of the sentences to keep")
    args = parser.parse_args()
    nlp = spacy_parabreak.load(args.lang, model=args.model)
    summary = summarize(nlp(args.file.read_text(encoding="utf-8")), args.share)
    print("\n\n".join(spacy_parabreak.split(sentences=summary, lang=args.lang, model=args.model)))


if __name__ == "__main__":
    main()
