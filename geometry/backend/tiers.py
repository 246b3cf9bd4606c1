"""Whether a kernel's call runs as plain Python or as machine code. The method is known as tiered execution.

Compiling the kernels takes a few minutes. One ruling in plain Python takes a second or two, and is the same ruling.
So a kernel runs as machine code if that is in the cache. Otherwise it runs as Python, unless

- the call is part of a `batch`, which would take longer in Python than the compiler does; or
- this process has spent `PATIENCE_SECONDS` in uncompiled kernels, and no other process is compiling them.

In those two cases it is compiled first. A call is never interrupted, so the patience can be overrun by one call.
`CRESTLINE_COMPILE` overrides all this: `wait` always compiles first, and `never` never does.
"""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np

from crestline.geometry.backend import background
from crestline.geometry.backend.cache import is_cached

PATIENCE_SECONDS = 10.0
"""Of processor time: enough for a few rulings on a slow machine, and little beside the compiler's time."""

_LOADING_SECONDS = 1.0
"""Long enough for another thread to load a kernel. One that takes longer is compiling."""

KERNELS: list["Kernel"] = []
"""Every kernel that has been imported."""

_SETTING = "never" if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0" else os.environ.get("CRESTLINE_COMPILE")
_in_batch = ContextVar("in_batch", default=False)
_in_python = ContextVar("in_python", default=False)
_compiler_in_use = threading.RLock()


def _free_compiler() -> None:
    """A forked child does not inherit the thread that held the lock."""
    global _compiler_in_use
    _compiler_in_use = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_free_compiler)


class Kernel:
    """One kernel's state. `run` chooses a tier until there is machine code, and is that code from then on."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.run: Callable[..., Any] = self._choose_and_run
        self.is_compiled = False
        self.seconds_in_python = 0.0
        KERNELS.append(self)

    def _choose_and_run(self, *arguments: object, **keywords: object) -> object:
        if _in_python.get():
            return self.function(*arguments, **keywords)
        must_wait = _SETTING != "never" and _must_wait()
        can_load = _SETTING != "never" and is_cached(self.function)
        # Numba does one thing at a time, so even cached code would queue behind another thread's compiling.
        if not ((must_wait or can_load) and _compiler_in_use.acquire(timeout=-1 if must_wait else _LOADING_SECONDS)):
            return self._run_in_python(arguments, keywords)
        try:
            from crestline.geometry.backend.compiler import dispatcher_of

            dispatcher = dispatcher_of(self.function)
            result = dispatcher(*arguments, **keywords)
        finally:
            _compiler_in_use.release()
        self.run, self.is_compiled = dispatcher, True
        return result

    def _run_in_python(self, arguments: tuple[object, ...], keywords: dict[str, object]) -> object:
        started, token = time.thread_time(), _in_python.set(True)
        try:
            # As in machine code, dividing by zero gives an infinity or NaN. An overflow is a fault, and still warns.
            with np.errstate(divide="ignore", invalid="ignore"):
                return _boxed(self.function(*arguments, **keywords))
        finally:
            _in_python.reset(token)
            self.seconds_in_python += time.thread_time() - started


@contextmanager
def batch() -> Iterator[None]:
    """Mark work as too much for plain Python, so that its kernels are compiled first."""
    token = _in_batch.set(True)
    try:
        yield
    finally:
        _in_batch.reset(token)


def is_all_cached() -> bool:
    """Whether every kernel that has been imported is in the cache."""
    return all(is_cached(kernel.function) for kernel in KERNELS)


def has_missed_the_cache() -> bool:
    """Whether this process has run a kernel as Python for want of machine code."""
    return _SETTING != "never" and any(kernel.seconds_in_python and not kernel.is_compiled for kernel in KERNELS)


def _must_wait() -> bool:
    if _SETTING == "wait" or _in_batch.get():
        return True
    is_out_of_patience = sum(kernel.seconds_in_python for kernel in KERNELS) > PATIENCE_SECONDS
    return is_out_of_patience and not background.is_compiling()


def _boxed(result: Any) -> Any:
    """A result with Python's own numbers in place of numpy's, as machine code returns it."""
    if isinstance(result, np.number | np.bool_):
        return result.item()
    if isinstance(result, tuple | list):
        rebuild = getattr(result, "_make", type(result))
        return rebuild(map(_boxed, result))
    return result
