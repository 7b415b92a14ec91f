"""A Python function as a program. It runs in `runner`, in a child process."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from perfectplay.checking import runner
from perfectplay.checking.child import Child
from perfectplay.checking.limits import Limits, OverrunError
from perfectplay.checking.problems import Problem, Row
from perfectplay.checking.program import IS_BINARY, Excerpt, Pulse, Reply
from perfectplay.checking.source import CodeError, WhichProblemError, find_function, tidied
from perfectplay.errors import PerfectPlayError

STARTING = Limits(seconds=30)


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
            words = [runner.RUNNER_FLAG] if IS_BINARY else ["-P", runner.__file__]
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
        printed, recent = Excerpt(), b""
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
            reply = Reply.stopped_by(error)
        self.close()
        printed.add(recent)
        return replace(reply, printed=str(printed))
