"""Choosing where a route ends. Points are in lattice steps."""

import math

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.crowd import Occupied
from crestline.rules.movement.journey import Journey
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.traveller import Waypoint

_PLACE_GAP = INCH / 8
_AS_NEAR = INCH / 50
"""Places that are within this of the nearest are as good, and the route takes the quickest."""


def storey_of_goal(site: Site, goal: Waypoint) -> Storey | None:
    """With no height, it is the unit's own storey if that is there, or else the lowest that is not inside something."""
    traveller = site.traveller
    if goal.has_height:
        return goal.storey
    if traveller.storey and traveller.storey.holds(goal.point):
        return traveller.storey
    for storey in traveller.storeys:
        if storey.holds(goal.point):
            platform = storey.surface_near(goal.point).feature
            is_filled = all(patch.has(platform) for patch in site.on(None).terrain.patches_near(goal.point))
            if is_filled and not traveller.mover.may_enter(platform):
                return storey
    return None


def nearest_free(journey: Journey, goal: Floats) -> tuple[Floats, Occupied | None]:
    """The goal; or, if a friend or a hurdle is there, the nearest places at which a move may end, and which it is."""
    radius, friends = journey.mover.radius, journey.traveller.friends
    if not journey.hurdles and all(math.dist(goal, (f.x, f.y)) > radius + f.length + f.width for f in friends):
        return goal[None], None
    occupied = journey.occupied()
    centre = shapely.points(goal)
    there = [place for place in occupied if place.zone.contains(centre) and not _only_grazes(place, goal)]
    if not there or not journey.weighted_mesh.are_open(goal)[0]:
        return goal[None], None
    rim = shapely.union_all([place.zone for place in occupied]).buffer(PLAY, join_style="mitre").boundary
    nearest = shapely.get_coordinates(shapely.shortest_line(rim, centre))[:1]
    points = np.rint(np.vstack([shapely.get_coordinates(rim.segmentize(_PLACE_GAP)), nearest]))
    points = points[journey.weighted_mesh.are_open(points)]
    if not len(points):
        return goal[None], None
    gaps = np.hypot(*(points - goal).T)
    return points[gaps <= gaps.min() + _AS_NEAR], there[0]


def _only_grazes(place: Occupied, point: Floats) -> bool:
    return bool(shapely.dwithin(place.zone.boundary, shapely.points(point), PLAY / 4))
