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
        'console.log("Result: " + stoneGame([5, 3]));',
        "console.log(`Result: ${stoneGame([5, 3])}`);",
        'print("Result: %d" % stoneGame([5, 3]))',
        "print(stoneGame(List.of(5, 3)) >= 0)",
        "print(stoneGame([5, 3]) * 2)",
        "2 * solve(5, 3)",
        "assert best([5, 3]) + len(p) == 7",
    ],
)
def test_what_is_done_with_a_result_changes_no_list_and_gives_no_answer(text):
    reading = read(text)
    assert (reading.position.piles, reading.expected) == ((5, 3), None)


def test_an_operator_on_a_result_is_reported():
    text = "best([5, 3]) * 2"
    assert marks_in(text, [read(text)]) == ["* 2"]


@pytest.mark.parametrize(
    "text",
    ["best([5, 3], k)", "solve(b, [5, 3])", "check(y, np.array([5, 3]))", "all(r == [5, 3])"],
)
def test_a_small_letter_beside_a_list_in_a_call_is_a_variable_and_is_reported(text):
    reading = read(text)
    assert reading.position.piles == (5, 3)
    assert reading.reports


@pytest.mark.parametrize(
    "text", ["solve(y [3, 1] w [2])", "solve(y: [3, 1], w: [2])", "position(y - [3, 1], w - [2])"]
)
def test_a_small_letter_that_heads_its_heights_stays_a_color(text):
    assert read(text).position == read("(3, Y) (1, Y) (2, W)").position


def test_a_function_may_give_the_list():
    assert read("() => [5, 3, 4]").position.piles == (5, 3, 4)


@pytest.mark.parametrize("name", ["piles", "tiles", "colors"])
@pytest.mark.parametrize("length", ["len(row)", "4"])
def test_a_row_of_tiles_above_its_length_is_no_table(name, length):
    assert read(f'{name} = "YYWG"\nn = {length}').position == read("YYWG").position


@pytest.mark.parametrize("named", ["const a = [5, 3];", "a = np.array([5, 3])", "let a = &[5, 3];"])
@pytest.mark.parametrize(
    "test",
    [
        "expect(best(a)).toBe(5);",
        "assertThat(best(a)).isEqualTo(5);",
        "assert.strictEqual(best(a), 5);",
        "REQUIRE(best(a, n) == 5);",
        "cout << best(a) << endl; // 5",
    ],
)
def test_a_named_list_has_the_answer_of_its_test(named, test):
    assert read(f"{named}\n{test}").expected == 5


def test_a_message_may_come_before_the_answer():
    text = 'var a = Arrays.asList(5, 3);\nassertEquals("test 1", 5, best(a));'
    assert read(text).expected == 5


def test_a_number_that_is_not_the_length_is_reported_and_is_no_answer():
    readings = read_all(text := "a = [5, 3]\nassert f(a, 1)\nb = [1, 5, 2]\nassert f(b, 1)")
    assert [each.expected for each in readings] == [None, None]
    assert marks_in(text, readings) == ["assert f(a, 1)", "assert f(b, 1)"]


@pytest.mark.parametrize("name", ["p1_piles", "r2b", "k_values", "B_ARR", "op_result", "red_list"])
@pytest.mark.parametrize("form", ["{} = [5, 3, 4]", "int[] {} = {{5, 3, 4}};", "f({}=[5, 3, 4])"])
def test_a_name_that_begins_with_a_color_is_only_a_name(name, form):
    assert read(form.format(name)).position.piles == (5, 3, 4)


@pytest.mark.parametrize("text", ["p1_piles: [5, 3, 4]", "w_arr = 5, 3, 4", "k_values\n5\n3\n4"])
def test_such_a_name_may_label_or_head_the_piles(text):
    assert read(text).position.piles == (5, 3, 4)


def test_a_name_of_a_color_and_its_stacks_keeps_the_color():
    text = "red_stacks = [2, 1]\nblue_stacks = [3, 1]"
    assert read(text).position == read("(2, R) (1, R) (3, B) (1, B)").position


@pytest.mark.parametrize(
    "text", ['pp("YYW")', "G(2Y 1W)", "op({'Y': 2, 'W': 1})", "op_result = ['Y', 'Y', 'W']"]
)
def test_the_name_of_a_function_or_a_list_adds_no_tiles(text):
    assert read(text).position == read("YYW").position


@pytest.mark.parametrize("name", ["RED_COINS", "Y_COINS", "b_stones"])
def test_a_bare_row_of_stones_takes_no_color_from_its_name(name):
    assert read(f"{name} = 5, 3, 14").position.piles == (5, 3, 14)


@pytest.mark.parametrize("name", ["B_ARR", "k_nums", "red_arr"])
def test_a_name_that_begins_with_a_color_keeps_its_released_note(name):
    assert read(f"{name}: 5 3 14").notes == (f"Skipped “{name}”.",)


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("R_COINS: [5, 3]", "R"),
        ("G_W <- c(5, 3)", "G"),
        ("K([5, 3])", "K"),
        ("vector<int> W{5, 3};", "W"),
        ("bg: YYWG", "bg"),
        ("pk: stones\n5\n3\n14", "pk"),
    ],
)
def test_letters_that_may_only_spell_a_name_are_reported(text, mark):
    assert marks_in(text, read_all(text)) == [mark]


@pytest.mark.parametrize("text", ["red_stacks = [2, 1]", "Y: [2, 1]", "2Y_1W", "Y(1) W(1)"])
def test_a_color_that_is_plainly_meant_draws_no_report(text):
    assert not read(text).reports
