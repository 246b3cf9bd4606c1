"""Sloping ground: lines and viewsheds against Embree on the same triangles, and viewsheds against GDAL.

The ground is a seeded sum of waves, imported as real heights would be.
"""

from functools import partial
from statistics import mean
from typing import Any

import numpy as np

import crestline
from benchmarks import peers
from benchmarks.timing import heading, race, row, threads

SIZE = (108, 84)
CELL, EYE, TARGET = 0.1, 1.32, 0.9
LINES = 200_000
PLACES = 8


def rolling_ground() -> crestline.Table:
    rng = np.random.default_rng(1)
    ys, xs = np.indices((336, 432)) / 4
    metres = np.zeros(xs.shape)
    for length in np.geomspace(90, 9, 24):
        turn, phase = rng.uniform(0, 2 * np.pi, 2)
        metres += length / 6 * np.sin(2 * np.pi * (xs * np.cos(turn) + ys * np.sin(turn)) / length + phase)
    return crestline.import_file(metres, size=SIZE, ground_width="10800ft", profile="sloped").table


def settled(table: crestline.Table) -> crestline.Table:
    """The same ground with woods, walls and gabled houses on it."""
    rng = np.random.default_rng(2)

    def places(count: int) -> Any:
        return rng.uniform(6, np.subtract(SIZE, 6), (count, 2)).tolist()

    woods = [{"outline": {"centre": at, "size": [9, 6], "shape": "oval"}} for at in places(12)]
    walls = [{"path": [at, np.add(at, rng.uniform(-6, 6, 2)).tolist()]} for at in places(30)]
    houses = [{"outline": {"centre": at, "size": [4, 3], "facing": at[0]}, "roof": "gable"} for at in places(20)]
    return crestline.load(table.to_dict() | {"wood": woods, "wall": walls, "building": houses})


def over_ground(table: crestline.Table, places: Any, height: float) -> Any:
    return np.column_stack([places, table.ground_height(*places.T) + height])


def race_lines(tables: dict[str, crestline.Table]) -> None:
    heading(f"{LINES:,} lines, one thread", "Triangles", "Clear", "ns a line", "Embree's time ÷ ours")
    ends = np.random.default_rng(3).uniform(0, SIZE, (2, LINES, 2))
    for name, table in tables.items():
        starts, targets = over_ground(table, ends[0], EYE), over_ground(table, ends[1], TARGET)
        embree = peers.Embree(table)
        ask = partial(crestline.clear_lines, table, starts, targets)
        with threads(1):
            ours, theirs = race(ask, partial(embree.clear, *embree.rays(starts, targets)))
        triangles = sum(len(feature.mesh.faces) for feature in table.features)
        row(name, f"{triangles:,}", f"{ask().mean():.0%}", f"{1e9 * ours / LINES:.0f}", f"{theirs / ours:.1f}")


def race_viewsheds(tables: dict[str, crestline.Table], centres: Any, eyes: Any) -> None:
    heading(f"Viewsheds of {len(centres):,} cells, one thread", "Mean ms", "Embree's time ÷ ours")
    for name, table in tables.items():
        embree = peers.Embree(table)
        posts = over_ground(table, centres, TARGET)
        times = []
        for eye in over_ground(table, eyes, EYE):
            rays = embree.rays(np.tile(eye, (len(posts), 1)), posts)
            with threads(1):
                times.append(
                    race(partial(crestline.viewshed, table, tuple(eye)), partial(embree.clear, *rays), rounds=2)
                )
        ours, theirs = map(mean, zip(*times, strict=True))
        row(name, f"{1000 * ours:.1f}", f"{theirs / ours:.1f}")


def compare_with_gdal(table: crestline.Table, centres: Any, eyes: Any) -> None:
    """GDAL gets the table's own height at each cell's centre."""
    heading("On the same heights", "Cells that agree", "Worst place", "Of the rest, within 2 cells of a shadow's edge")
    surface = table.ground_height(*centres.T).reshape(round(SIZE[1] / CELL), -1).astype(np.float32)
    for name, python in peers.Gdal.pythons().items():
        gdal = peers.Gdal(python, surface, CELL)
        agreement, at_edges, differing = [], 0, 0
        for eye in over_ground(table, eyes, EYE):
            ours = crestline.viewshed(table, tuple(eye)).visible
            differs = ours != gdal.viewshed(eye[0], eye[1], EYE, TARGET)[1]
            around = np.lib.stride_tricks.sliding_window_view(np.pad(ours, 2, mode="edge"), (5, 5))[differs]
            agreement.append(1 - differs.mean())
            at_edges += (around.any(axis=(1, 2)) & ~around.all(axis=(1, 2))).sum()
            differing += differs.sum()
        gdal.close()
        row(name, f"{mean(agreement):.2%}", f"{min(agreement):.2%}", f"{at_edges / max(differing, 1):.0%}")


def main() -> None:
    bare = rolling_ground()
    tables = {"Bare slopes": bare, "With woods, walls and roofs, all solid to Embree": settled(bare)}
    ys, xs = (np.indices((round(SIZE[1] / CELL), round(SIZE[0] / CELL))) + 0.5) * CELL
    centres = np.column_stack([xs.ravel(), ys.ravel()])
    eyes = np.random.default_rng(4).choice(centres, PLACES)
    race_lines(tables)
    print()
    race_viewsheds(tables, centres, eyes)
    print()
    compare_with_gdal(bare, centres, eyes)
