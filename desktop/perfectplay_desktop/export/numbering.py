"""Work through a list of positions, and say which one a refusal is about."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from perfectplay import InputError
from perfectplay_desktop.model.entry import Entry

MadeT = TypeVar("MadeT")


def each_numbered(entries: Sequence[Entry], make: Callable[[Entry], MadeT]) -> Iterator[MadeT]:
    for number, entry in enumerate(entries, 1):
        try:
            if not entry.start.size:
                raise InputError("It is empty. Fill it in or remove it.")
            yield make(entry)
        except InputError as error:
            error.args = (f"Position {number:,}: {error}",)  # its class may carry the remedy
            raise
