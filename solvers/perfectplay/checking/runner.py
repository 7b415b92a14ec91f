"""The child process that holds a user's Python. It imports only the standard library.

Each line of standard input is a JSON request, to load source or to call its function. Each reply
is a line of standard output that begins with `REPLY_MARK`. What the code prints goes the same way,
so it is always clear which call printed it.
"""

import builtins
import contextlib
import importlib
import io
import json
import linecache
import math
import os
import queue
import signal
import sys
import threading
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

# A standalone binary has no Python to start, so it starts itself with this argument.
RUNNER_FLAG = "--run-checked-code"
REPLY_MARK = b"\0perfectplay-reply\0"
FILE_NAME = "<your code>"
# These need no import, and nor do the names in them. Of two equal names, the later one counts.
PRELUDE = (
    *("typing", "string", "re", "json", "sys", "copy", "random", "statistics", "operator"),
    *("math", "heapq", "bisect", "itertools", "functools", "collections"),
)
STACK_BYTES = 240 * 2**20  # Windows allows less than 256 MB
DEEPEST_RECURSION = 100_000
LONGEST_TEXT = 300

Message = dict[str, Any]


class _NoInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> NoReturn:
        raise EOFError("there is no input to read; the function gets its list as an argument")


def main() -> NoReturn:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoInput()))
    sys.stdout = sys.stderr = printed = os.fdopen(
        os.dup(1), "w", buffering=1, encoding="utf-8", errors="backslashreplace"
    )
    sys.dont_write_bytecode = True

    def reply(message: Message) -> None:
        with contextlib.suppress(ValueError):  # the code may have closed it
            printed.flush()
        replies.write(REPLY_MARK + json.dumps(message).encode() + b"\n")
        replies.flush()

    waiting: queue.SimpleQueue[Message] = queue.SimpleQueue()
    sys.setrecursionlimit(DEEPEST_RECURSION)
    threading.stack_size(STACK_BYTES)  # only a new thread can be given a deep stack everywhere
    threading.Thread(target=_serve, args=(waiting.get, reply), daemon=True).start()
    for line in requests:
        waiting.put(json.loads(line))
    # The app has gone without ending us, so it was killed. An endless loop must not outlive it.
    # On Windows, the job that we are in sees to that.
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _serve(next_request: Callable[[], Message], reply: Callable[[Message], None]) -> None:
    prelude = _prelude()
    reply({})
    while True:
        request = next_request()
        try:
            if "source" in request:
                function = _load(request, prelude)
                reply({})
            else:
                reply({"answer": _plain(function(*request["arguments"]))})
        except BaseException as error:  # even `sys.exit` is only a failure to answer
            reply(_described(error))


def _prelude() -> dict[str, object]:
    modules = {name: importlib.import_module(name) for name in PRELUDE}
    names = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_") and name not in vars(builtins) and module is not sys
    }
    from_sys = {"maxsize": sys.maxsize, "setrecursionlimit": sys.setrecursionlimit}
    return names | modules | from_sys | {"exit": sys.exit, "quit": sys.exit}


def _load(request: Message, prelude: dict[str, object]) -> Callable[..., object]:
    source, name, owner = request["source"], request["name"], request["owner"]
    # Not "__main__", so that the code's own trial run is left out.
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names.update(prelude)
    if path := request["path"]:
        names["__file__"] = path
        sys.path.append(str(Path(path).parent))
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(True), FILE_NAME)
    exec(compile(source, FILE_NAME, "exec"), names)
    if not request["takes_self"]:
        function: Callable[..., object] = getattr(names[owner] if owner else module, name)
        return function
    # Methods that were pasted without their class are given one.
    own = {key: value for key, value in names.items() if callable(value) and key[:2] != "__"}
    kind = names[owner] if owner else type("Solution", (), own)
    return lambda *arguments: getattr(kind(), name)(*arguments)


def _plain(answer: Any) -> object:
    """The answer as JSON can carry it."""
    if hasattr(answer, "tolist"):  # NumPy's numbers
        answer = answer.tolist()
    if answer is None or (isinstance(answer, int | float) and -1e30 < answer < 1e30):
        return answer
    is_huge = isinstance(answer, int) and math.log10(abs(answer)) > LONGEST_TEXT
    return "a huge number" if is_huge else repr(answer)[:LONGEST_TEXT]


def _described(error: BaseException) -> Message:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    if isinstance(error, SystemExit):
        text = "It called exit() instead of returning an answer"
    elif isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        text, lines = f"SyntaxError: {error.msg}", [error.lineno or 0]
    else:
        text = traceback.format_exception_only(error)[-1].strip()
    return {"error": text[:LONGEST_TEXT], "line": lines[-1] if lines else None}


if __name__ == "__main__":
    main()
