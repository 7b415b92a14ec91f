"""How Linux and macOS start, end and name a user's program. `windows` has the same names."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

assert sys.platform != "win32"


class ProcessGroup:
    """A process and all that it starts. It takes the arguments of `Popen`."""

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        self.leader = subprocess.Popen(command, start_new_session=True, **options)

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.leader.pid, signal.SIGKILL)


def crash_named_by(status: int) -> str | None:
    return signal.strsignal(-status) if status < 0 else None


def piped(text: str, command: Sequence[str]) -> str:
    """A line for the shell that gives `text` to the command."""
    escaped = text.replace("\n", r"\n")
    return f"printf '{escaped}' | {shlex.join(command)}"
