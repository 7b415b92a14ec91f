"""Look for the smallest input on which a program fails."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice, takewhile

from perfectplay.checking.inputs import Stage, every_row, sizes_to_try, stages
from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import Row
from perfectplay.checking.program import Program
from perfectplay.checking.report import Failure, Kind, Report, Tally
from perfectplay.checking.shrinking import shortest_start, shrink, weight
from perfectplay.game import Progress, no_progress

LISTING_SHARE = 0.3  # of the time that is left, for a size whose inputs may all be tried
ESSENTIAL_SECONDS = 10.0  # shared evenly by the sizes, and theirs even when no other time is left
LEAST_SHRINKING_SECONDS = 4.0
SMALL_SIZE = 5  # up to which every essential input is tried
LEAST_OF_A_SIZE = 2
MOST_OTHERS = 3
MOST_EARLIER_TRIED = 20


def check(
    program: Program, limits: Limits, seed: int = 0, progress: Progress = no_progress
) -> Generator[Report, None, None]:
    """A report after each size, and last the finished one. However it ends, so does the program."""
    with closing(program):
        yield from _Search(program, limits, progress).reports(seed)


def _for(seconds: float) -> Callable[[], bool]:
    """Says whether some of this time is left."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() < deadline


class _Search:
    def __init__(self, program: Program, limits: Limits, progress: Progress) -> None:
        self._program, self._problem, self._limits = program, program.problem, limits
        self._progress = progress
        self._sizes = sizes_to_try(self._problem)
        self._stages: list[Stage] = []
        self._results: dict[Row, Failure | None] = {}
        self._covered: dict[int, range] = {}
        self._printed = ""

    def reports(self, seed: int) -> Iterator[Report]:
        # Loading is no part of the search, and would make the first size look slow.
        self._program.load(self._limits, self._pulse)
        deadline = time.monotonic() + self._limits.search_seconds
        is_cheap = True
        for stage in stages(self._problem, seed):
            share = 1 / (len(self._sizes) - len(self._stages))
            if is_cheap and stage.listed:
                share = max(share, LISTING_SHARE)
            self._stages.append(stage)
            if failure := self._try_size(stage, share, deadline):
                yield self._report(failure)
                failure = self._smallest(failure)
                yield replace(self._report(failure), others=self._others(failure), is_finished=True)
                return
            is_cheap = self._note_coverage(stage)
            yield self._report()
        yield replace(self._report(), is_finished=True)

    def _try_size(self, stage: Stage, share: float, deadline: float) -> Failure | None:
        started, assured = time.monotonic(), ESSENTIAL_SECONDS / len(self._sizes)
        seconds = max(assured, share * (deadline - started))
        # However slowly a program starts, it must not pass for lack of time.
        at_least = len(stage.essential) if stage.size <= SMALL_SIZE else LEAST_OF_A_SIZE
        if failure := self._first_failure(stage.essential, seconds, at_least):
            return failure
        # The essential inputs of each later size will take about as long as these did.
        now = time.monotonic()
        reserved = min(assured, now - started) * (len(self._sizes) - len(self._stages))
        seconds = share * (deadline - now - reserved)
        return self._first_failure(stage.rest, seconds) if seconds > 0 else None

    def _first_failure(
        self, rows: Iterable[Row], seconds: float, at_least: int = 1
    ) -> Failure | None:
        has_time = _for(seconds)
        for count, row in enumerate(rows, 1):
            if row not in self._results and (failure := self._run(row)):
                return failure
            if count >= at_least and not has_time():
                break
        return None

    def _smallest(self, found: Failure) -> Failure:
        if found.kind is Kind.TIMEOUT:
            # Each failure costs the whole limit, so look only for the size at which they begin.
            passed = self._stages[-2].size if self._stages[1:] else 0
            shortest_start(self._problem, found.row, lambda row: bool(self._run(row)), passed)
            # On so few pieces it is stuck and not slow, and the values are seldom the cause.
            plainest = self._problem.mended((self._problem.values.start,) * len(found.row))
            if len(found.row) <= SMALL_SIZE and plainest not in self._results:
                self._run(plainest)
        elif not self._run_alone(found.row):
            return self._with_its_cause(found)
        elif self._fails(found.row):
            self._shrink(found.row)
            shrunk = self._failures()[0]
            self._fill_gaps()
            if self._failures()[0] is not shrunk:
                self._shrink(self._failures()[0].row)
        return self._failures()[0]

    def _shrink(self, row: Row) -> None:
        seconds = max(LEAST_SHRINKING_SECONDS, self._limits.search_seconds / 2)
        shrink(self._problem, row, self._fails, _for(seconds))

    def _fill_gaps(self) -> None:
        """Go back to the inputs that there was no time for, up to the size that fails."""
        has_time = _for(self._limits.search_seconds / 2)
        for stage in self._stages:
            size = len(self._failures()[0].row)
            if stage.listed and stage.size <= size:
                listed = sorted(every_row(self._problem, stage.listed, stage.size), key=weight)
                rows = chain(stage.rest, listed) if stage.size < size else listed
                failing = filter(self._fails, takewhile(lambda _: has_time(), rows))
                list(islice(failing, MOST_OTHERS + 1))
                self._note_coverage(stage)

    def _with_its_cause(self, failure: Failure) -> Failure:
        """For a failure that does not come alone: an earlier input that brings it on."""
        earlier = [row for row in self._results if row != failure.row]
        for row in earlier[:MOST_EARLIER_TRIED] + earlier[-MOST_EARLIER_TRIED:]:
            self._run_alone(row)
            if again := self._run(failure.row):
                return replace(again, is_repeatable=False, after=row)
        return replace(failure, is_repeatable=False)

    def _fails(self, row: Row) -> bool:
        failure = self._results[row] if row in self._results else self._run_alone(row)
        return failure is not None and failure.kind is not Kind.TIMEOUT

    def _run_alone(self, row: Row) -> Failure | None:
        self._program.forget()
        return self._run(row)

    def _run(self, row: Row) -> Failure | None:
        self._pulse()
        reply = self._program.ask(row, self._limits, self._pulse)
        expected, failure = self._problem.right_answer(row), None
        if reply.error or not self._problem.accepts(reply.answer, expected):
            kind = Kind.TIMEOUT if reply.is_too_slow else Kind.ERROR if reply.error else Kind.WRONG
            failure = Failure(
                kind, row, expected, reply.answer, reply.error, reply.line, reply.printed
            )
        self._printed = self._printed or reply.printed
        self._results[row] = failure
        return failure

    def _pulse(self) -> None:
        self._progress(len(self._stages), len(self._sizes) + 1)

    def _note_coverage(self, stage: Stage) -> bool:
        """Whether every listed row has been tried."""
        rows = every_row(self._problem, stage.listed, stage.size)
        if all(row in self._results for row in rows):
            self._covered[stage.size] = stage.listed
        return stage.size in self._covered

    def _failures(self) -> list[Failure]:
        """The smallest first."""
        return sorted(filter(None, self._results.values()), key=lambda each: weight(each.row))

    def _others(self, failure: Failure) -> tuple[Failure, ...]:
        alike = (each for each in self._failures() if len(each.row) == len(failure.row))
        return tuple(islice((each for each in alike if each.row != failure.row), MOST_OTHERS))

    def _report(self, failure: Failure | None = None) -> Report:
        tallies = tuple(
            Tally(size, tried, self._covered.get(size, range(0)))
            for size, tried in sorted(Counter(map(len, self._results)).items())
        )
        return Report(self._problem, tallies, failure, printed=self._printed)
