"""A line that was copied as text reads back with its moves."""

import textwrap

import pytest

from perfectplay import Babylon, End, InputError, Stones, read, read_all
from perfectplay.games import GAMES
from perfectplay.line import optimal_line
from perfectplay.narration import as_text
from perfectplay.solution import new_solver, solve

COPIED = """\
Stone Game: 8, -1500, 3
{0} wins with perfect play. Answer: true.
Outside the classic question: an odd count.
1. {0} takes 3 from the right. Any remark, such as 5, 3.
2. {1} takes 8 from the left. Another.
3. {0} takes the last pile, −1,500. A third.
{1} wins 8 to −1,497.
"""
PLAIN = COPIED.format("Alice", "Bob")


@pytest.mark.parametrize("names", [("Alice", "Bob"), ("Team #1 [red] // 3Y", "O'Neil takes 9.")])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_any_names(names, ending):
    reading = read(COPIED.format(*names).replace("\n", ending))
    assert reading.position.piles == (8, -1500, 3)
    assert reading.moves == (End.RIGHT, End.LEFT, End.LEFT)
    assert (reading.expected, reading.reports, reading.ties_win) == (True, (), False)


@pytest.mark.parametrize("answer", [True, False])
def test_a_tie_keeps_its_rule(answer):
    text = f"Stone Game: 6, 6\nTie 6–6 with perfect play. Answer: {str(answer).lower()}."
    assert read(text).ties_win is answer


@pytest.mark.parametrize(
    "start",
    [
        Stones.of([5]),
        Stones.of(range(1200)),
        Babylon.of_counts([1]),
        Babylon.of_counts([3, 3, 3, 3]),
        Babylon.of([(1000, "Y"), (1000, "K"), (1, "K")]),
    ],
    ids=lambda start: f"{start.game} {start.size}",
)
def test_our_own_text(start):
    solution = solve(start)
    reading = read("\n".join(as_text(optimal_line(new_solver(start.game), start))))
    assert reading.position == start
    assert start.replay(reading.moves)[-1].moves() == []
    told = [
        list(GAMES[start.game].notation.report(start, m)) for m in (reading.moves, solution.line)
    ]
    assert told[0] == told[1]
    assert (reading.expected, reading.reports) == (solution.first_player_wins, ())


@pytest.mark.parametrize("wrong", ["takes 4 from the right", "takes the last pile, 8", "passes"])
def test_a_move_that_cannot_be_played_ends_the_line_and_is_reported(wrong):
    text = PLAIN.replace("takes 3 from the right", wrong)
    reading = read(text)
    assert (reading.position, reading.moves) == (read(PLAIN).position, ())
    bad, rest = reading.reports
    assert "cannot be played" in bad.message
    assert text[slice(*bad.span)].startswith(f"1. Alice {wrong}")
    assert text[slice(*rest.span)].startswith("2. Bob")


@pytest.mark.parametrize(
    ("text", "played"),
    [
        (PLAIN.replace("\n2. ", "\n7. "), 1),
        (PLAIN.replace("Bob wins", "4. Bob takes 2 from the left.\nBob wins"), 3),
        (PLAIN.replace("\n2. ", "\nTry [1, 2, 3] too.\n2. "), 3),
        (PLAIN + "And 4 5 6?", 3),
    ],
)
def test_what_is_not_played_is_reported(text, played):
    reading = read(text)
    assert len(reading.moves) == played
    assert reading.reports


@pytest.mark.parametrize("quote", ["", "> "])
@pytest.mark.parametrize(("width", "ending"), [(999, "\n\n"), (999, "\r\n\r\n"), (60, "\n")])
@pytest.mark.parametrize(
    "start",
    [
        Babylon.of_counts([3, 3, 3, 3]),
        Babylon.of((n, "Y") for n in range(1, 11)),
        Stones.of([-5, 3, 7]),
        Stones.of(range(10, 40)),
    ],
)
def test_a_line_that_went_through_mail_keeps_its_moves(start, width, ending, quote):
    lines = list(as_text(optimal_line(new_solver(start.game), start)))
    parts = (part for line in lines for part in textwrap.wrap(line, width))
    reading = read(ending.join(quote + part for part in parts))
    assert (reading.position, reading.moves) == (start, read("\n".join(lines)).moves)


def test_a_fence_may_name_its_language():
    assert not read(f"```text\n{PLAIN}```").reports


def test_two_copied_lines():
    assert [len(each.moves) for each in read_all(PLAIN + "\n" + PLAIN)] == [3, 3]


def test_piles_are_not_taken_for_counts():
    with pytest.raises(InputError, match="chosen game"):
        read(PLAIN.replace("-1500", "1"), game="babylon")
