"""A figure may be a whole page of another file, clipped so that its text does not show."""

from collections.abc import Iterator
from ctypes import c_float
from typing import Any

import pypdfium2.raw as pdfium
from pypdfium2 import PdfMatrix, PdfPage

Box = tuple[float, float, float, float]
_DEEPEST = 8
_MOST_CORNERS = 40


def clipped_texts(page: PdfPage) -> set[bytes]:
    """The addresses of the text objects that lie wholly outside their figure."""
    indices = range(pdfium.FPDFPage_CountObjects(page.raw))
    objects = (pdfium.FPDFPage_GetObject(page.raw, index) for index in indices)
    forms = (x for x in objects if pdfium.FPDFPageObj_GetType(x) == pdfium.FPDF_PAGEOBJ_FORM)
    return {text for form in forms for text in _clipped(form, PdfMatrix(), [], 0)}


def _clipped(form: Any, outer: PdfMatrix, clips: list[Box], depth: int) -> Iterator[bytes]:
    clips = [*clips, *_clips(form, outer)]
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(form, own)
    matrix = PdfMatrix.from_raw(own).multiply(outer)
    for index in range(pdfium.FPDFFormObj_CountObjects(form)):
        child = pdfium.FPDFFormObj_GetObject(form, index)
        kind = pdfium.FPDFPageObj_GetType(child)
        if kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST:
            yield from _clipped(child, matrix, clips, depth + 1)
        elif kind == pdfium.FPDF_PAGEOBJ_TEXT:
            edges = [c_float() for _ in range(4)]
            pdfium.FPDFPageObj_GetBounds(child, *edges)
            box = matrix.on_rect(*(edge.value for edge in edges))
            if any(_are_apart(box, clip) for clip in (*clips, *_clips(child, matrix))):
                yield bytes(child)


def _clips(owner: Any, matrix: PdfMatrix) -> Iterator[Box]:
    """The box around each path that clips the object."""
    clip = pdfium.FPDFPageObj_GetClipPath(owner)
    x, y = c_float(), c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        n_corners = pdfium.FPDFClipPath_CountPathSegments(clip, path)
        if 0 < n_corners <= _MOST_CORNERS:
            xs, ys = [], []
            for index in range(n_corners):
                segment = pdfium.FPDFClipPath_GetPathSegment(clip, path, index)
                pdfium.FPDFPathSegment_GetPoint(segment, x, y)
                xs.append(x.value)
                ys.append(y.value)
            yield matrix.on_rect(min(xs), min(ys), max(xs), max(ys))


def _are_apart(one: Box, other: Box) -> bool:
    return one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
