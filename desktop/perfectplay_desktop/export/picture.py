"""What an export shows: from a line and the options to sheets, a name and a document."""

from dataclasses import dataclass, replace

from perfectplay.games import GAMES, words_for
from perfectplay.line import Line
from perfectplay.wording import answer, number, winner
from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.drawing.frame import Frame
from perfectplay_desktop.drawing.theme import THEMES
from perfectplay_desktop.export import storyboard
from perfectplay_desktop.export.options import ExportOptions, Format
from perfectplay_desktop.export.sheets import Heading, Sheet, diagram_sheet, frame_sheet
from perfectplay_desktop.files.document import Document
from perfectplay_desktop.games.view import GameView

MOST_STORYBOARD_MOVES = 24  # for a game that has a summary to show in its place


@dataclass(frozen=True)
class Picture:
    view: GameView
    line: Line
    options: ExportOptions
    document: Document
    diagram: Diagram | None = None  # shown in place of the board

    @property
    def plies(self) -> range:
        return self.options.plies(self.line.length)

    def carried_document(self) -> Document:
        return replace(self.document, line=self.line.opening, move=self.plies.start)

    def sheet_at(self, time: float, ending: bool = True) -> Sheet:
        frame = Frame.at(self.line, time, ending=ending)
        return frame_sheet(self.view.board, frame, THEMES[self.options.theme])

    def sheets(self) -> list[Sheet]:
        theme, plies = THEMES[self.options.theme], self.plies
        if self.diagram:
            return [diagram_sheet(self._heading(), self.diagram, theme)]
        if self.options.move is not None or self.options.format is Format.GIF:
            return [self.sheet_at(plies.start)]
        if self.view.summary and len(plies) > MOST_STORYBOARD_MOVES:
            return [diagram_sheet(self._heading(), self.view.summary(self.line, plies), theme)]
        cells = storyboard.cells_of(self.line, plies)
        if self.options.format is Format.PDF:
            return storyboard.pages(self._heading(), cells, self.view.board, theme)
        return [storyboard.one_sheet(self._heading(), cells, self.view.board, theme)]

    def _heading(self) -> Heading:
        line, start = self.line, self.line.start
        game, words = GAMES[start.game], words_for(start)
        subject = f"{game.title}: {words.title(start)}"
        if self.diagram and self.plies.start:
            subject += f", after move {number(self.plies.start)}"
        title, detail = words.headline(start, line.value), words.summary(line)
        if mistake := next((each for each in line.departures if each.is_mistake), None):
            title += " with perfect play"
            result = words.ending(line.positions[-1])[0]
            detail = f"This line goes wrong at move {number(mistake.ply + 1)}, and ends: {result}."
        return Heading(
            subject, title, f"Answer: {answer(line.value)}. {detail}", winner(line.value)
        )
