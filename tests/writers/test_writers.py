import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from spacy_parabreak import ParabreakError, Paragraph, read, render, segment, write

CALL = [
    Paragraph("Welcome to\nthe bakery.", 0, 0, start=5.9, speaker="Host"),
    Paragraph("It is early.", 0, 0, start=65.0, speaker="Host"),
    Paragraph("Very.", 0, 0, start=3725.0, speaker="Guest"),
]
SYNTAX = [
    *"\\`*_[]()<>#+-=!|~&$:. \n",
    *[
        "a",
        "1.",
        "2)",
        "<script>",
        "</p>",
        "&amp;",
        "[a](b)",
        "[a]: b",
        "---",
        "    ",
        "```",
        ":-|:-",
    ],
]
TRICKY = st.lists(st.sampled_from(SYNTAX), min_size=1, max_size=14).map("".join).filter(str.strip)


def test_text_is_unwrapped_and_names_a_speaker_once():
    assert render(CALL) == "Host: Welcome to the bakery.\n\nIt is early.\n\nGuest: Very.\n"
    assert render(CALL[:1], speakers=False, unwrap=False) == "Welcome to\nthe bakery.\n"


def test_timestamps():
    assert render(CALL[1:], "markdown", timestamps=True) == (
        "[00:01:05] **Host:** It is early.\n\n[01:02:05] **Guest:** Very.\n"
    )
    assert "<time>00:00:05</time> <b>Host:</b> Welcome" in render(CALL, "html", timestamps=True)


def test_wrapping_cuts_no_word():
    assert render(["a well-known sourdough is it"], wrap=6) == "a\nwell-known\nsourdough\nis it\n"


def test_unwrapping_puts_no_space_into_japanese():
    assert render(["開かれ\nています\nOK"]) == "開かれています OK\n"


@settings(max_examples=400, derandomize=True, deadline=None)
@given(TRICKY, st.none() | TRICKY, st.none() | st.integers(1, 9), st.booleans())
def test_the_users_text_stays_text_in_markdown(page, text, speaker, wrap, unwrap):
    output = render([Paragraph(text, 0, 0, speaker=speaker)], "markdown", wrap=wrap, unwrap=unwrap)
    shown = page(MarkdownIt().enable(["table", "strikethrough"]).render(output))
    assert shown.tags == (["p", "strong"] if speaker else ["p"])
    assert shown.text.split() == (f"{speaker.strip()}: {text}" if speaker else text).split()


def test_verse_keeps_its_lines_in_markdown(page):
    verse = "The wheel is still,\nThe race is dry,\nThe miller sleeps,\nThe swifts go by."
    output = render(segment(read(verse.encode()), "en", model="fast"), "markdown")
    assert page(MarkdownIt().render(output)).tags == ["p", "br", "br", "br"]


def test_markdown_escapes_no_more_than_it_must():
    text = "[Music] SPEAKER_00 paid $5 for Q&A #1 - 3 > 2 (really)."
    assert render([text], "markdown") == text + "\n"


def test_the_users_text_stays_text_in_html(page):
    text = '</p><script>alert("&amp;")</script><img src=x>'
    body = page(render([Paragraph(text, 0, 0, speaker="<i>")], "html").partition("<body>")[2])
    assert body.tags == ["article", "p", "b"]
    assert body.text.strip() == f"<i>: {text}"


def test_json_has_the_documented_shape():
    source = read([{"text": " Grüß dich.", "start": 1, "end": 2.5, "speaker": "Host"}])
    assert json.loads(render(segment(source, "en", model="fast"), "json")) == {
        "text": "Grüß dich.",
        "lang": "en",
        "paragraphs": [
            {
                "text": "Grüß dich.",
                "start_char": 0,
                "end_char": 10,
                "probability": 1.0,
                "start": 1.0,
                "end": 2.5,
                "speaker": "Host",
                "kind": "prose",
                "level": None,
                "page": None,
            }
        ],
    }


def test_a_json_line_is_one_line_to_any_program():
    (line,) = render(["a\u2028b\nc"], "jsonl").splitlines()
    assert json.loads(line)["paragraphs"] == ["a\u2028b\nc"]


def test_write_goes_by_the_extension_and_spares_the_input(tmp_path):
    path = tmp_path / "talk.txt"
    path.write_text("2 * 3\nis six.")
    paragraphs = segment(read(path), model="fast")
    write(paragraphs, tmp_path / "new" / "talk.md")
    assert (tmp_path / "new" / "talk.md").read_text() == "2 \\* 3 is six.\n"
    for target, message in [
        (path, "file that was read"),
        (tmp_path / "a.pdf", "cannot be written"),
    ]:
        with pytest.raises(ParabreakError, match=message):
            write(paragraphs, target)
    with pytest.raises(ParabreakError, match="no text to write"):
        write([], path)
    assert path.read_text() == "2 * 3\nis six."


@pytest.mark.parametrize(("options", "name"), [({"to": "pdf"}, "to"), ({"wrap": 0}, "wrap")])
def test_bad_options(options, name):
    with pytest.raises(ValueError, match=f"{name} must be"):
        render(CALL, **options)
