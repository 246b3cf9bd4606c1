"""Routes and reaches on the bundled battlefield with 40 units, beside SciPy's Dijkstra on a fine grid.

The grid has a node every tenth of an inch, each joined to sixteen others, and takes its costs from the same terrain.
Neither side's preparation is timed. The grid's paths are priced by `move`, so the costs can be compared.
"""

import math
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

import crestline
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.internals import scale_of

CELL, UNITS = 0.1, 40
STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1]
JOURNEYS = [("Baker", (74, 20)), ("Able", (100, 80)), ("Jeep", (104, 40)), ("Rifles", (96, 52)), ("Duck", (5, 80))]


class Grid:
    """Nodes at the centres of cells. A step is barred if any cell that it spans is."""

    def __init__(self, table: crestline.Table, unit: str) -> None:
        journey = Journey(Traveller(table, unit))
        weighted_mesh, steps = journey.graph.country(journey.mover).weighted_mesh, scale_of(table).steps
        self.shape = round(table.size[0] / CELL), round(table.size[1] / CELL)
        self.centres = (np.indices(self.shape).reshape(2, -1).T + 0.5) * CELL
        faces = np.pad(
            weighted_mesh.subdivision.faces_at(self.centres * steps).reshape(self.shape), 2, constant_values=-1
        )

        def shifted(x: int, y: int) -> Any:
            return faces[2 + x : 2 + x + self.shape[0], 2 + y : 2 + y + self.shape[1]].ravel()

        cost_model, here, links = weighted_mesh.cost_model, shifted(0, 0), []
        for x, y in STEPS:
            there = shifted(x, y)
            spanned = [shifted(i, j) for i in range(min(x, 0), max(x, 0) + 1) for j in range(min(y, 0), max(y, 0) + 1)]
            cost = np.mean([cost_model.pace[face] for face in spanned], axis=0) * math.hypot(x, y) * CELL * steps
            gain = np.maximum(cost_model.level[there] - cost_model.level[here], 0) * (1 - cost_model.ramp[there])
            cost += gain * cost_model.rise[there] + cost_model.toll[there] * (
                cost_model.pool[there] != cost_model.pool[here]
            )
            nodes = np.flatnonzero(np.isfinite(cost))
            links.append((cost[nodes], nodes, nodes + x * self.shape[1] + y))
        costs, starts, ends = map(np.concatenate, zip(*links, strict=True))
        self.graph = csr_array((costs, (starts.astype(np.int32), ends.astype(np.int32))), shape=(len(here), len(here)))
        self.start = self.node(table.unit(unit).at)

    def node(self, at: tuple[float, float]) -> int:
        return int(at[0] / CELL) * self.shape[1] + int(at[1] / CELL)

    def route(self, to: tuple[float, float]) -> list[Any]:
        _, before = dijkstra(self.graph, indices=self.start, return_predecessors=True)
        path, node = [to], before[self.node(to)]
        while node >= 0 and node != self.start:
            path.append(self.centres[node])
            node = before[node]
        return path[::-1]

    def reach(self) -> Any:
        return dijkstra(self.graph, indices=self.start, limit=1) <= 1


def timed(repeats: int, work: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    """The median milliseconds, and the answer."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        answer = work(*arguments, **options)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times), answer


def crowded_battlefield() -> crestline.Table:
    """The battlefield with more tanks and riflemen on open ground: one side's in the west, the other's in the east."""
    table, rng = crestline.load("abbey-ridge"), np.random.default_rng(0)
    taken = [feature.geometry for feature in table.features if feature.kind != "hill"]
    taken += [shapely.Point(to) for _, to in JOURNEYS]
    while len(table.units) < UNITS:
        number = len(table.units)
        side, west = ("US", 2) if number % 2 else ("German", 58)
        at = rng.uniform((west, 2), (west + 48, table.size[1] - 2)).round(1).tolist()
        if not shapely.dwithin([*taken, *(unit.geometry for unit in table.units)], shapely.Point(at), 3).any():
            kind = "rifleman" if number % 4 < 2 else "sherman"
            table = table.add("unit", name=f"Unit {number}", type=kind, side=side, at=at, facing=37 * number % 360)
    return table


def main() -> None:
    table = crowded_battlefield()
    routes, reaches = [], []
    for unit, to in JOURNEYS:
        grid = Grid(table, unit)
        ours, found = timed(9, crestline.route, table, unit, to)
        watched, _ = timed(9, crestline.route, table, unit, to, sightings=True)
        theirs, path = timed(3, grid.route, to)
        priced = crestline.move(table, unit, path, sightings=False)
        extra = "clips a barrier" if priced.moves is None else f"{priced.moves / found.moves - 1:+.1%}"
        routes.append(
            f"| {unit} to {to} | {ours:.1f} | {watched:.1f} | {theirs:.0f} | {theirs / ours:.0f}× "
            f"| {found.moves:.2f} | {extra} | {found.length:.1f} | {priced.length:.1f} |"
        )
        ours, region = timed(9, crestline.reach, table, unit)
        theirs, cells = timed(3, grid.reach)
        area = cells.sum() * CELL**2
        reaches.append(
            f"| {unit} | {ours:.1f} | {theirs:.1f} | {theirs / ours:.1f}× | {region.area:.1f} | {area:.1f} |"
        )
    print("| Route | ms | With sightings | Grid, ms | Speed-up | Moves | Grid's moves | Length, in | Grid's length |")
    print("|---" * 9 + "|", *routes, "", sep="\n")
    print("| One-move reach | ms, to a polygon | Grid, ms, to a mask | Speed-up | Area, in² | Grid's area |")
    print("|---" * 6 + "|", *reaches, sep="\n")


if __name__ == "__main__":
    main()
