"""The user's place and results at each level of Practice."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum

MOST_PUZZLES = 999_999
SEATS = ("first", "second")


class Result(StrEnum):
    """How the latest attempt at a puzzle went."""

    SOLVED = "solved"
    HINTED = "hinted"
    FAILED = "failed"


@dataclass(frozen=True)
class PuzzleId:
    """All that it takes to make the same puzzle again."""

    game: str
    level: int
    seat: str
    number: int = 1
    is_retry: bool = False  # of an earlier mistake, which does not move the user's place

    @property
    def series(self) -> str:
        return f"{self.game} {self.level} {self.seat}"


@dataclass
class PracticeRecord:
    """Each game, level and seat is a series of its own."""

    places: dict[str, int] = field(default_factory=dict)
    results: dict[str, dict[str, str]] = field(default_factory=dict)  # by series, then by number

    def current(self, game: str, level: int, seat: str) -> PuzzleId:
        puzzle = PuzzleId(game, level, seat)
        return replace(puzzle, number=max(1, min(MOST_PUZZLES, self.places.get(puzzle.series, 1))))

    def visit(self, puzzle: PuzzleId) -> None:
        if not puzzle.is_retry:
            self.places[puzzle.series] = puzzle.number

    def note(self, puzzle: PuzzleId, result: Result) -> None:
        self.results.setdefault(puzzle.series, {})[str(puzzle.number)] = result.value

    def counts(self, puzzle: PuzzleId) -> Counter[str]:
        return Counter(self.results.get(puzzle.series, {}).values())

    def mistakes(self, puzzle: PuzzleId) -> list[int]:
        """The numbers in its series that were failed, or solved only with a hint."""
        results = self.results.get(puzzle.series, {}).items()
        return sorted(
            int(key) for key, each in results if each != Result.SOLVED and key.isdecimal()
        )

    def next_after(self, puzzle: PuzzleId) -> PuzzleId:
        """Retries go through the mistakes once, and then return to the user's place."""
        if not puzzle.is_retry:
            return replace(puzzle, number=puzzle.number % MOST_PUZZLES + 1)
        later = [number for number in self.mistakes(puzzle) if number > puzzle.number]
        own = self.current(puzzle.game, puzzle.level, puzzle.seat)
        return replace(puzzle, number=later[0]) if later else own
