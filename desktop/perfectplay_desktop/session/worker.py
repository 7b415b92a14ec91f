"""A long-lived thread that runs jobs one at a time, and never delivers a stale result."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from queue import PriorityQueue
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, Signal

from perfectplay import PerfectPlayError
from perfectplay.game import Progress

ResultT = TypeVar("ResultT")
# A job runs on the thread. What it yields arrives on the main thread, piece by piece.
Job = Callable[[Progress], Iterable[ResultT]]

REPORT_INTERVAL = 0.1
_STOP, _URGENT, _PATIENT = range(3)


class _Superseded(BaseException):
    """Raised inside a job whose results nobody wants any more."""


class _Overtaken(BaseException):
    """Raised inside a patient job when an urgent one is waiting. It starts again afterwards."""


@dataclass(eq=False)
class _Ticket:
    """One job. Being its lane's current ticket is what makes its results count."""

    lane: "Lane"
    job: Job[Any]
    on_result: Callable[[Any], object]
    on_refusal: Callable[[PerfectPlayError], object]
    withdrawn: bool = False


class Lane(QObject):
    """One kind of work. A new job replaces the one before, whether waiting, running or done."""

    progressed = Signal(object, object)  # done and total; Signal(int) holds only 32 bits
    busy_changed = Signal()

    def __init__(self, worker: "Worker", patient: bool = False) -> None:
        super().__init__(worker)
        self.worker = worker
        self.priority = _PATIENT if patient else _URGENT
        self._ticket: _Ticket | None = None

    @property
    def busy(self) -> bool:
        return self._ticket is not None

    def start(
        self,
        job: Job[ResultT],
        on_result: Callable[[ResultT], object],
        on_refusal: Callable[[PerfectPlayError], object],
    ) -> None:
        ticket = _Ticket(self, job, on_result, on_refusal)
        self._replace(ticket)
        self.worker.enqueue(ticket)

    def cancel(self) -> None:
        if self._ticket:
            self._replace(None)

    def _replace(self, ticket: _Ticket | None) -> None:
        if self._ticket:
            self._ticket.withdrawn = True
        self._ticket = ticket
        self.busy_changed.emit()


class Worker(QThread):
    """Runs the jobs of its lanes, urgent ones first."""

    _posted = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._queue: PriorityQueue[tuple[int, int, _Ticket | None]] = PriorityQueue()
        self._order = count()
        self._closed = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def enqueue(self, ticket: _Ticket) -> None:
        if not self._closed:
            self._queue.put((ticket.lane.priority, next(self._order), ticket))
            self.start()  # does nothing if the thread is running

    def close(self) -> None:
        """Cancel everything, and wait for the thread to end."""
        self._closed = True
        for lane in self.findChildren(Lane):
            lane.cancel()
        self._queue.put((_STOP, next(self._order), None))
        self.wait()

    def run(self) -> None:
        while self._run_next():
            pass

    def _run_next(self) -> bool:
        ticket = self._queue.get()[-1]
        if ticket is None:
            return False
        try:
            self._work_on(ticket)
        except _Superseded:
            pass
        except _Overtaken:
            self._queue.put((_PATIENT, next(self._order), ticket))
        except Exception as error:
            self._posted.emit(ticket, _Failure(error))
        return True

    def _work_on(self, ticket: _Ticket) -> None:
        last_report = time.monotonic()

        def check() -> None:
            if ticket.withdrawn:
                raise _Superseded
            waiting = self._queue.queue[:1]
            if waiting and waiting[0][0] < ticket.lane.priority:
                raise _Overtaken

        def progress(done: int, total: int | None) -> None:
            nonlocal last_report
            check()
            if time.monotonic() - last_report >= REPORT_INTERVAL:
                last_report = time.monotonic()
                self._posted.emit(ticket, _Report(done, total))

        check()
        for result in ticket.job(progress):
            self._posted.emit(ticket, _Result(result))
            if ticket.withdrawn:
                raise _Superseded
        self._posted.emit(ticket, None)

    def _deliver(self, ticket: _Ticket, news: "_Report | _Result | _Failure | None") -> None:
        # Cancelling alone is not enough: a result may already be on its way.
        if ticket.withdrawn:
            return
        match news:
            case _Report(done, total):
                ticket.lane.progressed.emit(done, total)
            case _Result(result):
                ticket.on_result(result)
            case None:
                ticket.lane.cancel()
            case _Failure(error):
                ticket.lane.cancel()
                if not isinstance(error, PerfectPlayError):
                    ticket.on_refusal(PerfectPlayError("Something unexpected stopped this."))
                    raise error  # for the window's crash report
                ticket.on_refusal(error)


class _Report(NamedTuple):
    done: int
    total: int | None


class _Result(NamedTuple):
    result: object


class _Failure(NamedTuple):
    error: Exception
