"""The command line. It is a public contract: see docs/command-line.md."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence

from perfectplay import InputError, PerfectPlayError
from perfectplay_desktop.cli.arguments import parse_arguments
from perfectplay_desktop.cli.terminal import BAD_INPUT, FAILURE, INTERRUPTED, complain, explained


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        # Or Python spends a tenth of a short run looking for garbage on its way out.
        atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # on Windows, a pipe has only a few letters
    try:
        arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
        status: int = arguments.run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except PerfectPlayError as error:
        complain(explained(error))
        return BAD_INPUT if isinstance(error, InputError) else FAILURE
    except OSError as error:
        if _is_broken_pipe(error):
            # The reader has gone, as `head` does. Python's own last flush must not fail as well.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            complain(f"{error.strerror or error}.")
        return FAILURE
    except Exception as error:  # the contract rules out a traceback
        complain(f"Unexpected {type(error).__name__}: {error}. Please report this.")
        return FAILURE
    return status


def _is_broken_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
