"""A game in Play, or a puzzle in Practice: who moves, how far it has come, and how it stands."""

from enum import StrEnum
from typing import NamedTuple

from perfectplay.game import Player
from perfectplay.games import words_for
from perfectplay.line import Departure, Line, Opening
from perfectplay.names import Names
from perfectplay.narration import better_move, ending_caption, judgement
from perfectplay.wording import number, tie_rule
from perfectplay_desktop.model.entry import Entry
from perfectplay_desktop.model.practice import PracticeRecord, PuzzleId, Result

SIDES = {
    "alice": frozenset({Player.ALICE}),
    "bob": frozenset({Player.BOB}),
    "both": frozenset(Player),
}


class Mode(StrEnum):
    """What the board is being used for."""

    WATCH = "watch"
    PLAY = "play"
    PRACTICE = "practice"


class Standing(NamedTuple):
    """How a contest stands, in words."""

    title: str
    detail: str


class Contest:
    """A game in Play. Its methods take the line that begins with the moves played."""

    mode = Mode.PLAY
    belongs_to_document = True
    keeps_its_moves = True  # in the document
    given = 0  # how many moves were made before the user took over

    def __init__(self, entry: Entry, humans: frozenset[Player], strength: str) -> None:
        self.entry = entry
        self.humans = humans  # who moves by hand
        self.strength = strength  # of the computer
        self.played: Opening = entry.played
        self.last_finished: Opening = ()  # so that starting again does not lose its review
        self.hinted_ply: int | None = None
        self.was_hinted = False
        self._last_was_hinted = False

    @property
    def has_human_move(self) -> bool:
        return self.take_back_point() is not None

    def names(self, own: Names) -> Names:
        """The document's names serve only when two people play."""
        if len(self.humans) > 1:
            return own
        if Player.ALICE in self.humans:
            return Names("You", "Computer", you=Player.ALICE)
        return Names("Computer", "You", you=Player.BOB)

    def is_on(self, line: Line | None) -> bool:
        """Whether it is still under way, so that the rest of the line is secret."""
        return line is None or (len(self.played) < line.length and not self.failure(line))

    def failure(self, line: Line) -> Departure | None:
        """The move that ended it early, if one can."""
        return None

    def advance(self, line: Line, made: int) -> None:
        """The first `made` moves of this line are now the ones played."""
        self.played, self.hinted_ply = tuple(line.moves[:made]), None
        if not self.is_on(line):
            self.was_hinted |= self._last_was_hinted and self.played == self.last_finished
            self.last_finished, self._last_was_hinted = self.played, self.was_hinted
        elif made == 0 and self.keeps_its_moves:  # a new game; a puzzle stays hinted
            self.was_hinted = False

    def hint(self, ply: int) -> None:
        self.hinted_ply = ply
        self.was_hinted = True

    def take_back_point(self) -> int | None:
        """The latest move that a person made."""
        latest = range(self.given, len(self.played))[-2:]
        return max((ply for ply in latest if Player.at(ply) in self.humans), default=None)

    def deciding_mistake(self, line: Line) -> Departure | None:
        """The last move that changed the outcome: the one that lost the game, or the win."""
        turns = (each for each in reversed(line.departures) if each.changes_outcome)
        return self.failure(line) or next((each for each in turns if each.ply >= self.given), None)

    def turn(self, names: Names, how_to_move: str) -> Standing:
        mover = Player.at(len(self.played))
        if mover not in self.humans:
            return Standing("Computer’s move", "The computer is about to reply.")
        rule = tie_rule(self.entry.start, self.entry.ties_win, names)
        return Standing(f"{names.whose(mover)} move", f"{how_to_move} {rule}".strip())

    def ending(self, line: Line, names: Names) -> Standing:
        ending, mistake = ending_caption(line, names), self.deciding_mistake(line)
        if mistake:
            move = words_for(line.start).move_name(mistake.position, mistake.move)
            verb = "lost the game" if ending.player else "let the win go"
            story = f"{names[mistake.player]} {verb} at move {number(mistake.ply + 1)}: {move}."
        elif ending.player:
            story = f"{names.does(ending.player.other, 'was')} lost from the start."
        else:
            story = "It was a tie all along."
        if not ending.player:
            story += f" {_who_wins_a_tie(names, self.entry.ties_win)}"
        return Standing(ending.title, story + (" Hints were used." if self.was_hinted else ""))


def _who_wins_a_tie(names: Names, ties_win: bool) -> str:
    wins = names.does(Player.ALICE, "wins")
    if ties_win:
        return f"{wins}, since a tie counts as a win here. Otherwise nobody would."
    return f"Nobody wins here. {wins} where a tie counts as a win."


class Puzzle(Contest):
    """A puzzle in Practice. The first mistake ends it. Its entry is empty until it is found."""

    mode = Mode.PRACTICE
    belongs_to_document = keeps_its_moves = False

    def __init__(self, entry: Entry, puzzle: PuzzleId, record: PracticeRecord) -> None:
        super().__init__(entry, frozenset({Player.at(len(entry.played))}), "perfect")
        self.id, self.given = puzzle, len(entry.played)
        self._record = record
        self._has_failed = False

    def failure(self, line: Line) -> Departure | None:
        own = (each for each in line.departures if each.ply >= self.given)
        return next((each for each in own if each.is_mistake), None)

    def advance(self, line: Line, made: int) -> None:
        super().advance(line, made)
        self._has_failed |= self.failure(line) is not None
        if not self.is_on(line):
            self._record.note(self.id, self._result())

    def turn(self, names: Names, how_to_move: str) -> Standing:
        praise = "Correct. " if self.has_human_move else ""
        if Player.at(len(self.played)) in self.humans:
            return Standing("Find the best move", praise + how_to_move)
        waiting = super().turn(names, how_to_move)
        return Standing(waiting.title, praise + waiting.detail)

    def ending(self, line: Line, names: Names) -> Standing:
        if failure := self.failure(line):
            return Standing(
                "Not that one", f"{judgement(failure, names)} {better_move(failure, True)}"
            )
        result, later = f"{ending_caption(line, names).title}.", "It stays among your mistakes."
        return {
            Result.SOLVED: Standing("Solved", f"Every move was optimal. {result}"),
            Result.HINTED: Standing("Solved with a hint", f"{result} {later}"),
            Result.FAILED: Standing("Solved on a retry", f"{result} {later}"),
        }[self._result()]

    def _result(self) -> Result:
        if self._has_failed:
            return Result.FAILED
        return Result.HINTED if self.was_hinted else Result.SOLVED
