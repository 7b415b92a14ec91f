"""What a check has found."""

from dataclasses import dataclass
from enum import StrEnum

from perfectplay.checking.problems import Answer, Problem, Row


class Kind(StrEnum):
    """How a program failed."""

    WRONG = "wrong"
    ERROR = "error"
    TIMEOUT = "timeout"


@dataclass(frozen=True)
class Failure:
    """One input that a program did not answer rightly."""

    kind: Kind
    row: Row
    expected: int
    got: Answer = None
    message: str = ""  # for an error or a time-out
    line: int | None = None
    printed: str = ""
    is_repeatable: bool = True  # it also fails as the first input that the program sees
    after: Row | None = None  # if not, an earlier input that makes it fail


@dataclass(frozen=True)
class Tally:
    """How many inputs of one size were tried."""

    size: int
    tried: int
    covered: range  # every row of these values was among them


@dataclass(frozen=True)
class Report:
    """A check so far. Once it `is_finished`, no `failure` means that the program passed."""

    problem: Problem
    tallies: tuple[Tally, ...]
    failure: Failure | None = None
    others: tuple[Failure, ...] = ()  # of the same size
    printed: str = ""  # for the first input that made it print
    is_finished: bool = False

    @property
    def tried(self) -> int:
        return sum(tally.tried for tally in self.tallies)

    @property
    def is_surely_shortest(self) -> bool:
        """Whether every input shorter than the failure was tried."""
        whole = {tally.size for tally in self.tallies if tally.covered == self.problem.values}
        size = len(self.failure.row) if self.failure else 0
        return all(shorter in whole for shorter in self.problem.sizes if shorter < size)
