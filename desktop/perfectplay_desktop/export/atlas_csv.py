"""The atlas as CSV. No field ever needs quoting."""

from collections.abc import Sequence

from perfectplay.babylon.atlas import AtlasRow


def csv_header(with_grundy: bool) -> str:
    return "counts,first_player_wins" + (",grundy" if with_grundy else "")


def csv_row(row: AtlasRow) -> str:
    fields = [" ".join(map(str, row.counts)), "true" if row.first_player_wins else "false"]
    return ",".join(fields if row.grundy is None else [*fields, str(row.grundy)])


def table_csv(rows: Sequence[AtlasRow], with_grundy: bool) -> str:
    """The window's table. Its two more columns come last, so the others stand as the command's."""
    lines = (f"{csv_row(row)},{sum(row.counts)},{len(row.counts)}\n" for row in rows)
    return f"{csv_header(with_grundy)},tiles,colors\n{''.join(lines)}"
