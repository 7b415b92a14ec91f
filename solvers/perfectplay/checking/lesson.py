"""An input as a game: the move that a program missed, or the answer to each move."""

from dataclasses import dataclass

from perfectplay.checking.problems import Problem, Row
from perfectplay.checking.report import Failure, Kind
from perfectplay.checking.words import said
from perfectplay.game import Choice, Move, Outcome, Player
from perfectplay.games import words_for
from perfectplay.line import Line, follow, optimal_line
from perfectplay.names import Names
from perfectplay.narration import Caption
from perfectplay.solution import new_solver
from perfectplay.wording import number, result


@dataclass(frozen=True)
class FirstMove:
    """One way to begin, the perfect play that follows, and the answer that it leads to."""

    choice: Choice[Move]
    line: Line
    answer: int

    def described(self, names: Names) -> str:
        line, words = self.line, words_for(self.line.start)
        played = zip(line.positions, line.moves[:2], strict=False)
        moves = [words.caption(position, move, names) for position, move in played]
        return f"{'; '.join(moves)}. {names.first} {result(self.choice.value)}."


@dataclass(frozen=True)
class Lesson:
    """A solved input. The first of `first_moves` is the one that `optimal` begins with."""

    problem: Problem
    optimal: Line
    first_moves: tuple[FirstMove, ...]

    @staticmethod
    def of(problem: Problem, row: Row) -> "Lesson":
        solver, start = new_solver(problem.game), problem.position(row)
        optimal = optimal_line(solver, start)
        moves = [
            FirstMove(
                choice,
                follow(solver, (choice.move,), [optimal]),
                problem.answer_from(choice.value, sum(row)),
            )
            for choice in solver.choices(start)
        ]
        moves.sort(key=lambda each: (bool(each.line.departures), -each.choice.value.worth))
        return Lesson(problem, optimal, tuple(moves))

    def shown_moves(self, failure: Failure) -> tuple[FirstMove, ...]:
        """Every move if the program claims too much, and otherwise the best."""
        return self.first_moves if _claims_too_much(failure) else self.first_moves[:1]

    def caption(self, failure: Failure, names: Names) -> Caption:
        first, got = names.first, said(failure.got)
        if not self.first_moves:
            title, player = f"{first} has no move, and loses", Player.BOB
        elif self.problem.is_yes_or_no and not failure.expected:
            title, player = f"Every move loses for {first}", Player.BOB
        else:
            title, player = self._best_move(failure, names), Player.ALICE
        if failure.kind is not Kind.WRONG:
            detail = f"The answer is {said(failure.expected)}. {title}."
            return Caption("Your code gave no answer here", detail)
        if not self.first_moves or not isinstance(failure.got, int | float):
            detail = f"The answer is {said(failure.expected)}, and your code says {got}."
        elif _claims_too_much(failure):
            detail = f"Your code says {got}, but {names.second} has an answer to each move."
        elif not self.problem.is_yes_or_no:
            detail = f"Your code says {got}, which is less than this move secures."
        elif self.optimal.value.outcome is Outcome.TIE:
            detail = f"A tie counts as true in this problem, and your code says {got}."
        else:
            count = sum(each.choice.value.outcome is Outcome.WIN for each in self.first_moves)
            which = "the only winning move" if count == 1 else f"one of {count} winning moves"
            detail = f"It is {which}, and your code says {got}."
        return Caption(title, detail, player)

    def _best_move(self, failure: Failure, names: Names) -> str:
        line = self.optimal
        move = words_for(line.start).caption(line.start, line.moves[0], names)
        if self.problem.is_yes_or_no:
            return f"{move}, and {'wins' if line.value.outcome is Outcome.WIN else 'ties'}"
        best = f"a {self.problem.name} of {number(failure.expected)}"
        if _claims_too_much(failure):
            return f"The best for {names.first} is {best}"
        return f"{move}, for {best}"


def _claims_too_much(failure: Failure) -> bool:
    got, expected = failure.got, failure.expected
    return isinstance(got, int | float) and got > expected and expected is not True
