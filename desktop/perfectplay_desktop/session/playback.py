"""Animation time, counted in moves: 2.5 is halfway through the third."""

import math

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from perfectplay_desktop.storage.preferences import SPEEDS, Preferences

MOVE_SECONDS = 0.85
REST_SECONDS = 0.55
STEP_SECONDS = 0.9
FRAME_MILLISECONDS = 16


class Playback(QObject):
    """The clock that moves the board along a line."""

    moved = Signal()  # on every frame
    state_changed = Signal()  # playing, resting, the speed or the length
    unit = "Move"  # what it counts

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.time = 0.0
        self.length = 0
        self.target = 0  # where it will come to rest
        self.playing = False
        self._preferences = preferences
        self._rest = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=FRAME_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def speed(self) -> float:
        return self._preferences.speed

    @property
    def animated(self) -> bool:
        return self._preferences.animated

    @property
    def at_rest(self) -> bool:
        return not self._timer.isActive()

    @property
    def moves_begun(self) -> int:
        return math.ceil(self.time)

    def reset(self, length: int, ply: int) -> None:
        self.length = length
        self.seek(ply)

    def set_speed(self, speed: float) -> None:
        self._preferences.speed = speed
        self.state_changed.emit()

    def set_animated(self, animated: bool) -> None:
        self._preferences.animated = animated
        self.finish()

    def seek(self, time: float) -> None:
        self.time = max(0, min(self.length, time))
        self.target = round(self.time)
        self._stop()

    def seek_end(self) -> None:
        self.seek(self.length)

    def change_speed(self, steps: int) -> None:
        self.set_speed(SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + steps))])

    def glide_to(self, ply: int) -> None:
        self.playing = False
        if self.animated and self.time != max(0, min(self.length, ply)):
            self._run_to(ply)
        else:
            self.seek(ply)

    def show_move(self, number: int) -> None:
        self.seek(number - 1)
        self.glide_to(number)

    def step(self, direction: int) -> None:
        if self.playing or self.at_rest:
            nearest = math.floor(self.time) if direction > 0 else math.ceil(self.time)
        else:
            nearest = self.target  # a second press does not wait for the first
        self.seek(nearest if not self.playing and not self.at_rest else self.time)
        self.glide_to(nearest + direction)

    def play(self) -> None:
        if self.length:
            self.seek(0 if self.time == self.length else self.time)
            self.playing = True
            self._run_to(self.length)

    def pause(self) -> None:
        """Let the move in flight land, so that the board is always a real position."""
        self.glide_to(self.moves_begun)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def finish(self) -> None:
        """Come to rest at once, on a whole move."""
        self.seek(self.moves_begun if self.playing else self.target)

    def _seconds_of_rest(self) -> float:
        return REST_SECONDS + (0 if self.animated else MOVE_SECONDS)

    def _run_to(self, ply: int) -> None:
        self.target, self._rest = max(0, min(self.length, ply)), 0.0
        self._clock.start()
        self._timer.start()
        self.state_changed.emit()

    def _stop(self) -> None:
        self._timer.stop()
        self.playing = False
        self.moved.emit()
        self.state_changed.emit()

    def _tick(self) -> None:
        seconds = self._clock.restart() / 1000 * self.speed
        if self._rest > 0:
            self._rest -= seconds
            return
        moves = seconds / MOVE_SECONDS if self.animated else 1
        if self.target > self.time:
            self.time = min(self.time + moves, math.floor(self.time) + 1)
        else:
            self.time = max(self.time - 2 * moves, math.ceil(self.time) - 1)
        if self.time == self.target:
            self._stop()
            return
        if self.time == int(self.time):
            self._rest = self._seconds_of_rest()
        self.moved.emit()


class StepPlayback(Playback):
    """The clock that walks through the steps of an explanation, which has nothing between them."""

    @property
    def animated(self) -> bool:
        return False

    def seek(self, time: float) -> None:
        super().seek(round(time))

    def _run_to(self, ply: int) -> None:
        super()._run_to(ply)
        self._rest = STEP_SECONDS / 3  # or the step that it starts from would never be seen

    def _seconds_of_rest(self) -> float:
        return STEP_SECONDS
