"""`--briefing SIDE`, which every command that draws a ruling takes."""

import inspect
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Annotated, Any

import typer

briefed_side: ContextVar[str | None] = ContextVar("briefed_side", default=None)
"""The side for which the running command's pictures are drawn."""

_OPTION = inspect.Parameter(
    "briefing",
    inspect.Parameter.KEYWORD_ONLY,
    default=None,
    annotation=Annotated[
        str | None, typer.Option(metavar="SIDE", help="In the pictures, leave out the enemies that it cannot see.")
    ],
)


def with_briefing(command: Callable[..., None]) -> Callable[..., None]:
    """A command with the option added, if it has `--render`."""
    signature = inspect.signature(command)
    if "render" not in signature.parameters:
        return command

    @wraps(command)
    def briefed(briefing: str | None, **arguments: Any) -> None:
        earlier = briefed_side.set(briefing)
        try:
            command(**arguments)
        finally:
            briefed_side.reset(earlier)

    briefed.__signature__ = signature.replace(parameters=[*signature.parameters.values(), _OPTION])  # type: ignore[attr-defined]
    briefed.__annotations__ = command.__annotations__ | {_OPTION.name: _OPTION.annotation}
    return briefed
