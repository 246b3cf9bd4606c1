"""Letting a caller watch long work. The command line draws a bar from this."""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any, TypeVar

S = TypeVar("S", bound=Any)

watcher: ContextVar[Callable[[float], None] | None] = ContextVar("watcher", default=None)
"""Told the share of the work that is done, now and then."""


def batches(items: S, size: int) -> Iterator[S]:
    """Slices of a sequence, telling the watcher as each is finished. Batches within a batch tell it nothing."""
    watch = watcher.get()
    watcher.set(None)
    try:
        for start in range(0, len(items), size):
            yield items[start : start + size]
            if watch is not None:
                watch(min((start + size) / len(items), 1.0))
    finally:
        watcher.set(watch)
