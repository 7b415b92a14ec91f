"""Run the check that the command line asks for, and print what it found."""

import argparse
import json
import signal
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager

from perfectplay import InputError
from perfectplay.checking import words
from perfectplay.checking.command_program import CommandProgram
from perfectplay.checking.lesson import Lesson
from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import PROBLEMS
from perfectplay.checking.program import Program
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Failure, Kind, Report
from perfectplay.checking.search import check
from perfectplay.checking.source import WhichFunctionError, WhichProblemError, read_source
from perfectplay.names import ALICE_AND_BOB
from perfectplay_desktop.cli.terminal import ANSWERED, complain, progress_bar

CHECK_FAILED = 3
_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def check_and_report(arguments: argparse.Namespace) -> int:
    if (arguments.file is None) == (arguments.command is None):
        raise InputError("Give one Python file, or else -- and a command.")
    if arguments.function and not arguments.file:
        raise InputError("--function is for a Python file, not for a command.")
    limits = Limits(arguments.time_limit) if arguments.time_limit else Limits()
    with _remedies(arguments), _interrupted_when_stopped(), progress_bar() as progress:
        program = _program(arguments)
        *_, report = check(program, limits, arguments.seed, progress)
    if arguments.json:
        print(json.dumps(_as_json(report)))
        for remark in _remarks(program, report):
            complain(remark)
    else:
        print(*_as_text(program, report), sep="\n")
    return CHECK_FAILED if report.failure else ANSWERED


def _program(arguments: argparse.Namespace) -> Program:
    problem, path = PROBLEMS.get(arguments.problem), arguments.file
    if arguments.problem is not None and problem is None:
        raise WhichProblemError(f"There is no problem called {arguments.problem!r:.40}.")
    if path:
        return PythonProgram(read_source(path), problem, arguments.function, path)
    return CommandProgram(arguments.command, problem)


@contextmanager
def _remedies(arguments: argparse.Namespace) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        remedy = ""
        if isinstance(error, WhichFunctionError):
            remedy = f"\nPass --function with one of: {', '.join(error.choices)}."
        elif isinstance(error, WhichProblemError):
            remedy = f"\nPass --problem with one of: {', '.join(PROBLEMS)}."
        source = f"{arguments.file}: " if arguments.file else ""
        raise InputError(f"{source}{error}{remedy}") from error


@contextmanager
def _interrupted_when_stopped() -> Iterator[None]:
    """By default these signals would end us at once, and leave the program running."""
    before = {each: signal.signal(each, signal.default_int_handler) for each in _STOP_SIGNALS}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _as_json(report: Report) -> dict[str, object]:
    problem, failure = report.problem, report.failure
    whole = {"problem": problem.name, "passed": failure is None, "tried": report.tried}
    if failure is None:
        return whole
    is_wrong = failure.kind is Kind.WRONG
    outcome = {"got": failure.got} if is_wrong else {"message": words.trouble(failure)}
    found = {"kind": failure.kind, "input": problem.as_list(failure.row)}
    return whole | {"failure": found | {"expected": failure.expected} | outcome}


def _remarks(program: Program, report: Report) -> Iterator[str]:
    for each in words.advice(program, report, ALICE_AND_BOB):
        yield each.text + (f" Try --problem {each.problem.name}." if each.problem else "")


def _as_text(program: Program, report: Report) -> Iterator[str]:
    problem, failure = report.problem, report.failure
    yield f"{words.headline(problem, failure)} ({problem.name})."
    yield from _failure_as_text(program, report, failure) if failure else [words.no_proof(report)]
    for remark in _remarks(program, report):
        yield f"\n{remark}"
    yield "\nTried, smallest first:"
    for trial in words.trials(report):
        yield f"  {trial.sizes}: {trial.failed or f'right on {trial.inputs}'}"
    yield words.scope(program, report)
    if report.others:
        yield "\nOther failures of this size:"
        yield from (f"  {problem.as_json(each.row)}" for each in report.others)
    if printed := (failure or report).printed.rstrip():
        yield f"\nWhat your code printed{'' if failure else ' first'}:"
        yield textwrap.indent(printed, "  ")


def _failure_as_text(program: Program, report: Report, failure: Failure) -> Iterator[str]:
    yield f"{words.claim(report)}: {report.problem.as_json(failure.row)}"
    is_wrong = failure.kind is Kind.WRONG
    yield f"  Your code: {words.said(failure.got) if is_wrong else words.trouble(failure)}"
    if line := words.failing_line(program, failure):
        yield f"               {line}"
    yield f"  Correct:   {words.said(failure.expected)}"
    if is_wrong:
        lesson = Lesson.of(report.problem, failure.row)
        caption = lesson.caption(failure, ALICE_AND_BOB)
        yield f"\n{caption.title}. {caption.detail}"
        yield from (f"  {each.described(ALICE_AND_BOB)}" for each in lesson.shown_moves(failure))
    yield "\nAs a test:"
    yield textwrap.indent(words.as_test(program, failure), "  ")
