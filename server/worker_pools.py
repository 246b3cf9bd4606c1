"""Work runs in threads, in separate lanes, so that a quick ruling never queues behind slow work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import Response

from crestline.server.refusals import RequestError

QUICK_QUESTIONS = frozenset({"sight", "shot", "move", "template"})
QUICK_BYTES = 100_000


class Lane:
    """Some threads, and a queue for them."""

    def __init__(self, threads: int, queue: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self._room = threads + queue

    async def run(self, work: Callable[[], Response]) -> Response:
        if self._room == 0:
            raise RequestError("The server has too many questions waiting. Ask again in a moment.", 429)
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._room += 1


class Lanes:
    """`posted` is for questions that bring their own table, and `table` for reading, editing and saving ours."""

    def __init__(self) -> None:
        self.quick = Lane(threads=4, queue=500)
        self.slow = Lane(threads=4, queue=60)
        self.posted = Lane(threads=8, queue=60)
        self.table = Lane(threads=4, queue=60)

    def for_question(self, name: str, body: bytes) -> Lane:
        if b'"table"' in body:
            return self.posted
        return self.quick if name in QUICK_QUESTIONS and len(body) <= QUICK_BYTES else self.slow
