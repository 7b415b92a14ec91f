"""The game graph: a column for each move, with the current line lit."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from perfectplay import Babylon
from perfectplay.babylon.graph import Node, game_graph
from perfectplay.babylon.rules import COLORS
from perfectplay.game import AnySolver, Player, Progress
from perfectplay.line import Opening
from perfectplay.wording import counted, raised
from perfectplay_desktop.drawing.diagram import Diagram, Notes, Scene
from perfectplay_desktop.drawing.shapes import draw_box, grown, pen
from perfectplay_desktop.drawing.text import LEFT, draw_text, text_width
from perfectplay_desktop.drawing.theme import Theme, mix

HEADER, NODE_HEIGHT, PITCH, GAP = 40, 24, 29, 30
NAME_WIDTH = 38


def stacks_text(position: Babylon) -> str:
    """The heights under each color, with repeats as powers: Y1³+2 W1."""
    heights: dict[str, Counter[int]] = {}
    for height, color in sorted(position.stacks, key=lambda s: (list(COLORS).index(s.color), s)):
        heights.setdefault(color, Counter())[height] += 1
    return "  ".join(
        color + "+".join(f"{h}{raised(n) if n > 1 else ''}" for h, n in counts.items())
        for color, counts in heights.items()
    )


class GraphDiagram(Diagram):
    """The Game graph tab."""

    legible_scale = 0.95

    def __init__(self, solver: AnySolver, scene: Scene, progress: Progress) -> None:
        line, ply, self._names = scene.line, scene.ply, scene.names
        self.graph = game_graph(solver, line, ply, progress)
        self.boxes: dict[Node, QRectF] = {}
        left, tallest = 6.0, max(map(len, self.graph.layers))
        for layer in self.graph.layers:
            if not self.graph.is_whole:
                layer.sort(key=lambda node: (not node.on_line, node.mover_wins))
            width = (
                NAME_WIDTH + 14 + max(text_width(stacks_text(n.position), 13, True) for n in layer)
            )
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
        node, ply = self.current, self.current.position.ply
        mover, other = self._names.at(ply), self._names.at(ply + 1)
        lost = sum(not child.mover_wins for child in node.children)
        if node.children:
            positions = counted(len(node.children), "position")
            verb = "is" if lost == 1 else "are"
            share = f"{lost or 'none'} {verb} lost for {other}"
            fact = f"{mover} can reach {positions}, of which {share}."
        else:
            fact = f"{mover} has no move."
        scope = "The whole game" if self.graph.is_whole else "Around this move"
        return Notes(
            f"{scope}: {counted(len(self.boxes), 'position')}",
            (fact, f"So this position is {'won' if node.mover_wins else 'lost'} for {mover}."),
            "A box says who wins from there, and lists the heights under each color: Y1³+2 is "
            "three single yellows and a yellow 2. It stands for every renaming of the colors.",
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
            draw_text(
                painter, header, f"{self._names[mover]} to move", 12, theme.ink_of(mover), bold=True
            )
        quiet, lit = QPainterPath(), QPainterPath()
        for node, box in self.boxes.items():
            for child in node.children:
                start = QPointF(box.right(), box.center().y())
                end = QPointF(self.boxes[child].left(), self.boxes[child].center().y())
                path = lit if node.on_line and child.on_line else quiet
                path.moveTo(start)
                path.cubicTo(start + QPointF(GAP / 2, 0), end - QPointF(GAP / 2, 0), end)
        painter.strokePath(quiet, pen(mix(theme.outline, theme.window, 0.45)))
        painter.strokePath(lit, pen(theme.text, 2))
        for node, box in self.boxes.items():
            mover = Player.at(node.position.ply)
            victor = mover if node.mover_wins else mover.other
            edge = pen(theme.text, 3 if node is self.current else 1.5) if node.on_line else None
            draw_box(painter, box, 7, theme.tint_of(victor), edge)
            draw_text(
                painter,
                QRectF(box.left() + 7, box.top(), NAME_WIDTH - 6, NODE_HEIGHT),
                self._names.short(victor),
                11,
                theme.text,
                bold=True,
                align=LEFT,
            )
            stacks, room = stacks_text(node.position), box.adjusted(NAME_WIDTH + 3, 0, -4, 0)
            draw_text(painter, room, stacks, 13, theme.text, bold=node.on_line, align=LEFT)
        if self._pointed is not self.current:
            draw_box(
                painter, grown(self.boxes[self._pointed], 2), 8, None, pen(theme.text, 2, True)
            )
