"""A part of the window that costs nothing until it is wanted."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from perfectplay_desktop.widgets.basics import column

PartT = TypeVar("PartT", bound=QWidget)


class OnDemand(QWidget, Generic[PartT]):
    """It holds the place of a `part`, which is built when it is first shown or asked for."""

    def __init__(self, build: Callable[[], PartT]) -> None:
        super().__init__()
        self._build, self._layout = build, column()
        self.setLayout(self._layout)
        self.hide()

    @cached_property
    def part(self) -> PartT:
        part = self._build()
        self._layout.addWidget(part)
        return part

    def show_if(self, is_wanted: bool) -> None:
        if is_wanted:
            self.part.show()
        self.setVisible(is_wanted)
