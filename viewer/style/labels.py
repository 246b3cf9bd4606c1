"""Placing labels so that they miss each other and what matters beneath them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Ints, Shape

XY = tuple[float, float]

_BEARINGS = (0, 180, 90, 270, 45, 315, 135, 225, 22, 338, 158, 202)
_MOST_LABELS = 150
_OVER_OBSTACLE, _OVER_FIGURE, _OVER_LABEL, _OUT_OF_FRAME = 1, 12, 10, 100
"""What it costs a box to be in each wrong place."""

_FURTHER = 0.4
"""What it costs a tolerant box to be one more of its own heights from its place."""

_LEADER_ACROSS = 0.5
"""What it costs for the line back to a box's place to pass under another box."""


@dataclass(frozen=True)
class Wish:
    """A box that wants to be near one of some places, best first, and `gap` clear of it. Any unit of length serves.

    With no gap it may sit on the place itself. A box that is not `needed` is left out when it would collide.
    """

    places: Sequence[XY]
    width: float
    height: float
    gap: float
    needed: bool
    tolerant: bool = False
    """It would rather cover an obstacle or two than be left out."""


def arrange(
    wishes: Sequence[Wish], obstacles: Sequence[Shape], frame: Shape, figures: Sequence[Shape] = ()
) -> list[tuple[XY, XY] | None]:
    """For each wish in turn, its box's centre and the place that it belongs to; or None if it is left out.

    `figures` are obstacles that a box covers only if it is needed and has nowhere else to go.
    """
    fixed = shapely.STRtree([*obstacles, *figures])
    costs = np.repeat([_OVER_OBSTACLE, _OVER_FIGURE], [len(obstacles), len(figures)])
    taken: list[Shape] = []
    found: list[tuple[XY, XY] | None] = []
    for wish in wishes:
        choice = _best(wish, fixed, costs, taken, frame) if len(taken) < 2 * _MOST_LABELS else None
        if choice:
            taken += [_box(wish, *choice[0]), shapely.LineString(choice)]
        found.append(choice)
    return found


def _best(wish: Wish, fixed: Shape, costs: Ints, taken: Sequence[Shape], frame: Shape) -> tuple[XY, XY] | None:
    choices = list(_choices(wish))
    boxes = _box(wish, *np.array([centre for centre, _ in choices]).T)
    cost = np.where(shapely.within(boxes, frame), 0.0, _OUT_OF_FRAME)
    covering, covered = fixed.query(boxes, "intersects")
    np.add.at(cost, covering, costs[covered])
    placed = shapely.STRtree(taken)
    np.add.at(cost, placed.query(boxes, "intersects")[0], _OVER_LABEL)
    cost[placed.query(shapely.linestrings(choices), "crosses")[0]] += _LEADER_ACROSS
    centres, places = np.array(choices).transpose(1, 0, 2)
    apart = np.linalg.norm(np.maximum(np.abs(centres - places) - (wish.width / 2, wish.height / 2), 0), axis=1)
    further = np.floor(np.maximum(apart - wish.gap, 0) / wish.height + 0.3)
    best = int((cost + _FURTHER * further * wish.tolerant).argmin())
    return choices[best] if wish.needed or cost[best] <= 2 * wish.tolerant else None


def _choices(wish: Wish) -> Iterator[tuple[XY, XY]]:
    if not wish.gap:
        yield from ((place, place) for place in wish.places)
    for further in (0, 0.8, 1.8, 3, 4.5, 6.5) if wish.needed or wish.tolerant else (0, 0.3):
        reach = wish.gap + further * wish.height
        for x, y in wish.places:
            for bearing in _BEARINGS:
                east, north = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
                shift = east * reach + wish.width / 2 * _edge(east), north * reach + wish.height / 2 * _edge(north)
                yield (x + shift[0], y + shift[1]), (x, y)


def _edge(part: float) -> float:
    """How far to shift a box, in halves of itself, so that its edge or corner faces the place."""
    return max(-1.0, min(1.0, part * 1.5))


def _box(wish: Wish, x: Shape, y: Shape) -> Shape:
    return shapely.box(x - wish.width / 2, y - wish.height / 2, x + wish.width / 2, y + wish.height / 2)
