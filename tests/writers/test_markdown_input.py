import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from spacy_parabreak import read, render, segment

DOCUMENT = """\
---
title: One. Two.

tags: [a]
---
# A heading. With two sentences.
We mix the dough. We let it rest.

- An item. With two sentences.

  It goes on. And on.

| One. Two. | b |
|---|---|
| Three.  Four. | d |

```text
Code is here. It has

a blank line.  \t
```

    Indented code. Two sentences.

> A quotation. It is long.

$$
a. B
$$

[ref]: https://example.com "One. Two."

A setext heading. Two sentences.
---

We bake it. We eat it.
"""


def everywhere(text, to="markdown", **settings):
    """Broken wherever a break is allowed."""
    source = read(text.encode(), format="markdown")
    return render(segment(source, "en", model="fast", n_paragraphs=999, **settings), to)


@pytest.mark.parametrize("to", ["markdown", "text"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_only_prose_is_split_and_the_rest_comes_back_byte_for_byte(to, end):
    expected = DOCUMENT.replace(". We", ".\n\nWe")
    assert everywhere(DOCUMENT.replace("\n", end), to) == expected.replace("\n", end)


def test_sensible_paragraphs_come_back_as_they_are():
    assert render(segment(read(DOCUMENT.encode()), model="fast"), "markdown") == DOCUMENT


def test_paragraphs_are_slices_with_only_whitespace_between():
    paragraphs = segment(read(DOCUMENT.encode()), model="fast", n_paragraphs=999)
    assert " ".join(each.text for each in paragraphs).split() == DOCUMENT.split()
    assert all(DOCUMENT[each.start_char : each.end_char] == each.text for each in paragraphs)


@pytest.mark.parametrize(
    "span",
    [
        "**We mix. We bake.**",
        "[We mix. We bake.](url)",
        "[We mix. We bake.][ref]",
        "`We mix. We bake.`",
        "<b>We mix. We bake.</b>",
    ],
)
def test_no_break_falls_inside_inline_markup(span):
    output = everywhere(f"It is early. Then {span} and so on. It is done.")
    assert output == f"It is early.\n\nThen {span} and so on.\n\nIt is done."


def test_keep_breaks_none_joins_prose_but_not_across_a_heading():
    source = read(b"We mix.\n\nWe bake.\n\n# Then\n\nWe eat.\n", format="markdown")
    paragraphs = segment(source, "en", model="fast", keep_breaks="none", n_paragraphs=1)
    assert render(paragraphs, "markdown") == "We mix.\nWe bake.\n\n# Then\n\nWe eat.\n"


def test_clean_ups_leave_code_alone():
    text = "So [Music] it is.\n\n```\n[Music] a-\nb\n```\n"
    source = read(text.encode(), drop_sound_tags=True, dehyphenate=True)
    assert source.text == text.replace("So [Music]", "So")


def test_html_from_markdown_runs_and_loads_nothing():
    page = everywhere(
        "# Title\n\n<script>x</script>\n\n![a](http://x/a.png) [b](javascript:x)", "html"
    )
    assert "<h1>Title</h1>" in page
    assert not re.search('<script|<img|href="javascript', page)


PIECES = [
    *[
        "We mix. ",
        "It rests.\n",
        "Done.",
        " ",
        "\n",
        "\n\n",
        "*",
        "**",
        "_",
        "`",
        "[",
        "](u)",
        "\\",
    ],
    *["# ", "- ", "1. ", "> ", "```", "---", "===", "<b>", "</b>", "<div>", "    ", "|", "~~"],
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES + PIECES[:3] * 4), max_size=14).map("".join))
def test_splitting_changes_no_markup_but_paragraphs(text):
    def markup(markdown):
        html = MarkdownIt().enable(["table", "strikethrough"]).render(markdown)
        return re.sub(r"</?p>|<br />|\s", "", html)

    assert markup(everywhere(text)) == markup(text)
