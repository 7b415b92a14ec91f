"""The tables of `ranked` that a solver keeps, within its memory budget."""

from math import ceil

from perfectplay.babylon.ranked import Table, bytes_needed
from perfectplay.errors import MemoryBudgetError
from perfectplay.game import Progress
from perfectplay.wording import counted

MB = 1 << 20
# Room past the budget, so that a small table never displaces one that nearly fills it.
SPARE_BYTES = 8 * MB


class TableCache:
    """Keeps tables for reuse, and drops the cheapest to make room for a new one."""

    def __init__(self, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self._bytes: dict[Table, int] = {}

    def serving(self, tiles: int, colors: int) -> list[Table]:
        """The kept tables that have such positions, the smallest first."""
        tables = (table for table in self._bytes if table.tiles == tiles and table.colors >= colors)
        return sorted(tables, key=lambda table: table.colors)

    def check(self, tiles: int, colors: int, planes: int) -> None:
        needed_mb = ceil(bytes_needed(tiles, colors, planes) / MB)
        if needed_mb > self._memory_mb:
            raise MemoryBudgetError(
                f"{tiles} tiles in {counted(colors, 'color')} need {needed_mb:,} MB of "
                f"memory, and the budget is {self._memory_mb:,} MB.",
                needed_mb,
            )

    def fits_budget(self, tiles: int, colors: int, planes: int) -> bool:
        return bytes_needed(tiles, colors, planes) <= self._memory_mb * MB

    def has_room(self, tiles: int, colors: int, planes: int) -> bool:
        """Whether a new table would leave all the kept ones in place."""
        return bytes_needed(tiles, colors, planes) <= self._free_bytes()

    def table(self, tiles: int, colors: int, planes: int, progress: Progress) -> Table:
        """The table of exactly this size, kept or new, with room set aside for its planes."""
        table = next((kept for kept in self.serving(tiles, colors) if kept.colors == colors), None)
        reserved = 0 if table is None else self._bytes[table]
        needed = max(reserved, bytes_needed(tiles, colors, planes))
        while needed - reserved > self._free_bytes():
            self._drop_cheapest(sparing=table)
        table = table or Table(tiles, colors, progress)
        self._bytes[table] = needed
        return table

    def _free_bytes(self) -> int:
        return self._memory_mb * MB + SPARE_BYTES - sum(self._bytes.values())

    def _drop_cheapest(self, sparing: Table | None) -> None:
        others = (table for table in self._bytes if table is not sparing)
        del self._bytes[min(others, key=lambda table: table.settled)]
