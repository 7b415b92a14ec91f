"""Labels, layouts and scrolling."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

SCROLL_PAUSE_MILLISECONDS = 800
STRETCH = None
Item = QWidget | QLayout | int | None  # a number is a gap
_LONG_WORD = re.compile(r"[^\s\d]{15,}")
_JOINT = re.compile(r'(?<=[-./\\(_\]:,])(?=[\w"])')
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"


class Text(QLabel):
    """A label that is never read as markup, and takes no room while it is empty."""

    def __init__(self, text: str = "", role: str = "", wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(_LONG_WORD.sub(_breakable, text))

    def text(self) -> str:
        return super().text().replace(_MAY_BREAK, "")

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def say_as(self, role: str, text: str) -> None:
        """For a status line, which keeps its room while it is empty."""
        self.setText(text)
        restyle(self, "role", role)

    def minimumSizeHint(self) -> QSize:
        # One long word, such as a path, must not push the panel wider than the window.
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 60), hint.height()) if self.wordWrap() else hint


def _breakable(word: re.Match[str]) -> str:
    """A long word would be cut. Code or a path breaks at its joints, and a long part anywhere."""
    parts = _JOINT.split(word[0])
    return _MAY_BREAK.join(_MAY_BREAK.join(it) if _LONG_WORD.match(it) else it for it in parts)


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, spacing, margin)
    return layout


def box(layout: QLayout, name: str = "") -> QFrame:
    """A widget around a layout. The style sheet finds it by its name."""
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def titled(title: str, *items: Item) -> QFrame:
    """Controls under a small heading."""
    return box(column(Text(title, "heading"), *items, spacing=4))


class Scroller(QScrollArea):
    """Scrolls up and down where the content would be clipped, and is never narrower than it."""

    def __init__(self, content: QLayout, name: str) -> None:
        super().__init__()
        self._content = box(content, "panel")
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and so the need for it, without end.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._fade_bar)
        self._fade_bar()
        self.viewport().setMouseTracking(True)
        self._scrolling = QTimer(self, singleShot=True, interval=SCROLL_PAUSE_MILLISECONDS)
        self._scrolling.timeout.connect(self._end_scroll)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A control that slides under the pointer must not take the next turn as an edit."""
        if self.verticalScrollBar().isEnabled():
            self._content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._scrolling.start()
        super().wheelEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._end_scroll()

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        return QSize(self._content.minimumSizeHint().width() + bar, 40)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()  # the content's needs have changed, and so have ours
        return super().event(event)

    def _end_scroll(self) -> None:
        self._content.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)

    def _fade_bar(self) -> None:
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)


def give_viewport(area: QAbstractScrollArea) -> None:
    """The first widget that PySide meets and did not make has it load every class of widget."""
    viewport = QWidget(autoFillBackground=True)
    viewport.setBackgroundRole(QPalette.ColorRole.Base)
    area.setViewport(viewport)


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so the user's text goes in as escaped markup."""
    return f"<p>{html.escape(text)}</p>"


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects by."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            # As an event, since PySide is slow to build QStyle and a launch needs it nowhere else.
            QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.Polish))
            widget.update()


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layouts, and not the order in which the widgets were made."""
    stops = [
        each for each in _in_layout_order(root) if each.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    for earlier, later in pairwise(stops):
        QWidget.setTabOrder(earlier, later)


def measure_again(root: QWidget) -> None:
    """Until they are shown, layouts keep the sizes that they found before a change of style."""
    for layout in root.findChildren(QBoxLayout):
        layout.invalidate()
    for part in _in_layout_order(root):
        part.updateGeometry()


def _in_layout_order(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    children: list[QWidget | QLayout | None] = []
    if isinstance(part, QLayout):
        items = filter(None, map(part.itemAt, range(part.count())))
        children = [item.widget() or item.layout() for item in items]
    elif isinstance(part, QSplitter):
        children = [part.widget(index) for index in range(part.count())]
    elif part is not None:
        yield part
        children = [part.widget() if isinstance(part, QScrollArea) else part.layout()]
    for child in children:
        yield from _in_layout_order(child)


def _fill(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
