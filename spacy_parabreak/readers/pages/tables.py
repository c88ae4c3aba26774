"""Find the rows of a column that make a table, and put their cells in order."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from ..segments import joiner
from .marks import CAPTION, opens_in_lower_case
from .model import Line, joined

Row = list[Line]
_REACH = 6
"""How many lines of wrapped cells may stand between two rows."""


def table_spans(rows: list[Row]) -> Iterator[tuple[int, int]]:
    """The start and the end of each table."""
    celled = [at for at in range(len(rows)) if _has_cells(rows, at)]
    groups: list[list[int]] = []
    for at in celled:
        if groups and _continues(rows, groups[-1][-1], at):
            groups[-1].append(at)
        else:
            groups.append([at])
    done = 0
    for group, following in pairwise([*groups, [len(rows)]]):
        if len(group) > 1:
            start, end = group[0], group[-1] + 1
            while start > done and _is_wrapped_cell(rows[start - 1], rows[start], rows[group[0]]):
                start -= 1
            while end < following[0] and _is_wrapped_cell(
                rows[end], rows[end - 1], rows[group[-1]]
            ):
                end += 1
            yield start, end
            done = end


def _gaps(row: Row) -> list[tuple[float, float]]:
    return [(a.right, b.left) for a, b in pairwise(row)]


def _has_cells(rows: list[Row], at: int) -> bool:
    """A justified line may have wide gaps too, but it ends where its neighbours do."""
    row = rows[at]
    if len(row) < 2 or all(line.style.is_monospaced for line in row):
        return False
    size = row[0].size
    if max(end - start for start, end in _gaps(row)) > 5 * size:
        return True
    return not any(
        len(near) == 1
        and near[0].is_long
        and abs(near[0].baseline - row[0].baseline) < 5 * size
        and near[0].style.is_as_large_as(row[-1].style)
        and near[0].left < row[0].right + size
        and near[0].right > row[-1].right - 0.5 * size
        and (abs(near[0].right - row[-1].right) < 0.5 * size or len(row) == 2)
        for near in rows[max(at - 2, 0) : at + 3]
    )


def _continues(rows: list[Row], above: int, below: int) -> bool:
    shared = [
        (max(a, c), min(b, d))
        for a, b in _gaps(rows[above])[:40]
        for c, d in _gaps(rows[below])[:40]
        if max(a, c) < min(b, d)
    ]
    between = [row[0] for row in rows[above + 1 : below]]
    width = max(rows[at][-1].right - rows[at][0].left for at in (above, below))
    n_crossing = sum(all(x.left < a and b < x.right for a, b in shared) for x in between)
    return (
        bool(shared)
        and n_crossing <= 1
        and len(between) <= 3 * _REACH
        and not any(CAPTION.match(x.text) or x.width > 0.9 * width for x in between)
        and all(
            b[0].top - a[0].bottom < 4 * a[0].size for a, b in pairwise(rows[above : below + 1])
        )
    )


def _is_wrapped_cell(row: Row, neighbour: Row, cells: Row) -> bool:
    line = row[0]
    return (
        abs(line.baseline - neighbour[0].baseline) < 1.45 * line.size
        and line.style.is_as_large_as(neighbour[0].style)
        and sum(map(line.overlaps, cells)) == 1
        and not CAPTION.match(line.text)
    )


def table_lines(rows: list[Row]) -> list[Line]:
    """A line for each row of the table, with a tab between its cells."""
    starts = _column_starts(rows)
    lines = []
    for parts in _whole_rows(rows):
        cells = [""] * (len(starts) + 1)
        for part in parts:
            at = bisect_right(starts, part.left + min(part.width / 2, 2 * part.size))
            cells[at] = _continued(cells[at], part.text)
        line = joined(parts)
        line.text = "\t".join(cells)
        lines.append(line)
    return lines


def _continued(cell: str, text: str) -> str:
    if cell.endswith("\u00ad") or (cell[-2:-1].isalpha() and cell.endswith("-")):
        return cell.rstrip("\u00ad") + text
    return cell + joiner(cell[-1], text[0]) + text if cell else text


def _column_starts(rows: list[Row]) -> list[float]:
    """The middles of the strips that the fullest rows all leave white."""
    most = max(map(len, rows))
    cells = sorted((line.left, line.right) for row in rows if len(row) == most for line in row)
    starts, edge = [], cells[0][1]
    for left, right in cells:
        if left > edge:
            starts.append((left + edge) / 2)
        edge = max(edge, right)
    return starts


def _whole_rows(rows: list[Row]) -> list[Row]:
    """The file draws all lines of a cell before the next cell, which shows where cells wrap."""
    whole: list[Row] = []
    last = -1
    for row in rows:
        is_last_cell = whole and len(row) == 1 and row[0].left > whole[-1][0].right
        is_first_cell = whole and len(whole[-1]) == 1 and opens_in_lower_case(row[0])
        if whole and (min(line.order for line in row) < last or is_last_cell or is_first_cell):
            whole[-1] += row
        else:
            whole.append(list(row))
        last = max(last, *(line.order for line in row))
    n_cells = max(map(len, rows))
    is_drawn_by_column = max(map(len, whole)) > max(3 * n_cells, 0.8 * sum(map(len, rows)))
    return rows if is_drawn_by_column else whole
