"""`linear` for every position of one game, without fusing the row anew for each.

Peaks that are strictly above their left neighbor may be fused in any order, with one result. So the
valley can be built from the game's last position outward, a pile at a time, and then unbuilt move
by move. The other peaks are pairs of equal blocks on the way down. Which of those `linear` fuses
depends on where the row begins, so they stay apart until a line is wanted.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, repeat

from perfectplay.game import Progress
from perfectplay.stones.linear import REPORT_EVERY, valley_margin
from perfectplay.stones.rules import End


class Valley:
    """It begins as the whole row, and `advance_to` takes the given moves from it."""

    def __init__(self, piles: Sequence[int], moves: Sequence[End], progress: Progress) -> None:
        self._progress, self._move_count = progress, len(moves)
        left = moves.count(End.LEFT)
        right = len(piles) - (len(moves) - left)
        # The blocks are those from `_first` to `_last`, with room to grow on both sides.
        self._worths, self._sizes = [0] * len(piles), [0] * len(piles)
        self._first, self._last = left, left - 1
        # For each move: both ends after it, the place that its pile took, and what was there.
        self._undoing: list[tuple[int, int, int, int, int]] = []
        for index in range(left, right):
            self._report(index)
            self._put(*self._fused_at_right(piles[index]))
        for move in reversed(moves):
            self._report(right - left)
            ends = self._first, self._last
            if move == End.LEFT:
                left -= 1
                place, worth, size = self._fused_at_left(piles[left])
            else:
                place, worth, size = self._fused_at_right(piles[right])
                right += 1
            self._undoing.append((*ends, place, self._worths[place], self._sizes[place]))
            self._put(place, worth, size)

    def advance_to(self, made: int) -> None:
        while len(self._undoing) > self._move_count - made:
            self._first, self._last, *block = self._undoing.pop()
            self._put(*block)

    def margin(self) -> int:
        return valley_margin(self._worths[self._first : self._last + 1])

    def line(self) -> Iterator[End]:
        """The moves of `linear.line`, found as they are read. Read them before advancing."""
        return chain.from_iterable(self._blocks_taken())

    def _blocks_taken(self) -> Iterator[Iterator[End]]:
        worths, sizes, first, last = self._worths, self._sizes, self._first, self._last
        while first <= last:
            end = first  # each equal pair joins the block after it
            while end + 2 <= self._last and worths[end] == worths[end + 1] >= worths[end + 2]:
                end += 2
            while worths[last] > worths[end] and last > end:
                self._report(first - last)
                yield repeat(End.RIGHT, sizes[last])
                last -= 1
            self._report(first - last)
            yield repeat(End.LEFT, sum(sizes[first : end + 1]))
            first = end + 1

    def _fused_at_left(self, worth: int) -> tuple[int, int, int]:
        """Make way for one more pile. Gives the place, worth and size of its block."""
        worths, sizes, at, size = self._worths, self._sizes, self._first, 1
        while at < self._last and worth < worths[at] >= worths[at + 1]:
            worth += worths[at + 1] - worths[at]
            size += sizes[at + 1] + sizes[at]
            at += 2
        self._first = at - 1
        return self._first, worth, size

    def _fused_at_right(self, worth: int) -> tuple[int, int, int]:
        worths, sizes, at, size = self._worths, self._sizes, self._last, 1
        while at > self._first and worths[at - 1] < worths[at] >= worth:
            worth += worths[at - 1] - worths[at]
            size += sizes[at - 1] + sizes[at]
            at -= 2
        self._last = at + 1
        return self._last, worth, size

    def _put(self, place: int, worth: int, size: int) -> None:
        self._worths[place], self._sizes[place] = worth, size

    def _report(self, count: int) -> None:
        if count % REPORT_EVERY == 0:
            self._progress(0, None)
