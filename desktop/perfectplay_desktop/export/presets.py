"""The export dialog's presets, and from a choice among them to a publication."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from perfectplay.game import AnySolver, Progress
from perfectplay.games import GAMES
from perfectplay.line import Line
from perfectplay_desktop.drawing.diagram import Diagram, Scene
from perfectplay_desktop.export.deck import deck
from perfectplay_desktop.export.formats import GIF, PDF, PNG, Format
from perfectplay_desktop.export.options import ExportOptions, Layout
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.export.worksheet import puzzle_entries, worksheet
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.games.view import GameView
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry

# What an export shows. Any other subject is the name of an explanation.
FRAME, LINE, EXPLANATIONS, DOCUMENT, PUZZLES = "frame", "line", "*", "document", "puzzles"
SUBJECTS = {
    FRAME: "The position on the board",
    LINE: "The whole line",
    DOCUMENT: "Every position in the list",
    PUZZLES: "New puzzles",
}


@dataclass(frozen=True)
class Preset:
    """One kind of thing to make. Its first subject and its format are the defaults."""

    title: str
    about: str
    subjects: tuple[str, ...]
    format: Format
    layout: Layout = Layout.PLAIN
    has_fixed_format: bool = False
    is_worksheet: bool = False

    def subjects_for(self, view: GameView) -> dict[str, str]:
        explanations = {
            each.name: each.title
            for each in view.explanations
            if each.has_steps or not self.format.is_animated
        }
        groups = (
            explanations if key == EXPLANATIONS else {key: SUBJECTS[key]} for key in self.subjects
        )
        return {key: title for group in groups for key, title in group.items()}


WORKSHEET = Preset(
    "Worksheet",
    "Numbered exercises and their key, in black and white.",
    (DOCUMENT, PUZZLES),
    PDF,
    has_fixed_format=True,
    is_worksheet=True,
)
PRESETS = {
    "slide": Preset(
        "Slide",
        "A 16:9 picture to project. Every position together makes a PDF deck.",
        (FRAME, LINE, EXPLANATIONS, DOCUMENT),
        PNG,
        Layout.SLIDE,
    ),
    "figure": Preset(
        "Figure",
        "The figure alone, cut to its bounds, for LaTeX or a web page.",
        (FRAME, LINE, EXPLANATIONS),
        PDF,
        Layout.BARE,
    ),
    "storyboard": Preset(
        "Storyboard",
        "The whole solution on one sheet, or on pages as a PDF.",
        (LINE, FRAME, EXPLANATIONS, DOCUMENT),
        PNG,
    ),
    "animation": Preset(
        "Animation", "A GIF that loops.", (LINE, EXPLANATIONS), GIF, has_fixed_format=True
    ),
    "worksheet": WORKSHEET,
}
PRINT_PRESETS = {
    "view": Preset(
        "This view",
        "What the window shows, on pages.",
        (FRAME, LINE, EXPLANATIONS, DOCUMENT),
        PDF,
        has_fixed_format=True,
    ),
    "worksheet": WORKSHEET,
}


@dataclass(frozen=True)
class Request:
    """Everything that was chosen in the dialog."""

    preset: Preset
    subject: str
    options: ExportOptions
    line: Line
    pages: str  # of a worksheet: one of WORKSHEET_PAGES
    puzzles: tuple[str, int, int, int]  # their game and level, the seed, and how many

    def as_format(self, kind: Format) -> "Request":
        return replace(self, options=replace(self.options, format=kind))

    def file_stem(self) -> str:
        if self.preset.is_worksheet:
            return "worksheet-key" if self.pages == "key" else "worksheet"
        if self.subject == DOCUMENT:
            return "positions"
        start, move = self.line.start, self.options.move
        parts = [GAMES[start.game].notation.file_stem(start)]
        parts += [] if self.subject in SUBJECTS else [self.subject]
        return "-".join([*parts, *([] if move is None else [f"move-{move}"])])


@dataclass(frozen=True)
class Source:
    """What there was to export when the dialog opened."""

    document: Document
    entry: Entry  # on the board, which a puzzle may be too
    solver_for: Callable[[str], AnySolver]
    diagrams: dict[tuple[str, Scene], Diagram]  # as the user left them, or as made since

    def publication(self, request: Request, progress: Progress) -> Publication:
        """Runs on the solvers' thread. Raises `InputError` for a request that cannot be met."""
        options, names, game = request.options, self.document.names, request.line.start.game
        if request.preset.is_worksheet:
            entries = self.document.entries or (self.entry,)
            if request.subject == PUZZLES:
                solver = self.solver_for(request.puzzles[0])
                entries = puzzle_entries(solver, *request.puzzles, progress)
            made = worksheet(entries, names, options, self.solver_for, progress)
            return made.publication(request.pages != "key", request.pages != "questions")
        if request.subject == DOCUMENT:
            return deck(self.document, options, "", self.solver_for, progress)
        key = (request.subject, Scene(request.line, options.move or 0, names))
        if request.subject not in SUBJECTS and key not in self.diagrams:
            build = view_of(game).explanation(request.subject).build
            self.diagrams[key] = build(self.solver_for(game), key[1], progress)
        return Picture(
            self.entry, request.line, options, names, self.diagrams.get(key)
        ).publication()
