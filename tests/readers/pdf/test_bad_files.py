from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption

from spacy_parabreak import ParabreakError, read

# A font whose codes are the numbers of its glyphs, with nothing to say what those show.
UNMAPPED = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F
<</Type/Font/Subtype/Type0/BaseFont/Canal/Encoding/Identity-H/DescendantFonts[<</Type/Font
/Subtype/CIDFontType2/BaseFont/Canal/DW 500
/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]>>>>>>>> endobj
4 0 obj <<>> stream
BT /F 10 Tf 60 700 Td <GLYPHS> Tj ET
endstream endobj
trailer <</Root 1 0 R>>
""".replace(
    b"GLYPHS", b"".join(b"%04x" % (code - 29) for code in b"The canal was dug by hand." * 2)
)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"<html>Sign in to download</html>", "not a PDF"),
        (b"%PDF-1.7\n1 0 obj <</Type", "damaged or cut off"),
        (UNMAPPED, "no character map.*OCR"),
    ],
    ids=["empty", "web page", "cut off", "unmapped"],
)
def test_an_unreadable_file_gets_its_cause(data, message):
    with pytest.raises(ParabreakError, match=message):
        read(data, format="pdf")


def test_a_password_is_named_unless_it_only_forbids_changes(make_press):
    with pytest.raises(ParabreakError, match="password"):
        read(make_press(encrypt="secret").lines("It rained.").data())
    guarded = make_press(encrypt=StandardEncryption("", "owner", canModify=0))
    assert read(guarded.lines("It rained.").data()).text == "It rained."


def test_a_scan_is_sent_to_ocr(press):
    press.canvas.rect(0, 0, 600, 700, fill=1)
    with pytest.raises(ParabreakError, match=r"no text.*scan.*OCR"):
        read(press.data())


def test_pages_without_text_are_named(press):
    press.lines("It rained.").page().page().page().lines("It cleared.").page().page()
    with pytest.warns(UserWarning, match="no text on pages 2-3, 5"):
        assert [page.number for page in read(press.data()).pages] == [1, 4]


def assert_consistent(source):
    edges = [0, *(edge for block in source.blocks for edge in block[:2]), len(source.text)]
    for index, (start, end) in enumerate(pairwise(edges)):
        assert start <= end and bool(source.text[start:end].strip()) == bool(index % 2)
    source.text.encode()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_any_damage_gives_a_source_or_an_error(make_press, prose):
    press = make_press(pageCompression=0).heading("Digging").paragraph(prose[0]).page()
    data = press.paragraph(prose[1]).data()
    for random in map(Random, range(80)):
        broken = bytearray(data)
        for _ in range(random.randint(1, 12)):
            at = random.randrange(10, len(broken))
            broken[at : at + random.randint(0, 3)] = random.choice(
                [b"", b"0", b"-", b"99999999", b"\\0", b" "]
            )
        with suppress(ParabreakError):
            assert_consistent(read(bytes(broken)))


def test_text_anywhere_on_a_page_comes_out_once(make_press):
    texts = [
        "1.",
        "•",
        "Figure 2",
        "x = y",
        "A",
        "and so",
        "(a)",
        "It ends.",
        "HEAD",
        "a long line " * 4,
    ]
    fonts = ["Times-Roman", "Times-Roman", "Helvetica-Bold", "Courier"]
    for random in map(Random, range(60)):
        press, drawn = make_press(), ""
        for y in random.sample(range(100, 700, 14), random.randint(1, 40)):
            for x in random.sample([20, 330], random.randint(1, 2)):
                text = random.choice(texts)
                size = random.choice([7, 9, 9, 9] if len(text) > 9 else [7, 9, 9, 14])
                press.put(x + random.choice([0, 0, 12]), y, text, random.choice(fonts), size)
                drawn += text
        source = read(press.data())
        assert_consistent(source)
        assert Counter(filter(str.isalnum, source.text)) == Counter(filter(str.isalnum, drawn))


def test_a_scan_with_a_stamp_on_each_page_is_still_a_scan(make_press, prose):
    def stamped(n_written):
        press = make_press()
        for number in range(4):
            if number < n_written:
                press.paragraph(prose[number]).paragraph(prose[number + 1])
            else:
                press.canvas.drawInlineImage(Image.new("1", (8, 8)), 0, 0, 612, 792)
            press.put(60, 20, f"Scanned at the library, {number + 1}", size=8).page()
        return press.data()

    with pytest.raises(ParabreakError, match="scan"):
        read(stamped(0))
    with pytest.warns(UserWarning, match="no text on page 4"):
        read(stamped(3))
