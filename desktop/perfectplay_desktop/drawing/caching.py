"""Remember what is costly to work out about a long row."""

from collections import deque
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

KeyT = TypeVar("KeyT")
ResultT = TypeVar("ResultT")
Others = ParamSpec("Others")


def cached_by_identity(
    work: Callable[Concatenate[KeyT, Others], ResultT],
) -> Callable[Concatenate[KeyT, Others], ResultT]:
    """Like `lru_cache` on the first argument, which would hash a million piles on every frame."""
    recent: deque[tuple[KeyT, ResultT]] = deque(maxlen=2)

    def cached(key: KeyT, /, *args: Others.args, **kwargs: Others.kwargs) -> ResultT:
        for known, result in tuple(recent):
            if known is key:
                return result
        result = work(key, *args, **kwargs)
        recent.append((key, result))
        return result

    return cached
