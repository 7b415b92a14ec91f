"""A program gives the same positions, answers and reports in every language."""

import pytest

from perfectplay import read, read_all

LISTS = {
    "python": "{} = [{}]",
    "java": "int[] {} = new int[]{{{}}};",
    "rust": "let {} = vec![{}];",
    "go": "{} := []int{{{}}}",
}


def piles_in(text):
    return [each.position.piles for each in read_all(text)]


@pytest.mark.parametrize("form", LISTS.values(), ids=LISTS)
def test_a_list_under_another_name_is_reported(form):
    first, second = read_all(f"{form.format('piles', '5, 3, 4')}\n{form.format('limits', '1, 9')}")
    assert not first.reports
    assert "limits”, but it may be no position" in second.reports[0].message


@pytest.mark.parametrize("form", LISTS.values(), ids=LISTS)
def test_a_table_is_no_position(form):
    assert piles_in(f"{form.format('piles', '5, 3')}\n{form.format('dp', '0, 0')}") == [(5, 3)]


@pytest.mark.parametrize(
    "main",
    ["def main():\n    dp = [0] * 5001", "fn main() {\n    let mut dp = vec![0i64; 5001];\n}"],
)
def test_an_empty_table_adds_nothing_to_the_sample_above_it(main):
    assert piles_in(f"# Input:\n# 4\n# 4 5 1 3\n# Output:\n# 8\n{main}") == [(4, 5, 1, 3)]


@pytest.mark.parametrize("rest", ["", ", 3", ", 0, 2"])
@pytest.mark.parametrize(
    "test", ["assert solve({row}{rest}) == 11;", "var b = {row};\nassert solve(b{rest}) == 11;"]
)
@pytest.mark.parametrize(
    "row",
    [
        "[8, 15, 3]",
        "new int[]{8, 15, 3}",
        "new ArrayList<>(Arrays.asList(8, 15, 3))",
        "new List<int> { 8, 15, 3 }",
        "std::vector<int>({8, 15, 3})",
        "vec![8, 15, 3]",
    ],
)
def test_a_list_has_its_answer_past_its_length_or_its_ends(row, test, rest):
    reading = read(test.format(row=row, rest=rest))
    assert (reading.position.piles, reading.expected) == ((8, 15, 3), 11)


def test_the_last_index_may_be_given_by_the_length():
    reading = read("a = [8, 15, 3]\nn = len(a)\nassert solve(a, 0, n - 1) == 11")
    assert (reading.expected, reading.reports) == (11, ())


@pytest.mark.parametrize("above", ["moves = []", "memo = {}", "result = [5, 4, 1]"])
@pytest.mark.parametrize("text", ["(2, Y), (1, G)", "[5, 3, 4]", '{"piles": [5, 3, 4]}'])
def test_a_skipped_list_takes_nothing_from_the_line_below(above, text):
    reading = read(f"{above}\n{text}")
    assert (reading.position, reading.reports) == (read(text).position, ())


@pytest.mark.parametrize("form", ["[{},]", "stacks = [\n  {},\n]"])
@pytest.mark.parametrize("item", ["(3, Y)", "a stack of 2 yellow", "2 yellow stacks of 3"])
def test_a_comma_may_follow_the_only_item(item, form):
    assert read(form.format(item)).position == read(item).position


def test_a_count_before_a_last_comma_is_no_height():
    assert read("[3Y,]").position == read("YYY").position


@pytest.mark.parametrize("mark", ["", "_", "'"])
def test_an_answer_may_have_its_digits_grouped(mark):
    reading = read(f"assert best([10**9, 1, 10**9]) == 1{mark}000{mark}000{mark}001")
    assert (reading.expected, reading.reports) == (1_000_000_001, ())


def test_a_variable_may_be_spelled_with_the_letters_of_colors():
    assert piles_in("org = [5, 3, 14]\nprint(stoneGame(org))") == [(5, 3, 14)]


@pytest.mark.parametrize(
    "text",
    [
        "{1: [5, 3, 4], 2: [1, 2]}",
        '{"piles":{"0":[5,3,4],"1":[1,2]}}',
        "0    [5, 3, 4]\n1       [1, 2]\nName: piles, dtype: object",
    ],
)
def test_the_index_of_a_list_is_no_pile(text):
    assert piles_in(text) == [(5, 3, 4), (1, 2)]
