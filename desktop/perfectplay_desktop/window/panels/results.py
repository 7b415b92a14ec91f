"""The right side: the verdict, each choice at the current move, the line, and the user's lines."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from perfectplay import Outcome, Value
from perfectplay.game import AnyPosition, Move, Player
from perfectplay.games import words_for
from perfectplay.line import Departure, Line
from perfectplay.names import Names
from perfectplay.wording import number, result
from perfectplay_desktop.games.registry import VIEWS
from perfectplay_desktop.model.study import Variation
from perfectplay_desktop.session.controller import Controller
from perfectplay_desktop.storage.preferences import Preferences
from perfectplay_desktop.widgets.basics import STRETCH, Scroller, Text, box, column
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.widgets.look import look
from perfectplay_desktop.widgets.row_list import ROW_HEIGHT, Row, RowList
from perfectplay_desktop.window.actions import Actions
from perfectplay_desktop.window.panels.contest import ContestCard
from perfectplay_desktop.window.panels.note import NoteField
from perfectplay_desktop.window.panels.verdict import VerdictCard

NARROWEST = 216
FEW_CHOICES, FEW_CHOICES_WHEN_TALL, TALL = 4, 6, 740
MANY_CHOICES = 12
MOST_VARIATIONS_IN_VIEW = 4


class ResultsPanel(QWidget):
    """Everything in it is about the position on the board."""

    def __init__(self, controller: Controller, preferences: Preferences, actions: Actions) -> None:
        super().__init__()
        self._controller = controller
        self._moves: list[Move] = []
        self._variations: list[Variation] = []
        self.card = VerdictCard(controller, actions)
        self.contest = ContestCard(controller, preferences)
        self.choices_title = Text(role="heading")
        self.choices, self.line = RowList("Choices"), RowList("Line of play")
        self.variations = RowList("Your lines")
        self._more = Button("", self._refresh, "link")
        self._more.setCheckable(True)
        self.line.setMinimumHeight(3 * look.px(ROW_HEIGHT))
        self._choices_box = box(column(self.choices_title, self.choices, self._more, spacing=3))
        self._line_box = box(column(Text("Line of play", "heading"), self.line, spacing=3))
        self._tree_box = box(column(Text("Your lines", "heading"), self.variations, spacing=3))
        parts = (
            self.card,
            self.contest,
            self._choices_box,
            self._line_box,
            self._tree_box,
            self.contest.setup,
        )
        layout = column(*parts, STRETCH, spacing=10, margin=14)
        layout.addStrut(NARROWEST)
        layout.setStretchFactor(self._line_box, 1000)
        layout.setStretch(len(parts), 1)  # takes the room while there is no line
        self.note = NoteField(controller)
        self._note_box = box(column(self.note))
        self._note_box.setContentsMargins(14, 0, 14, 12)
        whole = column(Scroller(layout, "Results"), self._note_box, spacing=0)
        whole.setStretch(0, 1)
        self.setLayout(whole)

        self.choices.picked.connect(self._try_choice)
        self.line.picked.connect(lambda ply: controller.playback.show_move(ply + 1))
        self.variations.picked.connect(
            lambda at: controller.visit(self._variations[at][-1].opening)
        )
        controller.changed.connect(self._refresh)
        controller.playback.moved.connect(self._mark_move)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_choices()

    def _refresh(self) -> None:
        self._note_box.setVisible(self._controller.contest is None)
        self.line.names = self.variations.names = self._controller.names
        self._show_choices()
        self._show_line()
        self._show_variations()

    def _show_choices(self) -> None:
        controller, study = self._controller, self._controller.study
        position, known = study.position, study.choices if controller.shows_values else None
        values = {choice.move: choice.value for choice in known or ()}
        self._moves = moves = position.moves() if study.line or known else []
        if len(values) > 2:  # two are best left as they lie: left, then right
            moves.sort(key=lambda move: -values[move].worth)
        self.choices.show_rows(
            len(moves), lambda at: _choice_row(position, moves[at], values.get(moves[at]))
        )
        # The list keeps its height through a game, so that the line under it stays put.
        few = FEW_CHOICES_WHEN_TALL if self.height() >= look.px(TALL) else FEW_CHOICES
        room = min(few, len(study.start.moves())) if study.line or known else 0
        expanded = self._more.isChecked()
        self.choices.setVisible(bool(moves))
        self.choices.fit_rows(max(room, min(len(moves), MANY_CHOICES if expanded else few)))
        hidden = len(moves) - few
        self._more.relabel("" if hidden <= 0 else "Show fewer" if expanded else f"{hidden} more")
        self._more.setEnabled(hidden > 0)
        self._more.setVisible(bool(moves) and (room == few or hidden > 0))
        mover = controller.names.at(study.cursor)
        title = f"{mover}’s choices at move {number(study.cursor + 1)}"
        self.choices_title.setText(title if moves else "The game is over")
        self._choices_box.setVisible(room > 0)

    def _show_line(self) -> None:
        controller, line = self._controller, self._controller.study.line
        count = controller.playback.length if line else 0
        self.line.widest_number = "0" * len(number(count))
        self.line.show_rows(
            count, partial(_line_row, line, controller.names, not controller.keeps_secrets)
        )
        self._line_box.setVisible(count > 0)
        self._mark_move()

    def _show_variations(self) -> None:
        study = self._controller.study
        self._variations = chains = [] if self._controller.contest else study.variations
        self.variations.widest_number = "0" * len(number(study.start.size))
        self.variations.show_rows(
            len(chains), lambda at: _variation_row(chains[at], self._controller.names)
        )
        self.variations.fit_rows(min(len(chains), MOST_VARIATIONS_IN_VIEW))
        opening = study.line.opening if study.line else ()
        shown = (at for at, chain in enumerate(chains) if chain[-1].opening == opening)
        self.variations.mark(next(shown, None))
        self._tree_box.setVisible(bool(chains))

    def _mark_move(self) -> None:
        made = self._controller.playback.moves_begun
        self.line.mark(made - 1 if made else None)

    def _try_choice(self, index: int) -> None:
        if self._controller.may_move:
            self._controller.try_move(self._moves[index])


def _choice_row(position: AnyPosition, move: Move, value: Value | None) -> Row:
    name, note = words_for(position).move_name(position, move), result(value) if value else ""
    chips = VIEWS[position.game].chips(position, move)
    return Row(f"{name}: {note}" if note else name, chips, note, value.outcome if value else None)


def _line_row(line: Line | None, names: Names, with_values: bool, ply: int) -> Row:
    assert line
    position, move, words = line.positions[ply], line.moves[ply], words_for(line.start)
    note, tone = words.margin_note(line, ply, with_values), None
    if with_values and (departure := line.departure_at(ply)) and departure.is_mistake:
        note, tone = _mark(departure), Outcome.LOSS
    spoken = f"{number(ply + 1)}. {words.caption(position, move, names)}. {note}".strip()
    chips = VIEWS[position.game].chips(position, move)
    return Row(spoken, chips, note, tone, number(ply + 1), Player.at(ply))


def _variation_row(chain: Variation, names: Names) -> Row:
    last = chain[-1]
    position, note = last.position, _mark(last)
    caption = words_for(position).caption(position, last.move, names)
    return Row(
        f"{number(last.ply + 1)}. {caption}: {note}",
        VIEWS[position.game].chips(position, last.move),
        note,
        Outcome.LOSS if last.is_mistake else None,
        number(last.ply + 1),
        last.player,
        depth=len(chain) - 1,
    )


def _mark(departure: Departure) -> str:
    if not departure.is_mistake:
        return "as good"
    return "mistake" if departure.changes_outcome else "slip"
