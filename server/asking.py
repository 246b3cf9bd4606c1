"""Putting a request's arguments to the library."""

import contextlib
import json
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from crestline.rules.core.questions import ANSWERS, ask
from crestline.server.bounds import check_work
from crestline.server.schemas.signatures import parameters
from crestline.terrain_models.errors import CrestlineError, QuestionError, nearest
from crestline.terrain_models.table.table import Table

_WORDS = {
    "string": ("text", "texts"),
    "number": ("a number", "numbers"),
    "integer": ("a whole number", "whole numbers"),
    "boolean": ("true or false", "true or false"),
    "array": ("a list", "lists"),
    "object": ("an object", "objects"),
    "null": ("null", "nulls"),
}


def put(question: str, table: Table, arguments: Mapping[str, Any]) -> Any:
    """The library's answer, once the arguments are known to fit the question and not to ask for too much."""
    answer = ANSWERS[question].get(type(table))
    if answer is None:
        return ask(question, table)
    _check_names(question, answer, arguments)
    check_work(question, table, parameters(answer), arguments)
    checked = {}
    for name, value in arguments.items():
        checker = _checker(answer, name)
        try:
            checked[name] = checker.validate_python(value)
        except ValidationError:
            _let_library_object(question, table, arguments)
            wanted, given = _in_words(checker.json_schema()), json.dumps(value, ensure_ascii=False)[:60]
            raise QuestionError(f"{question}: {name} must be {wanted}, not {given}.") from None
    return ask(question, table, **checked)


def _check_names(question: str, answer: Callable[..., Any], arguments: Mapping[str, Any]) -> None:
    known = parameters(answer)
    for name in arguments.keys() - known:
        raise QuestionError(f"{question} takes no {name[:60]!r}. {nearest(name, known)}")
    missing = [name for name, item in known.items() if item.default is item.empty and name not in arguments]
    if missing:
        raise QuestionError(f"{question} needs {' and '.join(missing)}. It takes: {', '.join(known)}.")


def _let_library_object(question: str, table: Table, arguments: Mapping[str, Any]) -> None:
    """Raise the library's own error about a value of the wrong type, if it has one: it knows the remedy best."""
    objection = None
    with contextlib.suppress(Exception):
        try:
            ask(question, table, **arguments)
        except CrestlineError as error:
            objection = error
    if objection is not None:
        raise objection


@cache
def _checker(answer: Callable[..., Any], name: str) -> TypeAdapter[Any]:
    return TypeAdapter(parameters(answer)[name].annotation)


def _in_words(schema: Mapping[str, Any], plural: bool = False) -> str:
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(_in_words(choice, plural) for choice in schema["anyOf"]))
    words = _WORDS.get(schema.get("type", ""), ("a value", "values"))[plural]
    if "prefixItems" in schema:
        return f"{words} of {len(schema['prefixItems'])} {_in_words(schema['prefixItems'][0], plural=True)}"
    return f"{words} of {_in_words(schema['items'], plural=True)}" if schema.get("items") else words
