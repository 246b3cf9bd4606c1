"""A hash of all that goes into a kernel's machine code, and of nothing else.

Numba stamps a cached function with its own file alone, so it misses a change in a callee or in an imported constant.
Here the names in a kernel's bytecode are followed instead, to every function, constant and named tuple that it uses.
Editing any of those recompiles the kernel. Editing a comment, or a function that it never calls, does not.
"""

import hashlib
import sys
from collections.abc import Callable, Iterator
from enum import EnumMeta
from functools import cache
from importlib.metadata import version
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import get_args, get_type_hints

import numpy as np

_CODE_GENERATORS = ("compiler.py", "lowering_integers.py", "lowering_simd.py", "numba_internals.py")

_PLAIN = frozenset({str, int, float, bytes, bool, type(None)})
"""The types of most leaves, which need no closer look."""

_Definition = FunctionType | type


def fingerprint(kernel: Callable[..., object]) -> str:
    # The named tuples that a kernel is passed appear only in its annotations.
    waiting = [each for each in _flattened([kernel, *get_type_hints(kernel).values()]) if _is_our_definition(each)]
    texts: dict[object, str] = {}
    while waiting:
        definition = waiting.pop()
        if definition not in texts:
            texts[definition], used = _described(definition)
            waiting += used
    return hashlib.sha256("\n".join([_toolchain(), *sorted(texts.values())]).encode()).hexdigest()[:16]


@cache
def _toolchain() -> str:
    sources = [Path(__file__).with_name(name).read_text(encoding="utf-8") for name in _CODE_GENERATORS]
    return "\n".join([sys.implementation.cache_tag, version("numba"), *sources])


@cache
def _described(definition: _Definition) -> tuple[str, list[object]]:
    """A function or class as text, and the other functions and classes that it uses."""
    parts = _function_parts(definition) if isinstance(definition, FunctionType) else _class_parts(definition)
    values = _flattened([definition, *parts])
    return " ".join(map(_text, values)), [each for each in values if _is_our_definition(each)]


def _function_parts(function: FunctionType) -> Iterator[object]:
    yield from vars(function).items()  # The decorators' marks, and the function that a kernel wraps.
    if hasattr(function, "__wrapped__"):
        return
    yield function.__defaults__
    yield [cell.cell_contents for cell in function.__closure__ or ()]
    for code in _code_objects(function.__code__):
        yield code.co_code, code.co_names, code.co_varnames
        yield [each for each in code.co_consts if not isinstance(each, CodeType)]
        yield from _named(code.co_names, function.__globals__)


def _class_parts(kind: type) -> Iterator[object]:
    if isinstance(kind, EnumMeta):
        yield repr(dict(kind.__members__))
    yield from get_type_hints(kind).items()
    yield from getattr(kind, "_field_defaults", {}).items()


def _code_objects(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of the comprehensions and functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_objects(constant)


def _named(names: tuple[str, ...], namespace: dict[str, object]) -> Iterator[object]:
    """What the names stand for, in a module or in a module of ours that it reads from."""
    for value in (namespace[name] for name in names if name in namespace):
        yield value
        if isinstance(value, ModuleType) and _is_ours(value.__name__):
            yield [vars(value)[name] for name in names if name in vars(value)]


def _flattened(value: object) -> list[object]:
    """The leaves of nested tuples, lists and type hints, each group after its type and length."""
    leaves: list[object] = []
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if type(value) in _PLAIN:
            leaves.append(value)
        elif members := value if isinstance(value, tuple | list) else get_args(value):
            leaves += type(value), len(members)
            waiting += reversed(members)
        else:
            leaves.append(value)
    return leaves


def _text(value: object) -> str:
    """Text that is the same in every process, so with no address or path in it."""
    if type(value) in _PLAIN:
        return repr(value)
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{value.shape}{value.tobytes().hex()}"
    if isinstance(value, ModuleType):
        return value.__name__
    if callable(value):
        return f"{getattr(value, '__module__', '')}.{getattr(value, '__qualname__', type(value).__name__)}"
    return repr(value)


def _is_our_definition(value: object) -> bool:
    return isinstance(value, _Definition) and _is_ours(value.__module__)


@cache
def _is_ours(module: str) -> bool:
    package = module.partition(".")[0]
    return package != "numpy" and package not in sys.stdlib_module_names
