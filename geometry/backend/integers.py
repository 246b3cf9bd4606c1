"""Integer arithmetic wider than a machine word. Uncompiled, it is Python's own `int`."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

_BITS = 512


def cross(ax: int, ay: int, bx: int, by: int) -> int:
    """Positive when b is to the left of a. Exact in 64 bits for differences of lattice coordinates."""
    return ax * by - ay * bx


def compare_products(a: int, b: int, c: int, d: int) -> int:
    """The sign of a × b − c × d, for any 64-bit integers.

    >>> compare_products(2**62 + 1, 2**62 - 1, 2**62, 2**62)
    -1
    """
    difference = int(a) * int(b) - int(c) * int(d)
    return (difference > 0) - (difference < 0)


def wide(value: int) -> int:
    """The same number, in a type whose +, −, × and comparisons are exact to 511 bits. Keep it on the left."""
    return int(value)


class _Wide(types.Type):  # type: ignore[misc]
    pass


_WIDE = _Wide("wide")


class _WideModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, front: Any) -> None:
        super().__init__(manager, front, ir.IntType(_BITS))


def _compare_products(_context: Any, a: Any, b: Any, c: Any, d: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        a, b, c, d = (builder.sext(argument, ir.IntType(128)) for argument in arguments)
        first, second = builder.mul(a, b), builder.mul(c, d)
        above, below = (builder.zext(builder.icmp_signed(test, first, second), ir.IntType(64)) for test in "><")
        return builder.sub(above, below)

    return types.int64(*[types.int64] * 4), build


def _widen(_context: Any, value: Any) -> Any:
    return _WIDE(types.int64), lambda _context, builder, _signature, given: builder.sext(given[0], ir.IntType(_BITS))


def _teach(operation: Callable[..., Any], result: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    def typer(_context: Any, first: Any, second: Any) -> Any:
        def build(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
            return emit(builder, given[0], given[1] if second == _WIDE else builder.sext(given[1], given[0].type))

        return result(_WIDE, _WIDE if second == _WIDE else types.int64), build

    compiled = intrinsic(typer)
    overload(operation)(lambda a, b: (lambda a, b: compiled(a, b)) if a == _WIDE else None)


register_model(_Wide)(_WideModel)
_compiled_compare, _compiled_widen = intrinsic(_compare_products), intrinsic(_widen)
overload(cross)(lambda ax, ay, bx, by: lambda ax, ay, bx, by: ax * by - ay * bx)
overload(compare_products)(lambda a, b, c, d: lambda a, b, c, d: _compiled_compare(a, b, c, d))
overload(wide)(lambda value: lambda value: _compiled_widen(value))
_teach(operator.add, _WIDE, lambda builder, a, b: builder.add(a, b))
_teach(operator.sub, _WIDE, lambda builder, a, b: builder.sub(a, b))
_teach(operator.mul, _WIDE, lambda builder, a, b: builder.mul(a, b))
_teach(operator.lt, types.boolean, lambda builder, a, b: builder.icmp_signed("<", a, b))
_teach(operator.le, types.boolean, lambda builder, a, b: builder.icmp_signed("<=", a, b))
_teach(operator.gt, types.boolean, lambda builder, a, b: builder.icmp_signed(">", a, b))
_teach(operator.ge, types.boolean, lambda builder, a, b: builder.icmp_signed(">=", a, b))
