"""The marks of a move, a route and a reach."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.ops import substring

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import asked_of
from crestline.rules.core.words import listed, percent
from crestline.rules.movement.result import XY, FirstSight, Move, Reach, Route
from crestline.rules.movement.wording import in_moves
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, marks

_MOST_NUMBERED = 16
"""With more moves than this, only some of their ends and rings carry a number."""

_CLOSE = 0.04
"""A share of the path's length."""


@marks.register
def _move(result: Move) -> list[Mark]:
    made = [result.start, *(point for leg in result.legs for point in leg.points[1:])]
    lines: list[Mark] = [Polyline(made, "info")] if len(made) > 1 else []
    return [*lines, *_stoppage(result), *_hazards(result), *_descents(result), *_stops(result), *_first_sights(result)]


@marks.register
def _reach(result: Reach) -> list[Mark]:
    strength = 1 - 0.45 ** (1 / len(result.rings)) if len(result.rings) > 1 else 0.3
    rings = [(min(n, result.moves), ring) for n, ring in enumerate(result.rings, 1) if not ring.is_empty]
    every = math.ceil(len(result.rings) / _MOST_NUMBERED)
    numbered = rings[::-every]
    return [
        *(Area(ring, "info", strength=strength) for _, ring in reversed(rings)),
        *(Pin(_on_rim(ring, result), "info", in_moves(moves)) for moves, ring in numbered),
    ]


def _on_rim(ring: Shape, result: Reach) -> XY:
    """The point of a ring that is furthest from the start, and not against the table's edge if it can help it."""
    corners = shapely.get_coordinates(ring)
    inland = ((corners > 0) & (corners < asked_of(result).table.size)).all(axis=1)
    x, y = corners[np.argmax(np.hypot(*(corners - result.start).T) * inland)]
    return float(x), float(y)


def _stoppage(result: Move) -> Iterator[Mark]:
    if result.barrier is None:
        return
    if isinstance(result, Route):
        yield Pin(result.to, "shade", "No way here")
    else:
        line = shapely.LineString([result.start, *result.path])
        rest = substring(line, sum(leg.length for leg in result.legs), line.length)
        yield Polyline(shapely.get_coordinates(rest).tolist(), "blocked", dashed=True)
    yield Pin(result.barrier.at, "blocked", result.barrier.name)


def _hazards(result: Move) -> Iterator[Mark]:
    for bridge in result.bridges:
        if bridge.too_heavy_by:
            yield Pin(bridge.at, "warning", f"Too heavy: {percent(bridge.cross_chance)} to cross")
    for drift in result.drifts:
        yield Polyline([drift.at, *drift.landings], "warning", "Drift", dashed=True)


def _descents(result: Move) -> Iterator[Mark]:
    return (Pin(leg.start, "shade", "Comes down") for leg in result.legs if leg.going == "descent")


def _stops(result: Move) -> Iterator[Mark]:
    """Moves that end in one place, as at a stream, share a pin."""
    if result.moves is None:
        ended = [stop for stop in result.stops if result.barrier and result.legs and stop != result.barrier.at]
    else:
        ended = list(result.stops[:-1])
        yield Pin(result.stops[-1], "clear", in_moves(result.moves))
    numbers: dict[XY, list[int]] = defaultdict(list)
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
