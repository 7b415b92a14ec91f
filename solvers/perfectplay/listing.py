"""A short solution for people to read, and a moment in a run of it."""

from typing import NamedTuple


class Listing(NamedTuple):
    """Python source that runs as it stands. The tests hold each one to the solvers."""

    source: str
    cost: str  # in time and space

    @property
    def lines(self) -> list[str]:
        return self.source.splitlines()

    def at(self, beginning: str, /, **variables: object) -> "Moment":
        """The moment just after the first line that begins so, less its indent."""
        lines = (line.strip() for line in self.lines)
        number = next(n for n, line in enumerate(lines, 1) if line.startswith(beginning))
        return Moment(self, number, variables)


class Moment(NamedTuple):
    """The line that a run has reached, counted from 1, and the values that matter there."""

    listing: Listing
    line: int
    variables: dict[str, object]
