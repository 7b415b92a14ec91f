"""A report in sentences, for the window and the command line alike."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from perfectplay.checking.problems import MARGIN, PREDICT_WINNER, STONE_GAME, Answer, Problem
from perfectplay.checking.program import Program
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Failure, Kind, Report, Tally
from perfectplay.names import Names
from perfectplay.wording import counted, number

MOST_SIZES_LISTED = 6
_HEADLINES = {Kind.WRONG: "Wrong on", Kind.ERROR: "Error on", Kind.TIMEOUT: "Too slow at"}


@dataclass(frozen=True)
class Trial:
    """One line of what was tried."""

    sizes: str
    inputs: str
    failed: Kind | None = None


@dataclass(frozen=True)
class Advice:
    """A remark on the result, and perhaps another problem to check against."""

    text: str
    problem: Problem | None = None


def said(answer: Answer) -> str:
    if isinstance(answer, bool):
        return json.dumps(answer)
    return number(answer) if isinstance(answer, int) else str(answer)


def as_judged(problem: Problem) -> str:
    """What a command gets for the problem's example, and what it should print."""
    given = problem.as_standard_input(problem.example).strip().replace("\n", "\n" + " " * 8)
    return f"Input:  {given}\nOutput: {json.dumps(problem.right_answer(problem.example))}"


def headline(problem: Problem, failure: Failure | None) -> str:
    if failure is None:
        return "Passed"
    return f"{_HEADLINES[failure.kind]} {problem.pieces(len(failure.row))}"


def claim(report: Report) -> str:
    """How small the failure is known to be."""
    if report.is_surely_shortest:
        return "The smallest input that fails"
    return "The smallest failing input found"


def no_proof(report: Report) -> str:
    largest = report.problem.pieces(report.tallies[-1].size)
    return (
        f"Right on all {counted(report.tried, 'input')} tried, up to {largest}. "
        "That is good evidence, but no proof."
    )


def trouble(failure: Failure) -> str:
    """What went wrong, for an error or a time-out."""
    place = f"Line {failure.line}: " if failure.line else ""
    return f"{place}{failure.message.rstrip('.')}."


def failing_line(program: Program, failure: Failure) -> str:
    if not (failure.line and isinstance(program, PythonProgram)):
        return ""
    return "".join(program.source.split("\n")[failure.line - 1 : failure.line]).strip()


def as_test(program: Program, failure: Failure) -> str:
    return program.test([failure.after, failure.row] if failure.after else [failure.row])


def trials(report: Report) -> list[Trial]:
    """Each size up to the failure. In a long list, sizes that were tried alike share a line."""
    problem, failure = report.problem, report.failure
    passed = _passed(report)

    def manner(tally: Tally) -> object:
        if len(passed) < MOST_SIZES_LISTED:
            return tally.size
        return tally.covered == problem.values, bool(tally.covered)

    lines = [_trial(problem, list(group)) for _, group in groupby(passed, manner)]
    if failure:
        lines.append(Trial(problem.pieces(len(failure.row)), "", failure.kind))
    return lines


def _trial(problem: Problem, tallies: list[Tally]) -> Trial:
    first, last = tallies[0], tallies[-1]
    sizes = ("" if first is last else f"{first.size} to ") + problem.pieces(last.size)
    inputs = counted(sum(each.tried for each in tallies), "input")
    return Trial(sizes, f"all {inputs}" if last.covered == problem.values else inputs)


def scope(program: Program, report: Report) -> str:
    """What was checked, and the longest rows of which every small one was tried."""
    problem = report.problem
    subject = program.function.full_name if isinstance(program, PythonProgram) else "the command"
    text = f"Checked {subject} as “{problem.title}”."
    listed = [each for each in _passed(report) if each.covered and each.covered != problem.values]
    if not listed:
        return text
    size, values = problem.pieces(listed[-1].size), listed[-1].covered
    stones = f"{values[0]} {'or' if len(values) == 2 else 'to'} {values[-1]} stones"
    return f"{text} That included every row of {size} with {stones} each."


def _passed(report: Report) -> list[Tally]:
    failure = report.failure
    return [each for each in report.tallies if not failure or each.size < len(failure.row)]


def advice(program: Program, report: Report, names: Names) -> Iterator[Advice]:
    problem, failure = report.problem, report.failure
    if failure is None:
        if problem is STONE_GAME:
            yield Advice(
                f"“return True” passes too, since {names.first} always wins this problem. "
                f"In {PREDICT_WINNER.title} either player can win, so it tests your method.",
                PREDICT_WINNER,
            )
        return
    if failure.after:
        yield Advice(
            f"It is right on this input alone, but fails after {problem.as_json(failure.after)}. "
            "Something, such as a memo, may be kept from one call to the next."
        )
    elif not failure.is_repeatable:
        yield Advice("It was right when given this input again, so its answers vary.")
    if failure.kind is Kind.TIMEOUT and len(failure.row) > 8:
        yield Advice(
            f"The problem goes up to {problem.pieces(problem.sizes[-1])}. "
            "If the same position is solved many times over, remember each result."
        )
    elif failure.kind is Kind.TIMEOUT:
        yield Advice("On so small an input, look for a loop or a recursion that never ends.")
    if isinstance(program, PythonProgram):
        named = program.function.named_problem
        if failure.kind is Kind.WRONG and failure.got is None:
            yield Advice("It returned None. A “return” may be missing.")
        if named and named is not problem and not _is_offered_instead(named, problem):
            text = f"{program.function.name} looks like a solution to another problem."
            yield Advice(text, named)
        elif named and named is not problem and MARGIN.right_answer(failure.row) == 0:
            yield Advice("Unlike in the Stone Game, a tie counts as true here.")


def _is_offered_instead(named: Problem, problem: Problem) -> bool:
    return named is STONE_GAME and problem is PREDICT_WINNER
