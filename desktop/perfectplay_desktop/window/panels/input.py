"""The left side: the list of positions, the game's form, examples, and the text field."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QMenu, QWidget

from perfectplay.game import AnyPosition, Example
from perfectplay.games import GAMES
from perfectplay_desktop.games.registry import view_of
from perfectplay_desktop.games.view import Form
from perfectplay_desktop.model.contest import Mode
from perfectplay_desktop.session.load_result import LoadResult
from perfectplay_desktop.session.session import Session
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, box, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.on_demand import OnDemand
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.panels.contest_setup import PlaySetup, PracticeSetup
from perfectplay_desktop.window.panels.positions import PositionsPanel
from perfectplay_desktop.window.panels.text_entry import TextEntry
from perfectplay_desktop.window.panels.tie_rule import TieRule

NARROWEST = 200
LARGEST_TEXT_IN_ONE_ROW = 1.15
# Beside the list: what the form and the field would like, and the least in which all of them shows.
LIKED_HEIGHT, LEAST_HEIGHT = 540, 460
HEIGHT_WITHOUT_FORM, HEIGHT_AROUND_LIST = 280, 80
MARGIN, SPACING = 12, 6  # at the foot


class InputPanel(QWidget):
    """In a contest, the form and the field make way for that contest's choices."""

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._controller, self._editor = session.controller, session.editor
        self._list_comes_first = False  # from a paste until the user chooses, or needs the form
        self._count = 0  # so that a list from the start comes first, as a pasted one does
        self.positions = PositionsPanel(session, actions)
        self.forms = {game: OnDemand(partial(self._make_form, game)) for game in GAMES}
        self.text = TextEntry(session.editor, session.loader)
        self.examples = QMenu(self)
        self.examples.aboutToShow.connect(self._list_examples)
        examples = Button("Examples", role="tight", tip="Positions that each teach one thing")
        examples.setMenu(self.examples)
        random = Button("Random", actions.runner("random"), "tight", "Enter a random position")
        clear = Button("Clear", actions.runner("clear"), "tight", "Empty the board")
        buttons = column(first_row := row(random, clear, spacing=5), spacing=5)
        (first_row if look.text_scale <= LARGEST_TEXT_IN_ONE_ROW else buttons).addWidget(examples)
        self.tie_rule = TieRule(session.editor, actions)
        self._form_box = box(column(*self.forms.values()))
        editing = column(self.tie_rule, self._form_box, STRETCH, spacing=6)
        editing.setStretch(1, 99)  # so that the rule stays at the top when there is no form
        self._editing = box(editing)
        self._play = OnDemand(partial(PlaySetup, session.controller, session.settings, actions))
        self.practice = OnDemand(partial(PracticeSetup, session.controller, session.settings))
        content = column(self._editing, self._play, self.practice, STRETCH)
        content.setContentsMargins(16, 6, 6, 4)
        content.setStretch(0, 1)
        content.addStrut(NARROWEST)
        # Outside the scroller to be always in view, and under the messages so as to stay still.
        self._buttons, self._middle = box(buttons), Scroller(content, "Input")
        foot = column(self.text, self._buttons, spacing=SPACING, margin=MARGIN)
        self._entry = box(foot, "underBar")
        self._entry.setContentsMargins(4, 0, 4, 0)
        layout = column(self.positions, self._middle, self._entry, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        session.loader.finished.connect(self._reveal_problem)
        session.loader.finished.connect(self._reveal_list)
        session.editor.switched.connect(self._show_position)
        self.positions.length_chosen.connect(self._follow_length)
        session.controller.changed.connect(self._refresh)
        self._show_position()

    def finish_typing(self) -> None:
        self.forms[self._editor.game].part.finish_typing()
        self.text.finish_typing()

    def event(self, event: QEvent) -> bool:
        """The list gives up rows to a message before the form has to scroll."""
        if event.type() == QEvent.Type.Resize:
            self.positions.free_height()
            self._share_height()
            if self._list_comes_first:
                self._make_way()
        elif event.type() == QEvent.Type.LayoutRequest:
            self._share_height()
        return super().event(event)

    def _share_height(self) -> None:
        height, free = self.height(), self.height() - self.text.height_of_messages()
        beside_form = height - look.px(LIKED_HEIGHT), free - look.px(LEAST_HEIGHT)
        if self._controller.contest:
            rest = height - self._play.sizeHint().height() - look.px(HEIGHT_AROUND_LIST)
            beside_form = rest, rest
        self.positions.allow_height(beside_form, (height, free - look.px(HEIGHT_WITHOUT_FORM)))
        self._make_room_for_messages()

    def _make_room_for_messages(self) -> None:
        """With large text, the buttons and then the list hide while a message needs their room."""
        spare = self.height()
        if self._entry.isVisible() and self.text.height_of_messages():
            own = self.text.heightForWidth(self.text.width()) + 2 * MARGIN
            spare -= own + self._middle.minimumSizeHint().height() + self.positions.least_height()
        self._buttons.setVisible(spare >= self._buttons.sizeHint().height() + SPACING)
        self.positions.setVisible(self._controller.shows_document and spare >= 0)

    def _make_form(self, game: str) -> Form:
        form = view_of(game).form()
        form.edited.connect(self._take_edit)
        form.refused.connect(self.text.show_problem)
        return form

    def _list_examples(self) -> None:
        self.examples.clear()
        for example in GAMES[self._editor.game].examples:
            self.examples.addAction(example.title, partial(self._open, example))

    def _open(self, example: Example) -> None:
        self._editor.put_position(example.position)
        if not self._controller.keeps_secrets:
            self._controller.noticed.emit(self._editor.names.fill(example.lesson))

    def _reveal_problem(self, result: LoadResult) -> None:
        """Only Watch has the field, which shows what was refused, skipped or assumed."""
        if (result.problem or result.marked) and self._controller.contest:
            self._controller.set_mode(Mode.WATCH)

    def _reveal_list(self, result: LoadResult) -> None:
        self.positions.free_height()
        if result.loaded and result.loaded.has_several and not result.was_typed:
            self._put_list_first()

    def _put_list_first(self) -> None:
        if not self.positions.is_long:
            self._share_height()
            self._make_way()

    def _make_way(self) -> None:
        """The form hides for as long as it would leave the list too little room."""
        self.positions.set_long(self.positions.is_cramped)
        self._list_comes_first = True

    def _follow_length(self) -> None:
        self._list_comes_first = False
        self._refresh()

    def _take_edit(self, position: AnyPosition, gesture: object) -> None:
        self._list_comes_first = False
        with self.positions.keeping_its_height():  # or the form would move from under the pointer
            self._editor.edit(position, gesture)

    def _show_position(self) -> None:
        self.positions.free_height()
        document, count = self._editor.document, self._count
        self._count = len(document.entries)
        needs_form = document.sample or not self._editor.entry.start.size
        if needs_form and (self.positions.is_long or self._list_comes_first):
            self.positions.set_long(False)
        elif self._count > count + 1 and not (needs_form or self.text.field.hasFocus()):
            self._put_list_first()  # as by a paste that is redone
        for game, form in self.forms.items():
            form.show_if(game == self._editor.game)
        self.forms[self._editor.game].part.show_position(self._editor.entry.start)

    def _refresh(self) -> None:
        mode = self._controller.mode
        self._editing.setVisible(mode is Mode.WATCH)
        if self._form_box.isHidden() != self.positions.is_long:
            self._form_box.setHidden(self.positions.is_long)
            self._share_height()
        self._play.show_if(mode is Mode.PLAY)
        self.practice.show_if(mode is Mode.PRACTICE)
        self._entry.setVisible(self._controller.contest is None)
        self._make_room_for_messages()
