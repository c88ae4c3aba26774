import pytest

from spacy_parabreak import read, segment

pytestmark = pytest.mark.filterwarnings("error")

OPENING = (
    "The first boat carried coal and iron to the town, and the",
    "second carried a band that played all of the way down to",
)
CLOSING = ("the basin, where the mayor was waiting for it in the rain", "with a speech.")
WHOLE = " ".join(OPENING + CLOSING)
TWO_SENTENCES = (OPENING[0], "second carried a band that played all of the way down it.")
NEXT = ("Nobody had told the mayor, who was waiting in the rain", "with a speech.")


def as_prose(*texts):
    return [("prose", text) for text in texts]


@pytest.mark.parametrize("is_right_first", [False, True])
def test_columns_are_read_in_order_and_a_sentence_runs_across(press, prose, is_right_first):
    press.put(60, 760, "A history of the canal and of the men who dug it", "Helvetica-Bold", 20)
    columns = [
        lambda: press.at(60, 720).paragraph(prose[0]).lines(*OPENING, indent=12),
        lambda: press.at(320, 720).lines(*CLOSING).paragraph(prose[1]),
    ]
    for draw in columns[:: -1 if is_right_first else 1]:
        draw()
    assert press.blocks()[1:] == as_prose(prose[0], WHOLE, prose[1])


def test_columns_that_are_drawn_a_line_of_each_at_a_time(press):
    sides = [
        [f"{word} line {n} of a long sentence that runs on and" for n in range(8)] for word in "ab"
    ]
    for row, (left, right) in enumerate(zip(*sides, strict=True)):
        press.put(60, 700 - 12 * row, left).put(320, 700 - 12 * row, right)
    assert press.blocks() == as_prose(" ".join(sides[0] + sides[1]))


def test_a_footnote_and_a_caption_follow_the_paragraph_that_they_interrupt(press, prose):
    note, caption = "* Or seven, if the winter of the flood is counted.", "Figure 1. The top lock."
    press.paragraph(prose[0]).lines(*OPENING, indent=12).put(60, 80, note, size=8).page()
    press.put(60, 600, caption, size=9).at(60, 570).lines(*CLOSING).paragraph(prose[1])
    assert press.blocks() == [
        *as_prose(prose[0], WHOLE),
        ("footnote", note),
        ("caption", caption),
        *as_prose(prose[1]),
    ]


def test_running_heads_and_page_numbers_go_and_paragraphs_know_their_pages(press, prose):
    for number, text in enumerate(prose, 1):
        press.put(60, 770, "Canals" if number % 2 else "A. Writer", size=8)
        press.put(300, 30, f"- {number + 40} -").paragraph(text).page()
    found = segment(read(press.data()), "en", model="fast")
    assert [(each.page, each.text) for each in found] == list(enumerate(prose, 1))


def test_lines_of_the_body_that_recur_at_the_foot_stay(press, prose):
    for text in prose:
        press.paragraph(text).lines("It cost 12 pounds.", indent=12).page()
    assert [text for _, text in press.blocks()].count("It cost 12 pounds.") == len(prose)


@pytest.mark.parametrize(("indent", "n_blocks"), [(0, 4), (12, 5)])
def test_an_indent_tells_whether_a_paragraph_goes_on_overleaf(press, prose, indent, n_blocks):
    for text in prose[:3]:
        press.paragraph(text)
    press.lines(*TWO_SENTENCES, indent=12).page().lines(*NEXT, indent=indent)
    source = read(press.data())
    assert (len(source.blocks), list(source.layout.doubts)) == (n_blocks, [])


def test_where_the_layout_cannot_tell_the_model_is_asked(press, prose):
    for text in prose[:3]:
        press.paragraph(text, indent=0, before=8)
    source = read(press.lines(*TWO_SENTENCES, before=8).page().lines(*NEXT).data())
    assert len(source.blocks) == 4
    assert [offset for offset, _ in source.layout.doubts] == [source.text.index("Nobody")]


def test_headings_have_levels_by_their_type_or_their_numbers(press, prose):
    press.heading("A history of the canal", 20).heading("Digging", 14).paragraph(prose[0])
    press.heading("The tools", 10).paragraph(prose[1]).heading("Trade", 14).paragraph(prose[2])
    press.heading("2.1 Coal", 10).paragraph(prose[3]).heading("2.1.1 Its price", 10)
    source = read(press.paragraph(prose[4]).data())
    assert [each.level for each in source.blocks if each.kind == "heading"] == [1, 2, 3, 2, 3, 4]
    assert source.title == "A history of the canal"


def test_bookmarks_name_headings_that_no_type_shows(press, prose):
    for level, title in enumerate(["Digging", "The tools"]):
        press.canvas.bookmarkPage(title)
        press.canvas.addOutlineEntry(title, title, level)
        press.heading(title, 10, "Times-Roman").paragraph(prose[level])
    assert [each.level for each in read(press.data()).blocks] == [1, None, 2, None]


def test_items_tables_code_and_verse_keep_their_form(press, prose):
    press.paragraph(prose[0])
    for x, mark, text in [
        (60, "1.", "Dig the bed"),
        (80, "•", "with spades"),
        (60, "2.", "Fill it"),
    ]:
        press.put(x, press.y, mark).at(x + 18, press.y).lines(text)
    for cells in [("Lock", "Year", "Rise"), ("Top", "1794", "9"), ("Middle", "", "11")]:
        for x, cell in zip((60, 140, 220), cells, strict=True):
            press.put(x, press.y - 15, cell)
        press.y -= 12
    press.at(60, press.y - 30).paragraph(prose[1])
    press.lines("for lock in locks:", "    fill(lock)", font="Courier", before=8)
    press.paragraph(prose[2], before=8).lines(
        "Slow the horse,", "And slow the boat,", "Afloat.", before=8
    )
    source = read(press.data())
    assert [
        (each.kind, each.depth, source.text[each.start_char : each.end_char])
        for each in source.blocks
        if not each.is_prose
    ] == [
        ("item", 0, "1. Dig the bed"),
        ("item", 1, "• with spades"),
        ("item", 0, "2. Fill it"),
        ("table", 0, "Lock\tYear\tRise\nTop\t1794\t9\nMiddle\t\t11"),
        ("code", 0, "for lock in locks:\n    fill(lock)"),
        ("verse", 0, "Slow the horse,\nAnd slow the boat,\nAfloat."),
    ]


def test_an_authors_initials_open_no_item(press, prose):
    press.paragraph(prose[0]).lines("T. R. Telford and Ann Lock", before=14)
    press.paragraph(prose[1], before=14).lines("A. Dig the bed", before=14)
    source = read(press.paragraph(prose[2], before=14).data())
    items = [each for each in source.blocks if each.kind == "item"]
    assert [source.text[each.start_char : each.end_char] for each in items] == ["A. Dig the bed"]


def test_line_numbers_and_side_notes_stay_out_of_the_sentences(press, prose):
    press.at(200, 740).paragraph(prose[0]).paragraph(prose[1])
    for row in range(8):
        press.put(450, 740 - 12 * row, str(row + 1), size=6)
    press.at(60, 728).lines("Received in May,", "and read in June.", size=7)
    data = press.data()
    source = read(data)
    assert source.text.split("\n\n") == [
        prose[0],
        "Received in May, and read in June.",
        prose[1],
        "1 2 3 4 5 6 7 8",
    ]
    assert [each.kind for each in source.blocks] == ["prose", "footnote", "prose", "footnote"]
    assert read(data, drop_page_headers=True).text.split()[-1] == "here."


def test_divided_words_addresses_and_a_drop_capital_are_joined(press):
    press.put(60, 728, "T", size=30).at(80, 740)
    press.lines(
        "he well-known engineer came to see the great em-", "bankment, and wrote of it in a well-"
    )
    press.at(60, 716).lines(
        "known book, which is at https://example.org/", "canals/1794 for all to read."
    )
    assert press.blocks() == as_prose(
        "The well-known engineer came to see the great embankment, and wrote of it in a well-known "
        "book, which is at https://example.org/canals/1794 for all to read."
    )


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_on_its_side_is_read(press, prose, angle):
    press.canvas.translate(306, 396)
    press.canvas.rotate(angle)
    assert press.at(-100, 50).paragraph(prose[0]).paragraph(prose[1]).blocks() == as_prose(
        *prose[:2]
    )


def test_text_that_a_figure_clips_away_or_that_is_drawn_twice_is_not_repeated(press, prose):
    press.canvas.beginForm("figure", 0, 0, 612, 300)
    press.paragraph(prose[1]).put(60, 200, "The top lock")
    press.canvas.endForm()
    press.canvas.doForm("figure")
    press.at(60, 740).paragraph(prose[0]).at(60.2, 740).paragraph(prose[0])
    assert press.blocks() == as_prose(prose[0], "The top lock")


def test_a_scans_hidden_text_whose_sizes_vary(press):
    lines = [*OPENING, *CLOSING]
    for row, (line, size) in enumerate(zip(lines, (10, 10.8, 9.5, 10.6), strict=True)):
        text = press.canvas.beginText(60, 700 - 13 * row)
        text.setTextRenderMode(3)
        text.setFont("Times-Roman", size)
        text.setHorizScale(1000 / size)
        text.textOut(line.replace("second", "Second"))
        press.canvas.drawText(text)
    assert press.blocks() == as_prose(WHOLE.replace("second", "Second"))


@pytest.mark.parametrize("n_paragraphs", [0, 3])
def test_pages_that_are_all_the_same_keep_their_text(press, prose, n_paragraphs):
    for _ in range(3):
        press.lines("It rained.")
        for text in prose[:n_paragraphs]:
            press.paragraph(text, before=12)
        press.page()
    assert press.blocks() == as_prose("It rained.", *prose[:n_paragraphs]) * 3


@pytest.mark.parametrize("size", [10, 12])
@pytest.mark.parametrize("parts", [["Article {}"], ["{}", "On the {}"], ["{}.0", "On the {}"]])
def test_sections_of_one_page_each_keep_their_headings(press, prose, parts, size):
    for number, text in enumerate(prose, 1):
        for x, part, value in zip((60, 90), parts, (number, text.split()[1]), strict=False):
            press.put(x, 760, part.format(value), "Times-Bold", size)
        press.paragraph(text).page()
    assert [kind for kind, _ in press.blocks()] == ["heading", "prose"] * len(prose)


def test_a_bold_head_that_changes_on_each_page_goes_with_its_number(press, prose):
    for number, text in enumerate(prose, 1):
        press.put(60, 770, f"On the {text.split()[1]}", "Times-Bold")
        press.put(500, 770, str(number), "Times-Bold").paragraph(text).page()
    assert press.blocks()[-5:] == as_prose(*prose[1:])
