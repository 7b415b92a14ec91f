"""The choices of the export dialog. They are kept in the preferences as they are made."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from perfectplay_desktop.export.formats import GIF, MIN_WIDTH, PNG, STILL_FORMATS, Format
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.games.view import GameView
from perfectplay_desktop.model.study import Study
from perfectplay_desktop.storage.preferences import THEME_NAMES, ExportPreferences
from perfectplay_desktop.widgets.basics import Item, Text, box, column
from perfectplay_desktop.widgets.buttons import Segments
from perfectplay_desktop.widgets.inputs import Stepper

STORYBOARD, FRAME, ANIMATION = "storyboard", "frame", "animation"


class ExportForm(QWidget):
    """Shows only the choices that apply to what is being exported."""

    changed = Signal()

    def __init__(self, preferences: ExportPreferences, view: GameView, study: Study) -> None:
        super().__init__()
        assert study.line
        self._preferences = preferences
        self._titles = {each.name: each.title for each in view.explanations}
        subjects = {STORYBOARD: "Storyboard", FRAME: "Frame", ANIMATION: "Animation"}
        names = list(self._titles)
        pairs = [
            {name: self._titles[name] for name in names[at : at + 2]}
            for at in range(0, len(names), 2)
        ]
        self.subjects = [Segments("What to export", titles) for titles in (subjects, *pairs)]
        self.lines = Segments("Line", {"own": "Your line", "optimal": "Optimal line"})
        self.lines.show_choice("own")
        length = study.line.length
        self.move_number = Stepper("After move", 0, length)
        self.first = Stepper("First move", min(1, length), length)
        self.last = Stepper("Last move", min(1, length), length)
        self.move_number.show_value(study.cursor)
        self.last.show_value(length)
        self._length = length
        self.formats = Segments("Format", {key: each.name for key, each in STILL_FORMATS.items()})
        self.pixels = Stepper("Width", MIN_WIDTH, PNG.max_width, step=160)
        self.pixels.field.setSuffix(" px")
        self.papers = Segments("Paper", {"a4": "A4", "letter": "Letter"})
        self.themes = Segments("Theme", {name: name.capitalize() for name in THEME_NAMES})
        self.transparent = QCheckBox("Transparent background")
        self.transparent.setAccessibleName("Transparent background")
        self.transparent.setChecked(preferences.transparent)

        self._sections = {
            "What": _section("What", *self.subjects),
            "Line": _section("Line", self.lines),
            "Move": _section("After move", self.move_number),
            "Moves": _section("First and last move", self.first, self.last),
            "Format": _section("Format", self.formats),
            "Width": _section("Width", self.pixels),
            "Paper": _section("Paper", self.papers),
            "Theme": _section("Theme", self.themes, self.transparent),
        }
        self.setLayout(column(*self._sections.values(), spacing=9))
        self._sections["Line"].setVisible(bool(study.line.departures))
        self._connect()
        self._refresh()

    @property
    def subject(self) -> str:
        wanted = self._preferences.subject
        return wanted if wanted in (FRAME, ANIMATION, *self._titles) else STORYBOARD

    @property
    def explanation(self) -> str:
        return self.subject if self.subject in self._titles else ""

    @property
    def format(self) -> Format:
        return (
            GIF if self.subject == ANIMATION else STILL_FORMATS.get(self._preferences.format, PNG)
        )

    @property
    def wants_optimal_line(self) -> bool:
        return self.lines.value == "optimal"

    def confirm_typing(self) -> None:
        for stepper in (self.move_number, self.first, self.last, self.pixels):
            stepper.field.interpretText()

    def options(self, length: int) -> ExportOptions:
        """For a line of this length, to which the move numbers are first brought."""
        if length != self._length:
            self._length = length
            self.move_number.show_value(self.move_number.value, length)
            self.first.show_value(self.first.value, length)
            self.last.show_value(length, length)
        preferences, ranged = self._preferences, self.subject in (STORYBOARD, ANIMATION)
        return ExportOptions(
            self.format,
            move=None if ranged else self.move_number.value,
            moves=range(self.first.value, self.last.value + 1) if ranged else None,
            width=self._width(),
            theme=preferences.theme,
            transparent=preferences.transparent,
            paper=preferences.paper,
        )

    def _width(self) -> int:
        wanted = self._preferences.widths.get(self._kind(), self.format.default_width)
        return max(MIN_WIDTH, min(wanted, self.format.max_width))

    def _kind(self) -> str:
        return "moving" if self.format.is_animated else "still"

    def _connect(self) -> None:
        def keep(name: str, value: object) -> None:
            setattr(self._preferences, name, value)
            self._refresh()

        for subjects in self.subjects:
            subjects.chosen.connect(lambda subject: keep("subject", subject))
        self.formats.chosen.connect(lambda chosen: keep("format", chosen))
        self.papers.chosen.connect(lambda paper: keep("paper", paper))
        self.themes.chosen.connect(lambda theme: keep("theme", theme))
        self.transparent.toggled.connect(lambda on: keep("transparent", on))
        self.pixels.changed.connect(
            lambda width: keep("widths", {**self._preferences.widths, self._kind(): width})
        )
        self.first.changed.connect(lambda first: self.last.show_value(max(first, self.last.value)))
        self.last.changed.connect(lambda last: self.first.show_value(min(last, self.first.value)))
        for signal in (
            self.lines.chosen,
            self.move_number.changed,
            self.first.changed,
            self.last.changed,
        ):
            signal.connect(self.changed)

    def _refresh(self) -> None:
        preferences, ranged = self._preferences, self.subject in (STORYBOARD, ANIMATION)
        for subjects in self.subjects:
            subjects.show_choice(self.subject)
        self.formats.show_choice(self.format.name.lower())
        self.papers.show_choice(preferences.paper)
        self.themes.show_choice(preferences.theme)
        self.pixels.show_value(self._width(), self.format.max_width)
        for name, shown in (
            ("Move", not ranged),
            ("Moves", ranged),
            ("Format", not self.format.is_animated),
            ("Width", not self.format.is_paged),
            ("Paper", self.format.is_paged),
        ):
            self._sections[name].setVisible(shown)
        self.changed.emit()


def _section(title: str, *items: Item) -> QWidget:
    return box(column(Text(title, "heading"), *items, spacing=4))
