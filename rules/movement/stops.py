"""Where each move ends, and how the unit then stands. No move ends on a friend, or where the hull has no room."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import PLAY
from crestline.geometry.primitives.lattice import INCH, WELD
from crestline.rules.movement.crowd import Bystander, Occupied, zone_round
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
    blocked_by: Occupied | None
    """A friend that leaves the last of them as the furthest place where a move can end."""


class _Taken(NamedTuple):
    """A stretch of the path on which the mover would overlap a friend, as distances from the start."""

    near: float
    far: float
    place: Occupied


class _Halt(NamedTuple):
    distance: float
    facing: float
    short_of: str | None = None
    paid: float = 0.0


def stops_on(timeline: Timeline) -> Stops:
    """A move that would end where there is no room ends short of it, and the next one starts from there."""
    traveller = timeline.traveller
    taken, parking = _taken_stretches(timeline), Parking(traveller)
    start = _Halt(0.0, traveller.unit.facing)
    halts: list[_Halt] = []
    time, blocked_by = 0.0, None
    while not halts or time < timeline.moves - timeline.slack:
        began, time = time, time + 1
        before = halts[-1] if halts else start
        distance, place = _clear_of(taken, timeline, before.distance, timeline.distance_after(time))
        if place and (waiting := _waiting_to_climb(timeline, distance, began)):
            time, paid = waiting
            halts.append(_Halt(distance, _berth(timeline, parking, distance).facing, place.name, paid))
            continue
        if place and distance <= before.distance + 2 * PLAY:
            blocked_by = place
            break
        is_last = not place and time >= timeline.moves - timeline.slack
        halt = _with_room(timeline, parking, before, distance)
        if halt.short_of and halt.distance == before.distance:
            blocked_by = next((_occupied(timeline, f) for f in traveller.friends if f.name == halt.short_of), None)
            is_pressed = _berth(timeline, parking, before.distance).in_the_way is not None
            if is_pressed or not (is_last or blocked_by):  # Nothing may hold a unit for good.
                halt, blocked_by = _Halt(distance, _berth(timeline, parking, distance).facing), None
            elif is_last:
                halts, blocked_by = [*halts[:-1], halt], None
                break
            else:
                break
        short_of = halt.short_of or (place.name if place else None)
        halts.append(halt._replace(short_of=short_of, paid=0.0 if short_of or halts else timeline.paid_after(time)))
        if short_of and not is_last:
            time = float(timeline.times(np.array([halt.distance]))[0])

    if not halts:
        halts = [start._replace(short_of=blocked_by.name if blocked_by else None)]
    distances = np.array([halt.distance for halt in halts])
    points, heights = timeline.places(distances)[0], timeline.heights(distances).tolist()
    stops = [
        Stop(traveller.on_table(point), height, halt.facing, halt.short_of)
        for point, height, halt in zip(points, heights, halts, strict=True)
    ]
    return Stops(stops, round(halts[0].paid, DIGITS), blocked_by)


def _clear_of(taken: list[_Taken], timeline: Timeline, before: float, distance: float) -> tuple[float, Occupied | None]:
    """The furthest distance, up to a given one, at which a move may end; and what is just beyond."""
    place = None
    for stretch in taken:
        if before + WELD < distance and stretch.near < distance < stretch.far:
            distance, place = max(stretch.near - PLAY, before), stretch.place
            if (climb := timeline.climb_at(distance)) is not None:
                distance = float(timeline.marks[climb])
    return distance, place


def _waiting_to_climb(timeline: Timeline, distance: float, began: float) -> tuple[float, float] | None:
    """A unit with no room to stop just beyond a climb waits before it. This gives the time then, and what is paid."""
    for number, climb in timeline.climbs.items():
        time = timeline.steps[number].cost
        if timeline.marks[number] == distance and began < time < timeline.moves - timeline.slack:
            return time, climb.moves
    return None


def _with_room(timeline: Timeline, parking: Parking, before: _Halt, distance: float) -> _Halt:
    """The furthest halt, up to a distance, at which some facing fits. It is the one before if there is no other."""
    if distance <= before.distance + WELD:
        return _Halt(distance, before.facing)
    short_of = None
    for nearer in np.arange(distance, before.distance + WELD, -_BACKING).tolist():
        if timeline.climb_at(nearer) is not None:
            continue
        berth = _berth(timeline, parking, nearer)
        if berth.in_the_way is None:
            return _Halt(nearer, berth.facing, short_of)
        short_of = short_of or berth.in_the_way.name
    return before._replace(short_of=short_of, paid=0.0)


def _berth(timeline: Timeline, parking: Parking, distance: float) -> Berth:
    distances = np.array([distance])
    (point,), (heading,) = timeline.places(distances)
    return parking.berth(point, float(heading), lambda: float(timeline.heights(distances)[0]))


def _occupied(timeline: Timeline, friend: Bystander) -> Occupied:
    return Occupied(friend.name, "unit", zone_round(friend, timeline.traveller.mover.radius), friend)


def _taken_stretches(timeline: Timeline) -> list[_Taken]:
    """The one that begins furthest along comes first, so that one pass backs a stop out of them all."""
    friends = [_occupied(timeline, friend) for friend in timeline.traveller.friends] if timeline.steps else []
    groups = [(range(len(timeline.steps)), friends), *timeline.hurdles]
    taken = [stretch for steps, places in groups if steps and places for stretch in _within(timeline, steps, places)]
    return sorted(taken, key=lambda stretch: -stretch.near)


def _within(timeline: Timeline, steps: range, places: Sequence[Occupied]) -> Iterator[_Taken]:
    """The stretches of some steps that are in any of some zones. Only the far end of a climb counts."""
    points, marks = timeline.points, timeline.marks
    lines = shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1))
    for climb in timeline.climbs:
        lines[climb] = shapely.points(points[climb + 1])
    tree = shapely.STRtree(lines[steps])
    for number, line in tree.query([place.zone for place in places], predicate="intersects").T.tolist():
        place, step = places[number], steps[line]
        overlap = shapely.get_coordinates(lines[step] & place.zone.buffer(-WELD))  # Grazing is no overlap.
        along = marks[step] + np.hypot(*(overlap - points[step]).T)
        near, far = along.min(initial=math.inf), along.max(initial=-math.inf)
        if step in timeline.climbs and len(overlap):
            near, far = marks[step + 1] - WELD, marks[step + 1]
        if near < far:
            (feet,) = timeline.heights(np.array([(near + far) / 2]))
            if place.friend is None or place.friend.is_level_with(feet, timeline.traveller.mover.height):
                yield _Taken(near - 1, far + 1, place)
