"""The two kinds of program that can be asked for an answer: a Python function, and a command."""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Protocol

from perfectplay.checking import runner
from perfectplay.checking.child import OUTPUT, Child
from perfectplay.checking.limits import Limits, OverrunError, TooSlowError
from perfectplay.checking.problems import Answer, Problem, Row
from perfectplay.checking.source import CodeError, WhichProblemError, find_function, tidied
from perfectplay.errors import InputError, PerfectPlayError

Pulse = Callable[[], None]  # called often while a program works; raise from it to cancel

KEPT_BYTES = 2000  # of each end of what is printed for one input
STARTING = Limits(seconds=30)
_IS_BINARY = getattr(sys, "frozen", False)
_TRUTHS = {"true": True, "false": False, "yes": True, "no": False}


@dataclass(frozen=True)
class Reply:
    """An answer, or else the `error` that stood in its way."""

    answer: Answer = None
    printed: str = ""
    error: str = ""
    line: int | None = None
    is_too_slow: bool = False


class Program(Protocol):
    """Making one runs nothing. Once it has been asked, it must be closed."""

    problem: Problem

    def load(self, limits: Limits, pulse: Pulse) -> None:
        """Get ready for the first input, as `ask` otherwise would."""

    def ask(self, row: Row, limits: Limits, pulse: Pulse) -> Reply:
        """Raises `InputError` if the program cannot be loaded at all."""

    def forget(self) -> None:
        """Let the next input be the first that the program sees."""

    def test(self, rows: Sequence[Row]) -> str:
        """Text that runs the program on these inputs, with the right answers."""

    def close(self) -> None: ...


class PythonProgram:
    """As on a judge, one process loads the code once and then answers many inputs."""

    def __init__(
        self,
        text: str,
        problem: Problem | None = None,
        function: str | None = None,
        path: Path | None = None,
    ) -> None:
        self.source, self._path = tidied(text), path
        self.function = find_function(self.source, function, problem)
        problem = problem or self.function.named_problem
        if problem is None:
            name = self.function.name
            raise WhichProblemError(f"The name {name} does not say which problem it solves.")
        self.problem = problem
        self._child: Child | None = None
        self._is_loaded = False
        self._printed_on_loading = ""  # which is reported with the next input

    def load(self, limits: Limits, pulse: Pulse) -> None:
        if not self._child:
            words = [runner.RUNNER_FLAG] if _IS_BINARY else ["-P", runner.__file__]
            environment = os.environ | {"PYTHONHASHSEED": "0"}  # sets of letters keep their order
            self._child = Child([sys.executable, *words], environment, stderr=subprocess.STDOUT)
            if (started := self._exchange(None, STARTING, pulse)).error:
                raise PerfectPlayError(f"Python did not start. {started.error}. {started.printed}")
        request = {
            "source": self.source,
            "name": self.function.name,
            "owner": self.function.owner,
            "takes_self": self.function.takes_self,
            "path": self._path and str(self._path.resolve()),
        }
        loaded = self._exchange(request, limits, pulse)
        if loaded.error:
            raise CodeError(f"The code could not be loaded. {loaded.error}.", loaded.line)
        self._is_loaded, self._printed_on_loading = True, loaded.printed

    def ask(self, row: Row, limits: Limits, pulse: Pulse) -> Reply:
        if self._child and self._child.memory_mb > limits.memory_mb / 4:
            self.close()  # the caches of earlier inputs must not count against this one
        if not self._is_loaded:
            self.load(limits, pulse)
        printed, self._printed_on_loading = self._printed_on_loading, ""
        reply = self._exchange({"arguments": self._arguments(row)}, limits, pulse)
        return replace(reply, printed=printed + reply.printed) if printed else reply

    def forget(self) -> None:
        self._is_loaded = False

    def test(self, rows: Sequence[Row]) -> str:
        function = self.function
        owner = function.owner or "Solution"
        callee = f"{owner}().{function.name}" if function.takes_self else function.full_name
        return "\n".join(
            f"assert {callee}({json.dumps(self._arguments(row))[1:-1]})"
            f" == {self.problem.right_answer(row)}"
            for row in rows
        )

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._is_loaded = None, False

    def _arguments(self, row: Row) -> list[object]:
        arguments: list[object] = [self.problem.as_list(row)]
        if self.function.length_at is not None:
            arguments.insert(self.function.length_at, len(row))
        return arguments

    def _exchange(self, request: object, limits: Limits, pulse: Pulse) -> Reply:
        assert self._child
        if request:
            self._child.send(json.dumps(request).encode() + b"\n")
        printed, recent = _Excerpt(), b""
        try:
            for _, block in self._child.output(limits, pulse):
                before, mark, after = (recent + block).partition(runner.REPLY_MARK)
                if b"\n" in after:
                    printed.add(before)
                    return Reply(printed=str(printed), **json.loads(after.partition(b"\n")[0]))
                # The mark may be split between two blocks.
                cut = len(before) if mark else max(0, len(before) - len(runner.REPLY_MARK))
                printed.add(before[:cut])
                recent = before[cut:] + mark + after
            reply = Reply(error=self._child.ending or "It ended without an answer")
        except OverrunError as error:
            reply = _stopped(error)
        self.close()
        printed.add(recent)
        return replace(reply, printed=str(printed))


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
        # A file, since a pipe would hold us up if the program never read it.
        with TemporaryFile() as given:
            given.write(self.problem.as_standard_input(row).encode())
            given.seek(0)
            try:
                child = Child(self.command, _users_environment(), given)
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                raise InputError(f"{self.command[0]} cannot be run: {reason}.") from error
        printed, ending = _Excerpt(), b""
        with closing(child):
            try:
                for stream, block in child.output(limits, pulse):
                    printed.add(block)
                    if stream == OUTPUT:
                        ending = (ending + block)[-KEPT_BYTES:]
            except OverrunError as error:
                return replace(_stopped(error), printed=str(printed))
        words = ending.decode(errors="replace").split()
        if child.ending or not words:
            return Reply(printed=str(printed), error=child.ending or "It printed no answer")
        return Reply(_answer_in(words[-1]), str(printed))

    def forget(self) -> None:
        """Every input is the first that a command sees."""

    def test(self, rows: Sequence[Row]) -> str:
        def line(row: Row) -> str:
            given = self.problem.as_standard_input(row).replace("\n", r"\n")
            right = json.dumps(self.problem.right_answer(row))
            return f"printf '{given}' | {shlex.join(self.command)}  # should print {right}"

        return "\n".join(map(line, rows))

    def close(self) -> None:
        """No process outlives its input."""


class _Excerpt:
    """The start and the end of what is printed, however much that is."""

    def __init__(self) -> None:
        self._kept, self._size = b"", 0

    def add(self, block: bytes) -> None:
        self._size += len(block)
        self._kept += block
        if len(self._kept) > 2 * KEPT_BYTES:
            self._kept = self._kept[:KEPT_BYTES] + self._kept[-KEPT_BYTES:]

    def __str__(self) -> str:
        kept, missing = self._kept, self._size - len(self._kept)
        gap = f"\n… {missing:,} more bytes …\n".encode() if missing else b""
        text = (kept[:KEPT_BYTES] + gap + kept[KEPT_BYTES:]).decode(errors="replace")
        return re.sub(r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def _stopped(error: OverrunError) -> Reply:
    return Reply(error=str(error), is_too_slow=isinstance(error, TooSlowError))


def _answer_in(word: str) -> Answer:
    if re.fullmatch(r"[-+]?[0-9]{1,30}(\.[0-9]*)?", word):
        return float(word) if "." in word else int(word)
    return _TRUTHS.get(word.lower(), word[: runner.LONGEST_TEXT])


def _users_environment() -> dict[str, str]:
    """A binary puts its own libraries first, and they would break other programs."""
    environment = dict(os.environ)
    if _IS_BINARY:
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # in case it is such a binary too
    return environment
