"""Wait for the processes that a checked program starts."""

import time

import psutil

PATIENCE_SECONDS = 30


def wait_for_numbers(path):
    _wait_until(path.exists)
    return [int(word) for word in path.read_text().split()]


def wait_for_end(numbers):
    _wait_until(lambda: not any(map(is_running, numbers)))


def is_running(number):
    try:
        return psutil.Process(number).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
