"""How kernels are compiled and spread over the cores."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar, cast

import numba

from crestline.geometry.backend.cache import KernelCache, cache_root

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile a function that Python calls. It is cached on disk, may allocate, and releases the GIL."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    if compiled is not function and cache_root() is not None:
        compiled._cache = KernelCache(function)
    return cast(F, compiled)


def inner(function: F) -> F:
    """Compile a function that only kernels call. It counts no references, so may not allocate or return an array."""
    return _inner(function, False)


def inlined(function: F) -> F:
    """The same, always merged into its caller. For hot functions whose arguments cost more to pass than to use."""
    return _inner(function, True)


def _inner(function: F, always_inline: bool) -> F:
    options = {"_nrt": False, "forceinline": always_inline, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    compiled = numba.njit(error_model="numpy", **options)(function)
    if compiled is not function:
        # Numba would compile a function afresh for each constant that it is passed.
        template = compiled.get_call_template
        compiled.get_call_template = lambda given, named: template(tuple(map(numba.types.unliteral, given)), named)
    return cast(F, compiled)


def thread_count() -> int:
    """All cores, unless NUMBA_NUM_THREADS or `numba.set_num_threads` asks for fewer."""
    # Asking numba outright would start its thread pool, which does not survive a fork.
    started = getattr(sys.modules.get("numba.np.ufunc.parallel"), "_is_initialized", False)
    return int(numba.get_num_threads() if started else numba.config.NUMBA_NUM_THREADS)


def in_parallel(work: Callable[[int, int], object], count: int, chunk: int) -> None:
    """Call `work(start, stop)` over `range(count)`, a chunk at a time, on every core."""
    starts = iter(range(0, count, chunk))

    def drain() -> None:
        for start in starts:
            work(start, min(start + chunk, count))

    helpers = min(thread_count(), -(-count // chunk)) - 1
    jobs = [_pool(os.getpid()).submit(drain) for _ in range(helpers)]
    drain()
    for job in jobs:
        if not job.cancel():
            job.result()


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One pool for each process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(thread_name_prefix=f"crestline-{process}")
