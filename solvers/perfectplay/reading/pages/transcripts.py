"""Reads back a line that was copied as text: its position, its answer and its moves."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from perfectplay.game import AnyPosition, Move
from perfectplay.games import GAMES
from perfectplay.reading.bulk.blocks import blocks, find_all
from perfectplay.reading.choices import Found, check_count
from perfectplay.reading.patterns import regex
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source, blanked
from perfectplay.wording import TIES_WIN

_GAMES = {game.title: name for name, game in GAMES.items()}
_TITLE = regex(rf"(?m)^[ >`]*({'|'.join(_GAMES)}): ")
_BREAK = regex(r"(?:\n[ >]*+)++")
# Our lines end in a period, so a long one that does not was wrapped, as mail does.
_REST = r".*+(?:(?<=.{40})(?<!\.)(?<!\. )\n(?![ >]*+[\d,]++\. ).++){0,2}"
_RESULT = regex(
    r" with perfect play\. Answer: (true|false)\."
    rf"(?:[\s>]*(?:Outside the classic {_REST}|(?P<rule>{re.escape(TIES_WIN)})))?"
)
_TIE = regex(r"[\s>]*Tie [-\d, to]+")
_LINE = regex(rf"[\s>]*+((?:([\d,]+)\. )?{_REST})")
_MOST_WRAPPED = 2000  # characters of a position


def read_transcripts(source: Source, enough: int) -> Iterator[Found]:
    heads = list(islice(_heads(source), enough))
    check_count(source, len(heads), (0, len(source.text)))
    breaks = (
        it for title, end, _ in heads for it in _BREAK.finditer(source.text, title.end(), end)
    )
    source.text = blanked(source.text, [each.span() for each in breaks])
    # Moves are slow to play, so a position past a limit is met before any of them.
    starts = [read_prose(source, (title.end(), end)) for title, end, _ in heads]
    for (title, end, result), (found, *others) in zip(heads, starts, strict=True):
        if others or found.position.game != _GAMES[title[1]]:
            raise source.refusal((title.end(), end), "{} is not one position of the chosen game.")
        moves = _read_moves(source, found.position, result.end())
        source.harmless += [title.span(), (end, result.end())]
        wins = result[1] == "true"
        is_tie = _TIE.fullmatch(source.text, end, result.start()) is not None
        ties_win = bool(result["rule"]) or (wins and is_tie)
        yield Found(found.span, found.position, wins, tuple(moves), ties_win=ties_win)


def _heads(source: Source) -> Iterator[tuple[re.Match[str], int, re.Match[str]]]:
    """Each title, the end of the position that follows it, and the result below that."""
    text = source.text
    for result in find_all(source, _RESULT, (0, len(text)), ["perfect play"]):
        end = max(0, text.rfind("\n", 0, result.start()))
        last_line = text.rfind("\n", 0, end) + 1
        first = max(0, last_line - _MOST_WRAPPED)
        first = max(first, text.rfind(".", first, last_line))  # which ends no part of a position
        *_, title = None, *_TITLE.finditer(text, first, min(end, last_line + 80))
        if title:
            yield title, end, result


def _read_moves(source: Source, at: AnyPosition, start: int) -> list[Move]:
    """The numbered moves and a finished game's closing line. A line among them is reported."""
    moves, move_in, others = list[Move](), GAMES[at.game].building().move_in, 0
    parts = blocks(source, (start, len(source.text)))
    lines = (_LINE.finditer(source.text, first, first + len(part)) for first, part in parts)
    for line in (each for each in chain.from_iterable(lines) if each[1]):
        if not at.moves():
            source.harmless += [] if line[2] else [line.span()]
            break
        if moves and not line[2] and (others := others + 1) < 3:
            continue
        if line[2] != f"{len(moves) + 1:,}":
            break
        source.harmless.append(line.span())
        if (move := move_in(at, " ".join(_BREAK.sub(" ", line[1]).split()))) is None:
            source.report(line.span(1), "Took only the moves before {}, which cannot be played.")
            break
        moves.append(move)
        at, others = at.play(move), 0
    return moves
