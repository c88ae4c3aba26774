import re
from html import unescape

import pytest
from markdown_it import MarkdownIt

from spacy_parabreak import ParabreakError, Paragraph, read, render, segment, write

TIMED = [Paragraph("We bake.", 0, 0, start=65.9), Paragraph("No time is known.", 0, 0)]


def addresses(page):
    return [unescape(each) for each in re.findall(r'<a href="([^"]*)">', page)]


def anchors(paragraphs):
    return re.findall(r'<p id="([^"]+)"', render(paragraphs, "html"))


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("https://www.youtube.com/watch?v=a_b", "https://www.youtube.com/watch?v=a_b&t=65"),
        ("https://m.youtube.com/watch?t=9s&v=a#t=3", "https://m.youtube.com/watch?v=a&t=65"),
        (" youtu.be/a?si=x ", "https://youtu.be/a?si=x&t=65"),
        ("HTTPS://YouTube.com/embed/a?start=2", "https://YouTube.com/embed/a?start=65&t=65"),
        ("https://youtube.com.example.org/a", "https://youtube.com.example.org/a#t=65"),
        ("http://example.org/a.mp3?k=1%2F&copy;#t=9", "http://example.org/a.mp3?k=1%2F&copy;#t=65"),
        ("../Café (1) 100%.mp4", "../Caf%C3%A9%20%281%29%20100%25.mp4#t=65"),
        ("./10:30.mp4", "./10:30.mp4#t=65"),
        ("a\"><b x='`*\\", "a%22%3E%3Cb%20x=%27%60%2A%5C#t=65"),
    ],
)
def test_a_time_links_to_its_moment(link, expected):
    assert addresses(render(TIMED, "html", link=link)) == [expected]
    assert addresses(MarkdownIt().render(render(TIMED, "markdown", link=link, wrap=9))) == [
        expected
    ]


@pytest.mark.parametrize(
    "link",
    [
        *["javascript:go()", " JavaScript:go()", "java\tscript:go()", "data:text/html,x"],
        *["file:///a.mp4", "C:\\a.mp4", "//host/a.mp4", "https:a", "http://[", "a\nb", "", 5],
    ],
)
def test_other_addresses_are_refused(tmp_path, link):
    with pytest.raises(ParabreakError, match="link must start with"):
        write(TIMED, tmp_path / "a.html", link=link)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("to", ["text", "json", "jsonl"])
def test_other_formats_have_no_links(to):
    assert render(TIMED, to, link="a.mp4") == render(TIMED, to)


def test_anchors_are_distinct_and_outlast_changes_elsewhere(story):
    first, second, third = anchors(["Yes.", story, "Yes."])
    assert len({first, second, third}) == 3
    assert anchors(["A new opening.", "Yes.", story[:60].replace(" ", "\n")])[1:] == [first, second]
    assert anchors(segment(read(b"# Title\n\nYes.\n"), "en", model="fast")) == [first]
