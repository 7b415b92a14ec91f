"""A child process and all that it starts: watched for time, memory and output, and then ended."""

import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import psutil

from perfectplay.checking.limits import Limits, OverrunError, TooSlowError
from perfectplay.checking.system import ProcessGroup, crash_named_by

OUTPUT, ERRORS = 1, 2
LOOK_INTERVAL = 0.04
# A program that waits uses no processor time, so the clock must stop it in the end.
GRACE_SECONDS = 2.0
PATIENCE = 10  # times the limit
_BLOCK = 2**16


class Child:
    """Runs a list of arguments, with no shell. Raises `OSError` if it cannot be started."""

    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str],
        stdin: IO[bytes] | int = subprocess.PIPE,
        stderr: int = subprocess.PIPE,
    ) -> None:
        self._group = ProcessGroup(
            command, bufsize=0, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, env=environment
        )
        self._process = process = self._group.leader
        self.memory_mb = 0.0  # when last looked at
        self._used: dict[psutil.Process, float] = {}  # by every process seen, in seconds
        self._blocks: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
        self._open_streams = 0
        self._is_closed = False
        for number, stream in ((OUTPUT, process.stdout), (ERRORS, process.stderr)):
            if stream:
                self._open_streams += 1
                Thread(target=self._forward, args=(number, stream), daemon=True).start()

    @property
    def ending(self) -> str:
        """How it ended, or nothing if it ended well."""
        status = self._process.returncode
        if not status:
            return ""
        crash = crash_named_by(status)
        return f"It crashed: {crash}" if crash else f"It ended with status {status}"

    def send(self, data: bytes) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has ended, as `output` will find
            while data:
                data = data[self._process.stdin.write(data) :]

    def output(self, limits: Limits, pulse: Callable[[], None]) -> Iterator[tuple[int, bytes]]:
        """Blocks of each stream until it ends. Raises `OverrunError`; `pulse` may raise too."""
        clock, size = _Clock(limits.seconds), 0
        while self._open_streams or not self._ends_soon():
            with suppress(Empty):
                number, block = self._blocks.get(bool(self._open_streams), LOOK_INTERVAL)
                self._open_streams -= not block
                size += len(block)
                if size > limits.output_mb * 2**20:
                    raise OverrunError(f"It printed more than {limits.output_mb} MB")
                yield number, block
            if clock.is_due():
                pulse()
                self._look()
                overrun = clock.overrun(sum(self._used.values()))
                if self._process.poll() is not None:
                    self._kill()  # what it left behind may be holding its output open
                    if overrun:
                        return
                elif self.memory_mb > limits.memory_mb:
                    raise OverrunError(f"It used more than {limits.memory_mb:,} MB of memory")
                elif overrun:
                    raise TooSlowError(overrun)

    def close(self) -> None:
        self._is_closed = True
        self._look()
        self._kill()
        self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()

    def _forward(self, number: int, stream: IO[bytes]) -> None:
        with stream:
            while not self._is_closed and (block := stream.read(_BLOCK)):
                self._blocks.put((number, block))
        self._blocks.put((number, b""))

    def _ends_soon(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(LOOK_INTERVAL)
        return self._process.returncode is not None

    def _look(self) -> None:
        if self._process.returncode is not None:  # its number may be another's by now
            return
        family = set(self._used)
        with suppress(psutil.Error):
            root = psutil.Process(self._process.pid)
            family |= {root, *root.children(recursive=True)}
        self.memory_mb = 0
        for member in filter(psutil.Process.is_running, family):
            with suppress(psutil.Error):
                self._used[member] = sum(member.cpu_times()[:2])
                self.memory_mb += member.memory_info().rss / 2**20

    def _kill(self) -> None:
        self._group.kill()
        self._process.kill()
        for member in self._used:  # those that left the group
            with suppress(psutil.Error):
                member.kill()


class _Clock:
    """Times one input. It counts from the first look, so that a quick answer costs no look."""

    def __init__(self, limit: float) -> None:
        self._limit = limit
        self._started = self._looked = self._worked = time.monotonic()
        self._first_used: float | None = None
        self._last_used = 0.0

    def is_due(self) -> bool:
        return time.monotonic() - self._looked >= LOOK_INTERVAL

    def overrun(self, used: float) -> str:
        """Why the time is up, if it is, given all the processor time used so far."""
        now = self._looked = time.monotonic()
        if self._first_used is None:
            self._first_used = used
        if used > self._last_used:
            self._last_used, self._worked = used, now
        passed = now - self._started
        # Threads that work side by side are charged once.
        if min(used - self._first_used, passed) > self._limit:
            return f"It took more than {self._limit:g} s"
        is_stuck = now - self._worked > self._limit + GRACE_SECONDS
        if is_stuck or passed > PATIENCE * self._limit + GRACE_SECONDS:
            return f"It was still waiting for something after {passed:.0f} s"
        return ""
