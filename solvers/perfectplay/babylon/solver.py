"""Babylon's verdict, choices and line, from whichever search suits the position."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from perfectplay.babylon import memo, ranked
from perfectplay.babylon.rules import FEW_STACKS, MAX_TILES, Babylon, Merge
from perfectplay.babylon.shape import Shape, counted_successors, fixed_length, shape_of, tiles_of
from perfectplay.babylon.table_cache import TableCache
from perfectplay.errors import LimitError
from perfectplay.game import (
    DEFAULT_MEMORY_MB,
    Choice,
    Outcome,
    Outlook,
    Progress,
    Value,
    no_progress,
    one_by_one,
)

GRUNDY_TILES = 36  # in more than a few stacks
# A table takes a plane for each Grundy value up to the one it finds, which is nearly always small.
GRUNDY_PLANES = 16
USUAL_GRUNDY_PLANES = 3
QUICK_SECONDS = 1.0

INSTALL_KERNEL = (
    "Install a C compiler (build-essential and python3-dev on Debian, the Xcode command line "
    "tools on macOS, the Visual Studio Build Tools on Windows), then install Perfect Play again."
)

Search = memo.Memo | ranked.Table


class _Plan(NamedTuple):
    seconds: float
    table_colors: int | None = None  # None for `memo`


class BabylonSolver:
    """Keeps what it has searched for later calls. Use it from one thread at a time."""

    def __init__(self, method: str | None = None, memory_mb: int = DEFAULT_MEMORY_MB) -> None:
        self._method = method
        self._memo = memo.Memo()
        self._tables = TableCache(memory_mb)

    def estimate(self, position: Babylon) -> float:
        return self._plan(position, grundy=False).seconds

    def estimate_grundy(self, position: Babylon) -> float:
        return self._plan(position, grundy=True).seconds

    def value(self, position: Babylon, progress: Progress = no_progress) -> Value:
        search = self._search_for_one(position, progress)
        return _value(search.wins(shape_of(position.stacks), progress))

    def grundy(self, position: Babylon, progress: Progress = no_progress) -> int:
        search = self.search_for(position, progress, grundy=True)
        return search.grundy(shape_of(position.stacks), progress)

    def choices(self, position: Babylon, progress: Progress = no_progress) -> list[Choice[Merge]]:
        search = self._search_for_one(position, progress)
        search.wins(shape_of(position.stacks), progress)  # one long search, not one for each move
        return [
            Choice(move, -_value(search.wins(position.result_of(move), progress)))
            for move in position.moves()
        ]

    def line(self, position: Babylon, progress: Progress = no_progress) -> list[Merge]:
        search = self._search_for_one(position, progress)
        moves = []
        while position.moves():
            moves.append(_best_move(position, search, progress))
            position = position.play(moves[-1])
        return moves

    def along(
        self, position: Babylon, moves: Sequence[Merge], progress: Progress = no_progress
    ) -> Outlook[Merge]:
        return one_by_one(self, position, moves, progress)

    def search_for(
        self, position: Babylon, progress: Progress = no_progress, *, grundy: bool = False
    ) -> Search:
        """A search that serves this position, and any other of as many tiles in no more colors."""
        colors = self._plan(position, grundy).table_colors
        if colors is None:
            self._memo.make_room(shape_of(position.stacks))
            return self._memo
        return self._tables.table(position.tiles, colors, _planes(grundy), progress)

    def _search_for_one(self, position: Babylon, progress: Progress) -> Search:
        """For one position and its line, which in many colors need little of a table."""
        search, shape = self.search_for(position, progress), shape_of(position.stacks)
        if isinstance(search, ranked.Table) and len(shape) >= ranked.DEPTH_FIRST_COLORS:
            size = search.tiles, search.colors, ranked.DEPTH_FIRST_PLANES
            if self._tables.fits_budget(*size):
                self._tables.table(*size, progress).go_depth_first()
        return search

    def _plan(self, position: Babylon, grundy: bool) -> _Plan:
        shape = shape_of(position.stacks)
        if self._method == "memo" or (self._method is None and not ranked.BUILT):
            _check_memo(position)
            return self._memo_plan(shape, grundy)
        if self._method == "ranked" or position.size > FEW_STACKS:
            return self._ranked_plan(shape, grundy)

        by_memo = self._memo_plan(shape, grundy)
        try:
            by_table = self._ranked_plan(shape, grundy)
        except LimitError:
            return by_memo
        displaces = not self._tables.has_room(position.tiles, _colors_of(shape), _planes(grundy))
        if displaces and by_table.seconds and by_memo.seconds < QUICK_SECONDS:
            return by_memo
        return min(by_table, by_memo, key=lambda plan: plan.seconds)

    def _memo_plan(self, shape: Shape, grundy: bool) -> _Plan:
        if grundy:
            return _Plan(memo.seconds_for(shape) * memo.GRUNDY_SLOWDOWN)
        return _Plan(0.0 if self._memo.knows(shape) else memo.seconds_for(shape))

    def _ranked_plan(self, shape: Shape, grundy: bool) -> _Plan:
        tiles, colors, planes = tiles_of(shape), _colors_of(shape), _planes(grundy)
        _check_ranked(tiles, grundy)
        self._tables.check(tiles, colors, planes)
        kept = [
            table
            for table in self._tables.serving(tiles, colors)
            if not grundy or self._tables.fits_budget(tiles, table.colors, planes)
        ]
        for table in kept:
            if table.knows(shape) and not grundy:
                return _Plan(0.0, table.colors)
        if kept:
            colors = kept[0].colors
        seconds = ranked.seconds_to_fill(shape, colors) * (USUAL_GRUNDY_PLANES if grundy else 1)
        return _Plan(seconds if kept else seconds + ranked.seconds_to_build(tiles), colors)


def _check_memo(position: Babylon) -> None:
    if position.size > FEW_STACKS and position.tiles > memo.MAX_TILES:
        raise LimitError(
            f"{position.tiles} tiles in {position.size} stacks are past the memo method's limit of "
            f"{memo.MAX_TILES} tiles or {FEW_STACKS} stacks"
            + (". Use ranked." if ranked.BUILT else f", and ranked is not built. {INSTALL_KERNEL}")
        )


def _check_ranked(tiles: int, grundy: bool) -> None:
    if not ranked.BUILT:
        raise LimitError(f"The ranked method is not built. {INSTALL_KERNEL}")
    if tiles > MAX_TILES:
        raise LimitError(
            f"{tiles:,} tiles are past the ranked method's limit of {MAX_TILES}. Use memo."
        )
    if grundy and tiles > GRUNDY_TILES:
        raise LimitError(
            f"{tiles} tiles are past the limit of {GRUNDY_TILES} for a Grundy value. Use fewer."
        )


def _colors_of(shape: Shape) -> int:
    return max(len(shape), 1)


def _planes(grundy: bool) -> int:
    return GRUNDY_PLANES if grundy else 1


def _value(wins: bool) -> Value:
    return Value(Outcome.WIN if wins else Outcome.LOSS)


def _best_move(position: Babylon, search: Search, progress: Progress) -> Merge:
    """The first winning move, or else the best try: the one that is hardest to answer."""
    shape = shape_of(position.stacks)
    if fixed_length(shape) is not None:
        return position.moves()[0]  # all are equal
    if search.wins(shape, progress):
        return next(
            move for move in position.moves() if not search.wins(position.result_of(move), progress)
        )

    @cache
    def winning_share(shape: Shape) -> float:
        winning = total = 0
        for after, replies in counted_successors(shape):
            total += replies
            winning += 0 if search.wins(after, progress) else replies
        return winning / total

    return min(position.moves(), key=lambda move: winning_share(position.result_of(move)))
