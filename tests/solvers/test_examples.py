"""What each example's caption claims, against a brute force."""

from perfectplay import Babylon, End, Merge
from perfectplay.games import GAMES
from tests.known import stones_margin, true_worth


def worths(position):
    return {move: -true_worth(position.play(move)) for move in position.moves()}


def greedy_loses(start):
    larger = max(start.moves(), key=start.pile_at)
    after = start.play(larger)
    assert max(map(after.pile_at, after.moves())) == max(start.row)
    assert worths(start)[larger] < 0 < true_worth(start)


def the_classic(start):
    assert (start.total, true_worth(start)) == (9 + 8, 9 - 8)
    quoted = start.replay([End.LEFT, End.LEFT, End.RIGHT, End.LEFT])
    assert quoted[-1].scores == (10, 7)
    assert true_worth(quoted[2]) > true_worth(start)


def an_odd_row(start):
    assert start.size % 2
    assert true_worth(start) < 0


def parity_wins_by_less(start):
    assert start.size % 2 == 0
    assert 0 < abs(sum(start.row[::2]) - sum(start.row[1::2])) < stones_margin(start.row)


def a_tie(start):
    assert true_worth(start) == 0


def the_boxed_game(start):
    assert start == Babylon.of_counts([3, 3, 3, 3])
    assert true_worth(start) < 0


def one_winning_move(start):
    assert list(worths(start).values()).count(1) == 1


def one_color(start):
    positions = [start]
    for _ in range(start.size - 1):
        assert all(each.moves() for each in positions)
        positions = [each.play(move) for each in positions for move in each.moves()]
    assert {each.size for each in positions} == {1}


def two_colors(start):
    assert true_worth(start) < 0
    for total in range(2, 13, 2):
        for rarer in range(1, total // 2 + 1):
            wins = true_worth(Babylon.of_counts([total - rarer, rarer])) > 0
            assert wins == (rarer <= 2)


def which_on_top(start):
    assert worths(start)[Merge(0, 1)] == -worths(start)[Merge(1, 0)]


CLAIMS = {
    "Greedy loses": greedy_loses,
    "The classic": the_classic,
    "An odd row can be lost": an_odd_row,
    "Parity wins, but not by most": parity_wins_by_less,
    "A tie": a_tie,
    "The boxed game": the_boxed_game,
    "Only one winning move": one_winning_move,
    "One color: parity decides": one_color,
    "Two colors: three is enough": two_colors,
    "Which one goes on top?": which_on_top,
}


def test_every_caption_is_true():
    for game in GAMES.values():
        for example in game.examples:
            CLAIMS[example.title](example.position)
