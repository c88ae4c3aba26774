import io

import pytest
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from spacy_parabreak import read

TOP, LEFT, WIDTH, PITCH = 740, 60, 230, 12


class Press:
    """Sets text down the page from `x` and `y`, in ragged lines."""

    def __init__(self, **options):
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, pagesize=(612, 792), invariant=True, **options)
        self.x, self.y = LEFT, TOP

    def at(self, x, y):
        self.x, self.y = x, y
        return self

    def put(self, x, y, text, font="Times-Roman", size=10):
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, y, text)
        return self

    def lines(self, *lines, font="Times-Roman", size=10, indent=0, before=0):
        self.y -= before
        for index, line in enumerate(lines):
            self.put(self.x + (0 if index else indent), self.y, line, font, size)
            self.y -= PITCH * size / 10
        return self

    def paragraph(self, text, width=WIDTH, font="Times-Roman", size=10, indent=12, before=0):
        first = simpleSplit(text, font, size, width - indent)[0]
        rest = simpleSplit(text[len(first) :], font, size, width)
        return self.lines(first, *rest, font=font, size=size, indent=indent, before=before)

    def heading(self, text, size=12, font="Helvetica-Bold"):
        return self.lines(text, font=font, size=size, before=10)

    def page(self):
        self.canvas.showPage()
        return self.at(LEFT, TOP)

    def data(self):
        self.canvas.save()
        return self._file.getvalue()

    def blocks(self):
        """Each block's kind and text."""
        source = read(self.data())
        return [(each.kind, source.text[each.start_char : each.end_char]) for each in source.blocks]


@pytest.fixture
def make_press():
    return Press


@pytest.fixture
def press():
    return Press()


@pytest.fixture
def prose():
    """Paragraphs that each end with a short line."""
    return [
        f"The {thing} was built by hand over six years, and the men were paid by the yard. Most of "
        f"them did not stay to see the {thing} opened, for there was more work to be had further "
        "north than here."
        for thing in ("canal", "basin", "bridge", "tunnel", "wharf", "lock")
    ]
