import io
import sys
from collections import namedtuple

import pytest

from perfectplay_desktop.cli import main

Run = namedtuple("Run", "status out err")


@pytest.fixture
def run(capsys, monkeypatch):
    def run_command(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        return Run(main([str(word) for word in words]), *capsys.readouterr())

    return run_command
