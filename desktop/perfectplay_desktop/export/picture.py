"""The export of one position: which sheets its options ask for, and what the file carries."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from perfectplay import InputError, LimitError
from perfectplay.game import AnySolver, Progress, no_progress
from perfectplay.games import GAMES, words_for
from perfectplay.line import Line, follow, optimal_line
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay.wording import answer, number, tie_rule, winner
from perfectplay_desktop.drawing.diagram import Diagram, Explanation, Scene
from perfectplay_desktop.drawing.frame import Board, Frame
from perfectplay_desktop.drawing.theme import THEMES, Theme
from perfectplay_desktop.export import slides, storyboard
from perfectplay_desktop.export.animation import MOST_STEPS, Shot, shots, step_milliseconds
from perfectplay_desktop.export.cropping import cropped
from perfectplay_desktop.export.diagram_sheets import diagram_sheets, figure_sheet
from perfectplay_desktop.export.move_rows import MOST_ROWS
from perfectplay_desktop.export.options import ExportOptions, Layout
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.export.sheets import Heading, Sheet, frame_sheet
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View

MOST_STORYBOARD_MOVES = 24  # for a game that has a summary to show in its place
QUESTION = "Who wins?"


@dataclass(frozen=True)
class Picture:
    """One of an entry's lines, or an explanation of a position on it."""

    entry: Entry
    line: Line
    options: ExportOptions
    names: Names = ALICE_AND_BOB
    diagram: Diagram | None = None  # shown in place of the board

    @cached_property
    def plies(self) -> range:
        """The moves that are shown, which may be fewer than were asked for."""
        options = self.options
        plies = options.plies(self.line.length)
        if not options.with_answer and plies.stop == self.line.length:
            plies = plies[: len(plies) // 2]  # the last moves tell who wins
        if self._is_one_slide and not self._is_summed_up(plies):
            start = Frame.at(self.line, 0, self.names)
            plies = plies[: max(1, slides.most_frames(start, self._board) - (not plies.start))]
        return plies

    def publication(self) -> Publication:
        return Publication(self.sheets(), Document((self.carried(),), self.names), self.options)

    def write(self, path: Path, progress: Progress = no_progress) -> None:
        self.publication().write(path, progress)

    def sheets(self) -> list[Sheet]:
        """Raises `InputError` if the options do not suit the line."""
        options, diagram = self.options, self._shown_diagram()
        options.check(self.line.length)
        if not (options.with_answer or diagram) and options.move == self.line.length > 0:
            raise InputError("The end of the game gives the answer away. Choose an earlier move.")
        if diagram and options.format.is_animated:
            sheets = self._steps_of(diagram)
        elif diagram:
            sheets = self._sheets_of(diagram)
        elif options.format.is_animated:
            sheets = [self._frame(shot) for shot in shots(self.plies, self.line.length)]
        elif options.move is not None:
            sheets = [self._frame(Shot(options.move, 0, ending=True))]
        else:
            sheets = self._storyboard()
        return cropped(sheets) if options.layout is Layout.BARE else sheets

    def carried(self) -> Entry:
        """The position, and as much of its line, title and notes as the sheets show."""
        moves, view = self.line.moves, View(self.line.opening[: self.plies.stop], self.plies.start)
        title = self._title if self._has_heading else ""
        entry = Entry(self.line.start, title, ties_win=self.entry.ties_win, view=view)
        for made, text in self._shown_notes().items():
            entry = entry.with_note(tuple(moves[:made]), text)
        return entry.with_line(view.line)

    @property
    def _board(self) -> Board:
        return view_of(self.line.start.game).board

    @property
    def _theme(self) -> Theme:
        return THEMES[self.options.theme]

    @property
    def _title(self) -> str:
        return " ".join((self.options.title or self.entry.title).split())

    @property
    def _is_frame(self) -> bool:
        moving_or_one = self.options.format.is_animated or self.options.move is not None
        return moving_or_one and self.diagram is None

    @property
    def _is_slide(self) -> bool:
        """A frame that is given a title has nowhere else to put it."""
        options = self.options
        is_titled_frame = self._is_frame and bool(options.title)
        is_moving_figure = bool(self.diagram) and options.format.is_animated
        needs_one = options.layout is Layout.PLAIN and (is_titled_frame or is_moving_figure)
        return options.layout is Layout.SLIDE or needs_one

    @property
    def _is_one_slide(self) -> bool:
        kind = self.options.format
        return self.options.layout is Layout.SLIDE and not (kind.is_paged or kind.is_animated)

    @property
    def _has_heading(self) -> bool:
        return self._is_slide or (self.options.layout is Layout.PLAIN and not self._is_frame)

    def _is_summed_up(self, plies: range) -> bool:
        """Whether these moves are too many for frames, and the game has a summary instead."""
        most = MOST_ROWS - 1 if self._is_one_slide else MOST_STORYBOARD_MOVES
        is_long = len(plies) > most and not self.options.format.is_animated
        return is_long and bool(view_of(self.line.start.game).summary)

    def _shown_diagram(self) -> Diagram | None:
        summary = view_of(self.line.start.game).summary
        if self.diagram is None and summary and self._is_summed_up(self.plies):
            return summary(self.line, self.plies, self.names)
        if (
            self.diagram
            and not self.options.with_answer
            and self.diagram.step == self.diagram.steps
        ):
            unstarted = copy(self.diagram)
            unstarted.go_to_step(0)
            return unstarted
        return self.diagram

    def _shown_notes(self) -> dict[int, str]:
        """Only a slide shows notes: that of its one frame, or in a deck those of its frames."""
        options, plies = self.options, self.plies
        if options.layout is not Layout.SLIDE or self.diagram or options.format.is_animated:
            return {}
        shown = range(plies.start + 1, plies.stop + 1) if options.format.is_paged else range(0)
        if options.move is not None:
            shown = range(options.move, options.move + 1)
        elif self._shown_diagram():
            return {}
        notes = self.entry.notes_along(self.line.moves).items()
        return {made: text for made, text in notes if made in shown}

    def _frame(self, shot: Shot) -> Sheet:
        options, theme = self.options, self._theme
        ending = shot.ending and options.with_answer
        frame = Frame.at(self.line, shot.time, self.names, options.with_answer, ending)
        if self._is_slide:
            note = self._shown_notes().get(frame.made, "")
            heading = replace(self._slide_heading(), note=note)
            sheet = slides.frame_slide(heading, self._board, frame, theme)
        elif options.layout is Layout.BARE:
            sheet = frame_sheet(self._board, replace(frame, is_bare=True), theme)
            sheet = replace(sheet, ground=theme.window)
        else:
            sheet = frame_sheet(self._board, frame, theme)
        return replace(sheet, milliseconds=shot.milliseconds)

    def _storyboard(self) -> list[Sheet]:
        options, board, theme = self.options, self._board, self._theme
        notes = self._shown_notes()
        cells = storyboard.cells_of(self.line, self.plies, self.names, options.with_answer, notes)
        if self._is_slide:
            is_paged = options.format.is_paged
            return slides.storyboard_slides(self._slide_heading(), cells, board, theme, is_paged)
        if options.layout is Layout.BARE:
            return [storyboard.one_sheet(None, cells, board, theme)]
        if options.format.is_paged:
            return storyboard.pages(self._heading(), cells, board, theme)
        return [storyboard.one_sheet(self._heading(), cells, board, theme)]

    def _sheets_of(self, diagram: Diagram) -> list[Sheet]:
        if self.options.layout is Layout.BARE:
            return [figure_sheet(diagram, self._theme)]
        if self._is_slide:
            heading, is_whole = self._slide_heading(diagram), not self.options.format.is_animated
            with_code = self.options.with_code
            return [slides.diagram_slide(heading, diagram, self._theme, is_whole, with_code)]
        return diagram_sheets(
            self._heading(diagram), diagram, self._theme, self.options.format.is_paged
        )

    def _steps_of(self, diagram: Diagram) -> list[Sheet]:
        if not diagram.steps:
            raise InputError("This explanation has no steps to animate. Use .png, .svg or .pdf.")
        if diagram.steps > MOST_STEPS:
            raise LimitError(f"{diagram.steps:,} steps are past a GIF’s limit of {MOST_STEPS:,}.")
        sheets = []
        last = diagram.steps if self.options.with_answer else diagram.steps // 2
        for step in range(last + 1):
            stepped = copy(diagram)
            stepped.go_to_step(step)
            held = step_milliseconds(step, last)
            sheets.append(replace(self._sheets_of(stepped)[0], milliseconds=held))
        return sheets

    def _shows_answer(self, diagram: Diagram | None) -> bool:
        """Never over an explanation that has not reached it yet."""
        return self.options.with_answer and (diagram is None or diagram.step == diagram.steps)

    def _subject(self) -> str:
        start = self.line.start
        subject = f"{GAMES[start.game].title}: {words_for(start).title(start)}"
        plies = self.plies
        if plies and plies != self.options.plies(self.line.length):
            # In Babylon the length of the game tells who wins.
            total = f" of {number(self.line.length)}" if self.options.with_answer else ""
            return f"{subject} (up to move {number(plies.stop)}{total})"
        return (
            f"{subject}, after move {number(plies.start)}"
            if self.diagram and plies.start
            else subject
        )

    def _verdict(self) -> str:
        line = self.line
        headline = words_for(line.start).headline(line.start, line.value, self.names)
        goes_wrong = any(each.is_mistake and each.ply < self.plies.stop for each in line.departures)
        return f"{headline} with perfect play" if goes_wrong else headline

    def _slide_heading(self, diagram: Diagram | None = None) -> slides.SlideHeading:
        title, subject = self._title, self._subject()
        if not title:
            title, _, subject = subject.partition(": ")
        if rule := tie_rule(self.line.start, self.entry.ties_win, self.names):
            subject = f"{subject} · {rule}"
        if not self._shows_answer(diagram):
            return slides.SlideHeading(title, subject, QUESTION)
        return slides.SlideHeading(title, subject, self._verdict(), winner(self.line.value))

    def _heading(self, diagram: Diagram | None = None) -> Heading:
        line, words = self.line, words_for(self.line.start)
        subject = " · ".join(filter(None, (self._title, self._subject())))
        rule = tie_rule(line.start, self.entry.ties_win, self.names)
        if not self._shows_answer(diagram):
            return Heading(subject, QUESTION, f"{words.GOAL} {rule}".strip())
        detail = words.summary(line, self.names)
        mistakes = (each for each in line.departures if each.is_mistake)
        if (mistake := next(mistakes, None)) and mistake.ply < self.plies.stop:
            result = words.ending(line.positions[-1], self.names)[0]
            detail = f"This line goes wrong at move {number(mistake.ply + 1)}, and ends: {result}."
        given = answer(line.value, self.entry.ties_win)
        detail = " ".join(filter(None, (f"Answer: {given}.", rule, detail)))
        return Heading(subject, self._verdict(), detail, winner(line.value))


def solved_picture(
    entry: Entry,
    names: Names,
    options: ExportOptions,
    explanation: Explanation | None,
    solver: AnySolver,
    progress: Progress,
) -> Picture:
    """Solve an entry, and picture the line that it was viewing or an explanation on that line."""
    line = follow(solver, entry.view.line, [optimal_line(solver, entry.start, progress)], progress)
    options.check(line.length)
    if explanation is None:
        return Picture(entry, line, options, names)
    ply = options.move or 0
    diagram = explanation.build(solver, Scene(line, ply, names), progress)
    return Picture(entry, line, replace(options, move=ply), names, diagram)
