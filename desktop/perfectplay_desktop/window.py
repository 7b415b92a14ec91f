"""The main window: it puts the panels together, and owns what they share."""

from contextlib import suppress

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFocusEvent, QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QSplitter, QWidget

from perfectplay.errors import MemoryBudgetError
from perfectplay.game import AnyPosition
from perfectplay_desktop.autosave import Autosave
from perfectplay_desktop.coach import Coach
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.copying import Copying
from perfectplay_desktop.dialogs import help as help_dialogs
from perfectplay_desktop.dialogs.crash import CrashDialog
from perfectplay_desktop.dialogs.export import ExportDialog
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.files.store import Store
from perfectplay_desktop.filing import Filing
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.games.view import Tool
from perfectplay_desktop.intake import Intake, Receipt
from perfectplay_desktop.menus import Menus
from perfectplay_desktop.panels.canvas import Canvas
from perfectplay_desktop.panels.explanations import ExplanationDrawer, ExplanationTabs
from perfectplay_desktop.panels.input import InputPanel
from perfectplay_desktop.panels.results import ResultsPanel
from perfectplay_desktop.panels.top_bar import TopBar
from perfectplay_desktop.panels.transport import Transport
from perfectplay_desktop.widgets.basics import box, column, order_tabs
from perfectplay_desktop.widgets.look import look
from perfectplay_resources import ICON

SMALLEST = QSize(1024, 640)
LARGEST_TEXT_IN_SMALLEST = 1.5
ROOMY = QSize(1360, 860)
PRESENTED_TEXT = 20
TITLE_BAR = QSize(0, 40)


class MainWindow(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.settings = settings = store.load_settings()
        look.apply(settings.appearance)
        documents = {
            game: store.load_document(game) or Document(view.examples[0].position)
            for game, view in VIEWS.items()
        }
        self.controller = controller = Controller(
            documents, settings.game, settings.memory_mb, self
        )
        controller.mode = Mode(settings.mode)
        controller.playback.speed, controller.playback.animated = settings.speed, settings.animated
        self.coach = Coach(controller, settings)
        self.intake = Intake(controller)
        self.filing = Filing(self, controller, self.intake, settings)
        self.copying = Copying(controller, settings)
        self.autosave = Autosave(store, settings, controller)
        self.presenting = False
        self._state_before_presenting = self.windowState()
        self._tools: dict[Tool, QDialog] = {}

        self._build()
        self.menus = Menus(self)
        self._restore_layout()
        for signal in (
            controller.changed,
            self.tabs.chosen,
            self.filing.changed,
            self.coach.changed,
        ):
            signal.connect(self._refresh)
        self.filing.changed.connect(self.menus.show_recent)
        self.intake.finished.connect(self._show_hidden_problem)
        self.autosave.gathering.connect(self._note_layout)
        self.autosave.failed.connect(self.input.text.show_problem)
        controller.resume()  # which also has every panel show the study for the first time
        self.input.text.show_problem(" ".join(store.troubles))

    def _build(self) -> None:
        controller = self.controller
        self.top_bar = TopBar(controller, self.show_rules, self.export)
        self.input = InputPanel(controller, self.intake, self.coach)
        self.canvas = Canvas(controller)
        self.transport = Transport(controller.playback)
        self.tabs = ExplanationTabs(controller, self.settings)
        self.drawer = ExplanationDrawer(controller, self.tabs)
        self.results = ResultsPanel(controller, self.coach, self.ask_memory)
        self.drawer.lit.connect(self.canvas.light)

        stage = box(column(self.canvas, self.transport, self.tabs, spacing=0))
        middle = _splitter(Qt.Orientation.Vertical, {stage: 3, self.drawer: 2})
        across = _splitter(Qt.Orientation.Horizontal, {self.input: 1, middle: 3, self.results: 1})
        self._splitters = {"middle": middle, "across": across}
        layout = column(self.top_bar, across, spacing=0)
        layout.setStretch(1, 1)
        body = box(layout)
        self.setCentralWidget(body)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        order_tabs(body)
        self.canvas.setFocus()
        self.setWindowIcon(QIcon(str(ICON)))
        smallest = SMALLEST * max(1, look.text_scale / LARGEST_TEXT_IN_SMALLEST)
        self.setMinimumSize(smallest.boundedTo(self.screen().availableSize() - TITLE_BAR))
        self.setAcceptDrops(True)

    # Commands

    def export(self) -> None:
        diagram = None if self.drawer.lane.busy else self.drawer.view.diagram
        shown = {self.drawer.subject: diagram} if diagram else {}
        dialog = ExportDialog(self, self.controller, self.settings, shown)
        dialog.saved.connect(self.canvas.show_notice)
        dialog.finished.connect(self.autosave.save_soon)
        dialog.open()

    def paste(self) -> None:
        if data := QApplication.clipboard().mimeData():
            self.intake.take_mime(data)

    def focus_text(self) -> None:
        if self.presenting:
            self.toggle_presentation()
        self.input.text.field.setFocus()
        self.input.text.field.selectAll()

    def show_rules(self) -> None:
        help_dialogs.show_rules(self, self.controller.game)

    def show_shortcuts(self) -> None:
        help_dialogs.show_shortcuts(self, self.menus.shortcuts())

    def show_crash(self, error: BaseException) -> None:
        with suppress(Exception):  # whatever broke must not also hide its report
            self.autosave.save()
            self.controller.playback.finish()
        if not self.findChild(CrashDialog):
            CrashDialog(self, error).show()

    def ask_memory(self) -> None:
        def apply(megabytes: int) -> None:
            self.settings.memory_mb = megabytes
            self.controller.set_memory(megabytes)

        refusal = self.controller.study.refusal
        needed = refusal.needed_mb if isinstance(refusal, MemoryBudgetError) else 0
        help_dialogs.ask_memory(self, max(needed, self.settings.memory_mb), apply)

    def open_tool(self, tool: Tool) -> None:
        if tool not in self._tools:
            self._tools[tool] = dialog = tool(self, self.settings, self._open_position)
            dialog.finished.connect(lambda: self._tools.pop(tool).deleteLater())
        self._tools[tool].show()
        self._tools[tool].activateWindow()

    def set_appearance(self, appearance: str) -> None:
        self.settings.appearance = appearance
        look.apply(appearance)
        self.autosave.save_soon()

    def toggle_animation(self) -> None:
        self.settings.animated = self.controller.playback.animated = not self.settings.animated
        self.controller.playback.finish()
        self.autosave.save_soon()

    def toggle_presentation(self) -> None:
        self._note_layout()
        self.presenting = not self.presenting
        for part in (self.menuBar(), self.top_bar, self.input, self.results):
            part.setVisible(not self.presenting)
        large = f"QLabel {{ font-size: {look.px(PRESENTED_TEXT)}px }}"
        self.drawer.setStyleSheet(large if self.presenting else "")
        if self.presenting:
            self._state_before_presenting = self.windowState()
        self.canvas.footer.presenting = self.presenting
        self.canvas.show_notice("Arrows step, Space plays, Esc leaves" if self.presenting else "")
        full = Qt.WindowState.WindowFullScreen
        self.setWindowState(full if self.presenting else self._state_before_presenting)
        self.canvas.setFocus()
        self.menus.refresh()

    # Events

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click on a button or on nothing leaves the keys with the board."""
        self.canvas.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.presenting:
            self.toggle_presentation()
        elif event.key() == Qt.Key.Key_Escape and self.controller.solving.busy:
            self.controller.cancel()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.intake.take_mime(event.mimeData())
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        for dialog in self.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        for owner in (self.intake, self.copying, self.controller, self.autosave):
            owner.close()
        event.accept()

    def _refresh(self) -> None:
        self.menus.refresh()
        self.autosave.save_soon()
        path = self.filing.path
        self.setWindowTitle(f"{path.name}[*] – Perfect Play" if path else "Perfect Play")
        self.setWindowModified(self.filing.is_modified)

    def _show_hidden_problem(self, receipt: Receipt) -> None:
        if self.presenting and receipt.problem:
            self.canvas.show_notice(receipt.problem)

    def _open_position(self, position: AnyPosition) -> None:
        self.controller.begin(Document(position))

    def _note_layout(self) -> None:
        if not self.presenting:
            self.settings.geometry = _to_text(self.saveGeometry())
            for name, splitter in self._splitters.items():
                self.settings.splitters[name] = _to_text(splitter.saveState())

    def _restore_layout(self) -> None:
        free = self.screen().availableGeometry()
        self.resize((ROOMY * look.text_scale).boundedTo(free.size() - TITLE_BAR))
        self.restoreGeometry(_from_text(self.settings.geometry))
        screens = (screen.availableGeometry() for screen in QApplication.screens())
        if not any(screen.intersects(self.geometry()) for screen in screens):
            self.move(free.topLeft())  # its monitor is gone
        left, right = (252, 290) if self.width() < look.px(1200) else (look.px(272), look.px(320))
        self._splitters["across"].setSizes([left, self.width() - left - right, right])
        self._splitters["middle"].setSizes([580, 420])
        for name, splitter in self._splitters.items():
            splitter.restoreState(_from_text(self.settings.splitters.get(name, "")))


def _splitter(orientation: Qt.Orientation, stretches: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for index, (part, stretch) in enumerate(stretches.items()):
        splitter.addWidget(part)
        splitter.setStretchFactor(index, stretch)
    return splitter


def _to_text(state: QByteArray) -> str:
    return bytes(state.toBase64().data()).decode()


def _from_text(text: str) -> QByteArray:
    return QByteArray.fromBase64(text.encode(errors="replace"))
