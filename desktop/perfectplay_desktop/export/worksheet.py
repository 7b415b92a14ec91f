"""Numbered exercises for a black-and-white printer, and their key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from perfectplay import LimitError
from perfectplay.game import AnySolver, Progress
from perfectplay.games import GAMES
from perfectplay.names import Names
from perfectplay.opponent import mixed_exercises
from perfectplay.wording import tie_rule
from perfectplay_desktop.drawing.frame import Frame, paint_frame
from perfectplay_desktop.drawing.shapes import pen
from perfectplay_desktop.drawing.text import LEFT, RIGHT, draw_text, text_width
from perfectplay_desktop.drawing.theme import PRINT
from perfectplay_desktop.export.blocks import Block, beside, gap, paragraph, stacked
from perfectplay_desktop.export.numbering import each_numbered
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.export.pdf import page_size
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.export.sheets import Sheet
from perfectplay_desktop.games.exercise import Exercise
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry

MOST_EXERCISES = 200
USUAL_TITLE = "Who wins with perfect play?"
PAGE_WIDTH, MARGIN, FOOT = 1000, 44, 34
WIDTH = PAGE_WIDTH - 2 * MARGIN
LEFT_WIDTH, COLUMN_GAP = 590, 24
TEXT, ANSWER_LINE = 17, 40
KEY_SCALE = 0.85  # of a filled table, which needs no room for handwriting
PALE_PILES = replace(PRINT, stone="#d6d6d6")  # spares the toner


@dataclass(frozen=True)
class Worksheet:
    """The pages of the questions, and those of the key."""

    questions: list[Sheet]
    key: list[Sheet]
    carried: Document  # only the positions, their titles and rules: no answer, line or note
    options: ExportOptions

    def publication(self, with_questions: bool = True, with_key: bool = True) -> Publication:
        sheets = self.questions * with_questions + self.key * with_key
        return Publication(sheets, self.carried, self.options)


def puzzle_entries(
    solver: AnySolver, game: str, level: int, seed: int, amount: int, progress: Progress
) -> tuple[Entry, ...]:
    _check_amount(amount)
    return tuple(map(Entry, mixed_exercises(solver, game, level, seed, amount, progress)))


def worksheet(
    entries: Sequence[Entry],
    names: Names,
    options: ExportOptions,
    solver_for: Callable[[str], AnySolver],
    progress: Progress,
) -> Worksheet:
    """Raises `InputError`, naming any position that cannot be an exercise."""
    _check_amount(len(entries))

    def solved(entry: Entry) -> Exercise:
        game = entry.start.game
        return view_of(game).exercise(solver_for(game), entry.start, names, progress)

    exercises = list(zip(entries, each_numbered(entries, solved), strict=True))
    title = options.title or USUAL_TITLE
    rules = {GAMES[entry.start.game].title: exercise.rules for entry, exercise in exercises}
    turns = names.fill("{first} moves first, then {second}, in turn. Both play perfectly.")
    intro = stacked(
        _title(title),
        _name_line(),
        *(paragraph(text, 15, WIDTH) for text in (turns, *(f"{n}: {r}" for n, r in rules.items()))),
    )
    pages = {
        is_key: _paged(
            _title(f"Key: {title}") if is_key else intro,
            [_exercise(n, *pair, names, is_key) for n, pair in enumerate(exercises, 1)],
            page_size(options.paper, PAGE_WIDTH),
            "Key, page" if is_key else "Page",
        )
        for is_key in (False, True)
    }
    asked = (Entry(each.start, each.title, ties_win=each.ties_win) for each in entries)
    carried = Document(tuple(asked), names)
    return Worksheet(pages[False], pages[True], carried, options)


def _check_amount(exercises: int) -> None:
    if exercises > MOST_EXERCISES:
        raise LimitError(f"{exercises:,} exercises are past the limit of {MOST_EXERCISES}.")


def _title(title: str) -> Block:
    return stacked(paragraph(title, 30, WIDTH, bold=True, most_lines=3), gap(8))


def _name_line() -> Block:
    def paint(painter: QPainter) -> None:
        for label, left, right in (
            ("Name", 0, LEFT_WIDTH),
            ("Date", LEFT_WIDTH + COLUMN_GAP, WIDTH),
        ):
            draw_text(painter, QRectF(left, 14, 90, 24), label, TEXT, PRINT.text, align=LEFT)
            _rule(painter, left + text_width(label, TEXT) + 8, right, 34)

    return Block(52, paint)


def _exercise(number: int, entry: Entry, exercise: Exercise, names: Names, is_key: bool) -> Block:
    game, right_width = GAMES[entry.start.game], WIDTH - LEFT_WIDTH - COLUMN_GAP
    heading = f"{number}. {game.title}" + (f": {entry.title}" if entry.title else "")
    if exercise.board_size and not (is_key and exercise.working_size):
        position = _board(entry, names, exercise.board_size)
    else:
        position = paragraph(game.notation.to_text(entry.start), TEXT, LEFT_WIDTH)
    if size := exercise.working_size:
        position = stacked(position, gap(4), _working(exercise, size, is_key))
    if is_key:
        verdict, *others = exercise.answers
        words = [paragraph(verdict, TEXT + 2, right_width, bold=True)]
        words += [paragraph(text, TEXT, right_width) for text in others]
    else:
        words = [
            stacked(paragraph(prompt, TEXT, right_width), _answer_line(right_width))
            for prompt in exercise.prompts
        ]
    if rule := tie_rule(entry.start, entry.ties_win, names):
        words.insert(1 if is_key else 0, paragraph(rule, TEXT, right_width))
    divider = Block(20, lambda painter: _rule(painter, 0, WIDTH, 10, PRINT.border))
    return stacked(
        divider,
        paragraph(heading, 19, WIDTH, bold=True, most_lines=2),
        beside(position, stacked(*words), LEFT_WIDTH + COLUMN_GAP),
    )


def _board(entry: Entry, names: Names, size: QSizeF) -> Block:
    frame = replace(Frame.still(entry.start, names), is_bare=True)
    board, room = view_of(entry.start.game).board, QRectF(0, 0, size.width(), size.height())
    return Block(
        size.height(), lambda painter: paint_frame(painter, room, board, frame, PALE_PILES, scale=1)
    )


def _working(exercise: Exercise, size: QSizeF, is_filled: bool) -> Block:
    scale = min(KEY_SCALE if is_filled else 1, LEFT_WIDTH / size.width())

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        exercise.paint_working(painter, is_filled, PRINT)

    return Block(size.height() * scale, paint)


def _answer_line(width: float) -> Block:
    return Block(ANSWER_LINE + 8, lambda painter: _rule(painter, 0, width, ANSWER_LINE - 4))


def _rule(
    painter: QPainter, left: float, right: float, y: float, color: str = PRINT.outline
) -> None:
    painter.setPen(pen(color))
    painter.drawLine(QLineF(left, y, right, y))


def _paged(first: Block, exercises: Sequence[Block], size: QSizeF, folio: str) -> list[Sheet]:
    """An exercise that does not fit on a page goes whole onto the next."""
    room, pages = size.height() - MARGIN - FOOT, [[first]]
    for exercise in exercises:
        if sum(block.height for block in pages[-1]) + exercise.height > room:
            pages.append([])
        pages[-1].append(exercise.within(room))

    def sheet(number: int, content: Block) -> Sheet:
        def paint(painter: QPainter, progress: Progress) -> None:
            progress(number, len(pages))
            content.paint_at(painter, MARGIN, MARGIN - 10)
            foot = QRectF(MARGIN, size.height() - FOOT, WIDTH, 24)
            draw_text(
                painter, foot, f"{folio} {number} of {len(pages)}", 14, PRINT.muted, align=RIGHT
            )

        return Sheet(size, PRINT.window, paint)

    return [sheet(number, stacked(*blocks)) for number, blocks in enumerate(pages, 1)]
