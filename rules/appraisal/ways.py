"""The quickest and the most covered way from a zone to an objective.

The quickest is the best `route` from a few places on the zone's edge. The covered way is found by Dijkstra's
algorithm over the spots, on which a step in the enemy's sight costs more, and is then followed by real routes. It is
taken only if clearly less of it is in sight. Both are searches, so a better way can be missed.
"""

import heapq
import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Floats, Shape
from crestline.rules.appraisal.spots import Spots
from crestline.rules.movement.routing import route
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

XY = tuple[float, float]

_STARTS_TRIED = 4
_COST_IN_SIGHT = 3.0
"""How much dearer a step is when the whole of the enemy's zone sees it."""
_WORTH_A_DETOUR = 0.95
"""A way counts as more covered if it has less than this share of the quickest way's exposure."""
_TIE_BREAK = 1e-4
_STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class Way(NamedTuple):
    moves: float
    points: tuple[XY, ...]


class Approaches:
    """The ways out of one zone. `watched` is the share of the enemy's spots that see each spot."""

    def __init__(self, table: Table, model: Unit, spots: Spots, zone: Shape, watched: Floats) -> None:
        self._table = table
        self._model = model
        self._spots = spots
        self._zone = zone
        self._watched = watched
        # Ties go to the spot nearer the zone's middle, so that sides which mirror each other take mirrored ways.
        self._tie_breaks = _TIE_BREAK * np.hypot(*(spots.places - zone.centroid.coords[0]).T) / max(table.size)
        self._costs, self._came_from = self._covered_tree(spots.within(zone))

    def quickest(self, goal: XY) -> Way | None:
        if shapely.intersects_xy(self._zone, *goal):
            return Way(0.0, (goal,))
        fastest = max(self._model.profile.road or 0, self._model.profile.cross_country or 0)
        best = None
        for start in self._starts(goal):
            if best is not None and math.dist(start, goal) >= best.moves * fastest:
                break
            way = self._leg(start, goal)
            if way is not None and (best is None or way.moves < best.moves):
                best = way
        return best

    def most_covered(self, goal: XY, quickest: Way) -> Way:
        if self._exposure(quickest) == 0:
            return quickest
        trail = list(self._trail_back(goal))[::-1]
        if len(trail) < 2:
            return quickest
        start, *turns, _ = shapely.LineString(trail).simplify(self._spots.spacing).coords
        way = Way(0.0, (start,))
        for place in (*turns, goal):
            if (leg := self._leg(way.points[-1], place)) is not None:
                way = Way(way.moves + leg.moves, way.points + leg.points[1:])
        has_arrived = leg is not None
        if not has_arrived or self._exposure(way) >= _WORTH_A_DETOUR * self._exposure(quickest):
            return quickest
        return way

    def _starts(self, goal: XY) -> Iterator[XY]:
        """The zone's nearest point to a goal, and then the nearest that are well apart from those already given."""
        yield shapely.shortest_line(self._zone, shapely.Point(goal)).coords[0]
        places = self._spots.places
        distances = np.where(self._spots.within(self._zone), np.hypot(*(places - goal).T) + self._tie_breaks, np.inf)
        for _ in range(_STARTS_TRIED - 1):
            if np.isinf(distances.min()):
                return
            nearest = places[distances.argmin()]
            yield nearest[0], nearest[1]
            distances[np.hypot(*(places - nearest).T) < 3.3 * self._spots.spacing] = np.inf

    def _leg(self, start: XY, goal: XY) -> Way | None:
        try:
            found = route(self._table.change(self._model.name, at=start), self._model.name, goal)
        except QuestionError:  # The model cannot stand at the start.
            return None
        return None if found.moves is None else Way(found.moves, (start, *((x, y) for x, y, *_ in found.path)))

    def _exposure(self, way: Way) -> float:
        """The length of a way, with each part weighted by how much of the enemy's zone sees it."""
        if len(way.points) < 2:
            return 0.0
        path = shapely.LineString(way.points)
        count = max(math.ceil(4 * path.length / self._spots.spacing), 1)
        samples = shapely.line_interpolate_point(path, (np.arange(count) + 0.5) / count, normalized=True)
        return float(self._spots.interpolated(self._watched, shapely.get_coordinates(samples)).mean() * path.length)

    def _trail_back(self, goal: XY) -> Iterator[Floats]:
        places = self._spots.places[: self._spots.count]
        beside_goal = np.flatnonzero(np.hypot(*(places - goal).T) < 0.8 * self._spots.spacing).tolist()
        spot = min(beside_goal, key=lambda spot: self._costs.get(spot, math.inf), default=None)
        while spot is not None:
            yield places[spot]
            spot = self._came_from.get(spot)

    def _covered_tree(self, in_zone: Bools) -> tuple[dict[int, float], dict[int, int]]:
        """For each spot, the cost of the cheapest way there from the zone, and the spot before it on that way."""
        spots = self._spots
        rows, columns = spots.shape
        watched = np.where(spots.has_room, self._watched, 1.0)
        weights = (1 + _COST_IN_SIGHT * watched + self._tie_breaks).tolist()
        costs = dict.fromkeys(np.flatnonzero(in_zone[: spots.count]).tolist(), 0.0)
        waiting = [(0.0, spot) for spot in costs]
        came_from: dict[int, int] = {}
        while waiting:
            cost, spot = heapq.heappop(waiting)
            if cost > costs[spot]:
                continue
            row, column = divmod(spot, columns)
            for north, east in _STEPS:
                if not (0 <= row + north < rows and 0 <= column + east < columns):
                    continue
                neighbour = spot + north * columns + east
                onward = cost + math.hypot(north, east) * weights[neighbour]
                if onward < costs.get(neighbour, math.inf):
                    costs[neighbour] = onward
                    came_from[neighbour] = spot
                    heapq.heappush(waiting, (onward, neighbour))
        return costs, came_from
