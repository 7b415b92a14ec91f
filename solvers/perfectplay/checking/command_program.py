"""A command as a program, for any language."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from tempfile import TemporaryFile

from perfectplay.checking import runner
from perfectplay.checking.child import OUTPUT, Child
from perfectplay.checking.limits import Limits, OverrunError
from perfectplay.checking.problems import Answer, Problem, Row
from perfectplay.checking.program import IS_BINARY, KEPT_BYTES, Excerpt, Pulse, Reply
from perfectplay.checking.source import WhichProblemError
from perfectplay.checking.system import piped
from perfectplay.errors import InputError

_TRUTHS = {"true": True, "false": False, "yes": True, "no": False}


class CommandProgram:
    """Started once for each input. The last word that it prints is its answer."""

    def __init__(self, command: Sequence[str], problem: Problem | None) -> None:
        if not command:
            raise InputError("There is no command to run.")
        if problem is None:
            raise WhichProblemError("A command does not say which problem it solves.")
        self.command, self.problem = command, problem

    def load(self, limits: Limits, pulse: Pulse) -> None:
        """A command is started anew for each input."""

    def ask(self, row: Row, limits: Limits, pulse: Pulse) -> Reply:
        name, *arguments = self.command
        # A file, since a pipe would hold us up if the program never read it.
        with TemporaryFile() as given:
            given.write(self.problem.as_standard_input(row).encode())
            given.seek(0)
            try:
                # Left to itself, Windows finds no .cmd file, and looks beside our Python first.
                child = Child([shutil.which(name) or name, *arguments], _users_environment(), given)
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                raise InputError(f"{name} cannot be run: {reason}.") from error
        printed, ending = Excerpt(), b""
        with closing(child):
            try:
                for stream, block in child.output(limits, pulse):
                    printed.add(block)
                    if stream == OUTPUT:
                        ending = (ending + block)[-KEPT_BYTES:]
            except OverrunError as error:
                return replace(Reply.stopped_by(error), printed=str(printed))
        words = ending.decode(errors="replace").split()
        if child.ending or not words:
            return Reply(printed=str(printed), error=child.ending or "It printed no answer")
        return Reply(_answer_in(words[-1]), str(printed))

    def forget(self) -> None:
        """Every input is the first that a command sees."""

    def test(self, rows: Sequence[Row]) -> str:
        def line(row: Row) -> str:
            given = self.problem.as_standard_input(row)
            right = json.dumps(self.problem.right_answer(row))
            return f"{piped(given, self.command)}  # should print {right}"

        return "\n".join(map(line, rows))

    def close(self) -> None:
        """No process outlives its input."""


def _answer_in(word: str) -> Answer:
    if re.fullmatch(r"[-+]?[0-9]{1,30}(\.[0-9]*)?", word):
        return float(word) if "." in word else int(word)
    return _TRUTHS.get(word.lower(), word[: runner.LONGEST_TEXT])


def _users_environment() -> dict[str, str]:
    """A binary puts its own libraries first, and they would break other programs."""
    environment = dict(os.environ)
    if IS_BINARY:
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # in case it is such a binary too
    return environment
