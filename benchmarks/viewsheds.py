"""Viewsheds of 0.1 in cells, against GDAL and an Embree ray for each cell; and the questions that build on them."""

from collections import defaultdict
from functools import partial
from typing import Any

import numpy as np

import crestline
from benchmarks import battlefield, peers
from benchmarks.timing import heading, race, row, threads

CELL, EYE, TARGET = 0.1, 1.32, 0.9
OURS = "`viewshed`, from a point, solid woods"
EMBREE = "Embree, a ray for each cell"
FROM_A_UNIT = "`viewshed`, from a unit, with crests and woods"

Figures = dict[str, list[float]]
"""For each rival, a figure for each eye."""


def places(ground: Any, surface: Any) -> list[tuple[float, float, float]]:
    """Eyes over random cells' centres in the open: twelve anywhere, and four on the highest ground."""
    rng = np.random.default_rng(3)
    is_open = ground == surface
    cells = [*rng.choice(np.argwhere(is_open), 12), *rng.choice(np.argwhere(is_open & (ground == ground.max())), 4)]
    return [((column + 0.5) * CELL, (row + 0.5) * CELL, float(ground[row, column]) + EYE) for row, column in cells]


def time_each(rivals: dict[str, Any], times: Figures, rounds: int) -> None:
    """Each rival has its rounds together, since a slow one would leave a quick one to start with cold caches."""
    with threads(1):
        for name, rival in rivals.items():
            times[name] += race(rival, rounds=rounds)


def against_peers(solid: crestline.Table, ground: Any, surface: Any) -> None:
    ys, xs = (np.indices(ground.shape) + 0.5) * CELL
    centres = np.column_stack([xs.ravel(), ys.ravel()])
    posts = np.column_stack([centres, battlefield.ground_under(solid, centres) + TARGET])
    embree = peers.Embree(solid)
    gdals = {name: peers.Gdal(python, surface, CELL) for name, python in peers.Gdal.pythons().items()}
    times: Figures = defaultdict(list)
    wrong: Figures = defaultdict(list)
    for eye in places(ground, surface):
        starts = np.tile(eye, (len(posts), 1))
        rivals = {
            OURS: partial(crestline.viewshed, solid, eye),
            EMBREE: partial(embree.clear, *embree.rays(starts, posts)),
        }
        exact = crestline.clear_lines(solid, starts, posts).reshape(ground.shape)
        wrong[OURS].append((rivals[OURS]().visible != exact).sum())
        wrong[EMBREE].append((rivals[EMBREE]().reshape(exact.shape) != exact).sum())
        time_each(rivals, times, rounds=5)
        for name, gdal in gdals.items():
            runs = [gdal.viewshed(eye[0], eye[1], EYE, TARGET) for _ in range(6)]
            times[name].append(float(np.median([seconds for seconds, _ in runs[1:]])))
            # GDAL stands its posts on the roofs, so it is judged only on the ground.
            wrong[name].append(((runs[0][1] != exact) & (ground == surface)).sum())
    for gdal in gdals.values():
        gdal.close()

    heading(f"{ground.size:,} cells, one thread", "Mean ms", "Time ÷ ours", "From our worst eye", "Wrong cells, mean")
    for name, taken in times.items():
        ratios = np.divide(taken, times[OURS])
        row(name, *figures(taken, times[OURS]), f"{ratios.min():.1f}", f"{np.mean(wrong[name]):,.1f}")
    if not gdals:
        print("\nGDAL was skipped: install python3-gdal or conda-forge's gdal, and set GDAL_PYTHON to its Python.")


def questions_at(table: crestline.Table, place: tuple[float, ...]) -> dict[str, Any]:
    manned = table.add("unit", name="Enemy", type="sherman", at=place[:2])
    manned = manned.add("unit", name="Tank", type="sherman", at=(2, 2))
    return {
        FROM_A_UNIT: partial(crestline.viewshed, manned, "Enemy"),
        "The same, with its `polygon`": lambda: crestline.viewshed(manned, "Enemy").polygon,
        "`least_height`": partial(crestline.least_height, manned, "Enemy"),
        "`hull_down`, in cells of 0.25 in": partial(crestline.hull_down, manned, "Tank", "Enemy"),
    }


def against_the_viewshed(eyes: list[tuple[float, float, float]]) -> None:
    """The larger table has terrain just as dense, and is looked at from four places along its diagonal."""
    small, large = (crestline.load(battlefield.document(area)) for area in (1, 10))
    times: Figures = defaultdict(list)
    large_times: Figures = defaultdict(list)
    for eye in eyes:
        time_each(questions_at(small, eye), times, rounds=3)
    for share in (0.2, 0.4, 0.6, 0.8):
        time_each(questions_at(large, (share * large.size[0], share * large.size[1])), large_times, rounds=1)

    heading("One thread", "Mean ms", "Time ÷ the first", "From the worst eye", "Ten times the area ÷ this")
    for name, taken in times.items():
        ratios = np.divide(taken, times[FROM_A_UNIT])
        growth = np.mean(large_times[name]) / np.mean(taken)
        row(name, *figures(taken, times[FROM_A_UNIT]), f"{ratios.max():.1f}", f"{growth:.1f}")


def figures(taken: list[float], yardstick: list[float]) -> tuple[str, str]:
    """The mean in milliseconds, and as a multiple of the yardstick's."""
    return f"{1000 * np.mean(taken):.2f}", f"{np.mean(taken) / np.mean(yardstick):.1f}"


def main() -> None:
    solid = crestline.load(battlefield.document(solid_woods=True))
    ground, surface = peers.heights(solid, CELL)
    against_peers(solid, ground, surface)
    print()
    against_the_viewshed(places(ground, surface))
