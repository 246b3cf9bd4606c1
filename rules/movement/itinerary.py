"""Following a path from storey to storey.

Between two waypoints the mover goes straight in plan. It keeps to its storey as far as that goes, and then comes down.
It steps onto a floor that is about level with its feet. It climbs only for a waypoint that has a height, and does so
where its line last meets the edge of that floor. Each stretch on one storey is priced by that storey's `Journey`.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.pricing import Priced, Step
from crestline.geometry.primitives.lattice import WELD, Floats
from crestline.rules.movement import wording
from crestline.rules.movement.climbing import JUST_OFF, Site
from crestline.rules.movement.crowd import Occupied
from crestline.rules.movement.graph import Country
from crestline.rules.movement.journey import Climb, Passage
from crestline.rules.movement.result import Barrier
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.surfaces import Surface
from crestline.rules.movement.traveller import Waypoint

_SLANT = 3
"""A path that meets an edge at a slant may begin its climb this many times further off than a square one."""


class _Change(NamedTuple):
    """A climb or a descent from where the mover then is to another storey."""

    start: Floats
    end: Floats
    storey: Storey | None


def price_through(site: Site, waypoints: Sequence[Waypoint], *, dares: bool = True) -> Passage:
    """The passage from where the unit stands through some waypoints, as far as it can be made."""
    itinerary = _Itinerary(site, dares)
    for waypoint in waypoints:
        itinerary.go_to(waypoint)
    return itinerary.finished()


class _Itinerary:
    def __init__(self, site: Site, dares: bool) -> None:
        self._site, self._dares, self._traveller = site, dares, site.traveller
        self._storey = site.traveller.storey
        self._run = [site.traveller.start]
        """The points since the last change of storey, which are not yet priced."""
        self._feet: float | None = None
        """The height at which that run began, unless it began where the unit stands."""
        self._steps: list[Step] = []
        self._countries: list[Country] = []
        self._climbs: dict[int, Climb] = {}
        self._hurdles: list[tuple[range, Sequence[Occupied]]] = []
        self._start_surface: Surface | None = None
        self._stopped: Passage | None = None

    def go_to(self, goal: Waypoint) -> None:
        while self._stopped is None:
            change = self._given_climb(goal) or self._next_change(goal)
            if change is None:
                self._run.append(goal.point)
                return
            self._make(change)

    def finished(self) -> Passage:
        last = self._stopped or self._price_run()
        priced = replace(last.priced, steps=tuple(self._steps))
        countries = [*self._countries, last.countries[-1]]
        return Passage(priced, countries, self._start_surface, self._hurdles, self._climbs, last.refusal)

    def _given_climb(self, goal: Waypoint) -> _Change | None:
        """A waypoint may be the other end of a climb from the last one, as those of a route are."""
        here, site = self._run[-1], self._site
        if not goal.has_height or goal.storey is self._storey or math.dist(here, goal.point) > site.longest_hop + WELD:
            return None
        change = _Change(here, goal.point, goal.storey)
        upper, lower, top, foot = self._ends_of(change)
        is_at_edge = not shapely.contains_xy(upper.without_edge, *top)
        has_room = site.on(goal.storey).weighted_mesh.are_open(goal.point)[0]
        return change if is_at_edge and has_room and site.are_clear(upper, lower, top[None], foot[None])[0] else None

    def _next_change(self, goal: Waypoint) -> _Change | None:
        here, storey = self._run[-1], self._storey
        length = math.dist(here, goal.point)
        way = (goal.point - here) / max(length, 1)
        leaves = length
        if storey:
            leaves = next((far for near, far in _spans(storey, here, goal.point) if near <= WELD), 0.0)
        if rise := self._next_rise(goal, way, leaves):
            distance, upper = rise
            return self._up(upper, np.rint(here + distance * way), -way, distance)
        if storey and (leaves < length - WELD or (goal.has_height and goal.storey is not storey)):
            return self._down(storey, np.rint(here + leaves * way), way, length - leaves, goal)
        return None

    def _next_rise(self, goal: Waypoint, way: Floats, leaves: float) -> tuple[float, Storey] | None:
        """How far along the line the mover first goes onto a higher storey, before it `leaves` its own."""
        here, rises = self._run[-1], []
        for upper in self._traveller.storeys:
            if self._storey and upper.height <= self._storey.height:
                continue
            spans = _spans(upper, here, goal.point)
            if goal.storey is upper:
                rises.append((spans[-1][0] if spans else math.dist(here, goal.point), upper))
            for near, far in spans:
                outside = here + (near - JUST_OFF) * way
                if far - near > JUST_OFF and not upper.holds(outside):
                    (feet,) = self._site.heights(self._storey, outside[None], upper)
                    if upper.height <= feet + self._traveller.step and not self._keeps_to_ground(goal, upper):
                        rises.append((near, upper))
        within = [rise for rise in rises if rise[0] <= leaves + (self._site.longest_hop if self._storey else 0) + WELD]
        return min(within, key=lambda rise: (round(rise[0] / JUST_OFF), -rise[1].height), default=None)

    @staticmethod
    def _keeps_to_ground(goal: Waypoint, upper: Storey) -> bool:
        return goal.has_height and goal.storey is None and upper.holds(goal.point)

    def _up(self, upper: Storey, top: Floats, back: Floats, distance: float) -> _Change | None:
        site, lower = self._site, self._storey
        most = min(distance, _SLANT * site.longest_hop)
        (hop,) = site.hops_to(lower, top[None], back[None], 0 if lower else min(JUST_OFF, most), most)
        if math.isnan(hop):
            self._refuse(top, upper, "there is no room at the foot of the climb")
            return None
        return _Change(np.rint(top + hop * back), top, upper)

    def _down(self, upper: Storey, top: Floats, way: Floats, distance: float, goal: Waypoint) -> _Change | None:
        """It comes down on the storey that has room soonest, and of those on the highest."""
        site, landings = self._site, []
        most = min(distance, _SLANT * site.longest_hop)
        for lower in site.below(upper):
            if lower is None or shapely.dwithin(lower.with_edge, shapely.points(top), most + WELD):
                least = 0 if lower and lower is goal.storey else min(JUST_OFF, most)
                (hop,) = site.hops_to(lower, top[None], way[None], least, most)
                is_past_goal = lower and goal.has_height and goal.storey is not lower and most < JUST_OFF
                if not math.isnan(hop) and not is_past_goal:
                    landings.append(_Change(top, np.rint(top + hop * way), lower))
        if not landings:
            self._refuse(top, upper, "there is no room to come down there")
        return min(landings, key=lambda change: round(math.dist(top, change.end) / (4 * JUST_OFF)), default=None)

    def _ends_of(self, change: _Change) -> tuple[Storey, Storey | None, Floats, Floats]:
        """The upper storey and the lower, then the top and the foot."""
        own, other = self._storey, change.storey
        if own and (other is None or other.height < own.height):
            return own, other, change.start, change.end
        assert other is not None
        return other, own, change.end, change.start

    def _make(self, change: _Change) -> None:
        site = self._site
        upper, lower, top, foot = self._ends_of(change)
        heights = [float(site.heights(lower, foot[None], upper)[0]), upper.height]
        from_height, to_height = heights if change.storey is upper else heights[::-1]
        (moves,) = site.moves_for(np.array([to_height - from_height]), np.array([math.dist(top, foot)])).tolist()
        if math.isinf(moves):
            return self._refuse(change.start, upper, wording.cannot_climb(self._traveller, to_height > from_height))
        if not site.are_clear(upper, lower, top[None], foot[None])[0]:
            going = site.in_the_way(upper, top, foot)
            if cause := going and (going.obstacle or going.feature):
                return self._refuse(change.start, cause, "there is no room for it at the top of the climb")
            over = next(s for s in self._traveller.storeys if s.height > heights[0] and s.holds(foot))
            return self._refuse(change.start, over, "a model goes up or down only at the edge of a floor")

        self._run.append(change.start)
        if self._price_run().is_stopped:
            return None
        spent = self._steps[-1].end_cost if self._steps else 0.0
        cost = spent + (moves if self._steps else max(moves - self._traveller.unit.paid, 0.0))
        self._storey, self._run, self._feet = change.storey, [change.end], to_height
        journey = site.on(change.storey)
        country = journey.price(change.end[None], feet=to_height).countries[-1]
        faces = journey.graph.subdivision.faces_near(change.end)
        face = min(faces, key=lambda face: country.goings[face].is_barred)
        self._climbs[len(self._steps)] = Climb(upper.surface_near(top).feature, from_height, to_height, moves)
        self._hurdles.append((range(len(self._steps), len(self._steps) + 1), journey.hurdles))
        self._steps.append(Step(tuple(change.start), tuple(change.end), face, 0, cost, cost, cost))
        self._countries.append(country)
        return None

    def _price_run(self) -> Passage:
        """Add the steps of the run so far, and note if something stops it."""
        journey, first = self._site.on(self._storey), len(self._steps)
        passage = journey.price(np.array(self._run), dares=self._dares, feet=self._feet)
        spent = self._steps[-1].end_cost if self._steps else 0.0
        self._steps += [
            replace(step, cost=step.cost + spent, used=step.used + spent, end_used=step.end_used + spent)
            for step in passage.priced.steps
        ]
        self._countries += passage.countries[:-1]
        self._hurdles.append((range(first, len(self._steps)), journey.hurdles))
        if self._feet is None:
            self._start_surface = passage.start_surface
        if passage.is_stopped:
            self._stopped = passage
        return passage

    def _refuse(self, at: Floats, cause: "Storey | wording.Named", why: str) -> None:
        """End the path at a point, unless something stops it sooner."""
        self._run.append(at)
        passage = self._price_run()
        if not passage.is_stopped:
            named = cause.surface_near(at).feature if isinstance(cause, Storey) else cause
            barrier = Barrier(name=named.name, kind=named.kind, at=self._traveller.on_table(at))
            refusal = barrier, wording.stopped_because(barrier, why)
            self._stopped = Passage(Priced(()), passage.countries[-1:], refusal=refusal)


def _spans(storey: Storey, start: Floats, end: Floats) -> list[tuple[float, float]]:
    """The stretches of a line that are over a storey, in order, as distances from its start."""
    if math.dist(start, end) <= WELD:
        return [(0.0, 0.0)] if storey.holds(start) else []
    line = shapely.linestrings([start, end])
    if not storey.with_edge.intersects(line):
        return []
    spans = []
    for part in shapely.get_parts(line & storey.with_edge):
        distances = np.hypot(*(shapely.get_coordinates(part) - start).T)
        spans.append((float(distances.min()), float(distances.max())))
    return sorted(spans)
