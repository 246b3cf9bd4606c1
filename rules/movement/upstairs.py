"""The quickest ways between storeys.

The ends of the ladders (see `climbing`) are the nodes of a small graph. One search of a storey gives the cost to every
end on it, from all the places at which it is entered. A storey is searched again whenever a ladder gives a better way
into it, as in the Bellman-Ford algorithm. The path is then found backwards from the goal, a storey at a time.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely

from crestline.geometry.paths.arrivals import costs_to
from crestline.geometry.paths.shortest import cheapest_path
from crestline.geometry.paths.weighted_mesh import Outset, WeightedMesh
from crestline.geometry.primitives.lattice import Bools, Floats, Shape
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.traveller import Waypoint
from crestline.terrain_models.table.features import Bridge, Hill

_GAIN = 1e-5
"""A way that saves fewer moves than this is no better."""

Parts = dict[Storey, Shape]
"""For some storeys, an array of the polygons that are worth climbing to."""


@dataclass(eq=False)
class _LadderEnds:
    """One end of each of some ladders."""

    storey: Storey | None
    points: Floats
    leaving: Floats
    """The moves from each to its other end."""
    costs: Floats = field(init=False)
    by_ladder: Bools = field(init=False)
    """Whether the best way to each is along its own ladder."""
    other: "_LadderEnds" = field(init=False)

    def __post_init__(self) -> None:
        self.costs, self.by_ladder = np.full(len(self.points), np.inf), np.zeros(len(self.points), bool)


class Spread:
    """The best way to each ladder of some parts, within a limit. `ground` may stand in for the ground's own costs."""

    def __init__(
        self,
        site: Site,
        parts: Parts,
        limit: float,
        goal: tuple[Storey | None, Floats] | None = None,
        ground: Callable[[], WeightedMesh] | None = None,
    ) -> None:
        self._site, self.limit, self._goal, self._ground = site, limit, goal, ground
        self.has_arrived = False
        """Whether the goal is within the limit, which then falls to the goal's cost."""
        traveller = site.traveller
        towards = np.array([traveller.start, *([goal[1].mean(axis=0)] if goal else [])])
        self._ends: list[_LadderEnds] = []
        for storey, polygons in parts.items():
            for ladders in site.ladders(storey, polygons, towards):
                tops, feet = (
                    _LadderEnds(storey, ladders.tops, ladders.down),
                    _LadderEnds(ladders.lower, ladders.feet, ladders.up),
                )
                tops.other, feet.other = feet, tops
                self._ends += [tops, feet]
        for ends in self._on(traveller.storey):
            is_begun = (ends.points == traveller.start).all(axis=1)
            ends.leaving[is_begun] = np.maximum(ends.leaving[is_begun] - traveller.unit.paid, 0)

        waiting: dict[Storey | None, None] = {traveller.storey: None}
        while waiting:
            longest_waiting = next(iter(waiting))
            del waiting[longest_waiting]
            waiting |= dict.fromkeys(self._search(longest_waiting))

    def entered(self) -> list[Storey | None]:
        """The storeys that are reached by a ladder."""
        return list(dict.fromkeys(ends.storey for ends in self._ends if ends.by_ladder.any()))

    def landings(self, storey: Storey | None) -> Outset:
        """Where a storey is best entered by a ladder, and at what cost."""
        points = [ends.points[ends.by_ladder] for ends in self._on(storey)]
        costs = [ends.costs[ends.by_ladder] for ends in self._on(storey)]
        return Outset(np.concatenate([np.empty((0, 2)), *points]), np.concatenate([np.empty(0), *costs]))

    def way_to_goal(self) -> list[Waypoint] | None:
        """The waypoints after the start. Those that end a climb have a height."""
        if not self.has_arrived or self._goal is None:
            return None
        traveller, (storey, targets) = self._site.traveller, self._goal
        waypoints: list[Waypoint] = []
        while True:
            outset = self._outset(storey)
            path = cheapest_path(self._mesh(storey), outset, targets) if len(outset.points) else None
            if path is None:
                return None
            bends = [Waypoint(point) for point in path[1:] if (point != path[0]).any()]
            if storey is traveller.storey and (path[0] == traveller.start).all():
                return bends + waypoints
            waypoints = [Waypoint(path[0], storey, True), *bends, *waypoints]
            ends, number = self._landing_at(storey, path[0])
            ends.by_ladder[number] = False  # No ladder is used twice, however little it costs.
            storey, targets = ends.other.storey, ends.other.points[number][None]

    def _on(self, storey: Storey | None) -> list[_LadderEnds]:
        return [ends for ends in self._ends if ends.storey is storey]

    def _mesh(self, storey: Storey | None) -> WeightedMesh:
        return self._ground() if storey is None and self._ground else self._site.on(storey).weighted_mesh

    def _outset(self, storey: Storey | None) -> Outset:
        landings, traveller = self.landings(storey), self._site.traveller
        if storey is not traveller.storey:
            return landings
        return Outset(np.vstack([traveller.start, landings.points]), np.append(0.0, landings.costs))

    def _landing_at(self, storey: Storey | None, point: Floats) -> tuple[_LadderEnds, int]:
        landings = [
            (ends, number)
            for ends in self._on(storey)
            for number in np.flatnonzero(ends.by_ladder & (ends.points == point).all(axis=1)).tolist()
        ]
        return min(landings, key=lambda landing: landing[0].costs[landing[1]])

    def _search(self, storey: Storey | None) -> Iterator[Storey | None]:
        """Cross one storey, and yield each other to which that gives a better way."""
        here = self._on(storey)
        targets = self._goal[1] if self._goal and self._goal[0] is storey else np.empty((0, 2))
        points = [targets, *(ends.points for ends in here)]
        costs = costs_to(self._mesh(storey), self._outset(storey), np.concatenate(points), self.limit)
        to_targets, *to_ends = np.split(costs, np.cumsum([len(each) for each in points])[:-1])
        if np.isfinite(to_targets).any():
            self.limit, self.has_arrived = to_targets.min() + _GAIN, True
        for ends, walked in zip(here, to_ends, strict=True):
            is_better = walked < ends.costs - _GAIN
            ends.costs[is_better], ends.by_ladder[is_better] = walked[is_better], False
            other, climbed = ends.other, ends.costs + ends.leaving
            is_better = (climbed < other.costs - _GAIN) & (climbed + self._least_from(other.points) <= self.limit)
            other.costs[is_better], other.by_ladder[is_better] = climbed[is_better], True
            if is_better.any():
                yield other.storey

    def _least_from(self, points: Floats) -> Floats | float:
        if self._goal is None:
            return 0.0
        gaps = shapely.distance(shapely.multipoints(self._goal[1]).envelope, shapely.points(points))
        return np.asarray(gaps / max(self._site.traveller.mover.top_speed, 1))


def parts_within(site: Site, moves: float, ends: Floats | None = None) -> Parts:
    """The parts of each storey that could be on a way of so many moves from the start, to some ends or to anywhere."""
    traveller = site.traveller
    stations = [shapely.points(traveller.start), *([] if ends is None else [shapely.multipoints(ends)])]
    features = traveller.table.features
    hilltops = (feature.contours[-1].top for feature in features if isinstance(feature, Hill))
    decks = (feature.top for feature in features if isinstance(feature, Bridge))
    highest_ground = max([traveller.unit.z, *hilltops, *decks])
    found = {}
    for storey in traveller.storeys:
        rise = max(storey.height - highest_ground, 0) / traveller.mover.contour_height
        spare = moves + traveller.unit.paid - rise * traveller.rules.climb_moves
        parts = shapely.get_parts(storey.plan)
        lengths = np.sum([shapely.distance(parts, station) for station in stations], axis=0)
        if spare >= 0 and (is_near := lengths <= spare * max(traveller.mover.top_speed, 1)).any():
            found[storey] = parts[is_near]
    return found


def ways_between_storeys(
    site: Site, storey: Storey | None, ends: Floats, limit: float, ground: Callable[[], WeightedMesh] | None = None
) -> Iterator[list[Waypoint]]:
    """Ways to some ends on a storey that take under `limit` moves, each better than the last.

    The floors over the start and the goal are tried first. The time by those rules out most of the others.
    """
    traveller, tried = site.traveller, 0
    anchors = [shapely.points(traveller.start)] * bool(traveller.storey) + [shapely.multipoints(ends)] * bool(storey)
    for is_first in (True, False) if anchors else (False,):
        parts = parts_within(site, limit, ends)
        if is_first:
            parts = _near(parts, anchors, site.longest_hop)
        count = sum(map(len, parts.values()))
        if count > tried:
            spread = Spread(site, parts, limit, (storey, ends), ground)
            if (way := spread.way_to_goal()) is not None:
                limit = spread.limit - 2 * _GAIN
                yield way
            tried = sum(map(len, _near(parts_within(site, limit, ends), anchors, site.longest_hop).values()))


def _near(parts: Parts, anchors: Sequence[Shape], distance: float) -> Parts:
    """The parts that are near any of some places."""
    places = shapely.GeometryCollection(list(anchors))
    near = {storey: polygons[shapely.dwithin(polygons, places, distance)] for storey, polygons in parts.items()}
    return {storey: polygons for storey, polygons in near.items() if len(polygons)}
