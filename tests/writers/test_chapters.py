import io
import json
import re
import warnings
from dataclasses import replace

import docx
import pytest
from markdown_it import MarkdownIt

from spacy_parabreak import ParabreakError, read, render, segment
from spacy_parabreak.text.outline import Chapter, Outline

TRICKY = '<b>"A" [b](c)</b> & *d* #'


@pytest.fixture(scope="module")
def talk(built):
    def talk(*chapters, end=4000, **about):
        ends = [*(start for start, _ in chapters[1:]), end]
        parts = (
            {"text": f"Part {n}.", "start": start, "end": until, "chapter": title}
            for n, ((start, title), until) in enumerate(zip(chapters, ends, strict=True))
        )
        return built(*parts, **about)

    return talk


@pytest.fixture(scope="module")
def call(talk):
    return talk((5, "The ferry"), (764, "The ferry"), (3725, TRICKY), title="Island news")


def test_markdown_links_its_contents_to_its_headings(call):
    lines = render(call, "markdown").splitlines()
    assert lines[:4] == [
        "# Island news",
        "",
        "- 0:05 [The ferry](#the-ferry)",
        "- 12:44 [The ferry](#the-ferry-1)",
    ]
    assert lines[4].startswith("- 1:02:05 [") and lines[6:9] == ["## The ferry", "", "Part 0."]


def test_html_links_its_contents_to_its_headings(call, page):
    shown = page(render(call, "html", link="talk.mp3"))
    anchors = [link[1:] for link in shown.links if link[0] == "#"]
    assert anchors == [name for name in shown.ids if not name.startswith("p-")]
    assert len(set(anchors)) == 3 and "talk.mp3#t=764" in shown.links


def test_word_links_its_contents_to_its_headings(call, word):
    data = render(call, "docx")
    assert word(data)[:2] == [("Title", "Island news"), ("toc 1", "The ferry\t0:05")]
    document = docx.Document(io.BytesIO(data))
    anchors = document.element.xpath("//w:hyperlink/@w:anchor")
    assert len(anchors) == 3 and anchors == document.element.xpath("//w:bookmarkStart/@w:name")
    assert (document.core_properties.title, document.core_properties.author) == ("Island news", "")


def test_a_title_stays_text(call, page, word):
    for html in (render(call, "html"), MarkdownIt().render(render(call, "markdown"))):
        assert page(html).text.count(TRICKY) == 2 and not {"b", "em"} & {*page(html).tags}
    assert ("Heading 1", TRICKY) in word(render(call, "docx"))
    assert f"\n\n{TRICKY}\n\nPart 2." in render(call)


def test_json_has_the_chapters_without_their_paragraphs(call):
    first = {"title": "The ferry", "start_char": 0, "end_char": 7, "start": 5, "end": 764}
    assert json.loads(render(call, "json"))["chapters"][0] == first
    assert json.loads(render(call, "jsonl"))["chapters"][0] == first


def test_a_texts_own_headings_are_not_doubled(built):
    def heading(text, level):
        return {"text": text, "kind": "heading", "level": level, "chapter": text}

    made = {"text": "Two.", "chapter": "Neaps"}
    found = built(heading("Sea", 1), heading("Tides", 2), "One.", made, heading("Fog", 2), "Three.")
    assert render(found, "markdown") == (
        "# Sea\n\n- [Tides](#tides)\n  - [Neaps](#neaps)\n- [Fog](#fog)\n\n"
        "## Tides\n\nOne.\n\n### Neaps\n\nTwo.\n\n## Fog\n\nThree.\n"
    )


def test_the_contents_stay_apart_from_a_list_that_follows(built):
    title = {"text": "Sea", "kind": "heading", "level": 1, "chapter": "Sea"}
    found = built(title, {"text": "- Salt", "kind": "item"}, {"text": "Two.", "chapter": "Fog"})
    assert "- [Fog](#fog)\n\n---\n\n- Salt" in render(found, "markdown")


def test_markdown_input_keeps_its_front_matter_first(page):
    found = segment(read(b"---\na: b\n---\nOne.\n\n## The *end*\n\nTwo.\n"), "en", model="fast")
    chapters = [Chapter("Start", found[:2], 0, 17), Chapter("The end", found[2:], 19, 37)]
    found = Outline(found, found.source, "en", chapters)
    assert render(found, "markdown") == (
        "---\na: b\n---\n\n- [Start](#start)\n- [The end](#the-end)\n\n"
        "## Start\n\nOne.\n\n## The *end*\n\nTwo.\n"
    )
    shown = page(render(found, "html", title="Notes"))
    assert shown.links == ["#start", "#the-end"] and {"start", "the-end"} <= {*shown.ids}


def test_the_first_of_equal_headings_is_not_repeated_as_a_title(built):
    tides, fog = (
        {"text": x, "kind": "heading", "level": 1, "chapter": x} for x in ("Tides", "Fog")
    )
    found = built(tides, "One.", fog, "Two.")
    assert render(found, "markdown").startswith("- [Tides](#tides)\n- [Fog](#fog)\n\n# Tides\n")
    assert "<title>Tides</title>" in render(found, "html")


def test_the_title_of_a_page(built):
    def title(found, **options):
        return re.search("<title>(.*)</title>", render(found, "html", **options))[1]

    plain = built("We bake at six.", name="calls/zoom.vtt")
    assert title(plain) == "We bake at six." and "<h1" not in render(plain, "html")
    assert title(plain, title="<Bread>") == "&lt;Bread&gt;"
    assert title(built("One.", name="calls/Board meeting.vtt")) == "Board meeting"
    assert title(built({"text": "Tides", "kind": "heading", "level": 1}, "One.")) == "Tides"
    plain.title = "A made title"
    assert title(plain) == "A made title"


def test_youtube_starts_at_zero_and_has_no_angle_brackets(call):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        lines = render(call, "youtube").splitlines()
    assert lines[:2] == ["0:00 The ferry", "12:44 The ferry"]
    assert lines[2].startswith('1:02:05 ‹b›"A"')


def test_youtube_merges_short_chapters_and_says_so(talk):
    found = talk((0, "A"), (9.9, "B"), (30, "C"), (60, "D"), (95, "E"), end=100)
    with pytest.warns(UserWarning, match="2 of 5 went into a neighbour"):
        assert render(found, "youtube") == "0:00 B\n0:30 C\n1:00 D\n"
    with pytest.warns(UserWarning, match="at least 3"):
        assert render(talk((0, "A"), (60, "B")), "youtube") == "0:00 A\n1:00 B\n"


@pytest.mark.parametrize("to", ["youtube", "srt", "vtt"])
def test_some_formats_need_times(call, to):
    untimed = Outline(map(replace, call), replace(call.source, timings=()), "en", call.chapters)
    with pytest.raises(ParabreakError, match="need times"):
        render(untimed, to)
