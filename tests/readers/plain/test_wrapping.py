import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import read, split
from spacy_parabreak.readers.plain import read_plain, repaired


def shown(text):
    """The paragraphs that the layout alone gives."""
    source = read_plain(text)
    breaks = {0, *source.hints().breaks, *(m.end() for m in re.finditer(r"\n\n\s*", source.text))}
    edges = sorted(breaks)
    parts = (source.text[a:b] for a, b in zip(edges, [*edges[1:], None], strict=True))
    return [" ".join(part.split()) for part in parts]


def test_first_line_indents_start_paragraphs(written):
    text = (
        "    The lighthouse was built of granite that had to be\n"
        "shipped from the mainland. It took four summers to finish.\n"
        "    It was painted white in the first year and red in the\n"
        "second. In 1902 a new keeper arrived with his family and a\n"
        "goat. Today nobody lives on the rock, and the lamp is dark.\n"
        "    It can still be seen from the ferry on a clear day, if\n"
        "you stand at the stern.\n"
    )
    assert [p[:14] for p in written(text)] == ["The lighthouse", "It was painted", "It can still b"]


def test_short_last_lines_end_paragraphs(written):
    text = (
        "The orchard was planted by a schoolmaster who had read one\n"
        "book on apples and believed every word of it. He chose forty\n"
        "kinds.\n"
        "He set them out in alphabetical order, which took no account\n"
        "of sun or soil. Years later the council bought the land for a\n"
        "car park. Meanwhile the trees had grown, and nobody wanted to\n"
        "fell them.\n"
        "They are still there, and the cars are parked between them in\n"
        "rows that run from Ashmead to Worcester.\n"
    )
    assert [p[:11] for p in written(text)] == ["The orchard", "He set them", "They are st"]


@pytest.mark.parametrize("indent", ["  ", "     ", "\t"])
@pytest.mark.parametrize("margin", ["", "        "])
def test_indents_of_any_depth_on_any_margin(essay, wrapped, indent, margin):
    assert shown(textwrap.indent(wrapped(essay, 60, indent), margin)) == essay


def test_lines_that_pdftotext_joined_at_a_hyphen(essay, wrapped):
    blocks = [wrapped([paragraph], 52).split("\n") for paragraph in essay * 2]
    blocks = [[first, f"{second} {third}", *rest] for first, second, third, *rest in blocks]
    assert shown("\n".join(line for block in blocks for line in block)) == essay * 2


def test_columns_side_by_side_get_a_warning(essay, wrapped):
    left, right = (wrapped(half, 36).split("\n") for half in (essay[:2], essay[2:]))
    with pytest.warns(UserWarning, match="without -layout"):
        read_plain("\n".join(a.ljust(42) + b for a, b in zip(left, right, strict=False)))


def test_a_paragraph_on_each_line(essay):
    assert shown("\n".join(essay)) == essay


def test_chinese_by_indents_and_by_short_lines():
    paragraphs = [
        "河边的磨坊空了三十年。没有人要它，屋顶每年冬天都漏得更厉害。孩子们互相比谁敢爬楼梯。",
        "后来一位面包师把它买了下来。她从来没有磨过面粉，却读遍了所有的书。第一件事是修水车。",
        "如今磨坊每周转四天。农民从山谷各处运来麦子，学校每年秋天都派一个班来看石磨转动。",
    ]
    for indent in ("", "\u3000\u3000"):
        lines = [line for p in paragraphs for line in re.findall(".{1,17}", indent + p)]
        assert ["".join(p.split()) for p in shown("\n".join(lines))] == paragraphs


def test_a_script_without_capitals(wrapped):
    paragraphs = [
        "नदी के किनारे की चक्की तीस साल तक खाली पड़ी रही। उसे कोई नहीं चाहता था और"
        " हर बरसात में छत टपकती थी।",
        "फिर शहर से आई एक औरत ने उसे खरीद लिया। उसने पहले कभी आटा नहीं पीसा था पर सारी किताबें पढ़ रखी थीं।",
        "आज चक्की हफ़्ते में चार दिन चलती है। किसान पूरी घाटी से गेहूँ लाते हैं और बच्चे उसे देखने आते हैं।",
    ]
    assert shown(wrapped(paragraphs * 3, 42)) == paragraphs * 3


def test_the_model_adds_no_breaks_where_the_layout_shows_them(essay, wrapped, written):
    paragraphs = [essay[0], " ".join(essay * 2)[:1500].rsplit(". ", 1)[0] + ".", *essay[2:]]
    assert len(paragraphs[1].split()) > 250
    assert written(wrapped(paragraphs, indent="   ")) == paragraphs


def test_a_very_long_stretch_is_still_split(essay, wrapped, written):
    found = written(wrapped([*essay * 2, " ".join(essay * 3)], indent="   "))
    assert found[:8] == essay * 2
    assert len(found) > 9


def test_settings_outrank_the_layout(essay, wrapped, written):
    text = wrapped(essay, indent="   ")
    assert written(text, keep_breaks="none", n_paragraphs=1) == [" ".join(essay)]
    assert len(written(text, keep_breaks="lines")) == len(text.splitlines())
    assert len(written(text, n_paragraphs=6)) == 6
    assert max(len(p.split()) for p in written(text, max_words=30)) <= 30


def test_a_string_keeps_only_its_blank_lines(essay, wrapped):
    assert len(split(wrapped(essay, indent="   "), "en", n_paragraphs=1)) == 1


@pytest.mark.parametrize("width", [40, 55, 72, 80, 100])
def test_a_wrapped_wall_shows_nothing(essay, wrapped, width):
    assert read_plain(wrapped([" ".join(essay * 3)], width)).layout is None


@pytest.mark.parametrize("width", [50, 72, 1000])
def test_a_sentence_on_each_line_shows_nothing(essay, wrapped, width):
    sentences = re.split(r"(?<=\.) ", " ".join(essay))
    assert len(shown(wrapped(sentences, width))) == 1


@pytest.mark.parametrize("change", [str, str.lower, str.upper, lambda s: s[0].upper() + s[1:]])
@pytest.mark.parametrize("marks", ["", ".,"])
def test_captions_as_lines_show_nothing(essay, change, marks):
    words = iter(" ".join(essay).translate(dict.fromkeys(map(ord, marks))).split())
    lines = [
        " ".join(w for _, w in zip(range(n), words, strict=False)) for n in [7, 4, 9, 6, 3] * 6
    ]
    assert read_plain("\n".join(map(change, filter(None, lines)))).layout is None


def test_a_blank_line_inside_a_sentence_is_no_break(written):
    text = (
        "The samples were dried for two days and then weighed on a\n"
        "balance that had been checked against the standard held by\n\n"
        "the laboratory. Each of them was then ground to a powder and\n"
        "passed through a sieve, so that no grain was larger than the\n\n"
        "limit given in the protocol.\n"
    )
    assert written(text, n_paragraphs=1) == [" ".join(text.split())]


def test_double_spacing(essay, wrapped):
    assert shown(wrapped(essay, indent="   ").replace("\n", "\n\n")) == essay


def test_blank_lines_stay_where_there_are_no_sentences(essay, wrapped):
    bare = [re.sub(r"[.,]", "", paragraph.lower()) for paragraph in essay]
    for width in range(50, 70):
        assert shown(wrapped(bare, width, between="\n\n")) == bare


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("runs\n\n\fon", "runs\non"),
        ("Ends.\n\fNext", "Ends.\nNext"),
        ("Ends.\n\f\nNext", "Ends.\nNext"),
        ("Ends.\n\n\fNext", "Ends.\n\nNext"),
        ("one\ftwo", "one\ntwo"),
    ],
)
def test_a_page_end_is_not_a_paragraph_end(text, expected):
    assert read(text.encode()).text == expected


LINES = [
    *["", "", "\f", "\f\n", "17", "18", "Page 2", "THE CANAL   3", "iv", "Dear Ann,", "Tom", "-"],
    *[
        "- one",
        "1. Turn",
        "2. Hold it.",
        "• 字",
        "    and where the lights begin,",
        "\tIt was.",
        "a:",
    ],
    "the first boat carried coal, and the second carried a band",
    "It played the whole way to the basin. Trade was good for so-",
    "years, until the railway came through the valley to the sea.",
]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(LINES), max_size=25).map("\n".join))
def test_only_whitespace_changes_and_hints_mark_words(text):
    source = read_plain(text)
    assert source.text.split() == text.split()
    mended = repaired(source, dehyphenate=True, drop_page_headers=True)
    for each in filter(lambda s: s.layout, (source, mended)):
        for offsets in (each.layout.breaks, each.layout.kept_lines):
            assert list(offsets) == sorted(set(offsets))
            assert not any(each.text[offset].isspace() for offset in offsets)


def test_subtitles_wrapped_to_a_margin_show_nothing(essay, wrapped):
    assert read_plain(wrapped([" ".join(essay * 3)] * 4, width=42)).layout is None


def test_a_caption_between_two_sentences_is_no_heading():
    text = (
        "So what was the plan for the second shop on the other side of the river?\n"
        "Bigger, for sure, but maybe less\nFussy about what went into the bread.\n"
    )
    assert read_plain(text).layout is None


def test_a_line_that_lost_its_indent_speaks_for_a_break(essay, wrapped):
    full = "The next line of this page is filled right up to its edge.".rjust(66, "X")
    lines = wrapped(essay * 3, indent="    ").split("\n")
    lines += [full, *wrapped([essay[1]], indent="    ").split("\n")]
    lines += [full, *wrapped([essay[1]]).split("\n")]
    source = read_plain("\n".join(map(str.strip, lines)))
    indented, flush = (
        odds for at, odds in source.layout.doubts if source.text[:at].endswith(full + "\n")
    )
    assert indented > 0 > flush


@pytest.mark.parametrize("page_end", ["\n\n\f", "\n\n"])
def test_each_block_of_a_page_has_a_margin_of_its_own(essay, wrapped, page_end):
    paragraphs = [f"{paragraph} So it goes." for paragraph in essay]
    widths = (100, 54, 54, 100, 76)
    found = shown(page_end.join(wrapped(paragraphs, width) for width in widths))
    assert sum(each in paragraphs for each in found) >= 0.7 * len(widths) * len(essay)


@pytest.mark.parametrize("opening", ["(ten percent)", "“too much”", "[sic]", "Mr Lee's share"])
def test_a_blank_line_after_every_printed_line(opening):
    lines = [
        "The harbour board shall publish the fees for mooring, storage and the use of its",
        "cranes in each year, and no fee may rise by more than",
        f"{opening} over the fee of the year before without the consent of the",
        "minister.",
    ]
    assert shown("\n\n".join([*lines, "It may fall."])) == [" ".join(lines), "It may fall."]
