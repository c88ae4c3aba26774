import runpy
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs" / "paragraph_summary.py"


def test_the_summary_keeps_the_most_relevant_sentences_in_order(tmp_path, monkeypatch, capsys):
    relevant = [f"The river flooded farm {number}." for number in range(3)]
    others = [f"It was a {word}." for word in ["cat", "dog", "cow", "hen", "fox", "owl", "bat"]]
    sentences = [*others[:2], relevant[0], *others[2:], *relevant[1:]]
    (tmp_path / "report.txt").write_text(" ".join(sentences))
    monkeypatch.setattr(sys, "argv", [str(EXAMPLE), str(tmp_path / "report.txt")])
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert capsys.readouterr().out.split() == " ".join(relevant).split()
