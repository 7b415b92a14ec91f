"""Standard error: messages, progress, and the exit statuses that go with them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from perfectplay import AmbiguousInputError, PerfectPlayError
from perfectplay.errors import MemoryBudgetError, SeveralPositionsError
from perfectplay.game import Progress, no_progress

ANSWERED, FAILURE, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def complain(message: str) -> None:
    print(f"perfectplay: {message}", file=sys.stderr)


def explained(error: PerfectPlayError) -> str:
    """The message, with the remedy that the command line has for it."""
    if isinstance(error, SeveralPositionsError):
        return f"{error}\nPass --all to take every one of them."
    if isinstance(error, AmbiguousInputError) and error.alternatives:
        labels: dict[str, list[str]] = {}
        for alternative in error.alternatives:
            labels.setdefault(alternative.remedy, []).append(alternative.label)
        ways = ", or as ".join(
            f"“{'” and “'.join(each)}” ({remedy})" for remedy, each in labels.items()
        )
        return f"{error}\nIt can be read as {ways}."
    if isinstance(error, MemoryBudgetError):
        return f"{error} Pass --memory {error.needed_mb} to allow it."
    return str(error)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar that appears if the work lasts, and only on a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield no_progress
        return
    from tqdm import tqdm  # slow to import, and a judge's run never needs it

    with tqdm(delay=0.5, leave=False, unit="", unit_scale=True, desc="Working") as bar:

        def report(done: int, total: int | None) -> None:
            bar.total = total
            bar.update(done - bar.n)

        try:
            yield report
        finally:
            bar.close()
            _wipe_line()  # the terminal's echo of Ctrl-C has pushed the bar along


def print_result(line: str) -> None:
    """Print at once, first wiping any progress bar from the line that it would share."""
    _wipe_line()
    print(line, flush=True)


def _wipe_line() -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
