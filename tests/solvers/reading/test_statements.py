"""A statement about other things does not refuse a program. It is skipped and reported."""

import pytest

from perfectplay import InputError, LimitError, read, read_all
from tests.solvers.reading.contents import contents, marks_in

PILES = "piles = [5, 3, 4]"


@pytest.mark.parametrize(
    "statement",
    [
        'players = ["Alice", "Bob"]',
        "sign = {1: 1, -1: 0}",
        "sign = {\n    1: 1,\n    -1: 0,\n}",
        "state = (0, n, 1)",
        "queue = [left + 1,\n         right + 1]",
        "return [], []",
        "search(found, nums, [], 0)",
        "weights = [0.5, 0.25]",
        "taken = [0] * n",
        "if side in [left, right]:",
    ],
)
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n{0}\n", "    {0}\r\n    {1}  # so far\r\n"])
def test_a_statement_that_cannot_be_read_is_reported_beside_the_piles(statement, layout):
    text = layout.format(PILES, statement)
    reading = read(text)
    assert contents(reading.position) == [5, 3, 4]
    assert marks_in(text, [reading]) == [statement]


def test_each_of_several_is_reported_and_the_answer_is_kept():
    text = f"{PILES}\nends = [i, j]\nsign = {{1: 1, -1: 0}}\nassert best(piles) == 8"
    (reading,) = read_all(text)
    assert reading.expected == 8
    assert marks_in(text, [reading]) == ["ends = [i, j]", "sign = {1: 1, -1: 0}"]


def test_a_list_of_any_name_outranks_a_statement_with_no_values():
    text = "let a = [5, 3, 4]\nlet ends = [i, j]"
    assert marks_in(text, [read(text)]) == ["let ends = [i, j]"]


@pytest.mark.parametrize(
    "text",
    [
        f"{PILES}\npiles.pop()",
        f"{PILES}\npiles2 = [i, j]",
        f"{PILES}\nassert wins([5, x, 4])",
        f"{PILES}\nassert wins([x, 3, 4])",
        f"{PILES}\ncases = [[1, 2], [3, x]]",
        f"{PILES}\n[1, x, 3]",
        f"n = 4\n{PILES}",
        f"{PILES}\nrow = [8, l5, 3, 7]",
        'COLORS = ["Y", "W", "G"]\nstart = ["Y", "Q"]\nprint(solve(start))',
        "a = [5, 3]\nc = [1, x]",
        "a = [5, 3]\na.pop()",
        'colors = ["Y", "G"]\nheights = [2, x]',
    ],
)
def test_one_that_may_give_or_change_a_position_still_refuses(text):
    with pytest.raises(InputError):
        read_all(text)


def test_the_refusal_names_the_bad_position_and_not_the_other_statement():
    text = "ends = [i, j]\npiles = [5, x, 4]"
    with pytest.raises(InputError) as caught:
        read(text)
    assert text[slice(*caught.value.span)] == "x"


def test_a_statement_may_change_a_list_that_is_less_likely():
    text = f"{PILES}\nprefix = [0]\nprefix.append(5)"
    readings = read_all(text)
    assert contents(readings[0].position) == [5, 3, 4]
    assert marks_in(text, readings) == ["prefix", "prefix.append(5)"]


def test_the_end_of_a_sum_begins_no_row():
    (reading,) = read_all(f"{PILES}\nleft, right, lead, sign = 0, len(piles) - 1, 0, 1")
    assert reading.reports


def test_a_limit_is_never_skipped():
    with pytest.raises(LimitError):
        read(f"{PILES}\nhuge = [1, 10**30]")


def test_a_long_program_has_fewer_tries():
    program = f"{PILES}\nends = [i, j]\nmore = [u, v]\n"
    assert len(read(program + "\n" * 40_000 + "# end").reports) == 2
    with pytest.raises(InputError):
        read(program + "\n" * 60_000 + "# end")


def test_a_word_in_the_name_of_a_solver_makes_no_variable_ours():
    text = "var memo: Table = [:]\nsolveMemo([5, 3, 4])"
    assert contents(read(text).position) == [5, 3, 4]
