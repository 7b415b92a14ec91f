"""The slider over sizes, under a bar for each size that shows how its starts are shared."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from perfectplay.babylon.atlas import AtlasRow, count_starts
from perfectplay.babylon.rules import MAX_TILES
from perfectplay.game import Player
from perfectplay_desktop.drawing.shapes import draw_box, saved
from perfectplay_desktop.drawing.text import draw_text
from perfectplay_desktop.games.babylon.atlas.painting import fill_of
from perfectplay_desktop.games.babylon.atlas.selection import Counts, Selection
from perfectplay_desktop.widgets.basics import column, row, titled
from perfectplay_desktop.widgets.inputs import HANDLE, Slider, Stepper
from perfectplay_desktop.widgets.look import look

FIRST_SIZE = 12  # that of the boxed game
_BAR_HEIGHT, _LABEL_HEIGHT = 22, 14
_FADED = 0.45  # the opacity of a size that is not shown


class SizeSlider(QWidget):
    """`slider` holds the number of tiles, which can also be typed or stepped."""

    def __init__(self) -> None:
        super().__init__()
        self.slider = Slider("Size")
        self.slider.setRange(1, MAX_TILES)
        self.slider.setPageStep(6)
        self.slider.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stepper = Stepper("Tiles", 1, MAX_TILES)
        self.stepper.changed.connect(self.slider.setValue)
        self.slider.valueChanged.connect(self.stepper.show_value)
        self.slider.setValue(FIRST_SIZE)
        self.bars = ShareBars(self.slider)
        layout = row(
            titled("Tiles", self.stepper), column(self.bars, self.slider, spacing=0), spacing=14
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)


class ShareBars(QWidget):
    """The first player's share rises from the foot of each bar. A size not solved has no bar."""

    def __init__(self, slider: Slider) -> None:
        super().__init__()
        self._slider = slider
        self.shares: dict[int, float] = {}
        self._shown = range(0)
        self.setFixedHeight(_BAR_HEIGHT + look.px(_LABEL_HEIGHT) + 3)
        self.setToolTip("Each bar shows how the players share all the starts of a solved size.")

    def show_shares(self, selection: Selection, known: Mapping[Counts, AtlasRow]) -> None:
        results: dict[int, list[bool]] = {}
        for counts, found in known.items():
            if len(counts) <= selection.colors:
                results.setdefault(sum(counts), []).append(found.first_player_wins)
        self.shares = {
            tiles: sum(wins) / len(wins)
            for tiles, wins in results.items()
            if len(wins) == count_starts(tiles, selection.colors)
        }
        self._shown = selection.sizes
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._slider.setValue(1 + round((event.position().x() - HANDLE / 2) / self._pitch()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch, top = look.theme, self._pitch(), look.px(_LABEL_HEIGHT) + 1
        with QPainter(self) as painter, saved(painter):
            for tiles in range(1, MAX_TILES + 1):
                middle = HANDLE / 2 + (tiles - 1) * pitch
                bar = QRectF(round(middle - pitch * 0.36), top, round(pitch * 0.72), _BAR_HEIGHT)
                with saved(painter, 1 if tiles in self._shown else _FADED):
                    self._paint_bar(painter, bar, self.shares.get(tiles))
                if tiles % 4 == 0:
                    label = QRectF(middle - 20, 0, 40, top - 2)
                    draw_text(painter, label, str(tiles), look.px(11), theme.muted)

    def _paint_bar(self, painter: QPainter, bar: QRectF, share: float | None) -> None:
        if share is None:
            draw_box(painter, bar.adjusted(0, _BAR_HEIGHT - 2, 0, 0), 1, look.theme.outline)
        else:
            lost = bar.adjusted(0, 0, 0, -_BAR_HEIGHT * share)
            draw_box(painter, lost, 1, fill_of(Player.BOB, look.theme))
            won = bar.adjusted(0, _BAR_HEIGHT * (1 - share), 0, 0)
            draw_box(painter, won, 1, fill_of(Player.ALICE, look.theme))

    def _pitch(self) -> float:
        return (self.width() - HANDLE) / (MAX_TILES - 1)
