"""Reads back a line that was copied as text: its position, its answer and its moves."""

import re
from collections.abc import Iterator
from itertools import chain

from perfectplay.game import AnyPosition, Move
from perfectplay.games import GAMES
from perfectplay.reading.bulk import blocks, find_all
from perfectplay.reading.choices import Found
from perfectplay.reading.prose.selection import read_prose
from perfectplay.reading.source import Source

_GAMES = {game.title: name for name, game in GAMES.items()}
_TITLE = re.compile(rf"[ >`]*({'|'.join(_GAMES)}): ")
_RESULT = re.compile(
    r" with perfect play\. Answer: (true|false)\.(?:[\s>]*Outside the classic .*)?"
)
_TIE = re.compile(r"[\s>]*Tie [-\d, to]+")
_BLANK_LINES = re.compile(r"(?:\n[ >]*+)*+\Z")
# Mail wraps a long line, and what it breaks off stands before the next number.
_NEXT = r"\n[ >]*+[\d,]++\. "
_LINE = re.compile(
    rf"[\s>]*+((?:([\d,]+)\. )?.++(?:(?<=.{{50}})(?:(?!{_NEXT})\n.++){{1,2}}(?={_NEXT}))?)"
)


def read_transcripts(source: Source) -> Iterator[Found]:
    text = source.text
    for result in find_all(source, _RESULT, (0, len(text)), ["perfect play"]):
        end = max(0, text.rfind("\n", 0, result.start()))
        end = blank.start() if (blank := _BLANK_LINES.search(text, max(0, end - 40), end)) else end
        if title := _TITLE.match(text, text.rfind("\n", 0, end) + 1, end):
            found, *others = read_prose(source, span := (title.end(), end))
            if others or found.position.game != _GAMES[title[1]]:
                raise source.refusal(span, "{} is not one position of the chosen game.")
            moves, done = _read_moves(source, found.position, result.end())
            source.harmless += [title.span(), (end, done)]
            wins = result[1] == "true"
            is_tie = _TIE.fullmatch(text, end, result.start()) is not None
            yield Found(found.span, found.position, wins, tuple(moves), ties_win=wins and is_tie)


def _read_moves(source: Source, at: AnyPosition, done: int) -> tuple[list[Move], int]:
    """The numbered moves, and where they end, with the closing line of a finished game."""
    moves, move_in = list[Move](), GAMES[at.game].building().move_in
    parts = blocks(source, (done, len(source.text)))
    lines = (_LINE.finditer(source.text, start, start + len(part)) for start, part in parts)
    for line in chain.from_iterable(lines):
        if not at.moves():
            return moves, done if line[2] else line.end()
        if line[2] != f"{len(moves) + 1:,}":
            break
        if (move := move_in(at, re.sub(r" *\n[ >]*", " ", line[1]))) is None:
            raise source.refusal(line.span(1), "{} cannot be played. Correct it or remove it.")
        moves.append(move)
        at, done = at.play(move), line.end()
    return moves, done
