import html
import json
import os
import re
import shutil
import subprocess
import textwrap

import pytest

from spacy_parabreak import split
from spacy_parabreak.cli import main
from spacy_parabreak.cli.files import EXAMPLE

TEXT = EXAMPLE.read_text("utf-8").strip()
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
USER = """<script>
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const words = (paragraph) => all(".words", paragraph).map((span) => span.textContent).join("");
const shown = () => all("#text p").map((paragraph) => words(paragraph).trim());
const seen = { first: shown(), summary: byId("summary").textContent };
seen.marks = all("#text .author").length;
for (const value of ["0", "0.2", "0.6", "1"]) {
  byId("threshold").value = value;
  byId("threshold").dispatchEvent(new Event("input"));
  seen[value] = shown();
}
byId("reset").click();
seen.reset = shown();
all(".gap")[1].click();
seen.context = byId("context").textContent;
seen.evidence = all("#evidence tr").map((row) => row.textContent);
seen.injected = document.title === "injected" || all("#text img").length > 0;
document.body.replaceChildren(element("pre", "", JSON.stringify(seen)));
</script>"""


def explain(tmp_path, name, content, *args):
    (tmp_path / name).write_text(content, "utf-8")
    with pytest.raises(SystemExit) as exit_:
        main(["explain", str(tmp_path / name), "-o", str(tmp_path / "page.html"), *args])
    assert exit_.value.code == 0
    return (tmp_path / "page.html").read_text("utf-8")


def units(page):
    return json.loads(re.search(r'"application/json">(.*?)</script>', page)[1])["units"]


def test_the_model_does_not_see_the_authors_breaks(tmp_path):
    flat = units(explain(tmp_path, "a.txt", TEXT))
    broken = units(explain(tmp_path, "a.txt", TEXT.replace(" Money", "\n\nMoney")))
    assert [unit["p"] for unit in flat] == [unit["p"] for unit in broken]
    assert [unit["text"][:5] for unit in broken if unit["author"]] == ["Money"]


def test_nor_those_that_only_indents_show(tmp_path):
    parts = split(TEXT, n_paragraphs=4)
    wrapper = textwrap.TextWrapper(70, initial_indent="    ", break_on_hyphens=False)
    found = units(explain(tmp_path, "a.txt", "\n".join(map(wrapper.fill, parts))))
    marked = [unit for unit in found if unit["author"]]
    assert [unit["text"][:9] for unit in marked] == [part[:9] for part in parts[1:]]
    assert not any(unit["kept"] for unit in marked)


def test_a_corpus_line_with_a_break_where_no_sentence_ends(tmp_path):
    corpus = '{"paragraphs": ["Other."]}\n{"paragraphs": ["A title", "and its text."]}'
    page = explain(tmp_path, "corpus.jsonl", corpus, "--line", "2")
    assert [(u["text"], u["author"]) for u in units(page)] == [
        ("A title ", False),
        ("and its text.", True),
    ]
    assert not re.search(r"https?:|src=|href=", page)


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_the_page_in_a_browser(tmp_path):
    text = f"{TEXT} Then </script><img src=x onerror=\"document.title='injected'\"> cost $data."
    page = explain(tmp_path, "a.txt", text.replace(" Money", "\n\nMoney"))
    (tmp_path / "used.html").write_text(page.replace("</body>", f"{USER}</body>"), "utf-8")
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # Chromium has no sandbox for root
        flags.append("--no-sandbox")
    command = [CHROMIUM, *flags, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
    dom = subprocess.run(
        [*command, (tmp_path / "used.html").as_uri()], capture_output=True, check=True, timeout=120
    )
    seen = json.loads(html.unescape(re.search(r"<pre[^>]*>(.*)</pre>", dom.stdout.decode())[1]))
    assert seen["first"] == seen["reset"] == split(text)
    for value in ("0", "0.2", "0.6", "1"):
        assert seen[value] == split(text, threshold=float(value))
    assert seen["marks"] == 1 and "of the author's 1 break" in seen["summary"]
    assert "| When the weather turned" in seen["context"]
    assert seen["evidence"] and all(re.search(r"[+−]\d+\.\d\d$", row) for row in seen["evidence"])
    assert not seen["injected"]
