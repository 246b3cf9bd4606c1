"""`sight` over HTTP on loopback, from one client and from twenty, beside the same call in Python."""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import time
from itertools import cycle, islice, permutations
from typing import Any

import crestline

TABLE = "abbey-ridge"
CLIENTS = 20
SECONDS = 5.0


class Client:
    """One connection. It speaks HTTP by hand, so that twenty of them leave the processor to the server."""

    def __init__(
        self, port: int, question: str, bodies: list[dict[str, Any]], pause: float = 0, token: str = ""
    ) -> None:
        head = f"POST /api/v1/{question} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        self.requests = [
            f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode() for text in map(json.dumps, bodies)
        ]
        self.port, self.pause = port, pause
        self.times: list[float] = []
        self.errors = 0

    async def run(self, seconds: float, delay: float) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.sleep(delay * self.pause)
        end = time.perf_counter() + seconds
        for request in cycle(self.requests):
            start = time.perf_counter()
            writer.write(request)
            head, _ = await reply(reader)
            self.times.append(time.perf_counter() - start)
            self.errors += not head.startswith(b"HTTP/1.1 200")
            if start > end:
                break
            await asyncio.sleep(max(0, start + self.pause - time.perf_counter()))
        writer.close()


async def reply(reader: asyncio.StreamReader) -> tuple[bytes, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    return head, await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))


async def together(clients: list[Client], seconds: float = SECONDS) -> None:
    await asyncio.gather(*(client.run(seconds, n / len(clients)) for n, client in enumerate(clients)))


def row(name: str, times: list[float], errors: int, alone: float) -> None:
    median, slowest = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    figures = f"{len(times):,} | {errors} | {median * 1e3:.2f} | {slowest * 1e3:.2f} | {median / alone:.1f}×"
    print(f"| {name} | {figures} |")


def in_python(table: crestline.Table, pairs: list[dict[str, Any]]) -> list[float]:
    times = []
    for pair in islice(cycle(pairs), 2000):
        start = time.perf_counter()
        crestline.sight(table, **pair).to_dict()
        times.append(time.perf_counter() - start)
    return times


def over_http(port: int, pairs: list[dict[str, Any]], alone: float) -> None:
    def crowd(count: int, pause: float = 0) -> list[Client]:
        return [Client(port, "sight", pairs[n * 7 :] + pairs[: n * 7], pause) for n in range(count)]

    slow = Client(port, "viewshed", [{"observer": pairs[0]["observer"]}])
    asyncio.run(together([*crowd(1), slow]))
    runs = {
        "1 client": (crowd(1), []),
        f"{CLIENTS} clients, each asking 10 times a second": (crowd(CLIENTS, 0.1), []),
        f"{CLIENTS} clients, without a pause": (crowd(CLIENTS), []),
        "1 client, while another asks for viewsheds": (crowd(1), [slow]),
    }
    for name, (clients, others) in runs.items():
        asyncio.run(together(clients + others))
        row(name, [each for client in clients for each in client.times], sum(c.errors for c in clients + others), alone)


def main() -> None:
    table = crestline.load(TABLE)
    pairs = [{"observer": first.name, "target": second.name} for first, second in permutations(table.units, 2)]
    times = in_python(table, pairs)
    print(f"| `sight` between the units of {TABLE} | Asked | Errors | Median, ms | 95%, ms | Median ÷ Python's |")
    print("|---|---|---|---|---|---|")
    row("In Python", times, 0, statistics.median(times))
    command = [sys.executable, "-m", "crestline", "serve", TABLE, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout is not None
            over_http(int(re.findall(r":(\d+)/", server.stdout.readline())[0]), pairs, statistics.median(times))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
