"""What one hosted table may take of the host, so that none holds up another."""

import json
import math
import threading
import time
from collections.abc import Callable
from functools import partial

from fastapi import Response

from crestline.server.posted import SMALL_VERTICES
from crestline.server.refusals import RequestError
from crestline.server.worker_pools import Lane, Lanes
from crestline.terrain_models.document.documents import Document, vertex_count
from crestline.terrain_models.errors import LimitError

TABLES = 1_000
SIDES = 16
BODY_BYTES = 1_000_000
TABLE_BYTES = 300_000
UNITS = 300
HEXES = 5_000
QUESTION_SECONDS = 20.0

_MOST = {"bytes": TABLE_BYTES, "vertices": SMALL_VERTICES, "units": UNITS, "hexes": HEXES}


class Quota:
    """A token bucket: it holds at most `burst`, and gains `rate` a second. `words` say what has run out."""

    def __init__(self, burst: float, rate: float, words: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._rate, self._words, self._clock = burst, rate, words, clock
        self._left, self._then = burst, clock()
        self._lock = threading.Lock()

    def take(self, amount: float) -> None:
        """Spend so much, or refuse the request if there is less."""
        with self._lock:
            self._refill()
            if self._left < amount:
                wait = math.ceil((amount - self._left) / self._rate)
                raise RequestError(f"{self._words} Ask again in {wait} s.", 429)
            self._left -= amount

    def charge(self, amount: float) -> None:
        """Spend what has been used already. It is capped, since compiling a kernel is not a table's fault."""
        with self._lock:
            self._refill()
            self._left -= min(amount, self._burst / 3)

    def _refill(self) -> None:
        now = self._clock()
        self._left, self._then = min(self._burst, self._left + (now - self._then) * self._rate), now


def requests_quota() -> Quota:
    """For one token. A drag asks about once a frame."""
    return Quota(400, 100, "This link has sent too many requests.")


def new_tables_quota() -> Quota:
    return Quota(100, 0.1, "Too many tables have been started just now.")


class TableLanes(Lanes):
    """A table's own threads, whose processor time comes out of its `seconds`."""

    def __init__(self) -> None:
        self.seconds = Quota(60, 0.5, "This table has had its share of the host's time.")
        self.worker_turn = threading.Lock()
        """Held while the table has a worker process, so that it never has two."""
        self.quick = _MeteredLane(threads=1, queue=40, seconds=self.seconds)
        self.slow = self.posted = _MeteredLane(threads=1, queue=10, seconds=self.seconds)
        self.table = _MeteredLane(threads=2, queue=40, seconds=self.seconds)


class _MeteredLane(Lane):
    def __init__(self, threads: int, queue: int, seconds: Quota) -> None:
        super().__init__(threads, queue)
        self._seconds = seconds

    async def run(self, work: Callable[[], Response]) -> Response:
        return await super().run(partial(self._metered, work))

    def _metered(self, work: Callable[[], Response]) -> Response:
        self._seconds.take(0)
        start = time.thread_time()
        try:
            return work()
        finally:
            self._seconds.charge(time.thread_time() - start)


def check_size(document: Document, earlier: Document) -> None:
    """Refuse a clean document that has grown too large to host, before anything is built from it."""
    before = _sizes(earlier)
    for name, count in _sizes(document).items():
        if count > max(_MOST[name], before[name]):
            raise LimitError(
                f"The table would have {count:,} {name}, and a hosted one may have {_MOST[name]:,}. "
                "Make it smaller, or use crestline serve."
            )


def _sizes(document: Document) -> dict[str, int]:
    boards = document.get("board", [])
    grids = [(each.get("rows"), each.get("columns")) for each in (boards if isinstance(boards, list) else [boards])]
    return {
        "bytes": len(json.dumps(document)),
        "vertices": vertex_count(document),
        "units": len(document.get("unit", [])),
        "hexes": sum(rows * columns for rows, columns in grids if isinstance(rows, int) and isinstance(columns, int)),
    }


def check_keys(keys: Document) -> None:
    """Refuse keys for one piece that hold too many points, before anything is built from them."""
    if json.dumps(keys).count("[") > 2 * SMALL_VERTICES:
        raise LimitError(f"keys: a hosted table may have {SMALL_VERTICES:,} vertices. Simplify the outline.")
