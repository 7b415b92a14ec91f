"""Programs that fail in other ways than by a wrong answer. Each is small and bounded."""

import os
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from perfectplay import InputError
from perfectplay.checking import child
from perfectplay.checking.command_program import CommandProgram
from perfectplay.checking.limits import Limits
from perfectplay.checking.problems import MARGIN, PREDICT_WINNER
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.report import Kind
from perfectplay.checking.search import check
from tests.processes import wait_for_end, wait_for_numbers
from tests.solutions import ENDLESS_WITH_A_CHILD, OFF_THE_END

# Windows reports a crash as an exit status.
CRASH = "import os; os.kill(os.getpid(), 15) if os.name == 'posix' else os._exit(-0x3FFFFFFB)"


def reply_of(program, **limits):
    if isinstance(program, str):
        program = PythonProgram(f"def margin(piles):\n    {program}\n")
    with closing(program):
        return program.ask((7,), Limits(**limits), lambda: None)


def script(source, *arguments, problem=MARGIN):
    return CommandProgram([sys.executable, "-S", "-c", source, *arguments], problem)


def test_an_exception_names_the_line_and_what_that_input_printed(checked):
    failure = checked(OFF_THE_END).failure
    assert (failure.kind, failure.row, failure.line) == (Kind.ERROR, (0, 0), 3)
    assert failure.message.startswith("IndexError")
    assert failure.printed == "given [0, 0]\n"


@pytest.mark.parametrize(
    ("body", "said", "line"),
    [
        ("sys.exit(0)", "called exit()", 2),
        ("return input()", "no input to read", 2),
        ("return sys.stdin.buffer.read()", "no input to read", 2),
        ("return margin(piles)", "RecursionError", 2),
        ("return statistics.mean([])", "StatisticsError", 2),
        ("import os; os._exit(0)", "without an answer", None),
        ("import os; os._exit(9)", "status 9", None),
        (CRASH, "It crashed: " + ("Terminated" if psutil.POSIX else "Access violation"), None),
        ("for _ in range(3000): print('x' * 1000)", "printed more than 1 MB", None),
    ],
)
def test_trouble_is_an_error(body, said, line):
    reply = reply_of(body, output_mb=1)
    assert said in reply.error
    assert (reply.line, reply.is_too_slow) == (line, False)
    assert len(reply.printed) < 5000


def test_memory_is_limited():
    reply = reply_of("import time; kept = b'x' * 80_000_000; time.sleep(30)", memory_mb=60)
    assert "more than 60 MB of memory" in reply.error


def test_the_stack_is_deep():
    deep = "down = cache(lambda n: n and 1 + down(n - 1)); return down(900) + (g := lambda n: n and"
    assert reply_of(f"{deep} 1 + g(n - 1))(50_000)").answer == 50_900


def test_an_endless_loop_keeps_what_it_printed():
    reply = reply_of("print('started')\n    while True: pass", seconds=0.1)
    assert (reply.is_too_slow, reply.printed) == (True, "started\n")


def test_time_without_the_processor_does_not_count_but_cannot_last(monkeypatch):
    """Which is how a busy machine looks to a program."""
    assert reply_of("import time; time.sleep(0.5); return 7", seconds=0.1).answer == 7
    monkeypatch.setattr(child, "GRACE_SECONDS", 0.2)
    assert "still waiting" in reply_of("import time; time.sleep(30)", seconds=0.1).error


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ("pass", None),
        ("return '7'", "'7'"),
        ("return (7, 0)", "(7, 0)"),
        ("return -inf", "-inf"),
        ("return 10**5000", "a huge number"),
        ("sys.stdout.close(); return 7", 7),
        ("print('{\"answer\": 1}', end=''); return 7", 7),
    ],
)
def test_any_answer_comes_through(body, answer):
    reply = reply_of(body)
    assert (reply.answer, reply.error) == (answer, "")


def test_cancelling_ends_the_program_and_its_children(tmp_path):
    numbers = tmp_path / "numbers"

    def cancel_once_started(done, total):
        if numbers.exists():
            raise KeyboardInterrupt

    program = PythonProgram(ENDLESS_WITH_A_CHILD.format(path=str(numbers)))
    with pytest.raises(KeyboardInterrupt):
        list(check(program, Limits(seconds=60), progress=cancel_once_started))
    wait_for_end(wait_for_numbers(numbers))


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_the_program_does_not_outlive_the_app(tmp_path, stop):
    numbers, file = tmp_path / "numbers", tmp_path / "solution.py"
    file.write_text(ENDLESS_WITH_A_CHILD.format(path=str(numbers)))
    words = ["-m", "perfectplay_desktop", "check", "--time-limit", "60", file]
    with subprocess.Popen([sys.executable, *words]) as app:
        try:
            started = wait_for_numbers(numbers)
        finally:
            getattr(app, stop)()
    wait_for_end(started)


def test_what_a_command_leaves_behind_is_ended_and_not_waited_for():
    sleeper = "[sys.executable, '-c', 'import time; time.sleep(60)']"
    reply = reply_of(script(f"import subprocess, sys; print(subprocess.Popen({sleeper}).pid)"))
    wait_for_end([reply.answer])


def test_a_command_gets_the_judges_form_and_no_shell():
    echo = "import sys; print(repr(sys.stdin.read()), *sys.argv[1:], 'TRUE')"
    reply = reply_of(script(echo, "$HOME; *", problem=PREDICT_WINNER))
    assert (reply.printed, reply.answer) == ("'[7]\\n' $HOME; * TRUE\n", True)
    assert reply_of(script(echo)).printed.startswith("'1\\n7\\n'")


def test_a_commands_answer_is_the_last_word_on_standard_output():
    source = "import sys; print('so', -7, flush=True); print('done', file=sys.stderr)"
    reply = reply_of(script(source))
    assert reply.answer == -7
    assert "done" in reply.printed


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("pass", "printed no answer"),
        ("print(7); raise SystemExit(4)", "status 4"),
        ("while True: pass", "more than 0.2 s"),
    ],
)
def test_a_commands_trouble_is_named(source, said):
    assert said in reply_of(script(source), seconds=0.2).error


def test_a_command_is_found_on_the_path_as_a_shell_would_find_it(tmp_path, monkeypatch):
    name, text = ("seven", "#!/bin/sh\necho 7") if psutil.POSIX else ("seven.cmd", "@echo 7")
    (tmp_path / name).write_text(text)
    (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert reply_of(CommandProgram(["seven"], MARGIN)).answer == 7


def test_a_commands_test_is_written_for_the_systems_shell():
    written = CommandProgram(["my code", "it's"], MARGIN).test([(7, 2)])
    for_sh = r"""printf '2\n7 2\n' | 'my code' 'it'"'"'s'"""
    for_powershell = "'2', '7 2' | & 'my code' 'it''s'"
    assert written == f"{for_sh if psutil.POSIX else for_powershell}  # should print 5"


def test_a_command_that_is_not_there_is_bad_input(tmp_path):
    with pytest.raises(InputError, match="cannot be run"):
        reply_of(CommandProgram([str(tmp_path / "absent")], MARGIN))
