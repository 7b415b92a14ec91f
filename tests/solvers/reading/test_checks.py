"""What a program's tests say about the positions in them."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import marks_in

PAGE = """\
Example 1:
Input: piles = [5,3,4,5]
Output: true

Example 2:
Input: piles = [1,5,2]
Output: false
"""
CPP = "class Solution {\n  vector<int> dp(n, 0);\n  return dp[0] > 0;\n};\n"
PYTHON = "def wins(piles):\n    dp = [[0] * n for _ in piles]\n    return dp[0][-1] > 0\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("result = wins([1, 5, 2])\nassert result is False", False),
        ("result = wins([1, 5, 2])\nassert not result", False),
        ("piles = [1, 5, 2]\nresult = wins(piles)\nassert result", True),
        ("piles = [1, 5, 2]\ngot = wins(piles)\nself.assertFalse(got)", False),
        ("result = best([1, 5, 2])\nself.assertEqual(result, 3)", 3),
        ("const result = best([1, 5, 2]);\nexpect(result).toBe(3);", 3),
        ("int got = s.score(new int[]{1, 5, 2});\nassertEquals(3, got);", 3),
        ("let r = Solution::stone_game(vec![1, 5, 2]);\nassert_eq!(r, false);", False),
        ("assert.Equal(t, false, stoneGame([]int{1, 5, 2}))", False),
        ("assert.True(t, stoneGame([]int{1, 5, 2}))", True),
        ("Assert.AreEqual(3, s.Score(new[]{1, 5, 2}));", 3),
        ("Assert.IsFalse(s.StoneGame(new int[]{1, 5, 2}));", False),
        ("expect(wins([1, 5, 2]))\n  .toBe(false)", False),
        ("assertThat(wins(intArrayOf(1, 5, 2)), equalTo(false))", False),
        ("wins(new[] {1, 5, 2}).Should().BeFalse();", False),
        ("let input = [1, 5, 2]\nlet output = false", False),
        ("input := []int{1, 5, 2}\nexpected := false", False),
        ('{"single", []int{1, 5, 2}, false},', False),
        ('input = "3\\n1 5 2"\nexpected_output = "-2"', -2),
        ('var input = @"3\n1 5 2";\nvar output = @"-2";', -2),
        ('assert solve("3\\n1 5 2\\n") == "-2\\n"', -2),
        ('self.assertEqual(solve("3\\n1 5 2"), "-2")', -2),
        ("assert not (\n    wins([1, 5, 2])\n)", False),
        ("assert (\n    wins([1, 5, 2])\n    is False\n)", False),
        ("let a = vec![1, 5, 2];\nassert_eq!(solve(&a), 2);", 2),
        ("int a[] = {1, 5, 2};\nassert(solve(a) == 2);", 2),
        ("piles: list[int] = [1, 5, 2]\nassert not wins(piles)", False),
        ("piles = [1, 5, 2]\nself.assertEqual(best(piles), 3)", 3),
        ("assertEquals(3, solve(new int[]{1, 5, 2}));", 3),
        ("assertEquals(3, solve([1, 5, 2]));", 3),
        ('assertEquals("-2", solve("3\\n1 5 2"));', -2),
        ("vector<int> a{1, 5, 2};\nassert(!s.predictTheWinner(a));", False),
        ("assert False == wins([1, 5, 2])", False),
        ("    >>> best([1, 5, 2])\n    3", 3),
        (">>> best([1, 5,\n...       2])\n3", 3),
        (">>> best([\r\n...     1, 5, 2\r\n... ])\r\n3", 3),
        ("wins(intArrayOf(1, 5, 2)) shouldBe false", False),
        ("assertThat(wins(intArrayOf(1, 5, 2)), `is`(false))", False),
    ],
)
def test_the_answer_of_a_test_is_taken(text, expected):
    reading = read(text)
    assert reading.position.piles == (1, 5, 2)
    assert (repr(reading.expected), reading.reports) == (repr(expected), ())


@pytest.mark.parametrize(
    "text",
    [
        "assert 9 > best([1, 5, 2])",
        ">>> best([1, 5, 2]) < 0\nTrue",
        "assert (\n    best([1, 5, 2])\n    < 0\n)",
        "piles = [1, 5, 2]\nassert wins(mirror(piles))",
        "assert scores([1, 5, 2])[1] == 5",
        "assertTrue(player2Wins(new int[] {1, 5, 2}));",
        "assert other != best([1, 5, 2])",
        "assert max([1, 5, 2]) == 5",
        "piles = [1, 5, 2]\nassert len(piles) == 3",
        "piles = [1, 5, 2]\nn = size(piles)\nassert n == 3",
        "result = best([1, 5, 2])\nself.assertNotEqual(result, 3)",
        "result = best([1, 5, 2])\nresult += 1\nassert result == 4",
        "result = best([1, 5, 2])\nassert result == 3 + 1",
        "result = not wins([1, 5, 2])\nassert result",
        "result = wins([1, 5, 2])\nassert not result == True",
    ],
)
def test_a_test_of_something_else_gives_no_answer(text):
    assert read(text).expected is None


@pytest.mark.parametrize(
    "text",
    [
        f"/*\n{PAGE}*/\n{CPP}",
        "/*\n" + "".join(f" * {line}\n" for line in PAGE.splitlines()) + f" */\n{CPP}",
        "".join(f"# {line}\n" for line in PAGE.splitlines()) + PYTHON,
        f"/*\n{PAGE}*/\nboolean stoneGame(int[] piles) {{\n  return true;\n}}\n",
    ],
)
def test_a_page_in_the_comments_of_a_solution_gives_its_examples(text):
    found = [(each.position.piles, each.expected, each.reports) for each in read_all(text)]
    assert found == [((5, 3, 4, 5), True, ()), ((1, 5, 2), False, ())]


@pytest.mark.parametrize(
    ("written", "piles"),
    [
        *[("[7, 3]", (7, 3)), ("[7]", (7,)), ("range(2)", (0, 1)), ("[1] * 3", (1, 1, 1))],
        *[("[-5]", (-5,)), ("[5;3;4]", (5, 3, 4)), ("[5L, 3L]", (5, 3)), ("vec![1; 2]", (1, 1))],
    ],
)
def test_a_position_in_the_code_comes_before_a_page_in_its_comments(written, piles):
    reading = read(f"/*\n{PAGE}*/\nclass Solution:\n    pass\nprint(wins({written}))")
    assert reading.position.piles == piles
    assert "Skipped the comment" in reading.reports[0].message


@pytest.mark.parametrize("written", ["[5, x, 3]", "sorted([5, 3])", "[5, 3"])
def test_a_page_in_comments_does_not_hide_a_bad_list_in_the_code(written):
    with pytest.raises(InputError, match=r"not a number|not run|not closed"):
        read_all(f"/*\n{PAGE}*/\nclass Solution:\n    pass\nprint(wins({written}))")


def test_the_function_under_test_may_follow_the_name_of_its_answer():
    reading = read("assertEquals(expected, count([5, 3]))")
    assert (reading.position.piles, reading.expected) == ((5, 3), None)


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("Name,Piles,Answer\nWarm up,5 3 4 5,Alice\nTrap,1 5 2,Bob", ["Warm up", "Trap"]),
        ("Question,Yellow,White,Winner\nQ1,3,3,Bob\nQ2,2,1,Alice", ["Q1", "Q2"]),
        (
            "def test_trap():\n    assert not wins([1, 5, 2])\n    assert wins([2, 1])",
            ["test_trap", ""],
        ),
    ],
)
def test_a_position_keeps_the_name_of_its_row_or_its_test(text, titles):
    assert [each.title for each in read_all(text)] == titles


@pytest.mark.parametrize("piles", ['["5", "3"]', "['5','3']", "[\n    5,\n    3,\n]", "{5L, 3L}"])
def test_an_answer_follows_a_list_however_it_is_written(piles):
    (reading,) = read_all(f"self.assertEqual(best({piles}), 5)")
    assert (list(reading.position.piles), reading.expected) == ([5, 3], 5)


@pytest.mark.parametrize("scores", ["[5,  3]", "[\n  5,\n  3,\n]", '["5", "3"]', "[5, 3] please"])
def test_scores_are_an_answer_however_they_are_written(scores):
    (reading,) = read_all(f"assert scores([5, 3]) == {scores}")
    assert reading.expected == (5, 3)


@pytest.mark.parametrize(
    "text",
    [
        "self.assertEqual(scores([5, 3, 4, 5]), [9, 8])",
        "piles = [5, 3, 4, 5]\nself.assertEqual(scores(piles), (9, 8))",
        "assertArrayEquals(new int[]{9, 8}, game.scores(new int[]{5, 3, 4, 5}));",
        "assert_eq!(scores(vec![5, 3, 4, 5]), vec![9, 8]);",
        ">>> scores([5, 3, 4, 5])\n(9, 8)",
    ],
)
def test_expected_scores_are_no_position(text):
    (reading,) = read_all(text)
    assert (reading.position.size, reading.expected, reading.reports) == (4, (9, 8), ())


@pytest.mark.parametrize(
    "text",
    [
        "cases = [[4, 5, 1, 3], [1, 5, 2]]\nexpected_outputs = [8, 3]",
        "cases := [][]int{{4, 5, 1, 3}, {1, 5, 2}}\nwant := []int{8, 3}",
        "int[][] tests = {{4, 5, 1, 3}, {1, 5, 2}};\nint[] expected = new int[] {8, 3};",
        "Piles: 4 5 1 3\nAnswer:\n8\n\nPiles: 1 5 2\nAnswer:\n3",
        "Piles      Expected\n4 5 1 3    8\n1 5 2      3",
    ],
)
def test_answers_that_stand_apart_from_their_positions(text):
    assert [(each.position.size, each.expected) for each in read_all(text)] == [(4, 8), (3, 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("self.assertEqual(\n    scores([5, 3, 4, 5]),\n    [9, 8],\n)", (9, 8)),
        ("assertEquals(\n  9,\n  best(new int[]{5, 3, 4, 5})\n);", 9),
        ("assert (\n    best([5, 3, 4, 5])\n    == 9\n)", 9),
        ("assert_eq!(\n    Solution::stone_game(vec![5, 3, 4, 5]),\n    true\n);", True),
        ("expect(\n  Solution().stoneGame([5, 3,\n    4, 5]),\n).toBe(true);", True),
        ("assert not (\n    wins([5, 3, 4, 5]) == True\n)", None),
    ],
)
def test_an_assertion_means_the_same_however_a_formatter_wraps_it(text, expected):
    (reading,) = read_all(text)
    assert (reading.position.piles, repr(reading.expected)) == ((5, 3, 4, 5), repr(expected))


@pytest.mark.parametrize(
    "text",
    [
        "assert wins([5, 3]) == True; assert wins([1, 5, 2]) == False",
        "expect(Solution().stoneGame([3])).toBe(true)\nexpect(f([1, 5, 2])).toBe(false)",
    ],
)
def test_each_assertion_has_its_own_answer(text):
    assert [each.expected for each in read_all(text)] == [True, False]


def test_a_case_may_pair_a_list_with_its_scores():
    readings = read_all("cases = [([5, 3], (5, 3)), ([1, 5, 2], (3, 5))]")
    assert [each.expected for each in readings] == [(5, 3), (3, 5)]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        (
            '@pytest.mark.parametrize("nums", [[1, 5, 2]])\nassert not wins(nums)',
            "assert not wins(nums)",
        ),
        ("assertTrue(wins(listOf(1, 5, 2)).not())", "not())"),
        ("wins([1, 5, 2])  # first player cannot win", "# first player cannot win"),
        ("[1, 5, 2]  # a loss", "# a loss"),
        ("[1, 5, 2]  # Bob goes first", "# Bob goes first"),
        ("wins(listOf(1, 5, 2)) shouldNotBe true", "shouldNotBe true"),
        ("check([1, 5, 2], 3)", "3"),
        ("assertEquals(true, player2Wins(new int[] {1, 5, 2}));", "true"),
        ("assert any([1, 5, 2])", "assert"),
    ],
)
def test_an_answer_that_is_not_taken_is_reported(text, marked):
    reading = read(text)
    assert (reading.position.piles, reading.expected) == ((1, 5, 2), None)
    assert marked in marks_in(text, [reading])


@pytest.mark.parametrize("name", ["jiro_wins", "isTie", "closest"])
@pytest.mark.parametrize(
    "test", ["assert {}([1, 5, 2])", "nums = [1, 5, 2]\nassert {}(nums) == True"]
)
def test_a_verdict_from_an_unknown_function_is_an_assumption(test, name):
    reading = read(test.format(name))
    assert reading.expected is True
    assert [each.message for each in reading.reports] == [
        f"Took “{name}” to say whether the first player wins."
    ]


@pytest.mark.parametrize(
    "text",
    ["assert first_player_wins([1, 5, 2])", "[1, 5, 2]  # who wins?", "print(best([1, 5, 2], 3))"],
)
def test_a_known_question_is_not_reported(text):
    assert read(text).reports == ()


def test_a_winner_after_an_arrow_is_no_purple_tile():
    assert [each.expected for each in read_all("1 5 2 -> P2\n5 3 -> p1")] == [False, True]


@pytest.mark.parametrize(
    ("text", "expected", "marked"),
    [
        ("assertEquals(3, best([1, 5, 2]), 0)", 3, "0)"),
        ("assertEquals(true, wins([1, 5, 2]), 0)", True, "0)"),
        ("assertEquals(8, best([1, 5, 2], 2))", 8, "2))"),
        ("assertEquals(other, best([1, 5, 2]), 0)", 0, "(other,"),
    ],
)
def test_of_two_possible_answers_the_first_is_taken_and_the_other_reported(text, expected, marked):
    reading = read(text)
    assert repr(reading.expected) == repr(expected)
    assert marks_in(text, [reading]) == [marked]


@pytest.mark.parametrize(
    "form",
    [
        '{"name": "NAME", "piles": [5, 3], "expected": true},',
        '("NAME", [5, 3], True),',
        "it('NAME', () => {\n  expect(wins([5, 3])).toBe(true);\n});",
        "@Test\npublic void NAME() {\n  assertTrue(wins(new int[]{5, 3}));\n}",
    ],
)
def test_a_position_keeps_the_title_of_its_case(form):
    text = "\n".join(form.replace("NAME", name) for name in ("easy", "hard"))
    assert [each.title for each in read_all(text)] == ["easy", "hard"]


@pytest.mark.parametrize(
    "text",
    [
        '{piles: []int{5, 3}, name: "easy", want: true},\n{piles: []int{1, 5, 2}},',
        'println!("{}", stone_game(vec![5, 3, 4, 5]));',
        'moves = ("left", "right")\npiles = [5, 3, 4, 5]',
        '{"players": [{"name": "Ann", "ai": false}], "piles": [5, 3, 4, 5]}',
        '# name="foo", was here\nassert wins([5, 3])',
    ],
)
def test_the_name_of_something_else_is_no_title(text):
    assert {each.title for each in read_all(text)} == {""}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (">>> piles = [5, 3, 4]\n>>> piles\n[5, 3, 4]", 1),
        ("In [1]: piles = [5,3,4]\nIn [2]: piles\nOut[2]: [5, 3, 4]", 1),
        (">>> best([5, 3, 4])\n8\n>>> wins([5, 3, 4])\nTrue", 2),
        ("[5, 3, 4]\n[5, 3, 4]", 2),
    ],
)
def test_a_list_that_the_prompt_prints_again_is_one_position(text, count):
    assert [each.position.piles for each in read_all(text)] == [(5, 3, 4)] * count


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CHECK_FALSE(wins({1, 5, 2}));", False),
        ("REQUIRE(wins({5, 3, 4}));", True),
        ("require.False(t, stoneGame([]int{1, 5, 2}))", False),
        ("require.NotEqual(t, 5, best([]int{1, 5, 2}))", None),
        ("CHECK_NE(best({1, 5, 2}), 5);", None),
        ('assert winner([2, 2]) == "Tie"', 0),
    ],
)
def test_other_ways_to_assert(text, expected):
    assert repr(read_all(text)[0].expected) == repr(expected)


@pytest.mark.parametrize(
    "text",
    [
        "print( best( [5, 3] ) )  # 5",
        '@parametrize(\n    "n",\n    [2, 10],\n)\ndef test_best(n):\n    assert best([5, 3]) == 5',
    ],
)
def test_space_within_a_call_s_brackets_loses_no_answer_and_adds_no_position(text):
    assert [(each.position.piles, each.expected) for each in read_all(text)] == [((5, 3), 5)]


def test_a_test_on_one_line_draws_no_report():
    text = "test('one pile', () => { expect(stoneGame([4])).toBe(true); });"
    assert (read(text).expected, read(text).reports) == (True, ())


def test_a_log_may_give_what_it_got_before_what_it_expected():
    assert read("piles=[1,5,2] got=True expected=False").expected is False


def test_a_tie_may_stand_in_brackets_as_other_verdicts_do():
    readings = read_all("1. 5, 3, 4, 5 (Alice wins)\n2. 6, 6 (tie)")
    assert [(repr(each.expected), each.reports) for each in readings] == [("True", ()), ("0", ())]
