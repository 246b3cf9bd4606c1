"""A progress bar for work that turns out to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from crestline.rules.core.progress import watcher

_PATIENCE = 0.5
"""Seconds before the bar appears."""


@contextmanager
def progress_bar(label: str) -> Iterator[None]:
    """Show the library's progress on a terminal. The bar goes when the work is done."""
    started = time.monotonic()
    bars: list[Any] = []

    def show(share: float) -> None:
        if not bars and share < 1 and time.monotonic() - started > _PATIENCE:
            from rich.console import Console
            from rich.progress import Progress

            bars.append(stack.enter_context(Progress(console=Console(stderr=True), transient=True)))
            bars[0].add_task(label, total=1)
        for bar in bars:
            bar.update(bar.task_ids[0], completed=share)

    with ExitStack() as stack:
        stack.callback(watcher.reset, watcher.set(show if sys.stderr.isatty() else None))
        yield
