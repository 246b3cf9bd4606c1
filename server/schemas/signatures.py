"""Each question's arguments and result, read from the functions that answer it."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, NotRequired, get_type_hints

from pydantic import Field
from typing_extensions import Annotated, TypedDict  # noqa: UP035  # pydantic needs this TypedDict before Python 3.12

from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.results import plain
from crestline.server.schemas.forms import argument_form, either, result_form


def public_questions() -> list[str]:
    return sorted(ANSWERS)


@cache
def parameters(answer: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """The arguments after the table that JSON can give, each annotated with its form."""
    hints = get_type_hints(answer)
    listed = list(inspect.signature(answer).parameters.values())[1:]
    formed = (parameter.replace(annotation=argument_form(hints[parameter.name])) for parameter in listed)
    return {parameter.name: parameter for parameter in formed if parameter.annotation is not None}


def request_form(question: str) -> Any:
    """The body of a request, on any kind of table."""
    return either(_request_form(question, kind.__name__, answer) for kind, answer in ANSWERS[question].items())


def answer_form(question: str) -> Any:
    """The result of a question, on any kind of table."""
    return either(result_form(get_type_hints(answer)["return"]) for answer in ANSWERS[question].values())


def _request_form(question: str, kind: str, answer: Callable[..., Any]) -> Any:
    keys: dict[str, Any] = {}
    optional: Any = NotRequired
    for name, parameter in parameters(answer).items():
        if parameter.default is parameter.empty:
            keys[name] = parameter.annotation
        else:
            default = Field(json_schema_extra={"default": plain(parameter.default)})
            keys[name] = optional[Annotated[parameter.annotation, default]]
    return TypedDict(f"{question.title().replace('_', '')}On{kind}", keys)  # type: ignore[operator]
