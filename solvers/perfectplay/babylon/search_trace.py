"""Babylon as one would solve it in an interview, and a record of every call that this makes."""

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from perfectplay.babylon.rules import Babylon, Merge
from perfectplay.errors import LimitError
from perfectplay.game import Progress, no_progress
from perfectplay.listing import Listing

MAX_STACKS = 12
MAX_CALLS = 50_000

SEARCH = Listing(
    """\
from itertools import permutations

def first_player_wins(tiles):  # like "YYWG"
    return wins([(1, c) for c in tiles], {})

def wins(stacks, memo):  # each (height, color)
    key = tuple(sorted(stacks))
    if key in memo:
        return memo[key]
    pairs = sorted(set(permutations(key, 2)))
    for a, b in pairs:  # put a on b
        if a[0] == b[0] or a[1] == b[1]:
            rest = [*key, (a[0] + b[0], a[1])]
            rest.remove(a)
            rest.remove(b)
            if not wins(rest, memo):
                memo[key] = True
                return True
    memo[key] = False
    return False
""",
    "Time O(k·n³) and space O(k·n), for k keys of up to n stacks.",
)

Pair = tuple[int, str]  # a height and a top color
Key = tuple[Pair, ...]


@dataclass(eq=False, slots=True)
class Call:
    """One call of `wins`."""

    key: Key
    number: int  # from 1, in the order in which they are made
    parent: "Call | None"
    move: tuple[Pair, Pair] | None  # the stack that the parent moved, and the one under it
    original: "Call | None"  # for a hit in the memo: the call that put the answer there
    children: list["Call"] = field(default_factory=list)
    wins: bool = False
    calls_without_memo: int = 1  # this one included
    last_event: int = 0

    @property
    def chain(self) -> list["Call"]:
        """The calls that are under way, from the first one down to this."""
        return [*self.parent.chain, self] if self.parent else [self]


class Action(Enum):
    """What the search does next."""

    MAKE_KEY = auto()
    HIT = auto()
    TRY = auto()  # the event's call is the one about to be made
    RETURN = auto()


class Event(NamedTuple):
    """One step of the search, with the counts so far."""

    action: Action
    call: Call
    calls: int
    hits: int
    stored: int


class SearchTrace:
    """A run of `SEARCH`. Raises `LimitError` for one that is too long to step through."""

    def __init__(self, position: Babylon, progress: Progress = no_progress) -> None:
        if position.size > MAX_STACKS:
            raise LimitError(
                f"The search is shown for up to {MAX_STACKS} stacks, and there are "
                f"{position.size}. Step forward in the game to see it."
            )
        self.start = position
        self.events: list[Event] = []
        self.calls = self.hits = 0
        self.memo: dict[Key, Call] = {}
        self.root = self._call(tuple(sorted((h, c) for h, c in position.stacks)), progress)

    def position_of(self, call: Call) -> Babylon:
        """The table as the moves to this call leave it, with the colors underneath."""
        position = self.start
        for each in call.chain[1:]:
            position = position.play(merge_for(position, each))
        return position

    def _call(
        self,
        key: Key,
        progress: Progress,
        parent: Call | None = None,
        move: tuple[Pair, Pair] | None = None,
    ) -> Call:
        call = Call(key, self.calls + 1, parent, move, self.memo.get(key))
        if parent:
            parent.children.append(call)
            self._note(Action.TRY, call)
        self.calls += 1
        progress(self.calls, None)
        if self.calls > MAX_CALLS:
            raise LimitError(
                f"This search makes over {MAX_CALLS:,} calls, which are too many to show. "
                "Step forward in the game to see a shorter one."
            )
        self._note(Action.MAKE_KEY, call)
        if call.original:
            self.hits += 1
            call.wins, call.calls_without_memo = (
                call.original.wins,
                call.original.calls_without_memo,
            )
            call.last_event = self._note(Action.HIT, call)
            return call
        for moved, under in sorted(set(permutations(key, 2))):
            if moved[0] == under[0] or moved[1] == under[1]:
                rest = [*key, (moved[0] + under[0], moved[1])]
                rest.remove(moved)
                rest.remove(under)
                child = self._call(tuple(sorted(rest)), progress, call, (moved, under))
                call.calls_without_memo += child.calls_without_memo
                if not child.wins:
                    call.wins = True
                    break
        self.memo[key] = call
        call.last_event = self._note(Action.RETURN, call)
        return call

    def _note(self, action: Action, call: Call) -> int:
        self.events.append(Event(action, call, self.calls, self.hits, len(self.memo)))
        return len(self.events) - 1


def merge_for(position: Babylon, call: Call) -> Merge:
    """The move that leads to a call, on its parent's table."""
    return next(move for move in position.moves() if position.kind_of(move) == call.move)


def two_orders(hit: Call) -> tuple[list[Call], list[Call]]:
    """The calls that first led to a hit's key, and those that led there now, since they parted."""
    assert hit.original
    earlier, now = hit.original.chain, hit.chain
    shared = sum(one is other for one, other in zip(earlier, now, strict=True))
    return earlier[shared:], now[shared:]
