"""How Windows starts, ends and names a user's program. `posix` has the same names."""

import ctypes
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import wintypes
from typing import Any

import psutil

assert sys.platform == "win32"

_CREATE_SUSPENDED = 0x4
_NO_ERROR_BOXES = 0x8003
_MAY_JOIN_A_JOB = 0x101
_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000
_CRASHES = {
    0xC0000005: "Access violation",
    0xC000001D: "Illegal instruction",
    0xC0000094: "Division by zero",
    0xC00000FD: "Stack overflow",
    0xC0000135: "A DLL that it needs was not found",
    0xC0000374: "Corrupted heap",
    0xC0000409: "Aborted",
}

_kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel32.CreateJobObjectW.restype = _kernel32.OpenProcess.restype = wintypes.HANDLE


class _JobLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priorities", wintypes.DWORD * 2),
        ("transfers", ctypes.c_uint64 * 6),
        ("memory", ctypes.c_size_t * 4),
    )


class ProcessGroup:
    """A process and all that it starts. It takes the arguments of `Popen`.

    They are in a job, which ends them when its handle closes: even if this process is killed.
    """

    def __init__(self, command: Sequence[str], **options: Any) -> None:
        # It waits until it is in the job, or it might start another that is not.
        flags = subprocess.CREATE_NO_WINDOW | _CREATE_SUSPENDED
        with _settings_to_inherit():
            self.leader = subprocess.Popen(command, creationflags=flags, **options)
        try:
            self._job: wintypes.HANDLE | None = _job_holding(self.leader.pid)
            psutil.Process(self.leader.pid).resume()
        except BaseException:
            self.leader.kill()
            raise

    def kill(self) -> None:
        if self._job:
            _kernel32.CloseHandle(self._job)
        self._job = None


def crash_named_by(status: int) -> str | None:
    return _CRASHES.get(status, f"Code {status:#x}") if status >> 28 == 0xC else None


def piped(text: str, command: Sequence[str]) -> str:
    """A line for PowerShell that gives `text` to the command."""
    return f"{', '.join(map(_quoted, text.splitlines()))} | & {' '.join(map(_quoted, command))}"


def _quoted(word: str) -> str:
    return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


@contextmanager
def _settings_to_inherit() -> Iterator[None]:
    """A crash must not wait for a click, and a binary's own DLLs might break another program."""
    folder = ctypes.create_unicode_buffer(2**15)
    _kernel32.GetDllDirectoryW(len(folder), folder)
    _kernel32.SetDllDirectoryW(None)
    mode = _kernel32.SetErrorMode(_NO_ERROR_BOXES)
    try:
        yield
    finally:
        _kernel32.SetErrorMode(mode)
        _kernel32.SetDllDirectoryW(folder.value or None)


def _job_holding(number: int) -> wintypes.HANDLE:
    job = wintypes.HANDLE(_checked(_kernel32.CreateJobObjectW(None, None)))
    limits = _JobLimits(flags=_KILL_ON_CLOSE)
    size = ctypes.sizeof(limits)
    _checked(_kernel32.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
    process = wintypes.HANDLE(_checked(_kernel32.OpenProcess(_MAY_JOIN_A_JOB, False, number)))
    try:
        _checked(_kernel32.AssignProcessToJobObject(job, process))
    finally:
        _kernel32.CloseHandle(process)
    return job


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
