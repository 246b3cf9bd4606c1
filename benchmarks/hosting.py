"""`sight` on a host with 50 hidden tables and 100 phones, beside the same call in Python.

Each phone asks once a second, and follows its table as the page does. Then a unit also moves on each
table every four seconds.
"""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import tempfile
import urllib.request
from itertools import permutations
from typing import Any

import crestline
from benchmarks.server import TABLE, Client, in_python, reply, row, together
from crestline.server.hosting.admission import page_of

TABLES = 50
SECONDS = 20.0
MOVE_SECONDS = 4.0
"""uvicorn closes a connection that is idle for five."""


def fetch(port: int, route: str, token: str = "", body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    content = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"http://127.0.0.1:{port}/api/v1/{route}", content, headers)
    with urllib.request.urlopen(request) as response:
        return json.load(response)


async def follow(port: int, token: str) -> None:
    """Wait for each change, and fetch the table when there is one."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def get(route: str) -> Any:
        head = f"GET {page_of(token)}page/{route} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}"
        writer.write(f"{head}\r\n\r\n".encode())
        return json.loads((await reply(reader))[1])

    try:
        state = await get("state")
        while True:
            await get(f"changes?revision={state['revision']}&saved=true")
            state = await get(f"state?terrain={state['terrain_key']}")
    finally:
        writer.close()


def phone(port: int, token: str, side: str) -> Client:
    """It asks between its own side's units, since enemies come and go."""
    ours = [unit["name"] for unit in fetch(port, "table", token)["unit"] if unit["side"] == side]
    pairs = [{"observer": first, "target": second} for first, second in permutations(ours, 2)]
    return Client(port, "sight", pairs, 1.0, token)


async def evening(port: int, tables: list[Any], unit: crestline.Unit, alone: float) -> None:
    seats = [(token, side) for table in tables for side, token in table["sides"].items()]
    steps = [{"name": unit.name, "keys": {"at": [unit.at[0] + step, unit.at[1]]}} for step in (0.5, 0)]
    phones = [phone(port, token, side) for token, side in seats]
    movers = [Client(port, "change", steps, MOVE_SECONDS, table["umpire"]) for table in tables]
    following = [asyncio.create_task(follow(port, token)) for token, _ in seats]

    def report(name: str, clients: list[Client]) -> None:
        times = [each for client in clients for each in client.times]
        row(name, times, sum(client.errors for client in clients), alone)
        for client in clients:
            client.times, client.errors = [], 0

    await together(phones, 5)
    report(f"`sight`, as {len(phones)} phones open their tables", phones)
    await together(phones, SECONDS / 2)
    report("`sight`, while nobody moves", phones)
    await asyncio.gather(together(phones, SECONDS), together(movers, SECONDS))
    report("`sight`, while units move on every table", phones)
    report("Moving a unit", movers)
    for task in following:
        if not task.cancel():
            task.result()


def main() -> None:
    table = crestline.load(TABLE)
    pairs = [{"observer": first.name, "target": second.name} for first, second in permutations(table.units, 2)]
    times = in_python(table, pairs)
    print(f"| {TABLES} hidden tables of {TABLE} | Asked | Errors | Median, ms | 95%, ms | Median ÷ Python's |")
    print("|---|---|---|---|---|---|")
    row("`sight`, in Python", times, 0, statistics.median(times))
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "crestline", "host", folder, "--open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                assert server.stdout is not None
                port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
                tables = [fetch(port, "tables", body={"example": TABLE, "hidden": True}) for _ in range(TABLES)]
                asyncio.run(evening(port, tables, table.units[0], statistics.median(times)))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
