"""Processes for slow questions. A thread cannot be stopped, but a process can end itself when its time is up."""

import faulthandler
import json
import multiprocessing
import os
import pickle
import queue
import signal
import time
import traceback
from collections.abc import Callable
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from crestline.geometry.backend.cache import on_compile
from crestline.rules.core.loading import load_untrusted
from crestline.server.editing import edited
from crestline.server.hosting import limits
from crestline.terrain_models.errors import CrestlineError, LimitError
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.table import Table

Outcome = TypeVar("Outcome")

_TABLES_KEPT = 16
"""By each process, with the graphs and indexes that have been built on them."""


class Workers:
    """Each process starts when it is first needed."""

    def __init__(self, count: int = max(2, min(4, os.cpu_count() or 1))) -> None:
        self._all = [_Worker() for _ in range(count)]
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()
        for worker in self._all:
            self._idle.put(worker)

    def run(self, work: Callable[[Table], Outcome], table: Table, charge: Callable[[float], None]) -> Outcome:
        """What `work` gives or raises for a table. `charge` is told how many seconds it had a process for."""
        worker = self._idle.get()
        start = time.monotonic()
        try:
            return cast(Outcome, worker.run(work, table))
        finally:
            charge(time.monotonic() - start)
            self._idle.put(worker)

    def close(self) -> None:
        for worker in self._all:
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        self._running: tuple[multiprocessing.process.BaseProcess, Connection] | None = None

    def run(self, work: Callable[[Table], object], table: Table) -> object:
        if self._running is None or not self._running[0].is_alive():
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        pipe, seconds = self._running[1], limits.QUESTION_SECONDS
        try:
            pipe.send((work, pickle.dumps(document_of(table)), seconds))
            outcome = pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise LimitError(
                f"That was stopped: on a hosted table a question may take {seconds:g} s at most. Ask for less."
            ) from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def stop(self) -> None:
        running, self._running = self._running, None
        if running is not None:
            running[0].kill()
            running[0].join()


@lru_cache(_TABLES_KEPT)
def _table_of(document: bytes) -> Table:
    """Tables that differ only in their units share one terrain, so a move does not cost its graphs again."""
    keys = pickle.loads(document)
    terrain = _terrain_of(json.dumps({key: value for key, value in keys.items() if key != "unit"}))
    return edited(terrain, keys, terrain)


@lru_cache(_TABLES_KEPT)
def _terrain_of(document: str) -> Table:
    return load_untrusted(json.loads(document))


def _work(pipe: Connection) -> None:
    """Answer until the host has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while True:
            try:
                work, document, seconds = pipe.recv()
            except EOFError:
                return
            # This clock runs outside the interpreter, so nothing can hold it up. Compiling a kernel starts it afresh.
            start_clock = partial(faulthandler.dump_traceback_later, seconds, exit=True, file=nowhere)
            on_compile.append(start_clock)
            start_clock()
            outcome = _outcome(work, document)
            faulthandler.cancel_dump_traceback_later()
            on_compile.remove(start_clock)
            pipe.send(outcome)


def _outcome(work: Callable[[Table], Any], document: bytes) -> object:
    try:
        return work(_table_of(document))
    except CrestlineError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())
