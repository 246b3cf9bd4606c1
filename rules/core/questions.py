"""Putting a question to the function that answers it on the kind of table in hand."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast, overload

from crestline.geometry.backend.tiers import batch
from crestline.rules.core.results import Result, note_question
from crestline.rules.core.standing import overlap_warning
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.internals import origin_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

F = TypeVar("F", bound=Callable[..., Any])
OnTable = ParamSpec("OnTable")
OnBoard = ParamSpec("OnBoard")
FromTable = TypeVar("FromTable", covariant=True)
FromBoard = TypeVar("FromBoard", covariant=True)

_ByKind = dict[type[Table], Callable[..., Any]]

_BATCHES = frozenset({"viewshed", "dead_ground", "least_height", "hull_down", "matrix", "sees", "best_aim", "appraise"})
"""The questions that are so much work that they wait for the compiler, if their kernels are not in the cache."""

_ON_MODELS = frozenset({"sight", "shot", "template", "move", "route", "reach"})
"""The questions whose words add a warning if a model that they name overlaps something."""

_NAMED = (Unit, Counter)
_NAMED_KINDS = frozenset(_NAMED)

_registered: dict[str, _ByKind] = {}


@cache
def _every_answer() -> dict[str, _ByKind]:
    """An answer is registered when its module is imported, so import all the rules."""
    rules = importlib.import_module("crestline.rules")
    for module in pkgutil.walk_packages(rules.__path__, "crestline.rules."):
        importlib.import_module(module.name)
    return _registered


class _Answers(Mapping[str, _ByKind]):
    """Complete whenever it is read, although a program that asks one question imports only that one."""

    def __getitem__(self, name: str) -> _ByKind:
        return _every_answer()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(_every_answer()))

    def __len__(self) -> int:
        return len(_every_answer())


ANSWERS: Mapping[str, _ByKind] = _Answers()
"""For each question's name, the function that answers it on each kind of table."""


def answers(name: str, kind: type[Table]) -> Callable[[F], F]:
    """Mark a function as the answer to a question on one kind of table."""

    def register(function: F) -> F:
        by_kind = _registered.get(name, {}) | {kind: function}
        # The order shows in the published schemas, so it must not depend on which module was imported first.
        _registered[name] = {each: by_kind[each] for each in sorted(by_kind, key=lambda each: each.__name__)}
        return function

    return register


def question(function: F) -> F:
    """Make a function a public question, answered by itself on the kind of table its first argument is typed as."""
    name = function.__name__
    answers(name, function.__annotations__["table"])(function)

    @wraps(function)
    def put(table: Table, *arguments: Any, **keywords: Any) -> Any:
        return ask(name, table, *arguments, **keywords)

    return cast(F, put)


def ask(name: str, table: Table, /, *arguments: Any, **keywords: Any) -> Any:
    """Put a question to any kind of table, and note on the result what was asked."""
    if not isinstance(table, Table):
        raise QuestionError(f"{name} takes a table first, not {type(table).__name__}. Open one with crestline.load.")
    answer = _registered.get(name, {}).get(type(table)) or ANSWERS[name].get(type(table))
    if answer is None:
        raise QuestionError(f"{origin_of(table).label}: {name} cannot be asked on this kind of table.")
    names = _argument_names(answer)
    for keyword in keywords.keys() - names:
        raise QuestionError(f"{name} takes no {keyword!r} on this kind of table. It takes: {', '.join(names)}.")
    if len(arguments) > len(names):
        raise QuestionError(f"{name} was given too much for this kind of table. It takes: {', '.join(names)}.")
    arguments = tuple(map(_by_name, arguments))
    keywords = {keyword: _by_name(value) for keyword, value in keywords.items()}
    if name in _BATCHES:
        with batch():
            result = answer(table, *arguments, **keywords)
    else:
        result = answer(table, *arguments, **keywords)
    if isinstance(result, Result):
        given = dict(zip(names, arguments, strict=False)) | keywords
        note_question(result, table, name, given)
        if name in _ON_MODELS and not isinstance(table, Board):
            _warn_of_overlaps(table, given, result)
    return result


def _by_name(argument: object) -> object:
    """An argument with any unit or counter in it replaced by its name."""
    if isinstance(argument, _NAMED):
        return argument.name
    if isinstance(argument, list | tuple) and not _NAMED_KINDS.isdisjoint(map(type, argument)):
        return [item.name if isinstance(item, _NAMED) else item for item in argument]
    return argument


def _warn_of_overlaps(table: Table, given: Mapping[str, object], result: Result) -> None:
    ends = (given.get(role) for role in ("observer", "firer", "unit", "target"))
    units = (named(end, units_by_name(table)) for end in ends if isinstance(end, str))
    warning = overlap_warning(table, [name for name in units if name])
    if warning not in result.text:
        object.__setattr__(result, "text", f"{result.text} {warning}")


@cache
def _argument_names(answer: Callable[..., Any]) -> tuple[str, ...]:
    return tuple(inspect.signature(answer).parameters)[1:]


class OnEither(Protocol[OnTable, FromTable, OnBoard, FromBoard]):
    """A question whose options and result depend on the kind of table."""

    @overload
    def __call__(self, table: Board, *arguments: OnBoard.args, **keywords: OnBoard.kwargs) -> FromBoard: ...
    @overload
    def __call__(self, table: Table, *arguments: OnTable.args, **keywords: OnTable.kwargs) -> FromTable: ...


def on_either(
    put: Callable[Concatenate[Table, OnTable], FromTable], _answer: Callable[Concatenate[Board, OnBoard], FromBoard]
) -> OnEither[OnTable, FromTable, OnBoard, FromBoard]:
    """The same question, which a type checker now knows to have an answer on boards as well."""
    return put  # type: ignore[return-value]
