"""What an engine pays for changing a table, and for asking about placings that it has not made."""

from collections.abc import Callable
from functools import partial
from itertools import count

import numpy as np

import crestline
from benchmarks import battlefield
from benchmarks.timing import heading, race, row, threads

EACH_SIDE = 30
PLACINGS = 40
POSTS = 200_000
BLUE, RED = ([f"{side} {number}" for number in range(EACH_SIDE)] for side in ("Blue", "Red"))

Change = Callable[[crestline.Table, str, tuple[float, float]], crestline.Table]


def move(table: crestline.Table, name: str, to: tuple[float, float]) -> crestline.Table:
    return table.change(name, at=to)


def add_smoke(table: crestline.Table, _name: str, centre: tuple[float, float]) -> crestline.Table:
    return table.add("smoke", outline={"centre": centre, "size": [3, 3], "shape": "oval"})


def change_and_ask(table: crestline.Table, change: Change) -> list[float]:
    """Seconds to change the table and ask `sight`, and to ask the same of a table that was changed and asked before."""
    places = np.random.default_rng(5).uniform(2, np.array(table.size) - 2, (2 * EACH_SIDE, 2)).round(2).tolist()
    cases = list(zip(BLUE + RED, RED + BLUE, map(tuple, places), strict=True))
    changed = [change(table, name, place) for name, _, place in cases]
    rounds = count(1)

    def afresh() -> None:
        shift = next(rounds) / 1000  # No cache has seen these places.
        for name, enemy, (x, y) in cases:
            crestline.sight(change(table, name, (x + shift, y)), name, enemy)

    def again() -> None:
        for each, (name, enemy, _) in zip(changed, cases, strict=True):
            crestline.sight(each, name, enemy)

    return [seconds / len(cases) for seconds in race(afresh, again, rounds=15)]


def report(name: str, seconds: float, baseline: float) -> None:
    row(name, f"{seconds * 1e6:.2f}", f"{baseline * 1e6:.2f}", f"{seconds / baseline:.1f}")


def main() -> None:
    table = battlefield.with_armies(crestline.load(battlefield.document()), EACH_SIDE)
    blocking = table.with_settings(units_block=True)
    rng = np.random.default_rng(3)
    placings = rng.uniform(2, np.array(table.size) - 2, (PLACINGS, 2 * EACH_SIDE, 2))
    posts = rng.uniform(0, table.size, (2, POSTS, 2))
    pairs = PLACINGS * EACH_SIDE**2

    heading("One thread", "µs", "Against, µs", "Ratio")
    with threads(1):
        report("Move one of 60 units and ask, against asking", *change_and_ask(table, move))
        report("The same with `units_block`", *change_and_ask(blocking, move))
        report("Add smoke and ask, against asking", *change_and_ask(table, add_smoke))
        unblocked, blocked, bare = race(
            partial(crestline.sees, table, placings, observers=BLUE, targets=RED),
            partial(crestline.sees, blocking, placings, observers=BLUE, targets=RED),
            partial(crestline.can_see, table, *posts),
        )
    report("A pair in `sees`, 30 against 30, against one in `can_see`", unblocked / pairs, bare / POSTS)
    report("A pair in `sees` with units blocking, against one without", blocked / pairs, unblocked / pairs)
