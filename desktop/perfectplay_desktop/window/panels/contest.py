"""How a game or a puzzle stands, and its buttons."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from perfectplay.line import Departure
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.contest import Standing
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.widgets.basics import STRETCH, Text, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import LARGEST_TEXT_FOR_LONG_LABELS, look

CARD_HEIGHT = 112


class ContestCard(QFrame):
    """Whose turn it is, or how it ended."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setObjectName("card")
        self._controller = controller
        self.title, self.detail = Text(role="title"), Text()
        self.title.setObjectName("turn")
        self.last_game = Button("Back to the finished game", controller.review_last_game, "link")
        self.setLayout(
            column(self.title, self.detail, self.last_game, STRETCH, spacing=4, margin=14)
        )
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
            standing = contest.turn(controller.names, f"{view_of(controller.game).how_to_move}.")
        self.title.setText(standing.title)
        self.detail.say(standing.detail)
        self.last_game.setVisible(bool(contest.last_finished) and not contest.has_human_move)


class ContestButtons(QWidget):
    """They stand at the foot of the panel, where nothing moves them. After a mistake has decided
    the game, the first two are about that mistake.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.hint = Button("", self._hint)
        self.take_back = Button("", self._take_back)
        self.restart = Button("Start again", lambda: controller.rewind_to(0))
        review = Button(
            "Watch" if look.text_scale > LARGEST_TEXT_FOR_LONG_LABELS else "Open in Watch",
            controller.open_in_watch,
            tip="Open it in Watch, with every value shown",
        )
        self.next = Button("Next puzzle", controller.next_puzzle, "primary")
        rows = (row(self.hint, self.take_back, spacing=6), row(self.restart, review, spacing=6))
        for button in (self.hint, self.take_back, self.restart, review):
            button.setProperty("role", "tight")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(column(self.next, *rows, spacing=6))
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        controller, contest = self._controller, self._controller.contest
        if contest:
            self.next.setVisible(not contest.belongs_to_document)
            mistake = self._mistake()
            self.hint.relabel("Better move" if mistake else "Hint")
            self.hint.setEnabled(controller.may_hint or mistake is not None)
            self.take_back.relabel("Retry there" if self._own_mistake() else "Take back")
            self.take_back.setEnabled(contest.has_human_move)
            self.restart.setEnabled(contest.has_human_move)

    def _mistake(self) -> Departure | None:
        contest, line = self._controller.contest, self._controller.study.line
        is_over = not self._controller.keeps_secrets
        return contest.deciding_mistake(line) if contest and line and is_over else None

    def _own_mistake(self) -> Departure | None:
        contest, mistake = self._controller.contest, self._mistake()
        return mistake if contest and mistake and mistake.player in contest.humans else None

    def _hint(self) -> None:
        if mistake := self._mistake():
            self._controller.playback.seek(mistake.ply)
        else:
            self._controller.hint()

    def _take_back(self) -> None:
        if mistake := self._own_mistake():
            self._controller.rewind_to(mistake.ply)
        else:
            self._controller.take_back()
