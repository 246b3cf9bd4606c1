"""The marks of a move, a route and a reach."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import shapely
from shapely.ops import substring

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import asked_of
from crestline.rules.core.standing import footprints_of
from crestline.rules.core.words import listed, percent
from crestline.rules.movement.result import XY, FirstSight, ModelMove, Move, Reach, Route, StoreyReach
from crestline.rules.movement.wording import in_moves
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, Tone, marks

_MOST_NUMBERED = 16
"""With more moves than this, only some of their ends and rings carry a number."""

_CLOSE = 0.04
"""A share of the path's length."""


UPSTAIRS: Tone = "clear"
"""The tone of a way or a region that is on a floor or a roof."""

_OVER_FLOOR = 0.02
"""Inches. A line lies this far above its floor, so that it shows in 3D."""


@marks.register
def _move(result: Move) -> list[Mark]:
    scale = scale_of(asked_of(result).table)
    if result.models:
        return [mark for model in result.models for mark in _of_model(model, result)]
    events = [*_stoppage(result), *_hazards(result), *_climbs(result, scale)]
    return [*_lines(result, asked_of(result).table), *events, *_stops(result), *_first_sights(result)]


def _of_model(model: ModelMove, squad: Move) -> Iterator[Mark]:
    """One of a squad: its way, and its base where the first move ends and where the last does."""
    yield from _lines(model, asked_of(squad).table)
    if not model.possible:
        yield from _stoppage(model) if squad.barrier == model.barrier else ()
        return
    unit = asked_of(squad).table.unit(model.unit)
    for number in dict.fromkeys([len(model.stops) - 1, 0]):
        (base,) = footprints_of(unit, np.array([model.stops[number]]), np.array([model.facings[number]]), 0)
        z = model.heights[number] or None
        yield Area(base, "shade", strength=0.12, z=z) if number else Area(base, "info", strength=0.55, z=z)


def _lines(result: ModelMove, table: Table) -> Iterator[Mark]:
    """A line for each run of legs on the ground or on one level surface, and an upright one for each climb."""
    has_storeys = any(leg.rise or leg.going == "floor" for leg in result.legs)
    lift = scale_of(table).from_inches(_OVER_FLOOR)
    for (z, rise), run in groupby(result.legs, key=lambda leg: (leg.z if has_storeys else None, leg.rise)):
        legs = list(run)
        points = [legs[0].start, *(point for leg in legs for point in leg.points[1:])]
        if rise:
            height = table.ground_height(*points[-1]) if z is None else z
            corner = (*points[0], height + lift) if rise > 0 else (*points[-1], height - rise + lift)
            yield Polyline([(*points[0], height - rise + lift), corner, (*points[-1], height + lift)], UPSTAIRS)
        elif len(points) > 1:
            yield Polyline(points, "info") if z is None else Polyline([(*at, z + lift) for at in points], UPSTAIRS)


@marks.register
def _reach(result: Reach) -> list[Mark]:
    scale = scale_of(asked_of(result).table)
    on_ground = next((storey.rings for storey in result.storeys if storey.z is None), ())
    every_ring = on_ground if result.storeys else result.rings
    rings = [(min(n, result.moves), ring) for n, ring in enumerate(every_ring, 1) if not ring.is_empty]
    numbered = rings[:: -math.ceil(len(result.rings) / _MOST_NUMBERED)]
    return [
        *(Area(ring, "info", strength=_strength(result.rings)) for _, ring in reversed(rings)),
        *(mark for storey in result.storeys for mark in on_storey(storey, scale)),
        *(Pin(_on_rim(ring, result), "info", in_moves(moves)) for moves, ring in numbered),
    ]


def _strength(rings: Sequence[Shape]) -> float:
    """Of each ring, so that all of them together still let the terrain show."""
    return 1 - math.pow(0.45, 1 / len(rings)) if len(rings) > 1 else 0.3


def on_storey(storey: StoreyReach, scale: Scale) -> Iterator[Mark]:
    """The marks of a reach on one storey above the ground."""
    strength = _strength(storey.rings)
    if storey.z is not None:
        yield Area(storey.rings[-1], UPSTAIRS, f"{scale.say(storey.z)} up", strength, storey.z)
        yield from (Area(ring, UPSTAIRS, "", strength, storey.z) for ring in storey.rings[:-1] if not ring.is_empty)


def _on_rim(ring: Shape, result: Reach) -> XY:
    """The point of a ring that is furthest from the start, and not against the table's edge if it can help it."""
    corners = shapely.get_coordinates(ring)
    inland = ((corners > 0) & (corners < asked_of(result).table.size)).all(axis=1)
    x, y = corners[np.argmax(np.hypot(*(corners - result.start).T) * inland)]
    return float(x), float(y)


def _stoppage(result: ModelMove) -> Iterator[Mark]:
    if result.barrier is None:
        return
    if isinstance(result, Route):
        yield Pin(result.to, "shade", "No way here")
    elif result.path:
        line = shapely.LineString([result.start, *(waypoint[:2] for waypoint in result.path)])
        rest = substring(line, sum(leg.length for leg in result.legs), line.length)
        yield Polyline(shapely.get_coordinates(rest).tolist(), "blocked", dashed=True)
    yield Pin(result.barrier.at, "blocked", result.barrier.name)


def _hazards(result: Move) -> Iterator[Mark]:
    for bridge in result.bridges:
        if bridge.too_heavy_by:
            yield Pin(bridge.at, "warning", f"Too heavy: {percent(bridge.cross_chance)} to cross")
    for drift in result.drifts:
        yield Polyline([drift.at, *drift.landings], "warning", "Drift", dashed=True)


def _climbs(result: Move, scale: Scale) -> Iterator[Mark]:
    """Climbs to one floor after another, at one place, share a pin."""
    for rise_sign, run in groupby(result.legs, key=lambda leg: np.sign(leg.rise)):
        legs = list(run)
        if rise_sign:
            height = scale.say(abs(sum(leg.rise for leg in legs)))
            yield Pin(legs[0].start, "shade", f"{'Up' if rise_sign > 0 else 'Down'} {height}")
        else:
            yield from (Pin(leg.start, "shade", "Comes down") for leg in legs if leg.going == "descent")


def _stops(result: Move) -> Iterator[Mark]:
    """Moves that end in one place, as at a stream, share a pin."""
    floors = {leg.z for leg in result.legs if leg.rise or leg.going == "floor"}
    places = zip(result.stops, result.heights, strict=True)
    stops: list[tuple[float, ...]] = [(*at, z) if z in floors else at for at, z in places]
    if result.moves is None:
        ended = [stop for stop in stops if result.barrier and result.legs and stop[:2] != result.barrier.at]
    else:
        ended = stops[:-1]
        yield Pin(stops[-1], "clear", in_moves(result.moves))
    numbers: dict[tuple[float, ...], list[int]] = defaultdict(list)
    for number, stop in enumerate(ended, 1):
        numbers[stop].append(number)
    every = math.ceil(len(numbers) / _MOST_NUMBERED)
    for stop, (first, *later) in numbers.items():
        label = f"{first}–{later[-1]}" if later else str(first) if first % every == 0 else ""
        yield Pin(stop, "info", label)


def _first_sights(result: Move) -> Iterator[Mark]:
    """Each has a pin, but those close together share the first one's label."""
    groups: list[list[FirstSight]] = []
    for first in result.seen_by:
        if not groups or first.length - groups[-1][0].length > _CLOSE * result.length:
            groups.append([])
        groups[-1].append(first)
    for group in groups:
        names = listed([first.enemy for first in group]) if len(group) < 3 else f"{len(group)} enemies"
        yield from (Pin(at, "warning") for at in sorted({first.at for first in group} - {group[0].at}))
        yield Pin(group[0].at, "warning", f"Seen by {names}")
