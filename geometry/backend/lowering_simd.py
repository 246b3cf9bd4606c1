"""Teaches numba the functions of `simd`, as LLVM's vector instructions."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from crestline.geometry.backend.simd import WIDTH, at_most, greater, lesser, load, lowest_bit, spread


class _Lanes(types.Type):  # type: ignore[misc]
    pass


_LANES, _VECTOR = _Lanes("lanes"), ir.VectorType(ir.FloatType(), WIDTH)


class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, front: Any) -> None:
        super().__init__(manager, front, _VECTOR)


def _teach_pair(function: Callable[..., Any], result: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    compiled = intrinsic(lambda _context, a, b: (result(a, b), lambda _c, builder, _s, given: emit(builder, *given)))
    overload(function)(lambda a, b: (lambda a, b: compiled(a, b)) if a == b == _LANES else None)


def _load(_context: Any, values: Any, start: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        first = builder.gep(context.make_array(values)(context, builder, given[0]).data, [given[1]])
        return builder.load(builder.bitcast(first, _VECTOR.as_pointer()), align=4)

    return _LANES(values, types.int64), build


def _spread(_context: Any, value: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        one = builder.insert_element(_VECTOR(ir.Undefined), given[0], ir.IntType(32)(0))
        return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), WIDTH)(None))

    return _LANES(types.float32), build


def _lowest_bit(_context: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _c, builder, _s, given: builder.cttz(given[0], ir.IntType(1)(0))


def _bits(builder: Any, a: Any, b: Any) -> Any:
    return builder.zext(builder.bitcast(builder.fcmp_ordered("<=", a, b), ir.IntType(WIDTH)), ir.IntType(64))


register_model(_Lanes)(_LanesModel)
_compiled_load, _compiled_spread, _compiled_lowest_bit = intrinsic(_load), intrinsic(_spread), intrinsic(_lowest_bit)
overload(load)(lambda values, start: lambda values, start: _compiled_load(values, start))
overload(spread)(lambda value: lambda value: _compiled_spread(value))
overload(lowest_bit)(lambda bits: lambda bits: _compiled_lowest_bit(bits))
_teach_pair(operator.add, _LANES, lambda builder, a, b: builder.fadd(a, b))
_teach_pair(operator.sub, _LANES, lambda builder, a, b: builder.fsub(a, b))
_teach_pair(operator.mul, _LANES, lambda builder, a, b: builder.fmul(a, b))
_teach_pair(lesser, _LANES, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
_teach_pair(greater, _LANES, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
_teach_pair(at_most, types.int64, _bits)
