"""A solution that reads its position from its input is no position itself."""

import pytest

from perfectplay import InputError, read

PROGRAMS = {
    "python": "n = int(input())\ndp = [[0] * n for _ in range(n)]\nprint(dp[0][n - 1])",
    "c++": "long dp[5001][5001];\nint main() {\n  cin >> n;\n  dp[l][r] = x[r] - 1;\n}",
    "go": "var dp [3001][3001]int64\nfunc main() {\n\tfmt.Scan(&n)\n}",
    "rust": "fn main() {\n    let n = stdin();\n    let mut dp = vec![0i64; 5001];\n}",
    "kotlin": "fun main() {\n    val n = readln()\n    val dp = LongArray(n) { 0L }\n}",
}


@pytest.mark.parametrize("language", PROGRAMS)
def test_alone_it_has_nothing_to_solve(language):
    with pytest.raises(InputError, match="nothing to solve"):
        read(PROGRAMS[language])


@pytest.mark.parametrize("language", PROGRAMS)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("{}\n\n4\n4 5 1 3\n", None),
        ("4\n4 5 1 3\n\n{}", None),
        ("# Sample input:\n# 4\n# 4 5 1 3\n# Sample output:\n# 8\n{}", 8),
        ("/**\n * Sample Input 1\n * 4\n * 4 5 1 3\n * Sample Output 1\n * 8\n */\n{}", 8),
    ],
)
def test_the_sample_beside_it_is_read(layout, expected, ending, language):
    reading = read(layout.format(PROGRAMS[language]).replace("\n", ending))
    assert (reading.position.piles, reading.expected) == ((4, 5, 1, 3), expected)
    assert reading.reports == ()


@pytest.mark.parametrize(
    "written",
    [
        "[5, 3]",
        "[7]",
        "{7}",
        "range(4)",
        "[-5]",
        "[2] * 3",
        "[5.0, 3.0]",
        "{5L, 3L}",
        "vec![1; 3]",
        '"YYWG"',
        "[(2, Y)]",
    ],
)
def test_a_position_in_it_is_read(written):
    assert read(f"name = input(s[0])\nstart = {written}").position == read(written).position


@pytest.mark.parametrize(
    "text",
    [
        "5, 3, 4 (read from stdin)",
        "Input(s): 5, 3, 4",
        "Input: piles = 5, 3, 4\nOutput: 8\n\ns = input()[0]",
        "# input: YY\n# output: true\ndef main():\n    print(wins([5, 3, 4]))",
    ],
)
def test_a_text_that_only_speaks_of_input_keeps_its_position(text):
    assert read(text).position.piles == (5, 3, 4)
