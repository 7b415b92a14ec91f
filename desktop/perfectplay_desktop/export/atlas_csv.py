"""The atlas as CSV. No field ever needs quoting."""

from perfectplay.babylon.atlas import AtlasRow


def csv_header(with_grundy: bool) -> str:
    return "counts,first_player_wins" + (",grundy" if with_grundy else "")


def csv_row(row: AtlasRow) -> str:
    fields = [" ".join(map(str, row.counts)), "true" if row.first_player_wins else "false"]
    return ",".join(fields if row.grundy is None else [*fields, str(row.grundy)])
