import pytest

from perfectplay.checking.problems import MARGIN
from perfectplay.checking.python_program import PythonProgram
from perfectplay.checking.source import CodeError, WhichFunctionError, WhichProblemError, code_in
from tests.solutions import RIGHT

# Each is right for one or two piles.
FORMS = {
    "length second": "def f(a, n): return a[0] if n == 1 else abs(a[0] - a[1])",
    "length first": "def f(n, a): return a[0] if n == 1 else abs(a[0] - a[1])",
    "a default": "def f(a, extra=0): return abs(a[0] - sum(a[1:])) + extra",
    "a lambda": "f = lambda a: abs(a[0] - sum(a[1:]))",
    "a helper": "def rest(a): return sum(a[1:])\ndef f(a): return abs(a[0] - rest(a))",
    "a static method": "class S:\n @staticmethod\n def f(a): return abs(a[0] - sum(a[1:]))",
    "methods with no class": (
        "    def f(self, a): return abs(a[0] - self.rest(a))\n"
        "    def rest(self, a): return sum(a[1:])"
    ),
    "a trial run": (
        "def f(a): return abs(a[0] - sum(a[1:]))\nprint(f([1]))\n"
        "def test_f(a): pass\nif __name__ == '__main__': f(input())"
    ),
    "a web page": "```python\r\ndef f(a):\r\n\xa0\xa0return abs(a[0] - sum(a[1:]))\r\n```",
    "no imports": (
        "def f(a: Optional[List[int]]):\n"
        "    assert Counter(a) and defaultdict(int) == {} and inf > sys.maxsize\n"
        "    assert bisect.bisect_left(a, 0) == bisect_left(a, 0) and pow(2, 2, 3) == 1\n"
        "    return math.fabs(functools.reduce(operator.sub, collections.deque(a)))"
    ),
    "a dataclass": (
        "from __future__ import annotations\nfrom dataclasses import dataclass\n"
        "@dataclass\nclass Pile:\n    size: int\n"
        "def f(a): return abs(Pile(a.pop(0)).size - sum(a))"
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_python_is_taken_as_people_write_it(checked, form):
    assert checked(FORMS[form], "margin", up_to=2).failure is None


def test_it_asks_which_function_and_takes_the_answer():
    source = "def slow(a): pass\nclass Mine:\n    def fast(self, a): pass"
    with pytest.raises(WhichFunctionError) as asked:
        PythonProgram(source, MARGIN)
    assert asked.value.choices == ("slow", "Mine.fast")
    assert PythonProgram(source, MARGIN, "fast").function.owner == "Mine"
    with pytest.raises(WhichFunctionError, match="No function called 'quick'"):
        PythonProgram(source, MARGIN, "quick")


@pytest.mark.parametrize("name", ["solve", "stoneGameII", "max_score", "first_player_wins"])
def test_it_asks_which_problem_unless_the_name_settles_it(name):
    with pytest.raises(WhichProblemError):
        PythonProgram(f"def {name}(piles): pass")


def test_a_helpers_name_does_not_settle_the_problem():
    source = "def margin(a): pass\ndef stone_game(a): return margin(a) > 0"
    assert PythonProgram(source).problem.name == "stone-game"
    assert PythonProgram(source, MARGIN).function.name == "margin"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def margin(a):\n    return (", "Line 2: SyntaxError"),
        ("def margin(a): pass\nreturn 1", "Line 2: .*SyntaxError"),
        ("int main() { return 0; }", "use a command"),
        ("print(int(input()))", "no function.*as a command"),
        ("def margin(a): pass\nimport no_such_module", "Line 2: .*ModuleNotFoundError"),
        ("def margin(a): pass\nn = input()", "Line 2: .*no input to read"),
        ("def margin(a): pass\nwhile True: pass", "not be loaded. It took more than 0.1 s"),
        ("def margin(a): pass\0", "null bytes|cannot read"),
    ],
)
def test_code_that_cannot_be_loaded_is_refused(checked, source, message):
    with pytest.raises(CodeError, match=message):
        checked(source, seconds=0.1)


def test_a_solution_is_picked_out_of_a_page_of_prose():
    code = "import math\n\n" + RIGHT["stone-game"]
    assert code_in(f"Two players take turns.\nInput: [5,3]\n\n{code}\nThat is all.") == code
    assert code_in(code) == code
    assert code_in("piles = [5, 3, 4, 5]") == ""
