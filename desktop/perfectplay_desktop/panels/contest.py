"""The controls of Play and of Practice."""

from PySide6.QtWidgets import QFrame, QWidget

from perfectplay.game import Player
from perfectplay.games import words_for
from perfectplay.line import Departure, Line
from perfectplay.narration import ending_caption, judgement
from perfectplay.opponent import LEVELS
from perfectplay.wording import number
from perfectplay_desktop.coach import Coach
from perfectplay_desktop.controller import Controller, Mode
from perfectplay_desktop.files.settings import MOST_PUZZLES
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.widgets.basics import Text, box, column, row
from perfectplay_desktop.widgets.buttons import Button, Segments
from perfectplay_desktop.widgets.inputs import Stepper


class PracticeSetup(QWidget):
    def __init__(self, controller: Controller, coach: Coach) -> None:
        super().__init__()
        self._controller, self._coach = controller, coach
        self.level = Segments("Level", {str(index): name for index, name in enumerate(LEVELS)})
        self.number = Stepper("Puzzle number", 1, MOST_PUZZLES)
        self.level.chosen.connect(lambda level: coach.set_puzzle(int(level), coach.settings.puzzle))
        self.number.changed.connect(lambda wanted: coach.set_puzzle(coach.settings.level, wanted))
        about = (
            "You are Alice, and you can win, but the obvious move loses. Play the game out "
            "against the computer. Every optimal move counts as right."
        )
        same = "A level and a number always give the same puzzle, so you can share one."
        analyze = Button(
            "Open in Watch", self._analyze, tip="Study this puzzle with every value shown"
        )
        self.setLayout(
            column(
                *(Text("Practice", "heading"), Text(about), 6),
                *(Text("Level", "heading"), self.level, 6),
                *(Text("Puzzle", "heading"), self.number, Text(same, "muted"), 6),
                analyze,
            )
        )
        coach.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.level.show_choice(str(self._coach.settings.level))
        self.number.show_value(self._coach.settings.puzzle)

    def _analyze(self) -> None:
        if self._controller.study.start.size:
            self._controller.begin(self._controller.study.document())


class ContestCard(QFrame):
    """Whose turn it is, or how the game or the puzzle ended."""

    def __init__(self, controller: Controller, coach: Coach) -> None:
        super().__init__()
        self._controller, self._coach = controller, coach
        self.title, self.detail = Text(role="title"), Text()
        self.title.setObjectName("turn")
        self.retry = Button("Retry from there", self._retry, "primary")
        self.next = Button("Next puzzle", coach.next_puzzle, "primary")
        self.hint = Button("Hint", controller.hint, tip="Show what each move is worth")
        self.take_back = Button("Take back", coach.take_back)
        self.restart = Button("Start again", coach.restart)
        self.side = Segments("You play", {"alice": "Alice", "bob": "Bob", "both": "Both"})
        self.side.buttons["both"].setToolTip("Two people at this screen")
        self.side.chosen.connect(coach.set_side)
        self.strength = Segments("Computer", {"perfect": "Perfect", "easy": "Easy"})
        self.strength.chosen.connect(lambda strength: coach.set_easy(strength == "easy"))
        self._computer = box(column(Text("The computer is", "heading"), self.strength, spacing=4))
        # The panel places this one, below the moves.
        self.setup = box(column(Text("You play", "heading"), self.side, self._computer, spacing=4))
        card = box(column(self.title, self.detail, self.retry, self.next, margin=14), "card")
        self.setLayout(
            column(
                card,
                row(self.hint, self.take_back, spacing=6),
                self.restart,
                spacing=6,
            )
        )
        controller.changed.connect(self._refresh)
        controller.playback.state_changed.connect(self._refresh)
        coach.changed.connect(self._refresh)

    def _refresh(self) -> None:
        controller, coach, line = self._controller, self._coach, self._controller.study.line
        self.setVisible(controller.mode is not Mode.WATCH and line is not None)
        self.setup.setVisible(controller.mode is Mode.PLAY and line is not None)
        if controller.mode is Mode.WATCH or line is None:
            return
        practising, over = controller.mode is Mode.PRACTICE, not controller.contest_is_on
        title, detail = self._ending(line) if over else self._turn()
        self.title.setText(title)
        self.detail.say(detail)
        self.retry.setVisible(over and self._own_mistake() is not None)
        self.next.setVisible(practising and over and not controller.blunder)
        self.hint.setEnabled(not controller.shows_choice_values)
        self.take_back.setEnabled(coach.take_back_point() is not None)
        self.restart.setEnabled(controller.study.reach > 0)
        self._computer.setVisible(len(controller.humans) == 1)
        self.side.show_choice(coach.settings.side)
        self.strength.show_choice("easy" if coach.settings.easy else "perfect")

    def _turn(self) -> tuple[str, str]:
        controller, study = self._controller, self._controller.study
        mover, how = Player.at(study.reach), f"{VIEWS[controller.game].how_to_move}."
        if controller.playback.target < study.reach:
            return "Looking back", "Go to the end to play on, or make another move from here."
        right = "Correct. " if controller.mode is Mode.PRACTICE and study.reach else ""
        if mover not in controller.humans:
            return f"{mover} to move", f"{right}The computer replies."
        if controller.mode is Mode.PRACTICE:
            return "Find the best move", f"{right}{how}"
        return (f"Your move, {mover}", how)

    def _ending(self, line: Line) -> tuple[str, str]:
        controller, ending = self._controller, ending_caption(line)
        if blunder := controller.blunder:
            return "Not that one", f"{judgement(blunder)} The board shows how."
        if controller.mode is Mode.PRACTICE:
            return "Solved", f"Every move was optimal. {ending.title}."
        mistake = self._coach.deciding_mistake()
        loser = ending.player.other if ending.player else None
        if mistake is None:
            fate = (
                f"It was lost for {loser} from the start." if loser else "It was a tie all along."
            )
            return ending.title, fate
        move = words_for(line.start).move_name(mistake.position, mistake.move)
        verb = "lost the game" if loser else "let the win go"
        return ending.title, f"{mistake.player} {verb} at move {number(mistake.ply + 1)}: {move}."

    def _own_mistake(self) -> Departure | None:
        mistake = self._controller.blunder or self._coach.deciding_mistake()
        return mistake if mistake and mistake.player in self._controller.humans else None

    def _retry(self) -> None:
        if mistake := self._own_mistake():
            self._coach.retry_from(mistake.ply)
