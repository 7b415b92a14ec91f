"""The atlas's choice of colors and sizes, and its filters."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from perfectplay.babylon.rules import COLORS, MAX_TILES
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay_desktop.games.babylon.atlas.selection import BALANCED, Selection
from perfectplay_desktop.games.babylon.grundy import DEFINITION
from perfectplay_desktop.widgets.basics import column, plain_tip, titled
from perfectplay_desktop.widgets.buttons import CheckBox, Segments
from perfectplay_desktop.widgets.inputs import Stepper

_SPANS = {"one": 1, "six": 6, "all": MAX_TILES}
_PARITIES = {"all": None, "even": 0, "odd": 1}
_WINNERS = {"either": None, "first": Player.ALICE, "second": Player.BOB}


class Controls(QWidget):
    """A choice that makes no sense beside the others is turned off, and comes back as it was."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colors = Stepper("Colors", 1, len(COLORS))
        self.colors.show_value(4)
        self._span = Segments("Sizes shown", {key: key.title() for key in _SPANS})
        self._parity = Segments("Totals", {key: key.title() for key in _PARITIES})
        self._winner = Segments("Winner", {key: key.title() for key in _WINNERS})
        self._winner.show_choice("either")
        self._chosen = {self._span: "six", self._parity: "all"}
        self._balanced = CheckBox("Balanced starts only", BALANCED)
        self._every_color = CheckBox("Every color in use", "Leave out starts with fewer colors.")
        self._grundy = CheckBox("Grundy values", plain_tip(DEFINITION))
        boxes = (self._balanced, self._every_color, self._grundy)
        for signal in (self.colors.changed, self._winner.chosen, *(box.toggled for box in boxes)):
            signal.connect(self._report)
        self._span.chosen.connect(lambda value: self._choose(self._span, value))
        self._parity.chosen.connect(lambda value: self._choose(self._parity, value))
        choices = (self._span, self._parity, self._winner)
        self.setLayout(
            column(
                titled("Colors", self.colors),
                *(titled(each.accessibleName(), each) for each in choices),
                column(*boxes, spacing=3),
                spacing=10,
            )
        )
        self._settle()

    def selection(self, tiles: int) -> Selection:
        return Selection(
            tiles,
            self.colors.field.value(),
            _SPANS[self._span.value],
            _PARITIES[self._parity.value],
            _WINNERS[self._winner.value],
            balanced_only=self._balanced.isEnabled() and self._balanced.isChecked(),
            every_color=self._every_color.isEnabled() and self._every_color.isChecked(),
            grundy=self._grundy.isChecked(),
        )

    def show_names(self, names: Names) -> None:
        for key, player in _WINNERS.items():
            if player is not None:
                self._winner.buttons[key].relabel(names.short(player))

    def _choose(self, segments: Segments, value: str) -> None:
        self._chosen[segments] = value
        self._report()

    def _report(self) -> None:
        self._settle()
        self.changed.emit()

    def _settle(self) -> None:
        colors = self.colors.field.value()
        self._offer(self._span, colors >= 3)
        self._offer(self._parity, self._span.value != "one")
        self._balanced.setEnabled(colors >= 3)
        self._every_color.setEnabled(colors >= 2)

    def _offer(self, segments: Segments, is_offered: bool) -> None:
        segments.setEnabled(is_offered)
        segments.show_choice(self._chosen[segments] if is_offered else "all")
