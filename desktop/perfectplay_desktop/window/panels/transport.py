"""Play, pause, step, scrub and speed."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from perfectplay.wording import number
from perfectplay_desktop.session.playback import Playback
from perfectplay_desktop.storage.preferences import SPEEDS
from perfectplay_desktop.widgets.basics import Text, row
from perfectplay_desktop.widgets.buttons import Button, IconButton
from perfectplay_desktop.widgets.inputs import Slider

TICKS_A_MOVE = 100


class Transport(QFrame):
    """The controls under the board, or under an enlarged explanation."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self.setObjectName("underBar")
        self.playback = playback
        self._backward = [
            IconButton("first", "Go to the start", lambda: self.playback.seek(0), shortcut="Home"),
            IconButton("back", "Step back", lambda: self.playback.step(-1), shortcut="Left"),
        ]
        self.play = IconButton(
            "play", "Play", lambda: self.playback.toggle(), "primary", shortcut="Space"
        )
        self._forward = [
            IconButton("forward", "Step forward", lambda: self.playback.step(1), shortcut="Right"),
            IconButton("last", "Go to the end", lambda: self.playback.seek_end(), shortcut="End"),
        ]
        self.slider = Slider("Move")
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the arrows do its work from anywhere
        self.slider.setSingleStep(TICKS_A_MOVE)
        self.slider.setPageStep(TICKS_A_MOVE)
        self.slider.valueChanged.connect(lambda ticks: self.playback.seek(ticks / TICKS_A_MOVE))
        self.slider.sliderReleased.connect(
            lambda: self.playback.glide_to(round(self.playback.time))
        )
        self.counter = Text(role="muted", wrap=False)
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = Button("", tip="Speed")
        speeds = QMenu(self)
        for speed in SPEEDS:
            speeds.addAction(f"{speed:g}×", partial(self._set_speed, speed))
        self.speed.setMenu(speeds)
        buttons = (*self._backward, self.play, *self._forward)
        layout = row(*buttons, 6, self.slider, 4, self.counter, 4, self.speed, spacing=4, margin=10)
        layout.setStretchFactor(self.slider, 1)
        self.setLayout(layout)
        self._listen()

    def drive(self, playback: Playback) -> None:
        """From now on the controls work this clock, and the other one comes to rest."""
        if playback is not self.playback:
            self.playback.moved.disconnect(self._show_time)
            self.playback.state_changed.disconnect(self._show_state)
            earlier, self.playback = self.playback, playback
            earlier.finish()
            self._listen()

    def _listen(self) -> None:
        self.playback.moved.connect(self._show_time)
        self.playback.state_changed.connect(self._show_state)
        self._show_state()

    def _set_speed(self, speed: float) -> None:
        self.playback.set_speed(speed)

    def _show_state(self) -> None:
        playback = self.playback
        self.play.show_icon(*(("pause", "Pause") if playback.playing else ("play", "Play")))
        for control in (self.play, self.slider, *self._backward, *self._forward):
            control.setEnabled(playback.length > 0)
        self.slider.setAccessibleName(playback.unit)
        self.speed.setText(f"{playback.speed:g}×")
        self.speed.setAccessibleName("Speed")
        # As wide as it will get, so that the slider does not move under the mouse.
        widest = self._count("0" * len(number(playback.length)))
        self.counter.setMinimumWidth(self.counter.fontMetrics().horizontalAdvance(widest))
        self._show_time()

    def _show_time(self) -> None:
        playback = self.playback
        self.slider.show_value(round(playback.time * TICKS_A_MOVE), playback.length * TICKS_A_MOVE)
        self.counter.setText(self._count(number(playback.moves_begun)) if playback.length else "")

    def _count(self, made: str) -> str:
        unit, length = self.playback.unit, self.playback.length
        is_brief = length >= 100 and unit == Playback.unit  # beside the board, room is short
        return f"{made}/{number(length)}" if is_brief else f"{unit} {made} of {number(length)}"


class StepBar(QWidget):
    """Small controls for the steps of a figure, while the transport serves the board."""

    def __init__(self, clock: Playback) -> None:
        super().__init__()
        self._clock = clock
        back = IconButton("back", "Previous step", partial(clock.step, -1), side=26)
        self._walk = IconButton("play", "", clock.toggle, side=26)
        forward = IconButton("forward", "Next step", partial(clock.step, 1), side=26)
        self._slider = Slider("Step")
        self._slider.valueChanged.connect(clock.seek)
        self._counter = Text(role="muted", wrap=False)
        self.setLayout(row(back, self._walk, forward, 2, self._slider, self._counter, spacing=3))
        clock.moved.connect(self._refresh)
        clock.state_changed.connect(self._refresh)

    def _refresh(self) -> None:
        clock = self._clock
        self._slider.show_value(clock.moves_begun, clock.length)
        self._counter.setText(f"{number(clock.moves_begun)}/{number(clock.length)}")
        self._walk.show_icon(
            *(("pause", "Stop") if clock.playing else ("play", "Walk through the steps"))
        )
