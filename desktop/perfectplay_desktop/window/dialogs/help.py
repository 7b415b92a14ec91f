"""The rules, the shortcuts, and About."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt, qVersion
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from perfectplay import __version__
from perfectplay.games import GAMES, words_for
from perfectplay.names import Names
from perfectplay.narration import Caption
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.games.view import Rule
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, column, row
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.dialogs.basic import open_dialog
from perfectplay_resources import ICON

_KEYS_OF_CONTROLS = (
    ("On the board: choose a piece", "Up or Down, then any arrow"),
    ("On the board: pick it, or put it back", "Enter, Esc"),
    ("On the board: size the piece", "+, −, digits"),
    ("On the board: insert, remove, or open the menu", "Ins, Del, Menu"),
    ("On the board: add a tile, or recolor a stack", "Y, W, G, B…, with Shift to recolor"),
    ("Among the positions: choose one, or remove it", "Up, Down, Del"),
    ("In a list or a figure: move about, and choose", "Arrows, Enter"),
    ("In the bars: choose, size and move a pile", "Arrows, Shift+Left, Shift+Right"),
    ("In the bars: type, insert and remove", "Digits, Ins, Del"),
    ("Zoom a figure", "+, −, Ctrl+wheel"),
    ("Leave the presentation, or cancel a solve", "Esc"),
)


def show_rules(parent: QWidget, game: str, names: Names) -> None:
    view = view_of(game)
    steps = (
        column(
            _Illustration(view.board, rule, names),
            Text(rule.title, "strong"),
            Text(names.fill(rule.text)),
            STRETCH,
        )
        for rule in view.rules
    )
    open_dialog(parent, f"Rules: {GAMES[game].title}", row(*steps, spacing=18), 960)


def show_shortcuts(parent: QWidget, shortcuts: Iterable[tuple[str, str]]) -> None:
    grid = QGridLayout()
    grid.setHorizontalSpacing(24)
    grid.setColumnStretch(0, 1)
    for line, (action, keys) in enumerate((*shortcuts, *_KEYS_OF_CONTROLS)):
        grid.addWidget(Text(action), line, 0)
        grid.addWidget(Text(keys, "strong", wrap=False), line, 1)
    scroller = Scroller(grid, "Shortcuts")
    scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    scroller.setMinimumHeight(440)
    open_dialog(parent, "Keyboard shortcuts", scroller, 680)


def show_about(parent: QWidget) -> None:
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(QSize(88, 88), parent.devicePixelRatio()))
    words = column(
        Text(f"Version {__version__}", "strong"),
        Text("Solves Babylon and the Stone Game exactly, and shows why the answer is right."),
        Text(
            f"Built on Qt {qVersion()} and PySide6 (LGPL 3) and Pillow (MIT-CMU). "
            "The fonts are Inter and JetBrains Mono (SIL Open Font License 1.1).",
            "muted",
        ),
    )
    layout = row(icon, words, spacing=18)
    layout.setStretch(1, 1)
    open_dialog(parent, "About Perfect Play", layout, 520)


class _Illustration(QWidget):
    def __init__(self, board: Board, rule: Rule, names: Names) -> None:
        super().__init__()
        positions, made = rule.position.replay(rule.moves), len(rule.moves)
        words, last = words_for(rule.position), positions[-1]
        frame = Frame(positions, made, rule.moves[-1] if made else None, rule.t, Caption(""), names)
        if made and last.size:
            caption = Caption(words.caption(frame.before, frame.move, names), "", frame.mover)
            self._frame = replace(frame, caption=caption)
        else:
            self._frame = replace(
                frame, move=None, t=1.0, caption=Caption(words.ending(last, names)[0])
            )
        self._board = board
        self.setAccessibleName(self._frame.caption.title)
        self.setMinimumSize(240, 190)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_box(painter, QRectF(self.rect()), 10, look.theme.board)
            paint_frame(painter, QRectF(self.rect()), self._board, self._frame, look.theme)
