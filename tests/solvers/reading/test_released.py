"""Texts that the first release read, each with the position and the notes that it gave."""

import pytest

from perfectplay.reading import read
from tests.solvers.reading.contents import contents, marked

LABELS = "Skipped the labels of the piles."
REST = "Took the list “{}” and skipped the rest."
BULLETS = "Took the dashes as bullets, not as minus signs."
COLOR = "Took the column “color”."
COLUMNS = "Took the columns “color” and “height” and “count”."
EVERY = "Took every “{}” value.".format
YELLOW_AND_WHITE = [[1, "Y"], [1, "W"]]


@pytest.mark.parametrize(
    ("text", "position", "notes"),
    [
        ("piles = [5, 3]\nassert order == [1, 2, 0]", [5, 3], [REST.format("[5, 3]")]),
        ("assert len(row) == 2\npiles = [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("piles = [5, 3]\nleast = Score.zero", [5, 3], [REST.format("[5, 3]")]),
        ("piles = [5, 3]\np.show()", [5, 3], [REST.format("[5, 3]")]),
        ("piles = [5, 3]\nsign = {1: 1, -1: 0}", [5, 3], [REST.format("[5, 3]")]),
        ("[a]\npiles=5,3", [5, 3], ["Skipped “a] piles”."]),
        ("piles = [5, 3]\nself.G = graph.one_way", [5, 3], []),
        ("Level 3 $piles = [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("Pile 1: 68\nPile 2: 23\nTotal: ?", [68, 23], [LABELS, "Skipped the totals."]),
        ('Try this one tiles = "YW"', YELLOW_AND_WHITE, ["Skipped “Try this one tiles”."]),
        (
            "My game\nname,a,c,d\nstones,5,3,7",
            [5, 3, 7],
            ["Skipped the heading “My game”.", "Took the row “stones”."],
        ),
        ("Input 1\nInput: 5 3", [5, 3], ["Took the input and skipped the rest of the example."]),
        ("Round one\n$[4, 5, 8]$", [4, 5, 8], []),
        ("Value,5,3,7\nexpected,1,4,2", [5, 3, 7], ["Took the row “Value”."]),
        ("expected 2 5 8\npiles 5 3 7", [5, 3, 7], ["Took the row “piles”."]),
        ("piles,5,3,7\nexpected,9,,", [5, 3, 7], ["Took the row “piles”."]),
        (
            'Here is my data\n[{"stones": 5, "winner": "Alice"}, {"stones": 3, "winner": "Bob"}]',
            [5, 3],
            ["Took every “stones” value."],
        ),
        (
            '[{"value": 5, "expected": 2}, {"value": 3, "expected": 4}]',
            [5, 3],
            ["Took every “value” value."],
        ),
        ("2021, 5\n2022, 3\n2023, 7", [5, 3, 7], [LABELS]),
        ("2020, A, 5\n2021, B, 3\n2022, C, 7", [5, 3, 7], [LABELS]),
        ("day stones bonus\nDay 1 5 9\nDay 2 3 9\n", [5, 3], ["Took the column “stones”."]),
        ("2021; 5\n2022; 3\n2023; 7", [5, 3, 7], [LABELS]),
        ("2020; A; 5\n2021; B; 3\n2022; C; 7", [5, 3, 7], [LABELS]),
        ("Name\tValue\npiles\t[5; 3; 4]\nn\t3", [5, 3, 4], [REST.format("[5; 3; 4]")]),
        ("My row:\n\nAfter\t[ 5, 3, 4 ]\nSetup\t1,000", [5, 3, 4], [REST.format("[ 5, 3, 4 ]")]),
        ("- score: 5\n  ratio: 1:2\n- score: 7\n  ratio: 3:4", [5, 7], [BULLETS, EVERY("score")]),
        ("assert load(name) == [5 3 4]", [5, 3, 4], []),
        ("assert load(name) == [5, 3,]", [5, 3], []),
        ("Input: sign = {1: 1, -1: 0}\npiles = [5, 3, 4]", [5, 3, 4], [REST.format("[5, 3, 4]")]),
        (
            "game:\n  piles:\n    a: 5\n    b: 3\n  expected: true\n(from the book)",
            [5, 3],
            ["Skipped the heading “game:”.", LABELS],
        ),
        ("symbol: Yellow\nposition: 0", [[1, "Y"]], ["Took the row “symbol”."]),
        ("count: 2\ncolors: Y", [[1, "Y"], [1, "Y"]], ["Took the rows “count” and “colors”."]),
        ("Stones  Visible  Answer\n48               Bob\n4                Bob", [48, 4], [LABELS]),
        ("Day,Night,Dawn\n5,3,7", [5, 3, 7], [LABELS]),
        ("2,,\n48,,\n83,,", [2, 48, 83], []),
        ("Piles (),5,3,7", [5, 3, 7], ["Skipped “Piles”."]),
        ("id([5, 3])", [5, 3], []),
        ('print("best: %d" % stonegame([5, 3]))', [5, 3], []),
        (
            'Log = [{"Id": "A", "Stones": 1}, {"Id": "B", "Stones": 2}]\nPiles = [5, 3]',
            [5, 3],
            [REST.format("[5, 3]")],
        ),
        ("hash((5, 3))", [5, 3], []),
        ("Y: [2; 1]", [[2, "Y"], [1, "Y"]], []),
        ('def f(a):\n    return "yw"', [[1, "Y"], [1, "W"]], ["Skipped “def f(a): return”."]),
        ("a) 5 3 7", [5, 3, 7], ["Skipped “a”."]),
        ("a) 5\nb) 3\nc) 7", [5, 3, 7], [LABELS]),
        ("e.g. [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("import org.junit.Test;\nint[] a = {5, 3};", [5, 3], [REST.format("{5, 3}")]),
        ("expect(scores([5, 3])).toEqual([5, 3]);", [5, 3], [REST.format("([5, 3])")]),
        ("expect(best([5, 3])).toBe(5);", [5, 3], []),
        ("expect(scores([5, 3])).to eq([5, 3])", [5, 3], [REST.format("([5, 3])")]),
        ("assert_eq!(solve(vec![5, 3]), 2);", [5, 3], [REST.format("[5, 3]")]),
        (
            "def main():\n    a = [5, 3]\n    for p in a:\n        print(p)",
            [5, 3],
            [REST.format("[5, 3]")],
        ),
        ('[{"stones": 5}, {"Stones": 3}]', [5, 3], ["Took every “stones” value."]),
        (
            '[{"color": "Y", "height": 2}, {"color": "G", "height": 1.0, "count": 2}]',
            [[2, "Y"], [1, "G"], [1, "G"]],
            [],
        ),
        (
            "Stone Game,\nNo,Stones\n1,5\n2,3",
            [5, 3],
            ["Skipped the heading “Stone Game,”.", "Took the column “Stones”."],
        ),
        ("a) [5, 3]", [5, 3], []),
        ("p := []int{5, 3}", [5, 3], [REST.format("{5, 3}")]),
        (
            "assertThat(solve(List.of(5, 3))).isEqualTo(3);\nn = 2",
            [5, 3],
            [REST.format("of(5, 3)")],
        ),
        ("expect(solve([5, 3])).to eq [5, 3]", [5, 3], [REST.format("(solve([5, 3]))")]),
        ("a) Take (2, Y) (1, G)?\nb) Why?", [[2, "Y"], [1, "G"]], [REST.format("(2, Y) (1, G)")]),
        (
            "input := []int{5, 3}\nexpected := true",
            [5, 3],
            ["Took the input and skipped the rest of the example."],
        ),
        ("b) [5, 3]", [5, 3], [REST.format("[5, 3]")]),
        ("[5, 3]\na) Who wins?\nb) By how much?", [5, 3], [REST.format("[5, 3]")]),
        ("[5, 3]\nx = y[a.b]", [5, 3], []),
        ("piles = 7\nx = input()", [7], ["Skipped “x = input”."]),
        ("pp.solve([5, 3])", [5, 3], [REST.format("solve([5, 3])")]),
        ("Who wins?\na) 5 3 7", [5, 3, 7], ["Skipped “Who wins? a”."]),
        ("Stones,,Answer\n5,,6\n3,,\n7,,", [5, 3, 7], ["Took the column “Stones”."]),
        (
            "| Score | Coins |\n|---|---|\n| 2 | 5 |\n| 4 | 3 |",
            [5, 3],
            ["Took the column “Coins”."],
        ),
        ("Value,Note\n5,[left]\n3,[right]", [5, 3], ["Took the column “Value”."]),
        ("Result,win,lose,win\nStones,5,3,7", [5, 3, 7], ["Took the row “Stones”."]),
        (
            '[{"owner": "red", "size": 5}, {"owner": "blue", "size": 3}]',
            [5, 3],
            ["Took every “size” value."],
        ),
        (
            '[{"label": "B", "count": 5}, {"label": "B", "count": 3}]',
            [5, 3],
            ["Took every “count” value."],
        ),
        ("color,height,count,expected\nY,2,2,\nG,1,1,", [[2, "Y"], [2, "Y"], [1, "G"]], [COLUMNS]),
        ("color,answer\nyellow,\nwhite,", YELLOW_AND_WHITE, [COLOR]),
        ("id,color,expected\nfirst,yellow,win\nsecond,white,", YELLOW_AND_WHITE, [COLOR]),
        ("position,color\n1,YELLOW\n2,WHITE", YELLOW_AND_WHITE, [COLOR]),
        ("id,color\n1,yellow\n2,white\nTotal,", YELLOW_AND_WHITE, [COLOR, "Skipped the totals."]),
        ("P1: 5 stones\nP2: 3 stones", [5, 3], [LABELS]),
        ("position,score\nP1,1\nP2,2", [1, 2], ["Took the column “score”."]),
        ("A,1,Bob\nB,2,Alice\nC,3,Alice", [1, 2, 3], [LABELS]),
        ("5  10:30\n12  11:45\n4  10:30", [5, 12, 4], [LABELS]),
        ("id: 7, 5\nid: 9, 3", [5, 3], [LABELS]),
        ("5 stones\n3 stones\n4 stones\nWho wins?", [5, 3, 4], ["Skipped “Who wins”."]),
        (
            " a | b\n---+---\n 5 | 3\n(1 row)",
            [5, 3],
            ["Skipped the heading “a | b”.", "Skipped “1 row”."],
        ),
        ('[{"amount": 5, "side": "R"}, {"amount": 3, "side": "R"}]', [5, 3], [EVERY("amount")]),
        ('[{"amount": 5, "side": "L"}, {"amount": 3, "side": "R"}]', [5, 3], [EVERY("amount")]),
        (
            '{"piles": [{"name": "A", "stones": 5}, {"name": "B", "stones": 3}], '
            '"meta": {"id": 1, "size": 2}}',
            [5, 3],
            [EVERY("stones")],
        ),
        ("- score: 5\n  time: 10:30\n- score: 3\n  time: 11:45", [5, 3], [BULLETS, EVERY("score")]),
        (
            "piles:\n  - id: 1\n    stones: 5\n  - id: 2\n    stones: 3",
            [5, 3],
            [BULLETS, EVERY("stones")],
        ),
        (
            "test:\n  name: Game 1\n  colors: [Y, W]\n  n: 2",
            YELLOW_AND_WHITE,
            [REST.format("[Y, W]")],
        ),
        ('{"name": "YW"}', YELLOW_AND_WHITE, []),
        ("piles = [5, 3, 4]\nexpected = [9, 3]", [5, 3, 4], []),
        ("[5, 3]: 9", [5, 3], [REST.format("[5, 3]")]),
        ("self.p = [5, 3]", [5, 3], []),
        ("p = [5, 3]\nprint(p.count(5))", [5, 3], []),
        ('self.tiles = "YW"', YELLOW_AND_WHITE, ["Skipped “self.tiles”."]),
    ],
)
def test_position_and_notes_are_kept(text, position, notes):
    reading = read(text)
    assert (contents(reading.position), list(reading.notes)) == (position, notes)


@pytest.mark.parametrize(
    "text",
    [
        "## Expected output\n9\n\n## Code\n```python\npiles = [5, 3, 4]\n```",
        "## Input\nA list of piles.\n## Output\nTrue\n## Example\npiles = [5, 3, 4]\nOutput: true",
        "static List<Long> start(int n) {\n  return List.of(5L, 3L, 4L);\n}",
        "it('solves 5, 3, 4', () => {\n  expect(solve(piles)).toBe(true);\n});",
        "Who wins [5, 3, 4]?\nA: Alice\nB: Bob",
        "White: Alice\nBlack: Bob\nPiles: 5, 3, 4",
        "piles = [5, 3, 4]\nb = True\nprint(solve(piles, b))",
        "piles = [5, 3, 4]\n0 = lose\n1 = win",
        "Pile  Stones  Weight\n#1    5       10\n#2    3       20\n#3    4       30",
        "| Key | Value |\n|---|---|\n| Input | [5, 3, 4] |\n| Output | true |",
        "Name\tValue\npiles\t[5, 3, 4]\nn\t3",
        'Value,Shade\n5,"255, 0, 0"\n3,"0, 255, 0"\n4,"9, 9, 9"',
        "Pile,Stones,P1,P2\n1,5,5,0\n2,3,5,3\n3,4,9,3",
        "Stones,,,Score\n5,,Alice,9\n3,,Bob,8\n4,,,",
        "Value;Price;Result\n5;1,5;ok\n3;2,5;ok\n4;3,25;ok",
        "Box: 1, 5\nBox: 2, 3\nBox: 3, 4",
        "Owner;Ann;Ben;Cy\nstones;5;3;4 (from the book)",
        "Pile name  Pile 1  Pile 2  Pile 3\npiles      5       3       4 Who wins?",
        "label: note\nAnn: big\nBen: big\nCy: ok\n---\nlabel: value\nAnn: 5\nBen: 3\nCy: 4",
        "Day,Output\nMon,5\nTue,3\nWed,4",
        "Name;Answer\nAnn Lee;5\nBo;3\nCy;4",
        "Day,Output,\nMon,5,\nTue,3,\nWed,4,",
        "Label,Output\nA,5\nB,3\nC,4",
        "Row\tOutput\n#1\t5\n#2\t3\n#3\t4",
        "Date,Output\n2024-03-03,5\n2024-03-04,3\n2024-03-05,4",
        "March 3, 2024, 5\nMarch 4, 2024, 3\nMarch 5, 2024, 4",
        "Heap 1,1,5\nHeap 2,2,3\nHeap 3,3,4",
        "  id  Size\n1   5\n2   3\n3   4",
        "    Size  id\n5     1\n3     2\n4     3",
        "name        value\n  First pile  5\n  Second pile 3\n  Third pile  4",
        "\t3\n\t5 3 4",
        "\tStarting position\n\t#  Stones\n\t1  5\n\t2  3\n\t3  4",
        "Gold\t[5,\n3, 4]",
        "After\t[ 5, 3, 4 ]\nSetup\t1,000",
        "**piles**:\n  - id: 1\n    stones: 5\n  - id: 2\n    stones: 3\n  - id: 3\n    stones: 4",
        "# Piles: 5, **3**, 4",
        "- name: Ann\n  stones: 5\n- name: Cid\n    stones: 3\n- name: Dee\n  stones: 4",
        "w_arr  =  5,  3,  4",
        "    k_values\n    5\n    3\n    4",
        "r2b  =  [5; 3; 4]",
        "print( *[ 5, 3, 4 ] )",
        '[{"side": "l", "amount": 5}, {"side": "r", "amount": 3},{"side": "l", "amount": 4}]',
        '[{"side": "L", "count": 5}, {"side": "R", "count": 3}, {"side": "L", "count": 4}]',
    ],
)
def test_what_stands_around_the_piles_does_not_hide_them(text):
    assert contents(read(text).position) == [5, 3, 4]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("def setup(game):\n    return [(2, 'red'), (1, 'blue')]", "R·2 B·1"),
        ("Color   Owner\nyellow  Ann\nwhite   Cy\ngreen   ?", "YWG"),
        ("| Stack | Height | Top |\n|---|---|---|\n| (a) | 2 | Y |\n| (b) | 1 | W |", "Y·2 W·1"),
        ('[{"tile": "Y", "amount": 2}, {"tile": "Y", "amount": 1}]', "3Y"),
        ("pile stones weight\na) 1 10\nb) 2 20\nc) 3 30", "1 2 3"),
        ("Q: Who wins?\nA: Bob\nY: 2\nB: 3", "2Y 3B"),
        ("Player,Score\nAK,1\nJT,2\nMM,3", "1 2 3"),
        ("Stones,Red,Blue\n1,0,1\n2,1,0\n3,1,1", "1 2 3"),
        ("+YYW", "YYW"),
        ("  color  count\nW      3\nG      2", "3W 2G"),
        ("Q1 ['B', 'B',\n'O', 'Y']", "BBOY"),
        ("Q1 Tiles: Y, W\nn = 2", "YW"),
        ("  Case 1:\n  Tiles: GGO ---", "GGO"),
        ("My position:\t\n3 Y tiles, 1 R tiles\t", "3Y 1R"),
        ("test :\n  name : Game 1\n  colors : [Y, W]\n  n : 2", "YW"),
    ],
)
def test_labels_and_code_leave_the_position_as_it_is(text, same):
    assert read(text).position == read(same).position


@pytest.mark.parametrize(("text", "what"), [("2,,,\n1, 6", "number"), ("2 1\n6", "line")])
def test_the_note_on_a_count_is_kept(text, what):
    assert read(text, count_line=True).notes == (f"The first {what} is the count.",)


def test_lettered_piles_above_an_answer_are_all_read():
    reading = read("game:\n  piles:\n    a: 5\n    b: 3\n  expected: true")
    assert (contents(reading.position), reading.expected) == ([5, 3], True)


@pytest.mark.parametrize(
    "form",
    [
        '[{"tiles": "…"}]',
        '[{"id": 1, "position": "…"}]',
        '{"cases": [{"board": "…", "turn": "first"}]}',
        'def check(name):\n    return best("…")\n\nassert check("a")',
    ],
)
@pytest.mark.parametrize("value", ["YYW", "2Y 1W", "yellow yellow white", "(2, Y) (1, W)"])
def test_a_position_in_a_record_s_string_is_read(form, value):
    assert read(form.replace("…", value)).position == read(value).position


@pytest.mark.parametrize(
    "text",
    [
        '{"players": [{"name": "Ann", "score": 0}, {"name": "Ben", "score": 0}], "row": [5, 3, 4]}',
        'players = [{"color": "red"}, {"color": "blue"}]\ndata = "5,3,4"',
        'history = [{"value": 9}, {"value": 8}]\npiles = [5, 3, 4]',
        'players = [{"id": "A", "stones": 0}, {"id": "B", "stones": 0}]\nboard = [5, 3, 4]',
        'log = [{"id": "A", "stones": 1}, {"id": "B", "stones": 2}]\npiles = [5, 3, 4]',
        '{"game": {"players": [{"score": 0}, {"score": 0}], "board": [5, 3, 4]}}',
        '{"game": {"players": [{"color": "red"}, {"color": "blue"}], "row": [5, 3, 4]}}',
        'players = [{"id": "A", "score": 0}, {"id": "B", "score": 0}]\nprint(solve([5, 3, 4]))',
        '[{"name": "Alice", "stones": 0}, {"name": "Bob", "stones": 0}]\nrow = [5, 3, 4]',
        'state = [{"name": "Alice", "stones": 0}, {"name": "Bob", "stones": 0}]\nrow = [5, 3, 4]',
    ],
)
def test_records_of_something_else_do_not_hide_the_list_after_them(text):
    assert read(text).position == read("5 3 4").position


@pytest.mark.parametrize(
    "text",
    [
        "assert load(name) == [5, 3, 4]",
        "assert sample(2) == (5, 3, 4)",
        "expect(game.row()).toEqual([5, 3, 4]);",
    ],
)
def test_a_list_that_is_too_long_for_an_answer_is_read_and_its_test_is_reported(text):
    reading = read(text)
    assert reading.position == read("5 3 4").position
    assert reading.reports


@pytest.mark.parametrize(
    "text",
    [
        "solve(*(5, 3, 4))",
        "<[5 3 4]>",
        "for pile in 5, 3, 4:\n    assert pile",
        "Input: piles = [5,3,4]\nOutput: true\nExplanation:\npiles[0] = 5 is taken first.",
    ],
)
def test_what_only_resembles_work_on_a_list_leaves_it_as_it_is(text):
    assert read(text).position == read("5 3 4").position


@pytest.mark.parametrize(
    "text", ["Part B nums = 5, 3, 4", "--- | 5 | 3 | 4 |", "Q3. 5, 3 and 4\nThanks, Bob"]
)
def test_a_row_is_read_beside_a_letter_a_rule_or_a_greeting(text):
    assert read(text).position == read("5 3 4").position


@pytest.mark.parametrize(
    "text",
    [
        "Red vs Blue\n5 3 4\n2 players",
        "red or blue game\n5  3  4\nRound 2",
        "5\t3\t4. Top row first.",
        "with patch.object(game, side_effect=[5, 3, 4]):",
        "assert encode(game) == bytes(\n    (5, 3, 4)",
    ],
)
def test_a_row_is_read_below_a_title_with_colors_or_in_a_piece_of_code(text):
    assert read(text).position == read("5 3 4").position


@pytest.mark.parametrize("name", ["stones", "value"])
def test_a_column_of_amounts_outranks_lettered_piles(name):
    assert read(f"pile a,pile b,{name}\n6,14,5\n23,18,3\n2,28,4").position.piles == (5, 3, 4)


@pytest.mark.parametrize(
    "position", ["The piles are 5, 3.", "Tiles: YYW", "3R", '[{"size": 5}, {"size": 3}]', "[5, 3],"]
)
@pytest.mark.parametrize("gap", [" ", "\nAlice: "])
def test_a_sum_is_no_rival_to_a_position(position, gap):
    reading = read(f"{position}{gap}[5, 4] = 9")
    assert reading.position == read(position).position
    assert reading.reports


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("Table 1 np.array([5, 3])", "5 3"),
        ("Homework 4 $[5, 3]$", "5 3"),
        ("best([5, 3]) 2 players", "5 3"),
        ("n = 2 ['Y', 'W']", "YW"),
        ("Game: 2 (3, Y)", "(3, Y) (3, Y)"),
        ("B=2\nPage 1", "BB"),
        ("Green=2\n\n2 players", "GG"),
        ("white=2\n\n(from the book)", "WW"),
        ("Owner  Pile 1  Pile 2\nstones  5       3\nTaken  Ann     Ben", "5 3"),
        ("Student,Tom,Cy\nValue,5,3", "5 3"),
    ],
)
def test_a_number_or_a_name_beside_a_position_changes_nothing(text, position):
    assert read(text).position == read(position).position


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("R=3;", "R"),
        ("7\n\n90\n\n4. Who wins?", "4."),
        ("* 7\n* 9\n* 2. Thanks", "2."),
        ("// from class 5\n617\n39", "// from class 5"),
        ("stones\nx\n53", "x"),
    ],
)
def test_what_the_release_dropped_in_silence_is_reported(text, mark):
    assert mark in marked(text)


def test_a_remark_after_a_verdict_earns_no_note():
    assert read("assert solve([5, 3]) == True (from the book)").notes == ()


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ('[{"size": 5}, {"**size**": 3}, {"size ": 4}]', "5 3 4"),
        ('[{"Color": "Y", "Height": 2}, {"Color": "G", "Height": 1, "Count": 2}]', "Y·2 G·1 G·1"),
        ("A)9,35", "9 35"),
        ("def demo(n):\n    return 5 , 3,\n7 , 9", "5 3 7 9"),
        ("expect(scores([5, 3])).to  eq([5, 3])", "5 3"),
        ("Q3. 5, 3 and  4\nThanks, Bob", "5 3 4"),
        ("Label A     B     C\n Coins 15    598   8\nOwner Alice Alice Bob", "15 598 8"),
    ],
)
def test_odd_spacing_or_capitals_change_nothing(text, position):
    assert read(text).position == read(position).position


@pytest.mark.parametrize(
    ("text", "position", "marks"),
    [
        ("Day,Night,Dawn\n1,3,7", [1, 3, 7], ["1"]),
        ("74  Bob\n35  Bob", [74, 35], ["Bob"]),
        ("Data +YW", YELLOW_AND_WHITE, ["Data +"]),
        ("A. 3\nB. 5 3 4", [5, 3, 4], ["3"]),
        ("Shape,Stones\nRound,1\nSquare,3", [1, 3], []),
        ("5, 1, 000", [5, 1, 0], ["1, 000"]),
    ],
)
def test_a_text_keeps_its_position_and_any_doubt_is_reported(text, position, marks):
    assert (contents(read(text).position), marked(text)) == (position, marks)
