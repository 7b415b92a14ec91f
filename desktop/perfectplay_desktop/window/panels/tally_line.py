"""The line above the list of positions that says how many are not as expected."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from perfectplay_desktop.session.session import Session
from perfectplay_desktop.widgets.announce import announce
from perfectplay_desktop.widgets.basics import Text, column, row
from perfectplay_desktop.widgets.buttons import Button
from perfectplay_desktop.window.actions import Actions

TOO_SLOW_TIP = "Some are too slow to solve unasked. Choose one to solve it."


class TallyLine(QWidget):
    """Its button shows only while there is a position to go to."""

    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self._session = session
        self._has_room = True
        self.sentence, self.remark = Text(role="muted"), Text(role="muted")
        self.remark.setContentsMargins(8, 0, 0, 4)
        tip = "Go to the next position that is not as expected, or else not solved (F4)"
        self.next = Button("Next", actions.runner("next-unexpected"), "quiet", tip)
        self.next.setAccessibleName("Next not as expected")
        policy = self.next.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the list would jump at the first mismatch
        self.next.setSizePolicy(policy)
        layout = row(8, self.sentence, self.next, spacing=0)
        layout.setStretch(1, 1)
        count_ties = partial(session.editor.spread_tie_rule, True)
        tip = "The text expects true for a tie, as LeetCode 486 does"
        self.offer = Button("→ Count ties as wins", count_ties, "link", tip)
        self.setLayout(column(layout, row(8, self.offer, spacing=0), self.remark, spacing=0))
        session.expectations.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """The panel asks for no more than its hint, which leaves out a wrapped line."""
        self.sentence.setMinimumHeight(0)
        self.sentence.setMinimumHeight(self.sentence.heightForWidth(self.sentence.width()))

    def allow_remark(self, has_room: bool) -> None:
        if has_room != self._has_room:
            self._has_room = has_room
            self._refresh()

    def _refresh(self) -> None:
        tally = self._session.expectations.tally
        if tally.total and not tally.waiting and tally.sentence != self.sentence.text():
            announce(self, tally.sentence)
        self.sentence.say_as("problem" if tally.differing else "muted", tally.sentence)
        self.sentence.setToolTip(TOO_SLOW_TIP if tally.too_slow else "")
        self.remark.say(tally.remark if self._has_room else "")
        self.offer.setVisible(tally.wants_ties_to_win)
        self.next.setVisible(bool(tally.stops))
        self._fit()
