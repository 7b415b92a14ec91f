"""Which starts the atlas shows."""

from dataclasses import dataclass
from functools import cached_property

from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay.wording import counted

Counts = tuple[int, ...]  # a start: the tiles of each color, largest first

BALANCED = "A balanced start has three colors or more, and none with over half the tiles."


def is_balanced(counts: Counts) -> bool:
    return len(counts) >= 3 and 2 * counts[0] <= sum(counts)


def counts_text(counts: Counts) -> str:
    return ",".join(map(str, counts))


@dataclass(frozen=True)
class Selection:
    """The last `span` sizes up to `tiles`, in at most `colors` colors, and the filters on them."""

    tiles: int
    colors: int
    span: int = 1
    parity: int | None = None  # 0 keeps the even totals, and 1 the odd
    winner: Player | None = None
    balanced_only: bool = False
    every_color: bool = False
    grundy: bool = False

    @cached_property
    def sizes(self) -> range:
        if self.parity is None:
            return range(1, self.tiles + 1)[-self.span :]
        return range(2 - self.parity, self.tiles + 1, 2)[-self.span :]

    def admits(self, counts: Counts) -> bool:
        """Whether a start passes the filters that do not depend on who wins it."""
        return (
            sum(counts) in self.sizes
            and (is_balanced(counts) or not self.balanced_only)
            and (len(counts) == self.colors or not self.every_color)
        )

    @property
    def title(self) -> str:
        sizes = self.sizes or [self.tiles]
        if self.parity is None:
            fewest = f"{sizes[0]} to " if len(sizes) > 1 else ""
        elif len(sizes) > 3:
            fewest = f"{sizes[0]}, {sizes[1]}, …, "
        else:
            fewest = "".join(f"{tiles}, " for tiles in sizes[:-1])
        most = "" if self.every_color or self.colors == 1 else "up to "
        return f"{fewest}{counted(sizes[-1], 'tile')} in {most}{counted(self.colors, 'color')}"

    def filters(self, names: Names) -> str:
        """What the title leaves unsaid, as a sentence, or nothing."""
        kind = "balanced starts" if self.balanced_only else "starts"
        total = {None: "", 0: " with an even total", 1: " with an odd total"}[self.parity]
        won = "" if self.winner is None else f" that {names.does(self.winner, 'wins')}"
        return f"Only {kind}{total}{won} are shown." if self.balanced_only or total or won else ""
