"""What a path costs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import hazards, wording
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.contact import Contact
from crestline.rules.movement.itinerary import price_through
from crestline.rules.movement.journey import Passage
from crestline.rules.movement.marching import move_squad
from crestline.rules.movement.result import Barrier, Move
from crestline.rules.movement.stops import stops_on
from crestline.rules.movement.timeline import DIGITS, Timeline
from crestline.rules.movement.traveller import Traveller, Waypoint, as_list
from crestline.rules.movement.watching import watch
from crestline.rules.policies.squads import squad_called
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table

MOST_WAYPOINTS, MOST_MOVES, MOST_INCHES = 10_000, 100_000, 50_000


@question
def move(table: Table, unit: str, path: Sequence[Sequence[float] | str], *, sightings: bool = True) -> Move:
    """Price a path: `path` is the waypoints after the start, each (x, y), (x, y, z) or a unit's name.

    A `z` is the height of a floor or roof to climb to. If `unit` is a squad, the path is that of its middle.

    With `sightings` off, the answer leaves out where the enemy sees the mover, and comes sooner.
    """
    waypoints = as_list(path)
    squad = squad_called(table, unit)
    traveller = Traveller(table, squad[1][0].name if squad else unit, waypoints or ())
    traveller.check_switches(sightings=sightings)
    if waypoints is None or (waypoints and all(map(is_number, waypoints))):
        raise traveller.fault(f"path: {path!r:.80} is not a list of waypoints. Write it as [[x, y], [x, y]].")
    if len(waypoints) > MOST_WAYPOINTS:
        raise LimitError(f"{origin_of(table).label}: a path may have {MOST_WAYPOINTS:,} waypoints at most. Split it.")
    if squad:
        return move_squad(table, squad, waypoints, sightings)
    stations = _stations(traveller, waypoints)
    points = _points(traveller, stations)
    if _length(points) > traveller.scale.from_inches(MOST_INCHES) * traveller.scale.steps:
        raise LimitError(f"{origin_of(table).label}: a path may be {MOST_INCHES:,} in long at most. Split it.")
    site = Site(traveller, points, 0.0)
    passage = price_through(site, stations) if traveller.storeys else site.home.price(points)
    result = ruling(traveller, stations, passage, sightings)
    headline = f"The path takes {result.unit} {wording.extent(result, traveller.scale)}."
    if not result.possible:
        headline = f"{result.unit} cannot go that way. {result.reason}"
    return replace(result, text=wording.account(result, headline, traveller.scale))


def _stations(traveller: Traveller, places: Sequence[object]) -> list[Waypoint]:
    """The waypoints. One that names a unit is where the mover, going straight for it, touches it."""
    stations: list[Waypoint] = []
    for number, place in enumerate(map(traveller.meant, places), 1):
        station = traveller.waypoint(place, f"waypoint {number}")
        if other := traveller.to_be_touched(place):
            point = Contact(traveller, other).heading_from(stations[-1].point if stations else traveller.start)
            is_off_floor = station.storey and not station.storey.holds(point)
            station = station if is_off_floor else station._replace(point=point)
        stations.append(station)
    return stations


def _points(traveller: Traveller, waypoints: Sequence[Waypoint]) -> Floats:
    return np.array([traveller.start, *(waypoint.point for waypoint in waypoints)])


def in_plan(points: Floats) -> list[Waypoint]:
    """The waypoints after the start of a path that has no heights."""
    return list(map(Waypoint, points[1:]))


def ruling(traveller: Traveller, waypoints: Sequence[Waypoint], passage: Passage, sightings: bool) -> Move:
    """All of the answer for a priced path. Its text is only a note, which `wording.account` takes in."""
    timeline, priced = Timeline(traveller, passage), passage.priced
    if timeline.moves > MOST_MOVES:
        label, name = origin_of(traveller.table).label, traveller.unit.name
        raise LimitError(f"{label}: {name} would take over {MOST_MOVES:,} moves. Check the speeds of its type.")
    stops, paid, occupied = stops_on(timeline)
    seen_by, exposed_moves = watch(timeline) if sightings else ((), None)
    legs, barrier, reason = tuple(timeline.legs()), None, None
    if passage.is_stopped:
        barrier, reason = passage.refusal or stoppage(traveller, passage, traveller.start)
    elif occupied:
        barrier = Barrier(name=occupied.name, kind=occupied.kind, at=stops[-1].at)
        reason = wording.why_no_room(barrier)
    contours = round(sum(step.levels for step in priced.steps) / traveller.mover.terraces)
    return Move(
        text=wording.halts(stops),
        possible=barrier is None,
        reason=reason,
        unit=traveller.unit.name,
        start=traveller.on_table(traveller.start),
        path=tuple(map(traveller.as_given, waypoints)),
        moves=None if barrier else round(timeline.moves, DIGITS),
        length=round(_length(_points(traveller, waypoints)) / traveller.scale.steps, DIGITS),
        climbs=contours + sum(leg.rise > 0 for leg in legs),
        stop=stops[0].at,
        stops=tuple(stop.at for stop in stops),
        heights=tuple(stop.height for stop in stops),
        facings=tuple(stop.facing for stop in stops),
        paid=paid,
        legs=legs,
        barrier=barrier,
        bridges=tuple(hazards.bridge_crossings(timeline)),
        drifts=tuple(hazards.drifts(timeline)),
        seen_by=seen_by,
        exposed_moves=exposed_moves,
    )


def stoppage(traveller: Traveller, passage: Passage, start: Floats) -> tuple[Barrier, str]:
    """What stops a path, and why."""
    priced, country = passage.priced, passage.countries[-1]
    at = traveller.on_table(priced.steps[-1].end if priced.steps else start)
    faces = priced.stopped_by
    goings = [country.goings[face] for face in faces if face != OUTSIDE]
    causes = [going.obstacle or going.feature for going in goings]
    cause = next((cause for cause in causes if cause and cause.kind == "unit"), causes[0] if causes else None)
    barrier = Barrier(name=cause.name if cause else "open ground", kind=cause.kind if cause else "open", at=at)
    return barrier, wording.why_stopped(traveller, country, faces, at, priced.squeezed)


def _length(points: Floats) -> float:
    return float(np.hypot(*np.diff(points, axis=0).T).sum())
