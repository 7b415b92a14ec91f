"""What is known of the selected starts at one moment, and what can be said about it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from perfectplay.babylon.atlas import AtlasRow
from perfectplay.game import Player
from perfectplay.names import Names
from perfectplay.wording import counted, number
from perfectplay_desktop.games.babylon.atlas.charts import Chart, axes_legend, charts_of
from perfectplay_desktop.games.babylon.atlas.selection import (
    BALANCED,
    Counts,
    Selection,
    counts_text,
    is_balanced,
)

LONGEST_NAME = 12  # so that a remark fits over its grids
MOST_EXCEPTIONS = 3
STARTS_FOR_EACH_EXCEPTION = 5  # with fewer, there is no rule to be an exception to


@dataclass(frozen=True)
class Remark:
    """The pattern in a chart, whatever the filters. It is read from the results, never assumed."""

    text: str = ""
    player: Player | None = None  # whom the pattern favors
    exceptions: tuple[Counts, ...] = ()


def winner_of(row: AtlasRow) -> Player:
    return Player.ALICE if row.first_player_wins else Player.BOB


def look_up(known: Mapping[Counts, AtlasRow], counts: Counts, grundy: bool) -> AtlasRow | None:
    """The start's row, with a Grundy value exactly if one is wanted."""
    row = known.get(counts)
    if row is None or (row.grundy is not None) == grundy:
        return row
    return None if grundy else replace(row, grundy=None)


class Survey:
    """It copies what it needs of `known`, so another thread may paint it."""

    def __init__(
        self, selection: Selection, known: Mapping[Counts, AtlasRow], names: Names
    ) -> None:
        self.selection = selection
        first, second = (names.short(player, LONGEST_NAME) for player in Player)
        self.names = names = Names(first, second)
        self.charts = charts_of(selection)
        self.remarks: dict[Chart, Remark] = {}
        # The starts that pass the filters, in reading order. One that is not solved has no row.
        self.shown: dict[Counts, AtlasRow | None] = {}
        remark_on = _on_balanced_starts if selection.colors >= 3 else _on_few_colors
        for chart in self.charts:
            rows = {counts: look_up(known, counts, selection.grundy) for counts in chart.starts}
            self.shown |= {counts: row for counts, row in rows.items() if self._passes(counts, row)}
            winners = {counts: winner_of(row) for counts, row in rows.items() if row}
            is_settled = all(counts in winners for counts in rows if selection.colors >= 3)
            self.remarks[chart] = remark_on(winners, names) if is_settled else Remark()

    @property
    def rows(self) -> list[AtlasRow]:
        """Those that are shown and solved, in the order of the command's CSV."""
        rows = filter(None, self.shown.values())
        return sorted(rows, key=lambda row: (-sum(row.counts), row.counts), reverse=True)

    def tallies(self) -> dict[Player | None, str]:
        """A few words for each kind of cell. The key None stands for those not solved."""
        winners = list(map(self.winner, self.shown))
        tallies: dict[Player | None, str] = {
            player: f"{self.names.does(player, 'wins')} {number(winners.count(player))}"
            for player in Player
            if self.selection.winner in (None, player)
        }
        if unsolved := winners.count(None):
            tallies[None] = f"{number(unsolved)} not solved"
        return tallies

    def legend(self) -> str:
        selection = self.selection
        digits = "the Grundy value" if selection.grundy else "the largest count"
        balanced = f" {BALANCED}" if selection.colors >= 3 else ""
        return f"{axes_legend(selection.colors)} A cell that has room shows {digits}.{balanced}"

    def winner(self, counts: Counts) -> Player | None:
        """Of a start that is shown. None if it is not solved."""
        row = self.shown[counts]
        return winner_of(row) if row else None

    def describe(self, counts: Counts) -> str:
        row = self.shown[counts]
        start = f"{counts_text(counts)} ({counted(sum(counts), 'tile')})"
        if row is None:
            return f"{start}: not solved"
        grundy = "" if row.grundy is None else f", Grundy value {row.grundy}"
        return f"{start}: {self.names.does(winner_of(row), 'wins')}{grundy}"

    def summary(self) -> str:
        """For someone who cannot see the grids."""
        remarks = [
            f"{chart.title}: {remark.text}" if chart.title else remark.text
            for chart, remark in self.remarks.items()
            if remark.text
        ]
        return " ".join(
            [f"{self.selection.title}: {', '.join(self.tallies().values())}.", *remarks]
        )

    def _passes(self, counts: Counts, row: AtlasRow | None) -> bool:
        wanted = self.selection.winner
        return self.selection.admits(counts) and (not row or wanted in (None, winner_of(row)))


def _on_balanced_starts(winners: Mapping[Counts, Player], names: Names) -> Remark:
    balanced = sorted(filter(is_balanced, winners), reverse=True)
    if not balanced:
        return Remark()
    won = {player: [each for each in balanced if winners[each] is player] for player in Player}
    leader = max(Player, key=lambda player: len(won[player]))
    wins, lost = names.does(leader, "wins"), tuple(won[leader.other])
    if len(lost) > min(MOST_EXCEPTIONS, len(balanced) / STARTS_FOR_EACH_EXCEPTION):
        share = f"{number(len(won[leader]))} of {number(len(balanced))}"
        return Remark(f"{wins} {share} balanced starts.", leader)
    but = f" but {' and '.join(map(counts_text, lost))}" if lost else ""
    return Remark(f"{wins} every balanced start{but}.", leader, lost)


def _on_few_colors(winners: Mapping[Counts, Player], names: Names) -> Remark:
    """The known rule, if every result bears it out."""
    pairs: list[Counts] = [counts for counts in winners if len(counts) == 2]
    if pairs:
        rule = "two colors exactly when the total is even and the smaller count is 3 or more"
        is_lost = {counts: sum(counts) % 2 == 0 and counts[1] >= 3 for counts in pairs}
    else:
        rule = "one color exactly when the total is odd"
        is_lost = {counts: counts[0] % 2 == 1 for counts in winners}
    holds = all((winners[counts] is Player.BOB) == lost for counts, lost in is_lost.items())
    if holds and any(is_lost.values()):
        return Remark(f"Here {names.does(Player.BOB, 'wins')} with {rule}.", Player.BOB)
    return Remark()
