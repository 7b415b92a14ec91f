"""The column beside a figure: its sentences, its code or its rows, and its links."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication

from perfectplay_desktop.drawing.diagram import Aside, Link, Notes
from perfectplay_desktop.widgets.aside_view import AsideView
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, column, restyle, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import look

WORDY = 200  # characters, past which the facts stand in paragraphs
LARGE_HEADING = 18
COPY = "Copy"


class NotesColumn(Scroller):
    """Code comes first, so that it stays where it is while the sentences change."""

    followed = Signal(object)  # the destination of a link or a row
    code_wanted = Signal()

    def __init__(self) -> None:
        self.code, self.rows = AsideView("Code"), AsideView("Moves and their answers")
        self.heading, self.facts = Text(role="strong"), Text()
        self.cost, self.legend = Text(role="muted"), Text(role="muted")
        self.link = Button("", self._follow_link, "link")
        self._copy = Button(COPY, self._copy_code, "quiet", "Copy this code")
        self.code.setLayout(column(STRETCH, row(STRETCH, self._copy), margin=3))
        self._show_code = Button("Show the code", lambda: self.code_wanted.emit(), "link")
        layout = column(
            *(self.code, self.heading, self.facts, self.link, self.rows),
            *(self.cost, self._show_code, self.legend, STRETCH),
            spacing=7,
        )
        layout.setContentsMargins(0, 2, 4, 0)
        super().__init__(layout, "Notes")
        self._link: Link | None = None
        self.rows.followed.connect(self.followed)
        self.rows.pointed.connect(lambda y: self.ensureVisible(0, self.rows.y() + y, 0, 30))

    def show_notes(
        self,
        notes: Notes,
        link: Link | None = None,
        aside: Aside | None = None,
        has_room_for_code: bool = False,
    ) -> None:
        listing = aside.listing if aside else None
        shown = listing if has_room_for_code else None
        self.code.show_aside(aside if shown else None)
        self.rows.show_aside(None if listing else aside)
        self.cost.say(shown.cost if shown else "")
        self._copy.relabel(COPY)
        self._show_code.setVisible(listing is not shown)
        self.heading.say(notes.heading)
        restyle(self.heading, "player", notes.player.name.lower() if notes.player else "")
        wordy = sum(map(len, notes.facts)) > WORDY and not listing
        self.facts.say(("\n\n" if wordy else "\n").join(notes.facts))
        small_print = [*notes.legend.splitlines(), notes.invitation]
        self.legend.say("\n\n".join(filter(None, small_print)))
        self._link = link
        self.link.setVisible(link is not None)
        self.link.relabel(link.label if link else "")

    def set_large(self, large: bool) -> None:
        self.heading.setStyleSheet(f"font-size: {look.px(LARGE_HEADING)}px" if large else "")

    def _follow_link(self) -> None:
        if self._link:
            self.followed.emit(self._link.destination)

    def _copy_code(self) -> None:
        if self.code.aside and self.code.aside.listing:
            QApplication.clipboard().setText(self.code.aside.listing.source)
            self._copy.relabel("Copied")
