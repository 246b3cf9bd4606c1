"""The seeded table that the benchmarks of sight run on."""

import math
from typing import Any

import numpy as np

import crestline
from crestline.terrain_models.table.internals import scale_of, terrain_of

WIDTH, DEPTH = 108, 84


def document(area: int = 1, solid_woods: bool = False) -> dict[str, Any]:
    """For each 108 × 84 in: 8 hills of 1 to 4 contours, 10 woods and 12 buildings, about 2,000 edges in all."""
    rng = np.random.default_rng(1944)
    size = np.array([WIDTH, DEPTH]) * math.sqrt(area)

    def ragged(corners: int) -> Any:
        turn = np.linspace(0, 2 * np.pi, corners, endpoint=False)
        radius = 1 + sum(rng.uniform(0, 0.3 / wave) * np.sin(wave * turn + rng.uniform(0, 7)) for wave in (2, 3, 5))
        return radius[:, None] * np.column_stack([np.cos(turn), np.sin(turn)])

    def ring(shape: Any, radius: float, centre: Any) -> Any:
        return (centre + radius * shape).round(3).tolist()

    hills, woods, buildings = [], [], []
    for number in range(8 * area):
        shape, radius, centre = ragged(72), rng.uniform(7, 13), rng.uniform(0, size)
        hills.append({"contours": [ring(shape, radius * (1 - 0.2 * level), centre) for level in range(1 + number % 4)]})
    for _ in range(10 * area):
        woods.append({"outline": ring(ragged(52), rng.uniform(3, 7), rng.uniform(0, size)), "height": 3})
    for _ in range(12 * area):
        centre, sides = rng.uniform(0, size).round(2).tolist(), rng.uniform(2, 5, 2).round(2).tolist()
        buildings.append({"outline": {"centre": centre, "size": sides, "facing": int(rng.integers(90))}})
    features = {"building": buildings + woods} if solid_woods else {"building": buildings, "wood": woods}
    return {"format": 1, "size": size.round(1).tolist(), "hill": hills, **features}


def ground_under(table: crestline.Table, places: Any) -> Any:
    scale = scale_of(table)
    return terrain_of(table).index.ground_heights(scale.snap_all(places).astype(np.int64)) / scale.steps


def open_points(table: crestline.Table, places: Any, rng: np.random.Generator) -> Any:
    """A point 0.2 to 1.5 in above the ground at each place, less those that are inside a solid."""
    points = np.column_stack([places, ground_under(table, places) + rng.uniform(0.2, 1.5, len(places))])
    return points, crestline.clear_lines(table, points, points)


def random_lines(table: crestline.Table, count: int, longest: float | None = None) -> tuple[Any, Any]:
    """Lines between points in the open: anywhere on the table, or no longer than `longest`."""
    rng, spare = np.random.default_rng(6), 2 * count
    starts = ends = rng.uniform(0, table.size, (spare, 2))
    if longest is None:
        ends = rng.uniform(0, table.size, (spare, 2))
    else:
        way = rng.uniform(0, longest, spare) * np.exp(1j * rng.uniform(0, 2 * np.pi, spare))
        ends = starts + np.column_stack([way.real, way.imag])
    on_table = ((ends >= 0) & (ends <= table.size)).all(axis=1)
    (starts, start_free), (ends, end_free) = (
        open_points(table, starts[on_table], rng),
        open_points(table, ends[on_table], rng),
    )
    kept = np.flatnonzero(start_free & end_free)[:count]
    assert len(kept) == count
    return starts[kept], ends[kept]


def with_armies(table: crestline.Table, each: int) -> crestline.Table:
    """Two sides, half tanks and half riflemen, scattered over the whole table."""
    rng = np.random.default_rng(7)
    units = [
        {
            "name": f"{side} {number}",
            "side": side,
            "type": ("sherman", "rifleman")[number % 2],
            "at": rng.uniform(2, np.array(table.size) - 2).round(2).tolist(),
            "facing": int(rng.integers(360)),
        }
        for side in ("Blue", "Red")
        for number in range(each)
    ]
    return crestline.load(table.to_dict() | {"unit": units})
