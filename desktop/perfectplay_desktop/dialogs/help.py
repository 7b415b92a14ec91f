"""The rules, the shortcuts, About, and the memory budget."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt, qVersion
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QLayout, QWidget

from perfectplay import __version__
from perfectplay.games import GAMES, words_for
from perfectplay.narration import Caption
from perfectplay_desktop.drawing.frame import Board, Frame, paint_frame
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.files.settings import MEMORY_RANGE_MB
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.games.view import Rule
from perfectplay_desktop.widgets.basics import STRETCH, Item, Scroller, Text, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.inputs import Stepper
from perfectplay_desktop.widgets.look import look
from perfectplay_resources import ICON

_KEYS_OF_CONTROLS = (
    ("On the board: choose a piece", "Up, Down"),
    ("On the board: pick it, or put it back", "Enter, Esc"),
    ("In a list or a figure: move about, and choose", "Arrows, Enter"),
    ("In the bars: choose, size and move a pile", "Arrows, Shift+Left, Shift+Right"),
    ("In the bars: type, insert and remove", "Digits, Ins, Del"),
    ("Zoom a figure", "+, −, Ctrl+wheel"),
    ("Leave the presentation, or cancel a solve", "Esc"),
)


def show_rules(parent: QWidget, game: str) -> None:
    view = VIEWS[game]
    steps = (
        column(
            _Illustration(view.board, rule), Text(rule.title, "strong"), Text(rule.text), STRETCH
        )
        for rule in view.rules
    )
    _open(parent, f"Rules: {GAMES[game].title}", row(*steps, spacing=18), 960)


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
    _open(parent, "Keyboard shortcuts", scroller, 680)


def show_about(parent: QWidget) -> None:
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(QSize(88, 88), parent.devicePixelRatio()))
    words = column(
        Text(f"Version {__version__}", "strong"),
        Text("Solves Babylon and the Stone Game exactly, and shows why the answer is right."),
        Text(
            f"Built on Qt {qVersion()} and PySide6 (LGPL 3) and Pillow (MIT-CMU). "
            "The font is Inter (SIL Open Font License 1.1).",
            "muted",
        ),
    )
    layout = row(icon, words, spacing=18)
    layout.setStretch(1, 1)
    _open(parent, "About Perfect Play", layout, 520)


def ask_memory(parent: QWidget, megabytes: int, on_accept: Callable[[int], None]) -> None:
    stepper = Stepper("Megabytes", MEMORY_RANGE_MB.start, MEMORY_RANGE_MB.stop - 1, step=256)
    stepper.field.setSuffix(" MB")
    stepper.show_value(megabytes)
    about = "The most that a solver’s table may take. Keep it under the memory that is free."
    dialog = _open(parent, "Memory budget", column(Text(about), stepper), 400, "Apply")
    dialog.accepted.connect(lambda: on_accept(stepper.value))


def _open(
    parent: QWidget, title: str, content: QWidget | QLayout, width: int, verb: str = ""
) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    main = Button(verb or "Close", dialog.accept, "primary")
    main.setDefault(True)
    buttons: list[Item] = [Button("Cancel", dialog.reject), main] if verb else [main]
    layout = column(Text(title, "title"), content, row(STRETCH, *buttons), spacing=14, margin=20)
    dialog.setLayout(layout)
    dialog.resize(width, layout.totalHeightForWidth(width))
    dialog.open()
    return dialog


class _Illustration(QWidget):
    def __init__(self, board: Board, rule: Rule) -> None:
        super().__init__()
        positions, made = rule.position.replay(rule.moves), len(rule.moves)
        words, last = words_for(rule.position), positions[-1]
        frame = Frame(positions, made, rule.moves[-1] if made else None, rule.t, Caption(""))
        if made and last.size:
            caption = Caption(words.caption(frame.before, frame.move), "", frame.mover)
            self._frame = replace(frame, caption=caption)
        else:
            self._frame = replace(frame, move=None, t=1.0, caption=Caption(words.ending(last)[0]))
        self._board = board
        self.setAccessibleName(self._frame.caption.title)
        self.setMinimumSize(240, 190)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, saved(painter):
            draw_box(painter, QRectF(self.rect()), 10, look.theme.board)
            paint_frame(painter, QRectF(self.rect()), self._board, self._frame, look.theme)
