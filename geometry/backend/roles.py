"""The mark that a decorator leaves on a function, to say how it is to be compiled."""

from collections.abc import Callable
from enum import StrEnum, auto


class CompiledAs(StrEnum):
    KERNEL = auto()
    INNER = auto()
    INLINED = auto()


def mark(function: Callable[..., object], role: CompiledAs) -> None:
    vars(function)["crestline_role"] = role


def role_of(function: Callable[..., object]) -> CompiledAs | None:
    return getattr(function, "crestline_role", None)
