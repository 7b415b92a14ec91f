"""Presenting: the page, and the keys of a clicker."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.session.presenter import Presenter
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.basics import STRETCH, box, column, row
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.window.panels.canvas import Canvas
from perfectplay_desktop.window.panels.choices import ChoicesPanel
from perfectplay_desktop.window.presentation.parts import FigurePart, HeadingPart, VerdictPart

SCREEN = QSize(1024, 768)  # that the sizes are for
CHOICES_WIDTH, CHOICES_ZOOM = 410, 1.5


class PresentationWindow(QDialog):
    """The title and the note above, the board or the explanation, and the question or answer."""

    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Presenting")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.presenter = presenter = Presenter(
            controller, lambda game, name: view_of(game).find_explanation(name), self
        )
        self.heading, self.verdict = HeadingPart(controller), VerdictPart(controller, presenter)
        self.canvas, self.figure = Canvas(controller), FigurePart(presenter)
        self.choices = ChoicesPanel(controller)
        self.choices.pointed.connect(self.canvas.preview)
        self._side = box(column(self.choices, STRETCH, margin=14))
        self._side.hide()
        self._middle = QStackedLayout()
        self._middle.addWidget(box(row(self.canvas, self._side, spacing=0)))
        self._middle.addWidget(self.figure)
        layout = column(self.heading, self._middle, self.verdict, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(parent.screen().size())

        # Some clickers send the arrows in place of Page Down and Page Up.
        for keys, run in (
            (("PgDown", "Right", "Space"), presenter.forward),
            (("PgUp", "Left", "Backspace"), presenter.back),
            (("Ctrl+PgDown",), lambda: presenter.skip(1)),
            (("Ctrl+PgUp",), lambda: presenter.skip(-1)),
            (("C",), lambda: self._side.setVisible(self._side.isHidden())),
            (("K",), self.figure.toggle_code),
            (("O", "Home"), presenter.start_again),
            (("F5", "F11"), self.reject),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(run)
        for signal in (controller.changed, controller.playback.state_changed, presenter.changed):
            signal.connect(self._refresh)
        presenter.start()
        self.canvas.setFocus()

    def done(self, result: int) -> None:
        if self.presenter.is_on:
            self.presenter.stop()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = min(self.width() / SCREEN.width(), self.height() / SCREEN.height())
        for part in (self.heading, self.verdict, self.figure):
            part.zoom = zoom
        self.canvas.zoom_to(zoom)
        self.choices.zoom_to(zoom * CHOICES_ZOOM / look.text_scale)
        self._side.setFixedWidth(round(CHOICES_WIDTH * zoom))
        self._refresh()

    def _refresh(self) -> None:
        told = self.verdict.text
        self._middle.setCurrentIndex(1 if self.presenter.diagram else 0)
        for part in (self.heading, self.verdict, self.figure):
            part.refresh()
        if self.verdict.text != told:
            announce(self, f"{self.heading.title}. {self.verdict.text}")
