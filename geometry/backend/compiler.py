"""Hands marked functions to numba. Importing this imports numba, so it waits until machine code is wanted."""

import contextlib
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any

import numba
from numba.core import event
from numba.extending import typeof_impl

from crestline.geometry.backend import lowering_integers, lowering_simd  # noqa: F401 (importing them teaches numba)
from crestline.geometry.backend.cache import kernel_folder, on_compile
from crestline.geometry.backend.roles import CompiledAs, role_of

_NUMBA_HAS_CHANGED = (ImportError, AttributeError, TypeError)
"""What comes of using a private name that has been moved, renamed or given other arguments."""


@cache
def dispatcher_of(function: Callable[..., Any]) -> Any:
    """Numba's stand-in for a marked function. It loads or compiles machine code when it is first called."""
    role = role_of(function)
    if role is CompiledAs.KERNEL:
        return _kernel_dispatcher(function)
    options = {"error_model": "numpy", "forceinline": role is CompiledAs.INLINED}
    with contextlib.suppress(*_NUMBA_HAS_CHANGED):
        options |= _internals().lean_options()
    dispatcher = numba.njit(**options)(function)
    with contextlib.suppress(*_NUMBA_HAS_CHANGED):
        _internals().ignore_literals(dispatcher)
    return dispatcher


def _kernel_dispatcher(function: Callable[..., Any]) -> Any:
    """With the fast cache if possible, or else with numba's public cache, or else with none."""
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    folder = kernel_folder(function)
    if folder is None:
        return dispatcher
    with contextlib.suppress(*_NUMBA_HAS_CHANGED):
        _internals().use_fast_cache(dispatcher)
        return dispatcher
    with contextlib.suppress(*_NUMBA_HAS_CHANGED, RuntimeError), contextlib.ExitStack() as restoring:
        # In the kernel's own folder, the public cache too is left behind when a callee changes.
        restoring.callback(setattr, numba.config, "CACHE_DIR", numba.config.CACHE_DIR)
        numba.config.CACHE_DIR = str(folder)
        dispatcher.enable_caching()
    return dispatcher


def _internals() -> ModuleType:
    return import_module("crestline.geometry.backend.numba_internals")


_typeof_other_function = typeof_impl.dispatch(FunctionType)


def _typeof_function(function: FunctionType, context: object) -> object:
    """Where compiled code names a marked function, have it call that function's machine code."""
    if role_of(function) is None:
        return _typeof_other_function(function, context)
    return numba.typeof(dispatcher_of(getattr(function, "__wrapped__", function)))


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, compiling: Any) -> None:
        if role_of(compiling.data["dispatcher"].py_func) is CompiledAs.KERNEL:
            for listener in on_compile:
                listener()

    def on_end(self, _compiling: object) -> None:
        """Nobody needs to be told."""


typeof_impl.register(FunctionType, _typeof_function)
event.register("numba:compile", _Announcer())
