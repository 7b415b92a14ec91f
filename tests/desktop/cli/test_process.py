"""What only a process of its own shows: its real streams, and the arguments that it was given."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "perfectplay_desktop"]


def test_a_letter_that_the_output_lacks_is_replaced(tmp_path):
    position = {"game": "babylon", "position": [[1, "Y"], [1, "Y"]]}
    document = {"format": "perfectplay", "version": 2, "names": ["Łucja", "Bob"]}
    path = tmp_path / "class.perfectplay"
    path.write_text(json.dumps(document | {"positions": [position]}))
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*COMMAND, "strategy", "--file", path], env=environment)
    assert printed.startswith(b"?ucja wins")


def test_a_reader_that_leaves_early_draws_no_complaint():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "solve"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"5,3")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1


def test_export_warns_of_nothing(tmp_path):
    environment = os.environ | {"QT_FORCE_STDERR_LOGGING": "1"}  # as in a Windows console
    command = [*COMMAND, "export", "5,3", "-o", tmp_path / "game.png"]
    done = subprocess.run(command, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_qt_is_told_the_arguments_that_macos_would_send_as_files(tmp_path):
    launcher = tmp_path / "launcher.py"
    launcher.write_text(
        "from perfectplay_desktop.cli.qt import start_qt\n"
        "start_qt(with_display=True)\n"
        "print(qApp.isRightToLeft(), *qApp.arguments(), sep='\\n')\n"
    )
    command = [sys.executable, launcher, "open", "-reverse", "5,3", "\udcff"]
    obeyed_a_flag, *told = subprocess.check_output(command, text=True).splitlines()
    assert obeyed_a_flag == "False"
    assert {str(launcher), "open", "5,3"} <= set(told)
