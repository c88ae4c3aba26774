import io

import docx
import pytest

from spacy_parabreak import read, segment


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"


def paragraph(text, properties=""):
    return f"<p><pPr>{properties}</pPr>{text if '<' in text else run(text)}</p>"


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def test_the_styles_of_word(blocks):
    document = docx.Document()
    for style in ("Title", "Heading 2", "Normal", "List Bullet", "List Number", "Quote", "Caption"):
        document.add_paragraph(style, style)
    for cell, text in zip(document.add_table(2, 2)._cells, ["a", "b", "", "d"], strict=True):
        cell.text = text
    assert blocks(saved(document)) == [
        *[("heading", "Title"), ("heading", "Heading 2"), ("prose", "Normal")],
        *[("item", "• List Bullet"), ("item", "1. List Number"), ("quote", "Quote")],
        *[("caption", "Caption"), ("table", "a\tb\n\td")],
    ]
    source = read(saved(document))
    assert (source.title, source.lang, source.blocks[1].level) == ("Title", "en", 2)


def test_tracked_changes_read_as_accepted(word_file):
    body = (
        paragraph(
            f"{run('It ')}<del>{run('never ')}</del><ins>{run('now ')}</ins>", "<rPr><del/></rPr>"
        )
        + paragraph(
            f"<moveFrom>{run('slowly ')}</moveFrom>{run('turns')}<moveTo>{run(' slowly.')}</moveTo>"
        )
        + f"<tbl><tr><trPr><del/></trPr><tc>{paragraph('Gone.')}</tc></tr></tbl>"
    )
    assert read(word_file(body)).text == "It now turns slowly."


def test_no_wrapper_hides_text_and_none_doubles_it(word_file, blocks):
    box = f"<drawing><txbxContent>{paragraph('In a box.')}</txbxContent></drawing>"
    inline = (
        f"<hyperlink>{run('See ')}</hyperlink><sdt><sdtContent>{run('10')}</sdtContent></sdt>"
        + run("2", '<vertAlign val="superscript"/>')
        + f"<r><instrText>PAGE</instrText></r>{run('draft', '<vanish/>')}"
        f"<r><AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent></r>"
    )
    body = f"<sdt><sdtContent>{paragraph(inline)}</sdtContent></sdt>"
    assert blocks(word_file(body)) == [("prose", "See 10²"), ("prose", "In a box.")]


def test_a_note_follows_its_paragraph_once(word_file, blocks):
    cited = paragraph(run("It turns.") + '<r><footnoteReference id="7"/></r>')
    data = word_file(2 * cited, footnotes=f'<footnote id="7">{paragraph("Slowly.")}</footnote>')
    prose = ("prose", "It turns.[1]")
    assert blocks(data) == [prose, ("footnote", "[1] Slowly."), prose]


def test_clauses_have_the_numbers_that_word_shows(word_file):
    numbering = (
        '<abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="upperRoman"/>'
        '<lvlText val="%1."/><start val="3"/></lvl><lvl ilvl="1"><numFmt val="lowerLetter"/>'
        '<lvlText val="%1(%2)"/></lvl></abstractNum><num numId="1"><abstractNumId val="0"/></num>'
    )
    item = '<numPr><ilvl val="{}"/><numId val="1"/></numPr>'
    body = "".join(paragraph("x", item.format(depth)) for depth in (0, 1, 1, 0, 1))
    labels = read(word_file(body, numbering=numbering)).text.split()[::2]
    assert labels == ["III.", "III(a)", "III(b)", "IV.", "IV(a)"]


def test_a_short_line_in_bold_is_a_heading(word_file, blocks):
    body = "".join(
        paragraph(run(text, "<b/>")) + paragraph("It turns.") for text in ("Mill", "Go.")
    )
    assert [kind for kind, _ in blocks(word_file(body))] == ["heading", "prose", "prose", "prose"]


def test_a_paragraph_stays_whole_and_a_wall_is_prose_in_any_style(word_file):
    long = "The wheel turned all day. Nobody came to see it. In May the council met at last. " * 15
    body = paragraph(long) + paragraph(long * 3, '<outlineLvl val="0"/>')
    first, wall, *_ = segment(read(word_file(body)), model="fast")
    assert (first.text, wall.kind) == (long.strip(), "prose")


@pytest.mark.parametrize(
    "lines",
    [
        ["Ann Lee started transcription", "Ann Lee   0:02\nIt turns.", "Bo Chen   0:18\nGood."],
        ["Ann Lee  0:02", "It turns.", "Bo Chen  0:18", "Good.", "Transcribed by https://otter.ai"],
        ["0:0:2.0 --> 0:0:9.0\nAnn Lee\nIt turns.", "0:0:18.0 --> 0:0:20.0\nBo Chen\nGood."],
        ["Mill - Transcript", "00:00:02", "Ann Lee: It turns.", "00:00:18", "Bo Chen: Good."],
    ],
    ids=["teams", "otter", "older teams", "meet"],
)
def test_a_transcript_keeps_its_speakers_and_times(lines):
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    found = segment(read(saved(document)), "en", model="fast")
    turns = [(each.speaker, each.start, each.text) for each in found if each.speaker]
    assert turns == [("Ann Lee", 2, "It turns."), ("Bo Chen", 18, "Good.")]
