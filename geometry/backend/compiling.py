"""The decorators that mark functions for compiling, and the spreading of kernels over the cores.

A marked function is also run as plain Python (see `tiers`), and must give the same answer there. So inside one:

- widen a number from a narrow array with `int` before doing arithmetic on it, and a truth value before adding it;
- divide by what may be zero only if one side is a numpy number, as anything read from an array is.
"""

import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import copy_context
from functools import cache, wraps
from typing import Any, TypeVar, cast

from crestline.geometry.backend.roles import CompiledAs, mark
from crestline.geometry.backend.tiers import Kernel, batch

F = TypeVar("F", bound=Callable[..., Any])

_MOST_IN_PYTHON = 1000
"""More pieces of work than this are a batch."""


def kernel(function: F) -> F:
    """Mark a function that Python calls. Compiled, it is cached on disk, may allocate, and releases the GIL."""
    mark(function, CompiledAs.KERNEL)
    state = Kernel(function)

    @wraps(function)
    def call(*arguments: object, **keywords: object) -> object:
        return state.run(*arguments, **keywords)

    return cast(F, call)


def inner(function: F) -> F:
    """Mark a function that kernels call. It counts no references, so may not allocate or return an array.

    Called from Python, it is the plain function.
    """
    mark(function, CompiledAs.INNER)
    return function


def inlined(function: F) -> F:
    """The same, always merged into its caller. For hot functions whose arguments cost more to pass than to use."""
    mark(function, CompiledAs.INLINED)
    return function


def thread_count() -> int:
    """All cores, unless NUMBA_NUM_THREADS or `numba.set_num_threads` asks for fewer."""
    try:
        numba = sys.modules["numba"]
        # This raises until numba's thread pool is started. Asking for the count would start it, and it cannot fork.
        numba.threading_layer()
    except (KeyError, AttributeError, ValueError):
        return _usual_thread_count()
    return int(numba.get_num_threads())


@cache
def _usual_thread_count() -> int:
    asked = os.environ.get("NUMBA_NUM_THREADS", "")
    if asked.isdecimal():
        return max(int(asked), 1)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[int, int], object], count: int, chunk: int) -> None:
    """Call `work(start, stop)` over `range(count)`, a chunk at a time, on every core."""
    if 0 < count <= min(chunk, _MOST_IN_PYTHON):
        work(0, count)
        return
    starts = iter(range(0, count, chunk))

    def drain() -> None:
        try:
            for start in starts:
                work(start, min(start + chunk, count))
        finally:
            deque(starts, maxlen=0)  # After an error or Ctrl-C, this leaves the other threads nothing more to start.

    helpers = min(thread_count(), -(-count // chunk)) - 1
    with batch() if count > _MOST_IN_PYTHON else nullcontext():
        jobs = [_pool(os.getpid()).submit(copy_context().run, drain) for _ in range(helpers)]
        drain()
    for job in jobs:
        if not job.cancel():
            job.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One pool for each process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(thread_name_prefix=f"crestline-{process}")
