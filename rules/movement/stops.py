"""Where each move ends, and how the unit then stands. No move ends on a friend, or where the hull has no room."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.primitives.lattice import INCH, WELD
from crestline.rules.movement.crowd import Bystander, zone_round
from crestline.rules.movement.parking import Berth, Parking
from crestline.rules.movement.result import XY
from crestline.rules.movement.timeline import DIGITS, Timeline

_BACKING = INCH / 16
"""Places are tried this far apart, back along the path, until the model fits."""


class Stop(NamedTuple):
    """The unit at the end of one move."""

    at: XY
    height: float
    facing: float
    short_of: str | None
    """The unit or solid that it halts short of, if any."""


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


class _Halt(NamedTuple):
    distance: float
    facing: float
    short_of: str | None = None


def stops_on(timeline: Timeline) -> Stops:
    """A move that would end where there is no room ends short of it, and the next one starts from there."""
    traveller = timeline.traveller
    taken, parking = _taken_stretches(timeline), Parking(traveller)
    start = _Halt(0.0, traveller.unit.facing)
    halts: list[_Halt] = []
    time, blocked_by = 0.0, None
    while not halts or time < timeline.moves - timeline.slack:
        time += 1
        before = halts[-1] if halts else start
        distance, friend = _clear_of_friends(taken, before.distance, timeline.distance_after(time))
        if friend and distance <= before.distance + 2 * PLAY:
            blocked_by = friend
            break
        is_last = not friend and time >= timeline.moves - timeline.slack
        halt = _with_room(timeline, parking, before, distance)
        if halt.short_of and halt.distance == before.distance:
            blocked_by = next((other for other in traveller.friends if other.name == halt.short_of), None)
            is_pressed = _berth(timeline, parking, before.distance).in_the_way is not None
            if is_pressed or not (is_last or blocked_by):  # Nothing may hold a unit for good.
                halt, blocked_by = _Halt(distance, _berth(timeline, parking, distance).facing), None
            elif is_last:
                halts, blocked_by = [*halts[:-1], halt], None
                break
            else:
                break
        halts.append(halt._replace(short_of=halt.short_of or (friend.name if friend else None)))
        if halts[-1].short_of and not is_last:
            time = float(timeline.times(np.array([halt.distance]))[0])

    if not halts:
        halts = [start._replace(short_of=blocked_by.name if blocked_by else None)]
    distances = np.array([halt.distance for halt in halts])
    points, heights = timeline.places(distances)[0], timeline.heights(distances).tolist()
    stops = [
        Stop(traveller.on_table(point), height, halt.facing, halt.short_of)
        for point, height, halt in zip(points, heights, halts, strict=True)
    ]
    return Stops(stops, 0.0 if halts[0].short_of else round(timeline.paid_after(1), DIGITS), blocked_by)


def _clear_of_friends(taken: list[_Taken], before: float, distance: float) -> tuple[float, Bystander | None]:
    """The furthest distance, up to a given one, at which the disc is on no friend; and the friend just beyond."""
    friend = None
    for stretch in taken:
        if before + WELD < distance and stretch.near < distance < stretch.far:
            distance, friend = max(stretch.near - PLAY, before), stretch.friend
    return distance, friend


def _with_room(timeline: Timeline, parking: Parking, before: _Halt, distance: float) -> _Halt:
    """The furthest halt, up to a distance, at which some facing fits. It is the one before if there is no other."""
    if distance <= before.distance + WELD:
        return _Halt(distance, before.facing)
    short_of = None
    for nearer in np.arange(distance, before.distance + WELD, -_BACKING).tolist():
        berth = _berth(timeline, parking, nearer)
        if berth.in_the_way is None:
            return _Halt(nearer, berth.facing, short_of)
        short_of = short_of or berth.in_the_way.name
    return before._replace(short_of=short_of)


def _berth(timeline: Timeline, parking: Parking, distance: float) -> Berth:
    distances = np.array([distance])
    (point,), (heading,) = timeline.places(distances)
    return parking.berth(point, float(heading), lambda: float(timeline.heights(distances)[0]))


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
