"""JSON with a list for each column, as a data frame writes it."""

import json

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marked
from tests.solvers.reading.test_damaged_cells import positions_in

CASES = {
    "name": ["easy", "a", "hard"],
    "piles": [[5, 3], [1, 5, 2], [7]],
    "expected": [True, False, True],
}
STACKS = {"color": ["Y", "W"], "height": [2, 1], "count": [1, 2]}


def keyed(columns):
    return json.dumps({name: dict(enumerate(cells)) for name, cells in columns.items()})


def indented(columns):
    return json.dumps(columns, indent=2)


in_each_form = pytest.mark.parametrize("write", [json.dumps, indented, keyed])


@in_each_form
def test_each_position_has_its_title_and_its_answer(write):
    readings = read_all(write(CASES))
    found = [(each.title, list(each.position.piles), each.expected) for each in readings]
    assert found == list(zip(*CASES.values(), strict=True))
    assert marked(write(CASES)) == []


@in_each_form
def test_three_columns_describe_the_stacks_of_one_position(write):
    assert positions_in(write(STACKS)) == positions_in("Y·2 W·1 W·1")
    assert marked(write(STACKS)) == []


@in_each_form
@pytest.mark.parametrize(
    ("columns", "name", "bad"),
    [
        *((CASES, "piles", bad) for bad in (None, "", "lots", 7)),
        (CASES, "expected", "ture"),
        (STACKS, "color", "pink"),
        *((STACKS, name, bad) for name in ("height", "count") for bad in (None, "?", 1.5)),
    ],
)
def test_a_bad_cell_is_refused_by_its_record(write, columns, name, bad):
    first, _, *rest = columns[name]
    with pytest.raises(InputError, match=r"^Record 2: "):
        read_all(write(columns | {name: [first, bad, *rest]}))


@pytest.mark.parametrize(
    ("columns", "plain"),
    [
        ({"piles": ["5 3", "1 2 9"], "expected": [5, 10]}, "5 3\n1 2 9"),
        ({"tiles": ["YYW", "GGB"], "expected": [True, False]}, "YYW\nGGB"),
    ],
)
def test_a_position_may_be_a_string(columns, plain):
    assert positions_in(json.dumps(columns)) == positions_in(plain)


@pytest.mark.parametrize(
    ("columns", "plain"),
    [
        ({"stacks": [[2, "Y"], [1, "G"]], "owner": ["Ann", "Cid"]}, "Y·2 G·1"),
        ({"piles": [5, 3], "expected": [5, 3]}, "5 3"),
        ({"Y": [2, 3], "W": [1, 1]}, "Y·2 Y·3 W·1 W·1"),
    ],
)
def test_the_lists_of_one_position_may_be_as_long_by_chance(columns, plain):
    assert read(json.dumps(columns)).position == read(plain).position


def test_a_data_frame_may_have_a_column_for_each_pile():
    assert positions_in(keyed({"pile1": [5, 1], "pile2": [3, 9]})) == positions_in("5 3\n1 9")


def test_answers_in_another_order_are_not_given_to_the_wrong_positions():
    text = '{"piles": {"0": [5, 3], "1": [1, 9, 1]}, "expected": {"1": false, "0": true}}'
    assert [each.expected for each in read_all(text)] == [None, None]
    assert marked(text) != []
