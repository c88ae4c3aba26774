import pytest

from spacy_parabreak import read

PAGES = [
    "The canal was dug by hand over six years, and the men who dug\n"
    "it were paid by the yard. Most of them slept in huts along the\n",
    "bank and moved on as the work did. When the water was let in,\n"
    "the first boat carried coal, and the second carried a band that\n",
    "played the whole way to the basin. Trade was good for thirty\n"
    "years, until the railway came through the valley and took the\n",
    "coal away. The locks were left to rot.\n",
]
RUN_ON = " ".join("".join(PAGES).split())
ROMAN = {41: "iii", 42: "iv", 43: "v", 44: "vi"}


def words_left(text):
    return read(text.encode(), format="text", drop_page_headers=True).text.split()


@pytest.mark.parametrize(
    "page",
    [
        "{body}\n{n}\n\n\f",
        "A SHORT HISTORY OF THE CANAL    {n}\n\n{body}\f",
        "{n}\n\nA Short History of the Canal\n\n{body}\n\f",
        "A Short History of the Canal\n{body}- {n} -\n\f",
        "A Short History of the Canal\nPage {n} of 90\n{body}\f",
        "{body}\n© 2020 The Canal Trust. All rights reserved.\n\n{roman}\n\f",
        "{side}\n\n{body}\f",
        "{body}\n第 {n} 页\n\f",
    ],
)
def test_furniture_goes_and_the_sentence_is_mended(written, page):
    text = "".join(
        page.format(
            body=body,
            n=n,
            roman=ROMAN[n],
            side=f"THE LOCKS   {n}" if n % 2 else f"{n}        CANALS",
        )
        for n, body in enumerate(PAGES, 41)
    )
    assert written(text, drop_page_headers=True, n_paragraphs=1) == [RUN_ON]


def test_furniture_that_stays_has_a_line_of_its_own_and_breaks_no_sentence(written):
    text = "".join(f"{page}\n{number}\n\n\f" for number, page in enumerate(PAGES, 17))
    body, last = written(text, n_paragraphs=1)
    assert body.split("\n")[1::2] == ["17", "18", "19"]
    assert f"{body} {last}".split() == text.split()


def test_a_page_number_between_two_columns():
    text = f"{PAGES[0]}\n7\n\n{PAGES[1]}\f{PAGES[2]}\n8\n\n{PAGES[3]}\f"
    assert words_left(text) == RUN_ON.split()


def test_pages_that_were_joined_without_form_feeds(essay, wrapped):
    lines = wrapped([" ".join(essay * 4)], 57).splitlines()
    pages = ["\n".join(lines[start : start + 15]) for start in range(0, len(lines), 15)]
    text = "".join(f"The Old Mill\n{page}\n{n}\n" for n, page in enumerate(pages, 1))
    assert words_left(text) == " ".join(lines).split()


@pytest.mark.parametrize(
    "page",
    [
        "Chapter {n}\n\n{body}\n\f",
        "Question {n}\n{body}\n\f",
        "{n}   {title}\n\n{body}\n\f",
        "{n}. {title}\n\n{body}\n\f",
        "{body}\nAnd the wheel goes round.\n\f",
        "“Yes.”\n{body}\n\f",
        "{body}\n\n{n} Ibid.\n\f",
        "{body}\nThe total for the year was\n{total}\n\f",
        "{same}\n\f",
    ],
)
def test_no_line_of_the_body_goes(essay, wrapped, page):
    titles = ["Ruin", "Purchase", "Permits", "Flour"]
    text = "".join(
        page.format(
            n=n, title=titles[n - 1], body=wrapped([body]), total=n * 37, same=wrapped(essay)
        )
        for n, body in enumerate(essay, 1)
    )
    assert words_left(text) == text.split()


def test_numbered_sections_are_no_pages(essay, wrapped):
    text = "".join(f"{n}\n\n{wrapped(essay)}\n\n" for n in range(1, 6))
    assert words_left(text) == text.split()


def test_capitals_beside_the_numbers_of_two_pages_are_a_head():
    heads = ["", "42\nCANALS\n", "43\n", "44\nCANALS\n"]
    bodies = [f"The {name} lock was built of stone.\n" for name in ("top", "old", "new", "last")]
    text = "\f".join(head + body for head, body in zip(heads, bodies, strict=True))
    assert read(text.encode(), drop_page_headers=True).text.split() == "".join(bodies).split()


@pytest.mark.parametrize("format", ["text", "markdown"])
@pytest.mark.parametrize(
    "page",
    [
        "{body}The Canal\nPage {n} of 4\n",
        "{body}\n--- end of page={n} ---\n\n",
        "<!-- page {n} -->\n\n{body}\n",
        "{body}\nSeite {n}\n\n",
    ],
)
def test_lines_that_count_pages_go_without_form_feeds(page, format):
    text = "".join(page.format(body=body, n=n) for n, body in enumerate(PAGES, 1))
    source = read(text.encode(), format=format, drop_page_headers=True)
    assert " ".join(source.text.split()) == RUN_ON
    assert "\n\n" not in source.text.strip()


def test_numbers_of_lines_and_a_head_in_mid_page(essay, wrapped):
    lines = wrapped([" ".join(essay * 4)], 57).splitlines()
    pages = [
        "\n".join([*lines[at : at + 7], "\nDRAFT\n", *lines[at + 7 : at + 15], ""])
        + "".join(f"\n{n + 1}" for n in range(at, at + 15))
        for at in range(0, len(lines), 15)
    ]
    assert words_left("\n\f".join(pages)) == " ".join(lines).split()
