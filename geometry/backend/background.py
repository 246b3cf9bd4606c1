"""Compiling in a process of its own. A lock file in the cache lets only one process at a time do so."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from crestline.geometry.backend.cache import cache_root


@contextmanager
def turn_to_compile(*, wait: bool) -> Iterator[bool]:
    """Hold the lock, and yield whether it was had. The system frees it if its holder dies."""
    from filelock import FileLock, Timeout  # It is slow to import, and a run with a full cache never needs it.

    root = cache_root()
    if root is None:
        yield True
        return
    lock = FileLock(root / "compiling.lock")
    try:
        lock.acquire(blocking=wait)
    except Timeout:
        yield False
        return
    try:
        yield True
    finally:
        lock.release()


def is_compiling() -> bool:
    """Whether another process is filling the cache."""
    with turn_to_compile(wait=False) as is_ours:
        return not is_ours


def start(module: str) -> bool:
    """Run a module that fills the cache, unless one is running. Returns whether one now is.

    The module takes `turn_to_compile` itself, so of several that start together all but one end at once.
    """
    is_wanted = os.environ.get("CRESTLINE_BACKGROUND") != "off" and not os.environ.get("CRESTLINE_COMPILE")
    root = cache_root()
    if not is_wanted or root is None:
        return False
    if is_compiling():
        return True
    try:
        # It shares no stream, folder or session with this process, so no pipe or terminal waits for it.
        subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=root,
            env=os.environ | {"CRESTLINE_CACHE": str(root.resolve())},
            start_new_session=True,
        )
    except OSError:
        return False
    return True
