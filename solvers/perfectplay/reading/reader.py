"""What callers use. The stages load with the first text, to keep `import perfectplay` quick."""

from dataclasses import dataclass

from perfectplay.expectation import Expected
from perfectplay.game import AnyPosition, Move, Progress, no_progress


@dataclass(frozen=True)
class Report:
    """Skipped text that might have mattered, or an assumption. `span` is its slice of the text."""

    message: str
    span: tuple[int, int] | None


@dataclass(frozen=True)
class Reading:
    """A position, and what its text says about it.

    `notes` tell how the text was read. `reports` name what might make the position wrong.
    `expected` is the answer that the text gives, and `moves` is the line that it plays.
    `ties_win` is true if it calls a tie a win.
    """

    position: AnyPosition
    notes: tuple[str, ...] = ()
    reports: tuple[Report, ...] = ()
    expected: Expected | None = None
    title: str = ""
    moves: tuple[Move, ...] = ()
    ties_win: bool = False


def read(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> Reading:
    """The one position in a text, or an `InputError` that says why not and where.

    `game` says which game bare numbers belong to. `count_line` settles whether the first of
    them is the count of the rest.
    """
    from perfectplay.reading import stages

    return stages.run(text, game, count_line, progress, only_one=True)[0]


def read_all(
    text: str,
    *,
    game: str | None = None,
    count_line: bool | None = None,
    progress: Progress = no_progress,
) -> list[Reading]:
    """Every position in a text, in order. One that cannot be read is an `InputError`."""
    from perfectplay.reading import stages

    return stages.run(text, game, count_line, progress, only_one=False)
