"""A game in Play, or a puzzle in Practice: who moves, how far it has come, and how it stands."""

from dataclasses import dataclass
from enum import StrEnum

from perfectplay.game import Move, Player
from perfectplay.games import words_for
from perfectplay.line import Departure, Line, Opening
from perfectplay.names import Names
from perfectplay.narration import ending_caption, judgement
from perfectplay.wording import number
from perfectplay_desktop.model.entry import Entry

SIDES = {
    "alice": frozenset({Player.ALICE}),
    "bob": frozenset({Player.BOB}),
    "both": frozenset(Player),
}


class Mode(StrEnum):
    """What the window is being used for."""

    WATCH = "watch"
    PLAY = "play"
    PRACTICE = "practice"


@dataclass(frozen=True)
class Standing:
    """How a contest stands, in words."""

    title: str
    detail: str


class Contest:
    """A game in Play. Its methods take the line that begins with the moves played."""

    mode = Mode.PLAY
    belongs_to_document = True

    def __init__(self, entry: Entry, humans: frozenset[Player], strength: str) -> None:
        self.entry = entry
        self.humans = humans  # who moves by hand
        self.strength = strength  # of the computer
        self.played: Opening = entry.played
        self.hinted_ply: int | None = None

    @property
    def has_human_move(self) -> bool:
        return self.take_back_point() is not None

    def is_on(self, line: Line | None) -> bool:
        """Whether it is still under way, so that the rest of the line is secret."""
        return line is None or (len(self.played) < line.length and not self.failure(line))

    def failure(self, line: Line) -> Departure | None:
        """The move that ended it early, if one can."""
        return None

    def is_solved(self, line: Line) -> bool:
        """Whether it is a puzzle that has been played out with no mistake."""
        return False

    def take_back_point(self) -> int | None:
        """The latest move that a person made."""
        latest = range(len(self.played))[-2:]
        return max((ply for ply in latest if Player.at(ply) in self.humans), default=None)

    def own_mistake(self, line: Line) -> Departure | None:
        """The move to retry from, once it is over."""
        mistake = self.failure(line) or _deciding_mistake(line)
        return mistake if mistake and mistake.player in self.humans else None

    def best_move(self, line: Line, ply: int, best_choice: Move) -> Move:
        """The move to hint at. The line's own is preferred, since it is the best try."""
        return best_choice if line.departure_at(ply) else line.moves[ply]

    def turn(self, names: Names, how_to_move: str) -> Standing:
        mover = Player.at(len(self.played))
        if mover in self.humans:
            return Standing(f"Your move, {names[mover]}", how_to_move)
        return Standing(f"{names[mover]} to move", "The computer replies.")

    def ending(self, line: Line, names: Names) -> Standing:
        ending, mistake = ending_caption(line, names), _deciding_mistake(line)
        if mistake is None and ending.player:
            loser = names[ending.player.other]
            return Standing(ending.title, f"It was lost for {loser} from the start.")
        if mistake is None:
            return Standing(ending.title, "It was a tie all along.")
        move = words_for(line.start).move_name(mistake.position, mistake.move)
        verb = "lost the game" if ending.player else "let the win go"
        when = f"at move {number(mistake.ply + 1)}"
        return Standing(ending.title, f"{names[mistake.player]} {verb} {when}: {move}.")


class Puzzle(Contest):
    """A puzzle in Practice. The first mistake ends it."""

    mode = Mode.PRACTICE
    belongs_to_document = False

    def __init__(self, entry: Entry, level: int, number: int) -> None:
        super().__init__(entry, SIDES["alice"], "perfect")
        self.level, self.number = level, number

    def failure(self, line: Line) -> Departure | None:
        return next((each for each in line.departures if each.is_mistake), None)

    def is_solved(self, line: Line) -> bool:
        return not self.is_on(line) and not self.failure(line)

    def turn(self, names: Names, how_to_move: str) -> Standing:
        praise = "Correct. " if self.played else ""
        if Player.at(len(self.played)) in self.humans:
            return Standing("Find the best move", praise + how_to_move)
        waiting = super().turn(names, how_to_move)
        return Standing(waiting.title, praise + waiting.detail)

    def ending(self, line: Line, names: Names) -> Standing:
        if failure := self.failure(line):
            return Standing("Not that one", f"{judgement(failure, names)} The board shows how.")
        return Standing("Solved", f"Every move was optimal. {ending_caption(line, names).title}.")


def _deciding_mistake(line: Line) -> Departure | None:
    """The last move that changed the outcome: the one that lost the game, or the win."""
    return next((each for each in reversed(line.departures) if each.changes_outcome), None)
