"""Teaches numba the functions of `integers`, as LLVM's 128-bit and 512-bit arithmetic."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from crestline.geometry.backend.integers import compare_products, cross, wide

_BITS = 512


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
