"""Find the function to check in Python source, and its problem, without running anything."""

import ast
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from perfectplay.checking.problems import BABYLON, PROBLEMS, Problem
from perfectplay.errors import InputError, LimitError
from perfectplay.reading import decode

LONGEST_SOURCE = 200_000
_LENGTH_NAMES = ("n", "size", "length", "count")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_DEFINITION = re.compile(r"^[ \t]*(def (?!test_)\w+ ?\(|class Solution\b.*:[ \t]*$)", re.MULTILINE)
_OPENER = r"(?:def |class |import |from \S+ import |@|\w+ = )"
_CODE_BLOCK = re.compile(rf"^{_OPENER}.*(?:\n(?:(?:{_OPENER}|[ \t#)]).*|$))*", re.MULTILINE)


class CodeError(InputError):
    """Code that cannot be loaded at all. `line` counts from 1, where it is known."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {message}" if line else message)
        self.line = line


class WhichFunctionError(InputError):
    """Any of `choices` might be the function to check."""

    def __init__(self, message: str, choices: Sequence[str]) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


class WhichProblemError(InputError):
    """Nothing says which problem the program solves."""


class Function(NamedTuple):
    """A function, or a method of the class `owner`, that can be given a list."""

    name: str
    owner: str
    parameters: tuple[str, ...]  # those that need an argument, but for `self`
    length_at: int | None  # which argument is the length of the list
    takes_self: bool
    mentions: frozenset[str]

    @property
    def full_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def named_problem(self) -> Problem | None:
        name = self.name.replace("_", "").lower()
        matches = (each for each in PROBLEMS.values() if re.fullmatch(each.function_names, name))
        return next(
            matches, BABYLON if {"colors", "colours", "tiles"} & {*self.parameters} else None
        )


def read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(4 * LONGEST_SOURCE + 1)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror or error}.") from error
    text = decode(data)
    _check_length(text)
    return text


def tidied(text: str) -> str:
    """Without what copying from a web page adds. Every line keeps its number."""
    text = re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
    return textwrap.dedent(_FENCE.sub("", re.sub("[\u200b\ufeff]", "", text)))


def code_in(text: str) -> str:
    """The Python solution in pasted text, without any page of prose around it; or nothing."""
    source = tidied(text) if len(text) <= LONGEST_SOURCE else ""
    if not _DEFINITION.search(source):
        return ""
    with suppress(CodeError):
        functions_in(source)
        return source
    blocks = (block for block in _CODE_BLOCK.findall(source) if _DEFINITION.search(block))
    return next(blocks, source).rstrip() + "\n"


def find_function(source: str, name: str | None, problem: Problem | None) -> Function:
    """The function of this name, or else the only likely one, in `tidied` source."""
    functions = functions_in(source)
    if not functions:
        raise CodeError(
            "There is no function that takes a list, or a list and its length. "
            "Write one, or run a program that reads standard input as a command."
        )
    if name:
        likely = [each for each in functions if name in (each.name, each.full_name)]
        if not likely:
            message = f"No function called {name!r:.60} takes a list."
            raise WhichFunctionError(message, [each.full_name for each in functions])
    else:
        likely = _likeliest(functions, problem)
    if len(likely) > 1:
        message = "More than one function might be the solution."
        raise WhichFunctionError(message, [each.full_name for each in likely])
    return likely[0]


def _likeliest(functions: list[Function], problem: Problem | None) -> list[Function]:
    def is_helper(function: Function) -> bool:
        return any(function.name in each.mentions for each in functions if each is not function)

    # Each test narrows the field, unless it would leave nothing.
    for test in (
        lambda each: not re.match("_|test|main$", each.name),
        lambda each: problem and each.named_problem is problem and problem is not BABYLON,
        lambda each: each.owner == "Solution",
        lambda each: not is_helper(each),
        lambda each: each.named_problem and problem in (None, each.named_problem),
    ):
        functions = list(filter(test, functions)) or functions
    return functions


def _check_length(text: str) -> None:
    if len(text) > LONGEST_SOURCE:
        raise LimitError(f"The code is past the limit of {LONGEST_SOURCE:,} characters.")


def functions_in(source: str) -> list[Function]:
    """Those that can be given a list. Raises `CodeError` if the source is not Python."""
    _check_length(source)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
    except SyntaxError as error:
        remedy = "" if _DEFINITION.search(source) else " For another language, use a command."
        message = f"{type(error).__name__}: {error.msg.rstrip('.')}.{remedy}"
        raise CodeError(message, error.lineno) from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise CodeError("Python cannot read this code.") from error
    # As in Python, a later definition replaces an earlier one.
    return list({each.full_name: each for each in _definitions(module.body, "")}.values())


def _definitions(statements: Sequence[ast.stmt], owner: str) -> Iterator[Function]:
    for statement in statements:
        match statement:
            case ast.ClassDef(name=name, body=body) if not owner:
                yield from _definitions(body, name)
            case ast.FunctionDef(name=name) if not name.startswith("__"):
                is_static = "staticmethod" in map(ast.unparse, statement.decorator_list)
                yield from _described(name, owner, statement, bool(owner) and not is_static)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Lambda() as function):
                yield from _described(name, owner, function, bool(owner))


def _described(
    name: str, owner: str, node: ast.FunctionDef | ast.Lambda, is_method: bool
) -> Iterator[Function]:
    """Nothing, unless it can be called with a list, or with a list and its length."""
    every = [*node.args.posonlyargs, *node.args.args]
    takes_self = is_method or [each.arg for each in every[:1]] == ["self"]
    needed = every[takes_self : max(takes_self + 1, len(every) - len(node.args.defaults))]
    if len(needed) not in (1, 2):
        return
    hint = ast.unparse(needed[0].annotation) if needed[0].annotation else ""
    length_is_first = needed[0].arg.lower() in _LENGTH_NAMES or hint == "int"
    mentions = frozenset(
        each.id if isinstance(each, ast.Name) else each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Name | ast.Attribute) and isinstance(each.ctx, ast.Load)
    )
    length_at = None if len(needed) == 1 else 0 if length_is_first else 1
    yield Function(name, owner, tuple(each.arg for each in needed), length_at, takes_self, mentions)
