"""Lists that a program names, and the other arguments that it gives with them."""

import pytest

from perfectplay import read, read_all
from tests.solvers.reading.contents import contents, marks_in

BOTH = [([5, 3, 4, 5], True), ([1, 5, 2], False)]


def cases_in(text):
    readings = read_all(text)
    assert marks_in(text, readings) == []
    return [(contents(each.position), each.expected) for each in readings]


@pytest.mark.parametrize("names", [("a", "b"), ("p1", "p2"), ("g", "r"), ("easy", "hard")])
@pytest.mark.parametrize("form", ["{} = [{}]", "int {}[] = {{{}}};", "vector<int> {}{{{}}};"])
@pytest.mark.parametrize("lengths", [("", ""), (", 4", ", 3")])
def test_lists_may_all_be_named_before_they_are_tested(names, form, lengths):
    lists = map(form.format, names, ("5, 3, 4, 5", "1, 5, 2"))
    tests = map("assert(stoneGame({}{}) == {});".format, names, lengths, ("true", "false"))
    assert cases_in("\n".join([*lists, *tests])) == BOTH


@pytest.mark.parametrize(
    "form", ["(int[]){{{}}}", "vector<int>{{{}}}", "[]int{{{}}}", "np.array([{}])", "List.of({})"]
)
@pytest.mark.parametrize("ends", [("", "", "!", ""), ("", " == true", "", " == false")])
def test_a_length_is_no_answer_however_its_list_is_written(form, ends):
    tests = "assert({2}stoneGame({0}, 4){3});\nassert({4}stoneGame({1}, 3){5});"
    assert cases_in(tests.format(form.format("5,3,4,5"), form.format("1,5,2"), *ends)) == BOTH


@pytest.mark.parametrize(
    ("text", "plain"),
    [('g = ["y", "g", "g"]', "YGG"), ('b = [[2, "b"], [1, "g"]]', "(2, B) G"), ('p1 = "YW"', "YW")],
)
def test_a_list_of_tiles_may_be_named_by_a_color(text, plain):
    assert read(text).position == read(plain).position


@pytest.mark.parametrize(
    "text",
    [
        'System.out.println(stoneGame(new int[]{5, 3}) + " expected: true");',
        'print(str(best([5, 3])) + " points")',
    ],
)
def test_a_result_may_be_joined_to_words(text):
    assert read(text).position.piles == (5, 3)


def test_a_number_that_is_not_the_length_is_reported_and_is_no_answer():
    readings = read_all(text := "a = [5, 3]\nassert f(a, 1)\nb = [1, 5, 2]\nassert f(b, 1)")
    assert [each.expected for each in readings] == [None, None]
    assert marks_in(text, readings) == ["assert f(a, 1)", "assert f(b, 1)"]
