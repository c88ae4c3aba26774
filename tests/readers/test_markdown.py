import pytest

from spacy_parabreak import read, render, segment
from spacy_parabreak.readers.markdown import looks_like_markdown, markup_remover, read_markdown

BLOCKS = [
    ("code", None, 0, "---\ntitle: Mill\n---"),
    ("heading", 2, 0, "## The *mill*"),
    ("prose", None, 0, "It turns.[^1]"),
    ("item", None, 0, "- Rye"),
    ("item", None, 1, "1. Dark"),
    ("item", None, 0, "- Wheat"),
    ("quote", None, 0, "> - Said so."),
    ("heading", 1, 0, "Later\n====="),
    ("table", None, 0, "| a |\n|---|\n| b |"),
    ("verse", None, 0, "The tide goes out,  \nthe gulls come in."),
    ("code", None, 0, "```\nx\n```"),
    ("code", None, 0, "[map]: https://example.org"),
    ("footnote", None, 0, "[^1]: Slowly."),
    ("footnote", None, 0, "[^2]: Or so they say."),
]


def pieces(text):
    source = read(text.encode(), format="markdown")
    return segment(source, "en", model="fast", n_paragraphs=99)


def test_each_block_has_its_kind():
    text = "\n\n".join("  " * depth + block for *_, depth, block in BLOCKS)
    found = [(*block[2:], text[block[0] : block[1]]) for block in read_markdown(text).blocks]
    assert found == BLOCKS


def test_the_words_of_a_block():
    words = markup_remover("[a]: https://example.org")
    assert words("## The *old* [mill][a][^1] ##") == "The old mill"


@pytest.mark.parametrize(
    "span",
    [
        "{/* We mix. We bake. */}",
        "{{ a {b}. We bake. }}",
        "$a = b. C = d$",
        "==We mix. We bake.==",
        "%% We mix. We bake. %%",
    ],
)
def test_no_break_falls_inside_an_extension(span):
    found = [each.text for each in pieces(f"It cost $5. Then {span} and so on. It is done.")]
    assert found == ["It cost $5.", f"Then {span} and so on.", "It is done."]


@pytest.mark.parametrize("between", ["\n", "\n\n", " "])
@pytest.mark.parametrize("label", ["**{}:**", "**{}**:", "[00:01:02] **{}:**"])
def test_names_in_bold_are_turns(between, label):
    turns = [f"{label.format(name)} We mix." for name in ("Ann", "Bo Chen", "Ann")]
    found = segment(read_markdown(between.join(turns)), "en", model="fast")
    assert [each.text for each in found] == ["We mix."] * 3
    assert render(found, "markdown").strip() == "\n\n".join(turns)
    assert [each.speaker for each in found] == ["Ann", "Bo Chen", "Ann"]


def test_a_label_in_bold_is_no_speaker():
    assert not read_markdown("**Note:** It is hot.\n\n**Tip:** Wait.").turns


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Title\n\nIt turns.", True),
        ("It turns.\n\n## Later\n\nIt stops.", True),
        ("It turns.\n\n# Later\n\nIt **stops**.", True),
        ("It turns.\n\n# Train: 1k\n# Train: 10k\n\nIt stops.", False),
        ("It turns.\n\n# of sacks\n\nIt stops.", False),
        ("# Title\n\nIt turns.\n\f", False),
        ("**Ann:** Go.\n**Bo:** No.\n**Ann:** Yes.", True),
    ],
)
def test_what_looks_like_markdown(text, expected):
    assert looks_like_markdown(text) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the experi-\n\nment ended.", "the experiment ended."),
        ("It rose, and\n\nthen,\n\nat last, fell.", "It rose, and\nthen,\nat last, fell."),
        ("It rose and\n\n-----\n\nthen fell.", "It rose and\nthen fell."),
        ("# Title\n\npH fell.\n\n---\n\nwhy?", "# Title\n\npH fell.\n\n---\n\nwhy?"),
    ],
)
def test_the_flags_for_pages_mend_a_sentence_across_blocks(text, expected):
    options = {"format": "markdown", "dehyphenate": True, "drop_page_headers": True}
    assert read(text.encode(), **options).text == expected
    assert read(text.encode(), format="markdown").text == text
