"""Where a model can go from one storey to another, and what that costs.

        top                     top  foot
    =====*                 ######*----+         A climb is made at the edge of a floor or roof. Its foot is straight
         |                 #######    |         below, or as little further out as gives the model room. A descent is
    _____*_____            #######____*____     the same climb, made the other way.
        foot

Points are in lattice steps, and heights in the table's units.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import THIN
from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Shape
from crestline.rules.movement.crowd import Bystander
from crestline.rules.movement.going import Going
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.internals import terrain_of

JUST_OFF = 4 * THIN
"""A point this far out from an edge is clear of it, whatever the rounding."""

_STAND_OFF = INCH
"""The foot of a climb is no further from its top than this and the model's radius."""
_TRIAL_GAP, _HALVINGS = INCH / 4, 12
_CLIMB_GAP = INCH / 8
"""A route tries climbs this far apart along an edge."""
_SLANTS = (-50, -25, 25, 50)
"""Degrees from square."""
_SAME_PLACE = INCH / 100
_CHECKS_ON_THE_WAY = 8


class Ladders(NamedTuple):
    """Places at which two storeys are joined."""

    upper: Storey
    lower: Storey | None
    tops: Floats
    feet: Floats
    up: Floats
    down: Floats
    """The moves that each takes, which are infinite if the mover may not go that way."""


class Site:
    """All the storeys of one question. Each is prepared when it is first wanted."""

    def __init__(
        self,
        traveller: Traveller,
        points: Floats | None = None,
        distance: float = math.inf,
        avoided: Iterable[Bystander] = (),
    ) -> None:
        self.traveller, self._points, self._distance, self._avoided = traveller, points, distance, tuple(avoided)
        self.longest_hop = traveller.mover.radius + _STAND_OFF
        self._journeys: dict[Storey | None, Journey] = {}
        self.home = self.on(traveller.storey)

    def on(self, storey: Storey | None) -> Journey:
        if storey not in self._journeys:
            self._journeys[storey] = Journey(self.traveller, self._points, self._distance, self._avoided, storey)
        return self._journeys[storey]

    def below(self, storey: Storey) -> list[Storey | None]:
        """The highest comes first."""
        return [*(lower for lower in reversed(self.traveller.storeys) if lower.height < storey.height), None]

    def heights(self, storey: Storey | None, points: Floats, beside: Storey) -> Floats:
        """The height of a storey at some points. A bridge counts as ground unless it is over the storey `beside`."""
        if storey:
            return np.full(len(points), storey.height)
        index, steps = terrain_of(self.traveller.table).index, self.traveller.scale.steps
        places = np.rint(points).astype(np.int64)
        standing = index.standing_heights(places) / steps
        return np.where(standing <= beside.height + self.traveller.step, standing, index.ground_heights(places) / steps)

    def moves_for(self, rises: Floats, hops: Floats) -> Floats:
        """What some climbs take, or descents if they do not rise. It is infinite where the mover may not go."""
        traveller, mover = self.traveller, self.traveller.mover
        per_contour = np.where(rises > 0, traveller.rules.climb_moves, traveller.rules.descent_moves)
        is_allowed = traveller.climbs | (np.abs(rises) <= traveller.step) | ((rises < 0) & (not mover.heeds_cliffs))
        moves = np.abs(rises) / mover.contour_height * per_contour + hops / max(mover.cross_country, 1)
        return np.where(is_allowed, moves, np.inf)

    def hops_to(self, lower: Storey | None, tops: Floats, ways: Floats, least: float, most: float) -> Floats:
        """How far from each top, in the direction of a unit vector, a lower storey first has room. NaN if nowhere."""
        hops, is_open = np.full(len(tops), np.nan), self.on(lower).weighted_mesh.are_open
        shut = np.full(len(tops), least)
        for hop in np.linspace(least, most, math.ceil((most - least) / _TRIAL_GAP) + 1).tolist():
            trying = np.flatnonzero(np.isnan(hops))
            has_room = is_open(np.rint(tops[trying] + hop * ways[trying]))
            hops[trying[has_room]], shut[trying[~has_room]] = hop, hop
        further = np.flatnonzero(hops > least)
        for _ in range(_HALVINGS if len(further) else 0):
            middles = (hops[further] + shut[further]) / 2
            has_room = is_open(np.rint(tops[further] + middles[:, None] * ways[further]))
            hops[further[has_room]], shut[further[~has_room]] = middles[has_room], middles[~has_room]
        return hops

    def are_clear(self, upper: Storey, lower: Storey | None, tops: Floats, feet: Floats) -> Bools:
        """Whether there is no floor over each foot, and nothing in the way between there and the top."""
        are_clear = np.ones(len(tops), bool)
        floor = self.heights(lower, feet, upper)
        for storey in self.traveller.storeys:
            if storey.height <= upper.height:
                are_clear &= (storey.height <= floor) | ~shapely.contains_xy(storey.without_edge, *feet.T)
        journey = self.on(upper)
        in_air = journey.graph.country(replace(journey.mover, is_climbing=True)).weighted_mesh
        far = np.flatnonzero(np.hypot(*(feet - tops).T) > 2 * JUST_OFF)
        on_the_way = in_air.are_open(_between(tops[far], feet[far]).reshape(-1, 2))
        are_clear[far] &= on_the_way.reshape(len(far), _CHECKS_ON_THE_WAY).all(axis=1)
        return are_clear & in_air.are_open(tops)

    def in_the_way(self, upper: Storey, top: Floats, foot: Floats) -> Going | None:
        """What bars a storey between the foot of a climb and its top, nearest the foot."""
        journey = self.on(upper)
        country = journey.graph.country(replace(journey.mover, is_climbing=True))
        for point in (*_between(top[None], foot[None])[0, ::-1], top):
            goings = [country.goings[face] for face in journey.graph.subdivision.faces_near(point)]
            if goings and all(going.is_barred for going in goings):
                return goings[0]
        return None

    def ladders(self, upper: Storey, parts: Shape, towards: Floats) -> Iterator[Ladders]:
        """The climbs to some parts of a storey. They include the nearest on each edge to each point `towards`."""
        traveller = self.traveller
        tops, ways = _edge_points(parts, towards)
        has_room = self.on(upper).weighted_mesh.are_open(tops)
        tops, ways = tops[has_room], ways[has_room]
        for lower in self.below(upper):
            near = np.arange(len(tops))
            if lower:
                near = np.flatnonzero(shapely.dwithin(lower.with_edge, shapely.points(tops), self.longest_hop))
            if not len(near):
                continue
            ends, feet = self._feet_for(lower, tops[near], ways[near])
            # A unit that is part of the way up a climb goes on with that one.
            own = ends if upper is traveller.storey else feet if lower is traveller.storey else feet[:0]
            own[np.hypot(*(own - traveller.start).T) <= _SAME_PLACE] = traveller.start
            are_clear = self.are_clear(upper, lower, ends, feet)
            ends, feet = ends[are_clear], feet[are_clear]
            if len(ends):
                rises, hops = upper.height - self.heights(lower, feet, upper), np.hypot(*(feet - ends).T)
                yield Ladders(upper, lower, ends, feet, self.moves_for(rises, hops), self.moves_for(-rises, hops))

    def _feet_for(self, lower: Storey | None, tops: Floats, ways: Floats) -> tuple[Floats, Floats]:
        """Pairs of a top and a foot. Where the model must stand off, it may also come at the edge from a slant."""
        least = 0 if lower else JUST_OFF
        hops = self.hops_to(lower, tops, ways, least, self.longest_hop)
        stands_off = hops > least
        turned = np.outer(np.exp(1j * np.radians(_SLANTS)), ways[stands_off] @ (1, 1j)).ravel()
        more_tops, more_ways = np.tile(tops[stands_off], (len(_SLANTS), 1)), np.column_stack([turned.real, turned.imag])
        hops = np.append(hops, self.hops_to(lower, more_tops, more_ways, least, self.longest_hop))
        has_foot = np.isfinite(hops)
        tops, ways = np.vstack([tops, more_tops])[has_foot], np.vstack([ways, more_ways])[has_foot]
        return tops, np.rint(tops + hops[has_foot, None] * ways)


def _between(tops: Floats, feet: Floats) -> Floats:
    """N × `_CHECKS_ON_THE_WAY` × 2: points evenly spaced from just beyond each top to its foot."""
    shares = np.linspace(0, 1, _CHECKS_ON_THE_WAY + 1)[1:, None]
    return np.asarray(tops[:, None] + shares * (feet - tops)[:, None])


def _edge_points(parts: Shape, towards: Floats) -> tuple[Floats, Floats]:
    """Lattice points along the edges of some polygons, and the unit vector that points straight out at each."""
    corners, ring_of = shapely.get_coordinates(shapely.get_rings(shapely.orient_polygons(parts)), return_index=True)
    points, ways = [np.empty((0, 2))], [np.empty((0, 2))]
    for first in np.flatnonzero(ring_of[:-1] == ring_of[1:]).tolist():
        start, edge = corners[first], corners[first + 1] - corners[first]
        if (length := math.hypot(*edge)) > THIN:
            even = np.linspace(0, 1, math.ceil(length / _CLIMB_GAP) + 1)
            shares = np.union1d(even, np.clip((towards - start) @ edge / length**2, 0, 1))
            points.append(np.rint(start + shares[:, None] * edge))
            ways.append(np.tile((edge[1] / length, -edge[0] / length), (len(shares), 1)))
    return np.concatenate(points), np.concatenate(ways)
