"""The game graph: a column for each move, with the current line lit."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from perfectplay import Outcome
from perfectplay.babylon.graph import Node, game_graph
from perfectplay.babylon.shape import Shape
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Line, Opening
from perfectplay.phrases import counted
from perfectplay_desktop.drawing.diagram import Diagram, Notes
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, mix

HEADER, NODE_HEIGHT, PITCH, GAP = 40, 24, 29, 36
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def shape_text(shape: Shape) -> str:
    """The heights under each color, with repeats as powers: 1³+2 | 1."""
    groups = sorted(shape, key=lambda heights: (-len(heights), heights))
    return " | ".join(
        "+".join(
            f"{height}{str(count).translate(_RAISED) if count > 1 else ''}"
            for height, count in Counter(heights).items()
        )
        for heights in groups
    )


class GraphDiagram(Diagram):
    legible_scale = 0.95

    def __init__(self, solver: AnySolver, line: Line, ply: int, progress: Progress) -> None:
        self.graph = game_graph(solver, line, ply, progress)
        self.boxes: dict[Node, QRectF] = {}
        left, tallest = 6.0, max(map(len, self.graph.layers))
        for layer in self.graph.layers:
            if not self.graph.is_whole:
                layer.sort(key=lambda node: (not node.on_line, node.mover_wins))
            width = max(84, *(text_width(_label(node), 13, True) + 18 for node in layer))
            top = HEADER + ((tallest - len(layer)) * PITCH / 2 if self.graph.is_whole else 0)
            for index, node in enumerate(layer):
                self.boxes[node] = QRectF(left, top + index * PITCH, width, NODE_HEIGHT)
            left += width + GAP
        self._size = QSizeF(left - GAP + 6, HEADER + tallest * PITCH + 2)
        self.current = next(n for n in self.boxes if n.on_line and n.position.ply == ply)
        self._pointed = self.current

    def size(self) -> QSizeF:
        return self._size

    def notes(self) -> Notes:
        node, mover = self.current, Player.at(self.current.position.ply)
        lost = sum(not child.mover_wins for child in node.children)
        if node.children:
            positions = counted(len(node.children), "position")
            verb = "is" if lost == 1 else "are"
            share = f"{lost or 'none'} {verb} lost for {mover.other}"
            fact = f"{mover} can reach {positions}, of which {share}."
        else:
            fact = f"{mover} has no move."
        scope = "The whole game" if self.graph.is_whole else "Around this move"
        return Notes(
            f"{scope}: {counted(len(self.boxes), 'position')}",
            (fact, f"So this position is {'won' if node.mover_wins else 'lost'} for {mover}."),
            "✓ is won and ✗ is lost for the player to move. A box lists the heights under each "
            "color, and 1³ is three single tiles; order and the names of colors do not matter.",
            "Click a box to go there.",
        )

    def focus(self) -> QPointF:
        return self.boxes[self._pointed].center()

    def click(self, point: QPointF) -> Opening | None:
        return next((node.opening for node, box in self.boxes.items() if box.contains(point)), None)

    def nudge(self, across: int, down: int) -> None:
        layers = self.graph.layers
        column = self._pointed.position.ply - layers[0][0].position.ply
        index = layers[column].index(self._pointed) + down
        layer = layers[max(0, min(len(layers) - 1, column + across))]
        self._pointed = layer[max(0, min(len(layer) - 1, index))]

    def paint(self, painter: QPainter, visible: QRectF, scale: float, theme: Theme) -> None:
        for layer in self.graph.layers:
            ply, box = layer[0].position.ply, self.boxes[layer[0]]
            header = QRectF(box.left() - 8, 0, box.width() + 16, 18)
            draw_text(painter, header, f"After move {ply}" if ply else "Start", 12, theme.muted)
            mover = Player.at(ply)
            header.translate(0, 16)
            draw_text(painter, header, f"{mover} to move", 12, theme.ink_of(mover), bold=True)
        quiet, lit = QPainterPath(), QPainterPath()
        for node, box in self.boxes.items():
            for child in node.children:
                start = QPointF(box.right(), box.center().y())
                end = QPointF(self.boxes[child].left(), self.boxes[child].center().y())
                path = lit if node.on_line and child.on_line else quiet
                path.moveTo(start)
                path.cubicTo(start + QPointF(GAP / 2, 0), end - QPointF(GAP / 2, 0), end)
        painter.strokePath(quiet, pen(mix(theme.outline, theme.window, 0.45)))
        painter.strokePath(lit, pen(theme.accent, 2.5))
        for node, box in self.boxes.items():
            ink, ground = theme.tones(Outcome.WIN if node.mover_wins else Outcome.LOSS)
            edge = pen(theme.accent, 2) if node.on_line else pen(mix(ink, ground, 0.7))
            if node is self.current:
                ink, ground = theme.on_accent, theme.accent
            draw_box(painter, box, 7, ground, edge)
            draw_text(painter, box, _label(node), 13, ink, bold=node.on_line)
        if self._pointed is not self.current:
            draw_box(
                painter, grown(self.boxes[self._pointed], 2), 8, None, pen(theme.text, 2, True)
            )


def _label(node: Node) -> str:
    return f"{'✓' if node.mover_wins else '✗'}  {shape_text(node.shape)}"
