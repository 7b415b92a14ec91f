import pytest

from perfectplay import InputError
from perfectplay.babylon import ranked
from perfectplay.babylon.atlas import AtlasRow, atlas, starts
from tests.known import numbers, rows
from tests.marks import sweep


@pytest.mark.parametrize("most", [10, sweep(14)])
def test_the_atlas_is_the_known_table_in_its_order(most):
    known = [
        AtlasRow(tuple(numbers(r["counts"])), r["first_player_wins"] == "true", int(r["grundy"]))
        for r in rows("babylon-starts.csv")
    ]
    found = list(atlas(range(1, most + 1), 8, grundy=True))
    if ranked.BUILT and most == 14:
        assert [*found, *atlas(range(15, 21), grundy=True)] == known
    assert found == [row for row in known if sum(row.counts) <= most]


def test_without_grundy_values():
    assert list(atlas(3, 2)) == [AtlasRow((3,), False, None), AtlasRow((2, 1), True, None)]
    assert starts(3, 8) == [(3,), (2, 1), (1, 1, 1)]


@pytest.mark.parametrize(
    ("tiles", "colors", "grundy"),
    [
        (0, 4, False),
        (range(5, 3), 4, False),
        (range(1, 10**30), 4, False),
        (4, 0, False),
        (4, 9, False),
        (range(1, 49), 8, False),
        (37, 4, True),
    ],
)
def test_a_refusal_comes_before_the_first_row(tiles, colors, grundy):
    with pytest.raises(InputError):
        atlas(tiles, colors, grundy=grundy)
