"""Paint the atlas. The winners differ in shape and in lightness, so it reads without color."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from perfectplay.babylon.atlas import AtlasRow
from perfectplay.game import Player
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import (
    LEFT,
    RIGHT,
    draw_lines,
    draw_text,
    fitted_lines,
)
from perfectplay_desktop.drawing.theme import Theme, mix
from perfectplay_desktop.games.babylon.atlas.layout import (
    CHART_TITLE_WIDTH,
    GRID_TITLE_SIZE,
    LINE,
    Page,
    Panel,
    Plot,
    remark_box,
)
from perfectplay_desktop.games.babylon.atlas.selection import Selection, counts_text
from perfectplay_desktop.games.babylon.atlas.survey import Remark, Survey

SMALLEST_WITH_GRUNDY, SMALLEST_WITH_COUNT = 15, 18
_REMARK_SIZE, _AXIS_SIZE = 12, 10
_SMALLEST_WITH_EVERY_NUMBER = 15


def paint_page(
    painter: QPainter, page: Page, survey: Survey, visible: QRectF, theme: Theme
) -> None:
    for panel in page.panels:
        if not visible.intersects(panel.box):
            continue
        remark = survey.remarks[panel.chart]
        _paint_heading(painter, panel, remark, theme)
        for plot in panel.plots:
            if visible.intersects(plot.box):
                _paint_labels(painter, plot, theme)
                _paint_cells(painter, plot, survey, remark, theme)


def fill_of(winner: Player, theme: Theme) -> str:
    """The second player's is nearer the ground, so the two are far apart in gray."""
    return theme.alice if winner is Player.ALICE else mix(theme.bob_fill, theme.window, 0.48)


def draw_mark(painter: QPainter, cell: QRectF, winner: Player | None, theme: Theme) -> None:
    """A square for the first player, a disc for the second, and a gray chip if not solved."""
    side, box = cell.width(), _mark_box(cell)
    if winner is None:
        draw_box(painter, grown(box, -side / 6), side / 10, theme.border)
    elif winner is Player.ALICE:
        draw_box(painter, box, side / 7, fill_of(winner, theme))
    else:
        edge = pen(theme.bob_fill, min(1.2, side / 10))
        draw_box(painter, grown(box, -edge.widthF() / 2), side, fill_of(winner, theme), edge)


def draw_ring(painter: QPainter, cell: QRectF, winner: Player | None, theme: Theme) -> None:
    """Around a mark, and in its shape."""
    side = cell.width()
    radius = side if winner is Player.BOB else side / 6
    draw_box(painter, grown(_mark_box(cell), 1), radius, None, pen(theme.text, 1.5 + side / 48))


def _mark_box(cell: QRectF) -> QRectF:
    """The gap between marks is whole pixels, so that small ones stay sharp."""
    gap = max(1, round(cell.width() / 12))
    return cell.adjusted(0, 0, -gap, -gap).translated(gap // 2, gap // 2)


def _paint_heading(painter: QPainter, panel: Panel, remark: Remark, theme: Theme) -> None:
    corner = panel.box.topLeft()
    if corner.y():
        painter.setPen(pen(theme.border))
        painter.drawLine(QLineF(corner, panel.box.topRight()).translated(0, -5.5))
    title = QRectF(corner.x(), corner.y(), CHART_TITLE_WIDTH, LINE + 1)
    draw_text(painter, title, panel.chart.title, 15, theme.text, bold=True, align=LEFT)
    box = remark_box(panel.chart, panel.box.width()).translated(corner)
    size = _REMARK_SIZE if panel.chart.title else _REMARK_SIZE + 2
    lines = fitted_lines(remark.text, size, box.width(), int(box.height() // LINE))
    draw_lines(painter, box, lines, size, theme.ink_of(remark.player))


def _paint_labels(painter: QPainter, plot: Plot, theme: Theme) -> None:
    grid, cells, cell = plot.grid, plot.cells, plot.cell
    title = QRectF(cells.left(), plot.top, plot.box.right() + 1 - cells.left(), LINE)
    draw_text(painter, title, grid.title, GRID_TITLE_SIZE, theme.muted, align=LEFT)
    if not plot.has_axes:
        return
    size = min(_AXIS_SIZE + 2, max(_AXIS_SIZE, cell // 2))
    for at, count in enumerate(grid.across):
        if cell >= _SMALLEST_WITH_EVERY_NUMBER or count % 2 == 0 or len(grid.across) == 1:
            box = QRectF(cells.left() + (at - 0.5) * cell, cells.top() - 15, 2 * cell, 14)
            draw_text(painter, box, str(count), size, theme.muted)
    if grid.down == range(1):  # nothing varies down a single row of zeros
        return
    for at, count in enumerate(grid.down):
        box = QRectF(plot.left - 1, cells.top() + at * cell, 16, cell)
        draw_text(painter, box, str(count), size, theme.muted, align=RIGHT)


def _paint_cells(
    painter: QPainter, plot: Plot, survey: Survey, remark: Remark, theme: Theme
) -> None:
    exceptions = []
    for counts, box in plot.boxes():
        if counts not in survey.shown:
            dot = grown(QRectF(box.center(), box.center()), 0.6 + plot.cell / 24)
            draw_box(painter, dot, plot.cell, mix(theme.border, theme.outline, 0.3))
            continue
        row, winner = survey.shown[counts], survey.winner(counts)
        draw_mark(painter, box, winner, theme)
        if row and (label := _label(row, plot.cell, survey.selection)):
            ink = theme.on_accent if winner is Player.ALICE else theme.text
            draw_text(painter, _mark_box(box), *label, ink)
        if counts in remark.exceptions:
            exceptions.append((box, winner))
    for box, winner in exceptions:
        draw_ring(painter, box, winner, theme)


def _label(row: AtlasRow, cell: int, selection: Selection) -> tuple[str, float] | None:
    """As much as a cell of this size can say, and the size of its text."""
    if row.grundy is not None:
        return (str(row.grundy), 5.5 + cell / 4) if cell >= SMALLEST_WITH_GRUNDY else None
    whole = min(15, cell / (selection.colors + 0.6))
    if whole >= _AXIS_SIZE:
        return counts_text(row.counts), whole
    return (str(row.counts[0]), min(15, 5.5 + cell / 4)) if cell >= SMALLEST_WITH_COUNT else None
