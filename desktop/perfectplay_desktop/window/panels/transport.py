"""Play, pause, step, scrub and speed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu

from perfectplay.wording import number
from perfectplay_desktop.session.playback import Playback
from perfectplay_desktop.storage.preferences import SPEEDS
from perfectplay_desktop.widgets.basics import Text, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.inputs import Slider

TICKS_A_MOVE = 100


class Transport(QFrame):
    """The controls under the board."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.setObjectName("underBar")
        self._playback = playback
        self._backward = [
            IconButton("first", "Go to the start", partial(playback.seek, 0), shortcut="Home"),
            IconButton("back", "Step back", partial(playback.step, -1), shortcut="Left"),
        ]
        self.play = IconButton("play", "Play", playback.toggle, "primary", shortcut="Space")
        self._forward = [
            IconButton("forward", "Step forward", partial(playback.step, 1), shortcut="Right"),
            IconButton("last", "Go to the end", playback.seek_end, shortcut="End"),
        ]
        self.slider = Slider("Move")
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrows do its work from anywhere
        self.slider.setSingleStep(TICKS_A_MOVE)
        self.slider.setPageStep(TICKS_A_MOVE)
        self.slider.valueChanged.connect(lambda ticks: playback.seek(ticks / TICKS_A_MOVE))
        self.slider.sliderReleased.connect(lambda: playback.glide_to(round(playback.time)))
        self.counter = Text(role="muted", wrap=False)
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = Button("", tip="Speed")
        speeds = QMenu(self)
        for speed in SPEEDS:
            speeds.addAction(f"{speed:g}×", partial(playback.set_speed, speed))
        self.speed.setMenu(speeds)
        buttons = (*self._backward, self.play, *self._forward)
        layout = row(*buttons, 6, self.slider, 4, self.counter, 4, self.speed, spacing=4, margin=10)
        layout.setStretchFactor(self.slider, 1)
        self.setLayout(layout)
        playback.moved.connect(self._show_time)
        playback.state_changed.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        playback = self._playback
        self.play.show_icon(*(("pause", "Pause") if playback.playing else ("play", "Play")))
        for control in (self.play, self.slider, *self._backward, *self._forward):
            control.setEnabled(playback.length > 0)
        self.speed.setText(f"{playback.speed:g}×")
        self.speed.setAccessibleName("Speed")
        # As wide as it will get, so that the slider does not move under the mouse.
        widest = self._count("0" * len(number(playback.length)))
        self.counter.setMinimumWidth(self.counter.fontMetrics().horizontalAdvance(widest))
        self._show_time()

    def _show_time(self) -> None:
        playback = self._playback
        self.slider.show_value(round(playback.time * TICKS_A_MOVE), playback.length * TICKS_A_MOVE)
        self.counter.setText(self._count(number(playback.moves_begun)) if playback.length else "")

    def _count(self, made: str) -> str:
        length = self._playback.length
        return f"Move {made} of {length}" if length < 100 else f"{made}/{number(length)}"
