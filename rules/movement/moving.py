"""What a path costs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from crestline.geometry.paths.pricing import Priced
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import hazards, wording
from crestline.rules.movement.graph import Country
from crestline.rules.movement.result import Barrier, Move
from crestline.rules.movement.timeline import DIGITS, Timeline
from crestline.rules.movement.traveller import Traveller, as_list
from crestline.rules.movement.watching import watch
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table

MOST_WAYPOINTS, MOST_MOVES, MOST_INCHES = 10_000, 100_000, 50_000


@question
def move(table: Table, unit: str, path: Sequence[Sequence[float] | str], *, sightings: bool = True) -> Move:
    """Price a path: `path` is the waypoints after the start, each (x, y) or a unit's name.

    With `sightings` off, the answer leaves out where the enemy sees the mover, and comes sooner.
    """
    traveller = Traveller(table, unit)
    traveller.check_switches(sightings=sightings)
    waypoints = as_list(path)
    if waypoints is None or (waypoints and all(map(is_number, waypoints))):
        raise traveller.fault(f"path: {path!r:.80} is not a list of waypoints. Write it as [[x, y], [x, y]].")
    if len(waypoints) > MOST_WAYPOINTS:
        raise LimitError(f"{origin_of(table).label}: a path may have {MOST_WAYPOINTS:,} waypoints at most. Split it.")
    points = np.array([traveller.start, *(traveller.point(p, f"waypoint {n}") for n, p in enumerate(waypoints, 1))])
    if _length(points) > traveller.scale.from_inches(MOST_INCHES) * traveller.scale.steps:
        raise LimitError(f"{origin_of(table).label}: a path may be {MOST_INCHES:,} in long at most. Split it.")
    result = ruling(traveller, points, *traveller.price(points), sightings)
    headline = f"The path takes {result.unit} {wording.extent(result, traveller.scale)}."
    if not result.possible:
        headline = f"{result.unit} cannot go that way. {result.reason}"
    return replace(result, text=wording.account(result, headline, traveller.scale))


def ruling(traveller: Traveller, points: Floats, country: Country, priced: Priced, sightings: bool) -> Move:
    """All of the answer for a priced path, but for its text."""
    timeline = Timeline(traveller, country, priced.steps)
    if timeline.moves > MOST_MOVES:
        label, name = origin_of(traveller.table).label, traveller.unit.name
        raise LimitError(f"{label}: {name} would take over {MOST_MOVES:,} moves. Check the speeds of its type.")
    stops = timeline.stops()
    seen_by, exposed_moves = watch(timeline) if sightings else ((), None)
    barrier, reason = stoppage(traveller, country, priced, points[0]) if priced.stopped_by else (None, None)
    return Move(
        text="",
        possible=barrier is None,
        reason=reason,
        unit=traveller.unit.name,
        start=traveller.on_table(traveller.start),
        path=tuple(map(traveller.on_table, points[1:])),
        moves=None if barrier else round(timeline.moves, DIGITS),
        length=round(_length(points) / traveller.scale.steps, DIGITS),
        climbs=sum(step.levels for step in priced.steps),
        stop=stops[0].at,
        stops=tuple(stop.at for stop in stops),
        heights=tuple(stop.height for stop in stops),
        facings=tuple(stop.facing for stop in stops),
        paid=stops[0].paid,
        legs=tuple(timeline.legs()),
        barrier=barrier,
        bridges=tuple(hazards.bridge_crossings(timeline)),
        drifts=tuple(hazards.drifts(timeline)),
        seen_by=seen_by,
        exposed_moves=exposed_moves,
    )


def stoppage(traveller: Traveller, country: Country, priced: Priced, start: Floats) -> tuple[Barrier, str]:
    """What stops a path, and why."""
    at = traveller.on_table(priced.steps[-1].end if priced.steps else start)
    faces = priced.stopped_by
    feature = next((country.goings[face].feature for face in faces if face != OUTSIDE), None)
    barrier = Barrier(name=feature.name if feature else "open ground", kind=feature.kind if feature else "open", at=at)
    return barrier, wording.why_stopped(traveller, country, faces, at, priced.squeezed)


def _length(points: Floats) -> float:
    return float(np.hypot(*np.diff(points, axis=0).T).sum())
