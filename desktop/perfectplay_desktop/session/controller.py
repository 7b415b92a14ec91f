"""What is on the board: the document's position to watch, or a contest. Panels listen to it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from perfectplay.game import Move, Player
from perfectplay.games import GAMES
from perfectplay.line import Line, Opening, first_difference
from perfectplay.names import Names
from perfectplay.narration import advice, appraisal
from perfectplay_desktop.model.contest import SIDES, Contest, Mode, Puzzle
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View
from perfectplay_desktop.model.practice import PuzzleId
from perfectplay_desktop.model.presentation import Question
from perfectplay_desktop.model.study import Study
from perfectplay_desktop.session.analysis import Analysis
from perfectplay_desktop.session.editor import Editor
from perfectplay_desktop.storage.preferences import Settings


class Controller(QObject):
    """Joins the editor, the analysis and the contest, so that each needs none of the others."""

    changed = Signal()  # anything that a panel may show
    noticed = Signal(str)  # a passing remark for the board

    def __init__(self, editor: Editor, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.editor = editor
        self.analysis = Analysis(editor.entry, settings.preferences, self)
        self.playback = self.analysis.playback
        self.contest: Contest | None = None  # None in Watch
        self.is_presenting = False
        self._preferences, self._state = settings.preferences, settings.session
        self._game: Contest | None = None  # the one in Play that was left
        self._record = settings.practice
        # In Watch, the reply that the open explanation would make to the last of some moves.
        self.explained_reply: Callable[[Opening], Opening] = lambda opening: ()
        self._puzzles: dict[str, Puzzle] = {}  # by game, the one that was left
        editor.switched.connect(self._follow_editor)
        editor.changed.connect(self.changed)
        self.analysis.solved.connect(self._show_solved)
        self.analysis.changed.connect(self._note_view)
        for source in (editor, self.analysis):
            source.noticed.connect(self.noticed)

    # What there is to see

    @property
    def mode(self) -> Mode:
        return self.contest.mode if self.contest else Mode.WATCH

    @property
    def study(self) -> Study:
        return self.analysis.study

    @property
    def game(self) -> str:
        return self.editor.game

    @property
    def shows_document(self) -> bool:
        """Whether the board shows the document's position, and not a puzzle."""
        return self.contest is None or self.contest.belongs_to_document

    @property
    def entry(self) -> Entry:
        """The entry whose position is on the board."""
        return self.contest.entry if self.contest and not self.shows_document else self.editor.entry

    @property
    def names(self) -> Names:
        """What the window calls the players just now."""
        return self.contest.names(self.editor.names) if self.contest else self.editor.names

    @property
    def keeps_secrets(self) -> bool:
        """Whether a contest is under way, so that values and the rest of the line are hidden."""
        return self.contest is not None and self.contest.is_on(self.study.line)

    @property
    def is_hinting(self) -> bool:
        return self.contest is not None and self.contest.hinted_ply == self.study.cursor

    @property
    def shows_values(self) -> bool:
        return self.is_hinting or not self.keeps_secrets

    @property
    def may_hint(self) -> bool:
        return not self.shows_values and self.may_move

    @property
    def is_studying(self) -> bool:
        """Whether this is plain Watch, where a position can be edited and annotated."""
        return self.contest is None and not self.is_presenting

    @property
    def may_edit(self) -> bool:
        return self.is_studying and self.playback.time == 0

    @property
    def may_start_from_here(self) -> bool:
        return self.is_studying and self.study.cursor > 0 and self.study.position.size > 0

    @property
    def may_export(self) -> bool:
        return self.study.line is not None and not self.keeps_secrets

    @property
    def hinted_move(self) -> Move | None:
        line, ply = self.study.line, self.study.cursor
        if not (line and self.is_hinting):
            return None
        departure = line.departure_at(ply)
        return departure.best_move if departure else line.moves[ply]

    def why_no_move(self) -> str:
        """Why the user cannot make a move just now, or nothing if they can."""
        study, contest = self.study, self.contest
        if study.line is None or self.analysis.solving.busy:
            return "Moves can be tried once the position is solved."
        if not study.position.moves() or (contest and not self.keeps_secrets):
            return "The game is over."
        if contest and Player.at(study.cursor) not in contest.humans:
            return "It is the computer’s turn."
        return ""

    @property
    def may_move(self) -> bool:
        return not self.why_no_move()

    # Choosing what is on the board

    def set_mode(self, mode: Mode) -> None:
        """Also puts the document's position on the board for the first time."""
        self._state.mode = mode.value
        self.contest = self._contest_for(mode)
        self.noticed.emit("")
        if self.study.line and self.study.start is self.entry.start:
            self._show_solved()
        else:
            self.analysis.open(self.entry)

    def set_presenting(self, is_presenting: bool) -> None:
        """While presenting, each position comes as a question, and its view is left as it was."""
        self.is_presenting, self.contest = is_presenting, None
        self._follow_editor()

    def ask(self) -> None:
        """While presenting, hide the answer again."""
        self.set_mode(Mode.WATCH)

    def reveal(self, consented: bool = True) -> None:
        """While presenting, show the answer, at the start of the position's own line."""
        self.contest = None
        if self.study.line:
            self._show_solved()
        else:
            self.analysis.solve(consented)

    def switch_game(self, game: str) -> None:
        mode = self.mode
        self.editor.switch_game(game)
        if self.mode is not mode:
            self.set_mode(mode)

    def open_puzzle(self, puzzle: PuzzleId, entry: Entry | None = None) -> None:
        """Without its entry, the board stays empty until the computer has found it."""
        self._state.level, self._state.seat = puzzle.level, puzzle.seat
        self._record.visit(puzzle)
        entry = entry or Entry(GAMES[puzzle.game].empty)
        self._puzzles[puzzle.game] = Puzzle(entry, puzzle, self._record)
        self.set_mode(Mode.PRACTICE)

    def next_puzzle(self) -> None:
        self.open_puzzle(self._record.next_after(self._puzzles[self.game].id))

    def open_in_watch(self) -> None:
        """Study the contest with every value shown. A puzzle joins the document for that."""
        line, contest = self.study.line, self.contest
        if line and contest and not self.shows_document:
            contest.was_hinted |= self.keeps_secrets
            entry = Entry(line.start, view=View(line.opening, self.study.cursor))
            self.editor.put(Document((entry.with_line(line.opening),)))
        else:
            self.set_mode(Mode.WATCH)

    def start_from_here(self) -> None:
        """Add the position on the board to the document, as the start of a new game."""
        position = self.study.position
        self.editor.add(GAMES[self.game].edits.as_start(position))
        self.noticed.emit(f"This is a new position, and {self.names.first} moves first in it.")

    def set_opponent(self, side: str, strength: str) -> None:
        """The game in Play goes on with the change, unless it is over and the side changes."""
        starts_again = side != self._preferences.side and not self.keeps_secrets
        self._preferences.side, self._preferences.strength = side, strength
        if self.contest:
            self.contest.humans, self.contest.strength = SIDES[side], strength
        if starts_again:
            self.rewind_to(0)
        self.changed.emit()

    # Making moves

    def try_move(self, move: Move) -> None:
        """Make a move at the cursor. In Watch, the best reply follows it."""
        assert self.study.line
        ply, contest = self.study.cursor, self.contest
        self.playback.seek(ply)

        def show(line: Line) -> None:
            if contest is None:
                self._watch(line, ply, until=ply + 2)
                self.noticed.emit(appraisal(line, ply, self.names))
                return
            self._play(contest, line, ply + 1, cursor=ply)
            self.playback.glide_to(ply + 1)
            if contest.failure(line):
                self.playback.play()  # the refutation

        opening = (*self.study.line.moves[:ply], move)
        self.analysis.follow(opening + (() if contest else self.explained_reply(opening)), show)

    def visit(self, opening: Opening) -> None:
        """In Watch, show the line that begins so, as the last of those moves is made."""
        made = len(opening)
        self.analysis.follow(opening, lambda line: self._watch(line, max(0, made - 1), until=made))

    def return_to_optimal(self) -> None:
        study = self.study
        if study.optimal and study.line and study.line.departures:
            self.noticed.emit("")
            self.analysis.show(study.optimal, min(study.cursor, study.line.departures[0].ply))

    def return_to_own_line(self) -> None:
        """While presenting, go back to where a suggested move left the position's own line."""
        assert self.study.line
        tried = self.study.line.moves

        def show(own: Line) -> None:
            self.analysis.show(own, first_difference(tried, own.moves) or 0)

        self.noticed.emit("")
        self.analysis.follow(self.entry.view.line, show)

    def rewind_to(self, ply: int) -> None:
        """Carry on the contest from the position after this many of its moves."""
        contest = self.contest
        if contest:
            self._resume(contest, contest.played[: max(ply, contest.given)])

    def review_last_game(self) -> None:
        if self.contest:
            self._resume(self.contest, self.contest.last_finished)

    def take_back(self) -> None:
        if self.contest and (ply := self.contest.take_back_point()) is not None:
            self.rewind_to(ply)

    def hint(self) -> None:
        if self.contest and self.study.line and self.may_hint:
            self.contest.hint(self.study.cursor)
            self.changed.emit()
            if move := self.hinted_move:
                self.noticed.emit(advice(self.study.line, self.study.cursor, move))

    def _contest_for(self, mode: Mode) -> Contest | None:
        preferences, state = self._preferences, self._state
        if self.is_presenting:
            return Question(self.editor.entry)
        if mode is Mode.PLAY:
            entry, game = self.editor.entry, self._game
            if not (game and game.entry.start is entry.start and game.played == entry.played):
                self._game = Contest(entry, SIDES[preferences.side], preferences.strength)
            return self._game
        if mode is Mode.PRACTICE:
            kept = self._puzzles.get(self.game)
            if kept is None or (kept.id.level, kept.id.seat) != (state.level, state.seat):
                wanted = self._record.current(self.game, state.level, state.seat)
                kept = Puzzle(Entry(GAMES[self.game].empty), wanted, self._record)
            self._puzzles[self.game] = kept
            return kept
        return None

    def _follow_editor(self) -> None:
        """A change to the document ends Practice, so that the change can be seen."""
        mode = self.mode if self.shows_document else Mode.WATCH
        self._state.mode, self.contest = mode.value, self._contest_for(mode)
        self.noticed.emit("")
        self.analysis.open(self.entry)

    def _show_solved(self) -> None:
        study, contest = self.study, self.contest
        assert study.line
        assert study.optimal
        if contest is None and self.is_presenting:
            self.analysis.show(study.optimal, 0)
            self.analysis.follow(self.entry.view.line, lambda line: self.analysis.show(line, 0))
        elif contest is None:
            self.analysis.show(study.line, study.cursor)
        else:
            # Nothing of the last line may show until the contest's own line is back.
            self.analysis.show(study.optimal, 0, reach=0)
            self.rewind_to(len(contest.played))

    def _resume(self, contest: Contest, played: Opening) -> None:
        if self.study.line:
            made = len(played)
            self.analysis.follow(played, lambda line: self._play(contest, line, made, cursor=made))

    def _watch(self, line: Line, cursor: int, until: int) -> None:
        self.noticed.emit("")
        if not self.is_presenting:
            self.editor.keep_line(line.opening)
        self.analysis.show(line, cursor)
        self.playback.glide_to(until)

    def _play(self, contest: Contest, line: Line, made: int, cursor: int) -> None:
        self.noticed.emit("")
        contest.advance(line, made)
        self.analysis.show(line, cursor, made if contest.is_on(line) else None)
        # The computer's opening move alone is no work of the user's.
        if contest.keeps_its_moves and (contest.has_human_move or self.entry.played):
            self.editor.keep_game(contest.played, line.opening)
            self._note_view()

    def _note_view(self) -> None:
        line, entry = self.study.line, self.editor.entry
        is_own_view = self.shows_document and not self.is_presenting
        if line and is_own_view and entry.with_line(line.opening) is entry:
            view = replace(entry.view, line=line.opening, move=self.study.cursor)
            self.editor.look(view if view == entry.view else replace(view, step=None))
        self.changed.emit()
