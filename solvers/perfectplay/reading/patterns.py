"""Regular expressions that compile on first use.

Compiling all of the reader's would take longer than starting Python, and a text needs few of them.
"""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags = pattern, flags

    def __getattr__(self, method: str) -> Any:
        bound = getattr(re.compile(self.pattern, self.flags), method)
        setattr(self, method, bound)  # so that later calls cost nothing extra
        return bound


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Lazy(pattern, flags))
