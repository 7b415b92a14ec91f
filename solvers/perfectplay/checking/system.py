"""What differs between systems in running a user's program."""

import sys

if sys.platform == "win32":
    from perfectplay.checking.windows import ProcessGroup, crash_named_by, piped
else:
    from perfectplay.checking.posix import ProcessGroup, crash_named_by, piped

__all__ = ["ProcessGroup", "crash_named_by", "piped"]
