import csv
import io
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_parabreak import ParabreakError, read, render, segment

pytestmark = pytest.mark.filterwarnings("error")

# A page is a list of blocks, and a block a list of lines. Spaces before a line indent it.
PAGE = [
    ["The Canal"],
    [
        "   The canal was dug by hand over six years, and",
        'the men were paid by the "yard". Most of them did',
        "not stay to see the water let in at the top lock.",
        "   The first boat carried coal & iron, and the sec-",
        "ond carried a band that played all of the way to",
    ],
    ["the basin, where the mayor was waiting for it in", "the rain."],
]
PARAGRAPHS = [
    "The Canal",
    'The canal was dug by hand over six years, and the men were paid by the "yard". Most of them '
    "did not stay to see the water let in at the top lock.",
    "The first boat carried coal & iron, and the second carried a band that played all of the way "
    "to the basin, where the mayor was waiting for it in the rain.",
]


def placed(block):
    """Each line's words, and its left, top and width."""
    for row, line in enumerate(block):
        yield line.split(), 10 * (len(line) - len(line.lstrip())), 30 * row, 10 * len(line.strip())


def hocr(page):
    def line(words, left, top, width):
        spans = "".join(f"<span class=ocrx_word><em>{escape(word)}</em></span>" for word in words)
        box = f"bbox {left} {top} {left + width} {top + 20}"
        return f"<span class='ocr_line' title='{box}; baseline 0 0'>{spans}</span><br>"

    blocks = ("<p class='ocr_par'>" + "".join(line(*each) for each in placed(b)) for b in page)
    return f"<html><title>scan</title><meta x=y><body><div class='ocr_page'>{''.join(blocks)}</div>"


def alto(page, margin=""):
    def line(words, left, top, width):
        strings = "<SP/>".join(f'<String CONTENT="{escape(word)}"/>' for word in words)
        strings = strings.replace('sec-"/>', 'sec" SUBS_CONTENT="second"/><HYP CONTENT="-"/>')
        return (
            f'<TextLine HPOS="{left}" VPOS="{top}" WIDTH="{width}" HEIGHT="20">{strings}</TextLine>'
        )

    blocks = (f"<TextBlock>{''.join(line(*each) for each in placed(b))}</TextBlock>" for b in page)
    return (
        f'<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout><Page>{margin}<PrintSpace>'
        f"<ComposedBlock>{''.join(blocks)}</ComposedBlock></PrintSpace></Page></Layout></alto>"
    )


def equiv(text, index=1):
    return f'<TextEquiv index="{index}"><Unicode>{escape(text)}</Unicode></TextEquiv>'


def page_xml(page, types=()):
    """The regions stand in reverse, and their text on three levels."""

    def line(words, left, top, width):
        coords = f'<Coords points="{left},{top} {left + width},{top + 20}"/>'
        each = "".join(f"<Word>{equiv(word)}</Word>" for word in words)
        return f"<TextLine>{coords}{each}{equiv('rejected', 2)}{equiv(' '.join(words))}</TextLine>"

    regions = [
        f'<TextRegion id="r{n}" type="{dict(types).get(n, "paragraph")}">'
        f"{''.join(line(*each) for each in placed(block))}{equiv(' '.join(block))}</TextRegion>"
        for n, block in enumerate(page)
    ]
    order = (f'<RegionRefIndexed index="{n}" regionRef="r{n}"/>' for n in range(len(page)))
    return (
        '<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15"><Page>'
        f"<ReadingOrder><OrderedGroup>{''.join(order)}</OrderedGroup></ReadingOrder>"
        f"{''.join(reversed(regions))}</Page></PcGts>"
    )


def rows(page, number=1):
    names = "level page_num block_num par_num line_num word_num left top width height conf text"
    yield names.split()
    for b, block in enumerate(page, 1):
        yield [2, number, b, 0, 0, 0, 0, 0, 500, 90, -1, ""]
        for n, (words, left, top, _) in enumerate(placed(block), 1):
            for w, word in enumerate(words, 1):
                yield [5, number, b, 1, n, w, left, top, 10 * len(word), 20, 96.5, word]
                left += 10 * len(word) + 10


def tsv(page, number=1):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows(page, number))


def spreadsheet(delimiter):
    def save(page):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows([*rows(page), [""] * 12])
        return file.getvalue()

    return save


WRITERS = [hocr, alto, page_xml, tsv]


def written(content, **options):
    return (
        render(segment(read(content.encode(), **options), "en", model="fast"))
        .rstrip("\n")
        .split("\n\n")
    )


@pytest.mark.parametrize("write", [*WRITERS, *map(spreadsheet, ",;\t")])
def test_blocks_indents_and_sentences_give_the_paragraphs(write):
    assert written(write(PAGE), dehyphenate=True) == PARAGRAPHS


@pytest.mark.parametrize("write", WRITERS)
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_every_word_is_kept(write, data):
    word = st.sampled_from(["a", "It", "end.", "17", "-", "<b>", "&amp;", '"', '"so"', "ſo", "a,b"])
    line = st.lists(word, min_size=1, max_size=5).map(" ".join)
    page = data.draw(st.lists(st.lists(line, min_size=1, max_size=4), max_size=3))
    assert read(write(page).encode()).text.split() == " ".join(map(" ".join, page)).split()


def test_what_the_file_calls_furniture_goes_on_request():
    page = [["( 484 )"], *PAGE, ["Next"]]
    marked = page_xml(page, {0: "page-number", 4: "catch-word"})
    head = '<TextBlock><TextLine><String CONTENT="Canals"/></TextLine></TextBlock>'
    for content in (marked, alto(PAGE, f"<TopMargin>{head}</TopMargin>")):
        assert written(content, dehyphenate=True)[1:4] == PARAGRAPHS
        assert written(content, dehyphenate=True, drop_page_headers=True) == PARAGRAPHS


def test_the_files_of_several_pages_joined():
    content = tsv([*PAGE[:2], ["7"]]) + tsv([PAGE[2], ["8"]])
    assert written(content, dehyphenate=True, drop_page_headers=True) == PARAGRAPHS


def test_hocr_without_paragraphs_or_words_and_with_other_readings():
    content = (
        "<div class='ocr_page'><span class='ocr_line'>It <span class='alternatives'>"
        "<ins class='alt'>rained</ins><del class='alt'>ruined</del></span></span>"
        "<span class='ocr_line'><span class='ocrx_word'>\n<span class='ocrx_cinfo'>o</span>\n"
        "<span class='ocrx_cinfo'>n</span></span>&nbsp;us.</span></div>"
    )
    assert read(content.encode()).text == "It rained\non us."


def test_chinese_characters_are_joined():
    assert read(tsv([["河 边 的 磨 坊 。"]]).encode()).text == "河边的磨坊。"


def test_page_text_that_stands_only_on_the_region():
    content = f"<PcGts><Page><TextRegion>{equiv('It rained.')}</TextRegion></Page></PcGts>"
    assert read(content.encode()).text == "It rained."


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ('<!DOCTYPE alto [<!ENTITY a "b">]><alto>&a;</alto>', None, "entities"),
        ('<!DOCTYPE html [<!ENTITY a "b">]><p class="ocr_par">&a;</p>', None, "entities"),
        (alto(PAGE)[:300], None, "ALTO is broken"),
        (hocr(PAGE) + "<span class", None, "cut off"),
        ("<div class='ocr_page'>" * 200, None, "nested"),
        (tsv(PAGE) + "A stray line\n", None, "'A stray line' is not a row"),
        (alto(PAGE), "page-xml", "not PAGE"),
        (page_xml(PAGE), "alto", "not ALTO"),
        ("It rained.", "hocr", "not hOCR"),
        ("It rained.", "tesseract-tsv", "not Tesseract's TSV"),
    ],
    ids=range(10),
)
def test_bad_files_get_a_reason(content, name, message):
    with pytest.raises(ParabreakError, match=message):
        read(content.encode(), format=name)


@pytest.mark.parametrize("named", ["group", "block", "line"])
def test_altos_reading_order_names_any_level(named):
    blocks = "".join(
        f'<ComposedBlock ID="group{n}"><TextBlock ID="block{n}"><TextLine ID="line{n}">'
        f'<String CONTENT="{word}"/></TextLine></TextBlock></ComposedBlock>'
        for n, word in enumerate(["Zwei.", "Eins."])
    )
    order = f'<OrderedGroup><ElementRef REF="{named}1"/><ElementRef REF="{named}0"/></OrderedGroup>'
    page = f'<Layout><Page LANG="de"><PrintSpace>{blocks}</PrintSpace></Page></Layout>'
    source = read(f"<alto><ReadingOrder>{order}</ReadingOrder>{page}</alto>".encode())
    assert (source.text, source.lang) == ("Eins.\n\nZwei.", "de")


def test_hocrs_running_head_and_pictured_capital():
    content = (
        "<div class='ocr_page'><div class='ocr_header'><span class='ocr_line'>Canals</span></div>"
        "<p><span class='ocr_line'><span class='ocr_dropcap'><img alt='I'></span>t rained.</span>"
    )
    assert read(content.encode(), drop_page_headers=True).text == "It rained."


@pytest.mark.parametrize(("kind", "text"), [("join", "Along walk."), ("link", "A long walk.")])
def test_pages_drop_capital_goes_with_its_paragraph(kind, text):
    ends = '<SourceRegionRef regionRef="r0"/><TargetRegionRef regionRef="r1"/>'
    content = page_xml([["A"], ["long walk."]], {0: "drop-capital"}).replace(
        "</Page>", f'<Relations><Relation type="{kind}">{ends}</Relation></Relations></Page>'
    )
    assert read(content.encode()).text == text


def test_page_text_that_only_some_lines_have():
    lines = f"<TextLine>{equiv('It rained')}</TextLine><TextLine/>"
    region = f"<TextRegion>{lines}{equiv('It rained all day.')}</TextRegion>"
    assert read(f"<PcGts><Page>{region}</Page></PcGts>".encode()).text == "It rained all day."


def test_text_in_odd_places_is_kept_or_named():
    region = f"<TextRegion><TextRegion/>{equiv('It rained.')}</TextRegion>"
    assert read(f"<PcGts><Page>{region}</Page></PcGts>".encode()).text == "It rained."
    cells = "<div class='ocr_page'><table><th>Lock</th><th>Year</th></table></div>"
    assert read(cells.encode()).text.split() == ["Lock", "Year"]
    with pytest.warns(UserWarning, match="not in a TextLine .*'Canals'"):
        read(alto(PAGE, '<TopMargin><String CONTENT="Canals"/></TopMargin>').encode())


def test_letters_of_a_script_without_spaces_are_parted_only_where_their_boxes_are():
    lefts = zip("วันดี", (0, 20, 40, 80, 100), strict=True)
    words = (f"<b class=ocrx_word title='bbox {x} 0 {x + 20} 30'>{each}</b> " for each, x in lefts)
    assert read(f"<p class=ocr_line>{''.join(words)}</p>".encode()).text == "วัน ดี"


def test_altos_divided_word_needs_no_hyp_element():
    content = alto(PAGE).replace('"/><HYP CONTENT="-"/>', '" SUBS_TYPE="HypPart1"/>')
    assert "HYP" not in content and written(content, dehyphenate=True) == PARAGRAPHS


def test_paragraphs_know_their_pages():
    source = read((hocr([["It rained."]]) + hocr([["It cleared."]])).encode())
    assert [each.page for each in segment(source, "en", model="fast")] == [1, 2]
