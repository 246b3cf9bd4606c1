"""Where each move ends, and how the unit then stands. No move ends on a friend."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.primitives.lattice import WELD
from crestline.rules.movement.crowd import Bystander, zone_round
from crestline.rules.movement.result import XY
from crestline.rules.movement.timeline import DIGITS, Timeline

_FACING_DIGITS = 6


class Stop(NamedTuple):
    """The unit at the end of one move."""

    at: XY
    height: float
    facing: float
    short_of: str | None
    """The friend that it halts short of, if any."""


class Stops(NamedTuple):
    stops: list[Stop]
    paid: float
    """Towards the climb or crossing in hand at the first of them."""
    blocked_by: Bystander | None
    """A friend that leaves the last of them as the furthest place where a move can end."""


class _Taken(NamedTuple):
    """A stretch of the path on which the mover would overlap a friend, as distances from the start."""

    near: float
    far: float
    friend: Bystander


def stops_on(timeline: Timeline) -> Stops:
    """A move that would end on a friend ends short of it, and the next one starts from there."""
    taken = _taken_stretches(timeline)
    distances: list[float] = []
    halts: list[Bystander | None] = []
    time, distance, blocked_by = 0.0, 0.0, None
    while not distances or time < timeline.moves - timeline.slack:
        time += 1
        before, distance, friend = distance, timeline.distance_after(time), None
        for stretch in taken:
            if before + WELD < distance and stretch.near < distance < stretch.far:
                distance, friend = max(stretch.near - PLAY, before), stretch.friend
        if friend and distance <= before + 2 * PLAY:
            blocked_by = friend
            break
        if friend:
            time = float(timeline.times(np.array([distance]))[0])
        distances.append(distance)
        halts.append(friend)

    if not distances:
        distances, halts = [0.0], [blocked_by]
    points, facings = timeline.places(np.array(distances))
    heights = timeline.heights(np.array(distances))
    stops = [
        Stop(
            timeline.traveller.on_table(point), height, round(facing, _FACING_DIGITS) % 360, halt.name if halt else None
        )
        for point, height, facing, halt in zip(points, heights.tolist(), facings.tolist(), halts, strict=True)
    ]
    return Stops(stops, 0.0 if halts[0] else round(timeline.paid_after(1), DIGITS), blocked_by)


def _taken_stretches(timeline: Timeline) -> list[_Taken]:
    """The one that begins furthest along comes first, so that one pass backs a stop out of them all."""
    traveller, marks = timeline.traveller, timeline.marks
    if not timeline.steps or not traveller.friends:
        return []
    zones = np.array([zone_round(friend, traveller.mover.radius) for friend in traveller.friends])
    lines = shapely.linestrings(np.stack([timeline.points[:-1], timeline.points[1:]], axis=1))
    taken = []
    for friend, step in shapely.STRtree(lines).query(zones, predicate="intersects").T.tolist():
        overlap = shapely.get_coordinates(lines[step] & zones[friend].buffer(-WELD))  # Grazing is no overlap.
        along = marks[step] + np.hypot(*(overlap - timeline.points[step]).T)
        near, far = along.min(initial=math.inf), along.max(initial=-math.inf)
        if near < far:
            (feet,) = timeline.heights(np.array([(near + far) / 2]))
            if traveller.friends[friend].is_level_with(feet, traveller.mover.height):
                taken.append(_Taken(near - 1, far + 1, traveller.friends[friend]))
    return sorted(taken, key=lambda stretch: -stretch.near)
