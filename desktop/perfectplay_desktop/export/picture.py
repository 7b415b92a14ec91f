"""What an export shows: from a line and the options to sheets, a name and a document."""

from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

from PySide6.QtGui import QImage

from perfectplay.game import Progress, no_progress
from perfectplay.games import GAMES, words_for
from perfectplay.line import Line
from perfectplay.names import ALICE_AND_BOB, Names
from perfectplay.wording import answer, number, winner
from perfectplay_desktop.drawing.diagram import Diagram
from perfectplay_desktop.drawing.frame import Frame
from perfectplay_desktop.drawing.theme import THEMES
from perfectplay_desktop.export import storyboard
from perfectplay_desktop.export.animation import Shot, shots
from perfectplay_desktop.export.bitmap import render
from perfectplay_desktop.export.diagram_sheets import diagram_sheet, diagram_sheets
from perfectplay_desktop.export.formats import PNG
from perfectplay_desktop.export.options import ExportOptions
from perfectplay_desktop.export.png import save_png
from perfectplay_desktop.export.sheets import Heading, Output, Sheet, frame_sheet
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, View
from perfectplay_desktop.storage.embedded import pieces

MOST_STORYBOARD_MOVES = 24  # for a game that has a summary to show in its place


@dataclass(frozen=True)
class Picture:
    """One export of one of an entry's lines."""

    entry: Entry
    line: Line
    options: ExportOptions
    names: Names = ALICE_AND_BOB
    diagram: Diagram | None = None  # shown in place of the board

    @property
    def plies(self) -> range:
        return self.options.plies(self.line.length)

    def write(self, path: Path, progress: Progress = no_progress) -> None:
        options = self.options
        output = Output(options.pixel_width, options.transparent, options.paper, self._pieces())
        options.format.write(self.sheets(), output, path, progress)

    def for_clipboard(self, progress: Progress = no_progress) -> tuple[QImage, bytes]:
        """As an image and as a PNG. Never transparent: many programs paste that on black."""
        whole = replace(self, options=replace(self.options, format=PNG))
        image, png = (
            render(whole.sheets()[0], whole.options.pixel_width, False, progress),
            BytesIO(),
        )
        save_png(image, self._pieces(), png)
        return image, png.getvalue()

    def sheets(self) -> list[Sheet]:
        """Raises `InputError` if the options do not suit the line."""
        self.options.check(self.line.length)
        view, theme, plies = VIEWS[self.line.start.game], THEMES[self.options.theme], self.plies
        if self.diagram:
            paged = self.options.format.is_paged
            return diagram_sheets(self._heading(), self.diagram, theme, paged)
        if self.options.format.is_animated:
            return [self._sheet_of(shot) for shot in shots(plies, self.line.length)]
        if self.options.move is not None:
            return [self._sheet_of(Shot(plies.start, 0, ending=True))]
        if view.summary and len(plies) > MOST_STORYBOARD_MOVES:
            summary = view.summary(self.line, plies, self.names)
            return [diagram_sheet(self._heading(), summary, theme)]
        cells = storyboard.cells_of(self.line, plies, self.names)
        if self.options.format.is_paged:
            return storyboard.pages(self._heading(), cells, view.board, theme)
        return [storyboard.one_sheet(self._heading(), cells, view.board, theme)]

    def _sheet_of(self, shot: Shot) -> Sheet:
        frame = Frame.at(self.line, shot.time, self.names, ending=shot.ending)
        sheet = frame_sheet(VIEWS[self.line.start.game].board, frame, THEMES[self.options.theme])
        return replace(sheet, milliseconds=shot.milliseconds)

    def _pieces(self) -> list[bytes]:
        """The position and its lines. Notes stay behind, since the picture does not show them."""
        entry, view = self.entry, View(self.line.opening, self.plies.start)
        carried = Entry(entry.start, variations=entry.variations, played=entry.played, view=view)
        return pieces(Document((replace(carried, ties_win=entry.ties_win),), self.names))

    def _heading(self) -> Heading:
        line, start = self.line, self.line.start
        game, words = GAMES[start.game], words_for(start)
        subject = f"{game.title}: {words.title(start)}"
        if self.diagram and self.plies.start:
            subject += f", after move {number(self.plies.start)}"
        title, detail = (
            words.headline(start, line.value, self.names),
            words.summary(line, self.names),
        )
        if mistake := next((each for each in line.departures if each.is_mistake), None):
            title += " with perfect play"
            result = words.ending(line.positions[-1], self.names)[0]
            detail = f"This line goes wrong at move {number(mistake.ply + 1)}, and ends: {result}."
        return Heading(
            subject,
            title,
            f"Answer: {answer(line.value, self.entry.ties_win)}. {detail}",
            winner(line.value),
        )
