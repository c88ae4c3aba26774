"""The file around the body: styles, links, page numbers and properties."""

import io
from pathlib import Path
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn

from ...languages.detection import UNKNOWN
from .body import Body
from .markup import xml_text

_MAX_TITLE = 255
_PAGE_NUMBER = f'<w:fldSimple {nsdecls("w")} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'


def packed(body: Body, title: str, lang: str | None) -> bytes:
    document: Any = docx.Document()
    _set_styles(document.styles.element, lang)
    footer = document.sections[0].footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(parse_xml(_PAGE_NUMBER))
    # Moving a large tree into another takes quadratic time, so the section moves to the text.
    content = "".join(body.parts) or "<w:p/>"
    root = parse_xml(f"<w:document {nsdecls('w', 'r')}><w:body>{content}</w:body></w:document>")
    root.body.append(document.element.body.sectPr)
    document.part._element = root
    for address, name in body.addresses.items():
        document.part.load_rel(RELATIONSHIP_TYPE.HYPERLINK, address, name, is_external=True)
    _set_properties(document, title)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _set_styles(styles: Any, lang: str | None) -> None:
    for style in list(parse_xml(Path(__file__).with_name("styles.xml").read_bytes())):
        if (old := styles.get_by_id(style.styleId)) is not None:
            styles.remove(old)
        styles.append(style)
    if lang and lang != UNKNOWN:  # for Word's spelling and hyphenation
        styles.xpath("w:docDefaults//w:lang")[0].set(qn("w:val"), xml_text(lang))


def _set_properties(document: Any, title: str) -> None:
    """The template's own author, date and preview go, and so does Word's compatibility mode."""
    core = document.core_properties
    core._element.clear()
    core.title = xml_text(title)[:_MAX_TITLE]
    relationships = document.part.package.rels
    for name, each in list(relationships.items()):
        if each.reltype == RELATIONSHIP_TYPE.THUMBNAIL:
            del relationships[name]
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
