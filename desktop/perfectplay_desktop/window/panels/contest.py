"""How a game or a puzzle stands, and its buttons."""

from PySide6.QtWidgets import QFrame, QWidget

from perfectplay.line import Departure
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.contest import Standing
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import look

CARD_HEIGHT = 104


class ContestCard(QFrame):
    """Whose turn it is, or how it ended. Nothing in it can erase a game."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("card")
        self._controller = controller
        self.title, self.detail = Text(role="title"), Text()
        self.title.setObjectName("turn")
        self.show_mistake = Button("Show the better move", self._show_mistake, "link")
        self.retry = Button("Retry from there", self._retry, "link")
        self.last_game = Button("Back to the finished game", controller.review_last_game, "link")
        links = column(self.show_mistake, self.retry, self.last_game, spacing=0)
        self.setLayout(column(self.title, self.detail, links, STRETCH, spacing=4, margin=14))
        self.setMinimumHeight(look.px(CARD_HEIGHT))
        controller.changed.connect(self._refresh)
        controller.playback.state_changed.connect(self._refresh)

    def spoken(self) -> str:
        return f"{self.title.text()}. {self.detail.text()}"

    def _refresh(self) -> None:
        controller = self._controller
        contest, line = controller.contest, controller.study.line
        if contest is None or line is None:
            return
        if not contest.is_on(line):
            standing = contest.ending(line, controller.names)
        elif controller.playback.target < len(contest.played):
            standing = Standing("Looking back", "Go to the end to play on, or move from here.")
        else:
            standing = contest.turn(controller.names, f"{VIEWS[controller.game].how_to_move}.")
        self.title.setText(standing.title)
        self.detail.say(standing.detail)
        mistake = self._mistake()
        self.show_mistake.setVisible(mistake is not None)
        self.retry.setVisible(mistake is not None and mistake.player in contest.humans)
        self.last_game.setVisible(bool(contest.last_finished) and not contest.has_human_move)

    def _mistake(self) -> Departure | None:
        contest, line = self._controller.contest, self._controller.study.line
        is_over = not self._controller.keeps_secrets
        return contest.deciding_mistake(line) if contest and line and is_over else None

    def _show_mistake(self) -> None:
        if mistake := self._mistake():
            self._controller.playback.seek(mistake.ply)

    def _retry(self) -> None:
        if mistake := self._mistake():
            self._controller.rewind_to(mistake.ply)


class ContestButtons(QWidget):
    """They stand at the foot of the panel, where nothing moves them."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.hint = Button("Hint", controller.hint, tip="Show the best move, and every value")
        self.take_back = Button("Take back", controller.take_back)
        self.restart = Button("Start again", lambda: controller.rewind_to(0))
        review = Button("Open in Watch", controller.open_in_watch, tip="With every value shown")
        self.next = Button("Next puzzle", controller.next_puzzle, "primary")
        rows = (row(self.hint, self.take_back, spacing=6), row(self.restart, review, spacing=6))
        for button in (self.hint, self.take_back, self.restart, review):
            button.setProperty("role", "tight")
        self.setLayout(column(self.next, *rows, spacing=6))
        controller.changed.connect(self._refresh)

    def _refresh(self) -> None:
        controller, contest = self._controller, self._controller.contest
        if contest:
            self.next.setVisible(not contest.belongs_to_document)
            self.hint.setEnabled(controller.may_hint)
            self.take_back.setEnabled(contest.has_human_move)
            self.restart.setEnabled(contest.has_human_move)
