"""The best way from where a unit stands to a place."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from crestline.geometry.paths.cost_model import Rate
from crestline.geometry.paths.shortest import cheapest_path
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import wording
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.contact import Contact
from crestline.rules.movement.crowd import Bystander, Occupied, enemies_of
from crestline.rules.movement.going import Going, Mover, Patch
from crestline.rules.movement.impasse import no_way, no_way_between_storeys, standing_still
from crestline.rules.movement.itinerary import price_through
from crestline.rules.movement.journey import Journey, Passage
from crestline.rules.movement.marching import route_squad
from crestline.rules.movement.moving import in_plan, ruling
from crestline.rules.movement.result import Move, Route
from crestline.rules.movement.settling import nearest_free, storey_of_goal
from crestline.rules.movement.sheets import Scope, SheetSearch, passes_side_of_deck, plain_sheet, sheets_for
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.traveller import Traveller, Waypoint
from crestline.rules.movement.upstairs import ways_between_storeys
from crestline.rules.movement.watching import watched_graph
from crestline.rules.policies.squads import squad_called
from crestline.terrain_models.table.table import Table

MOST_CAUTION = 1_000


class _Wishes(NamedTuple):
    weak_bridges: bool
    caution: float
    sightings: bool


@question
def route(
    table: Table,
    unit: str,
    to: Sequence[float] | str,
    *,
    weak_bridges: bool = False,
    caution: float = 0.0,
    sightings: bool = False,
) -> Route:
    """The quickest way to (x, y), to (x, y, z) on a floor or roof, or into contact with another unit.

    `weak_bridges` allows bridges that the unit is too heavy for. `caution` asks for a less exposed way: it is the
    number of moves that the unit will spend to avoid one move in the enemy's sight.
    With `sightings` or `caution` the answer says where the enemy sees the mover, as `move` does.
    A squad keeps its formation if there is room for that at the goal, and otherwise gathers round it.
    """
    if squad := squad_called(table, unit):
        return route_squad(table, squad, to, weak_bridges=weak_bridges, caution=caution, sightings=sightings)
    traveller = Traveller(table, unit, [to])
    traveller.check_switches(weak_bridges=weak_bridges, sightings=sightings)
    goal = traveller.waypoint(traveller.meant(to), "to")
    other = traveller.to_be_touched(traveller.meant(to))
    if not is_number(caution) or not 0 <= caution <= MOST_CAUTION:
        raise traveller.fault(f"caution: {caution!r:.80} is out of range. Give a number from 0 to {MOST_CAUTION:,}.")
    caution = float(caution)
    wary = caution > 0 and bool(enemies_of(table, unit))
    way, in_place = _best_way(traveller, goal, other, _Wishes(weak_bridges, caution * wary, sightings or wary))
    place = other.name if other else wording.point(_as_asked(traveller, goal, to))
    text = f"{way.unit} cannot get to {place}. {way.reason}"
    if way.possible:
        best = "least exposed" if wary else "quickest"
        headline = f"The {best} way for {way.unit} to {place} takes {wording.extent(way, traveller.scale)}."
        if in_place:
            short = traveller.scale.say(math.dist(way.stops[-1], traveller.on_table(goal.point)))
            headline += f" {in_place.name} is in that place, so it stops as near as it can, {short} away."
        text = wording.account(way, headline, traveller.scale)
    parts = {item.name: getattr(way, item.name) for item in fields(way) if item.init}
    parts["text"] = text
    return Route(**parts, to=traveller.on_table(goal.point))


def _as_asked(traveller: Traveller, goal: Waypoint, to: object) -> Sequence[float]:
    return traveller.on_table(goal.point) if isinstance(to, str) else traveller.as_given(goal)


def _best_way(
    traveller: Traveller, goal: Waypoint, other: Bystander | None, wishes: _Wishes
) -> tuple[Move, Occupied | None]:
    """The way, and whatever stands on the goal.

    Friends and hurdles are passed through. Only those that leave no place for a move to end are then gone round.
    """
    site = Site(traveller)
    storey = storey_of_goal(site, goal)
    contact, in_place = Contact(traveller, other) if other else None, None
    if contact and contact.is_made_at(traveller.start) and storey is traveller.storey:
        ends, contact = traveller.start[None], None
    elif contact:
        ends = contact.places(site.on(storey).hurdles)
    else:
        ends, in_place = nearest_free(site.on(storey), goal.point)

    avoided: list[Bystander] = []
    blocked = None
    while True:
        found = _ways(site, storey, ends, contact, wishes)
        ways = [ruling(traveller, path, passage, wishes.sightings) for path, passage in found]
        if not ways and blocked:
            return standing_still(site.home, blocked), None
        if not ways and (storey or traveller.storey):
            return no_way_between_storeys(site, storey, ends), None
        if not ways:
            return no_way(site.home, ends, wishes.weak_bridges), None
        way = min(ways, key=lambda way: _burden(way, wishes.caution))
        if way.barrier is None:
            return way, in_place
        blocked = way.barrier, way.reason or ""
        more = [friend for friend in traveller.friends if friend.name == way.barrier.name and friend not in avoided]
        if way.barrier.kind != "unit" and traveller.crosses_hurdles:
            traveller.crosses_hurdles = False
        elif not more:
            return standing_still(site.home, blocked), None
        avoided += more
        site = Site(traveller, avoided=avoided)


def _ways(
    site: Site, storey: Storey | None, ends: Floats, contact: Contact | None, wishes: _Wishes
) -> list[tuple[list[Waypoint], Passage]]:
    """The open ways worth comparing: those that keep to one storey, then any that is better by climbing."""
    traveller, journey = site.traveller, site.home
    ways = []
    if storey is traveller.storey:
        found = list(_candidates(journey, ends, wishes))
        if contact:
            closer = [np.vstack([path[:-1], contact.nearest_to(path[-2])]) for path, _ in found]
            found += [(path, journey.price(path, dares=wishes.weak_bridges)) for path in closer]
        ways = [(in_plan(path), passage) for path, passage in found if not passage.is_stopped]
    if not traveller.storeys:
        return ways

    def ground(caution: float) -> WeightedMesh:
        journey = site.on(None)
        mover = journey.daring() if wishes.weak_bridges else journey.mover
        return _wary_mesh(journey, mover, caution) if caution else journey.graph.country(mover).weighted_mesh

    limit = min((passage.priced.cost for _, passage in ways), default=math.inf)
    for caution in dict.fromkeys([0.0, wishes.caution]):
        for path in ways_between_storeys(site, storey, ends, limit, cache(partial(ground, caution))):
            ways.append((path, price_through(site, path, dares=wishes.weak_bridges)))
    return [(path, passage) for path, passage in ways if not passage.is_stopped]


def _burden(way: Move, caution: float) -> float:
    return math.inf if way.moves is None else way.moves + caution * (way.exposed_moves or 0)


def _candidates(journey: Journey, ends: Floats, wishes: _Wishes) -> Iterator[tuple[Floats, Passage]]:
    """The paths worth comparing, the safest and quickest first. The plain sheet shows which others could matter."""

    def search(sheet: SheetSearch) -> list[tuple[Floats, Passage]]:
        paths = [_from(journey.traveller.start, path) for path in _paths(journey, sheet, ends, wishes.caution)]
        return [(path, journey.price(path, dares=wishes.weak_bridges)) for path in paths]

    for mover in dict.fromkeys([journey.mover, journey.daring()] if wishes.weak_bridges else [journey.mover]):
        plain = search(plain_sheet(journey, mover))
        is_sound = not any(passage.priced.stopped_by or passes_side_of_deck(passage) for _, passage in plain)
        scope = Scope(ends[0])
        if is_sound or not mover.heeds_cliffs:  # Only those that climb cliffs may drop from the side of a deck.
            yield from plain
        if plain and is_sound and not mover.beneath:
            slowest = max(passage.priced.cost for _, passage in plain) + journey.traveller.unit.paid
            scope = Scope(ends[0], slowest * mover.top_speed + np.ptp(ends, axis=0).sum(), has_decks=False)
        for sheet in sheets_for(journey, mover, scope):
            if scope.has_decks or sheet.mover != mover:
                yield from search(sheet)


def _paths(journey: Journey, sheet: SheetSearch, ends: Floats, caution: float) -> Iterator[Floats]:
    """The quickest path on one sheet, and the least exposed."""
    path = cheapest_path(journey.graph.country(sheet.mover).weighted_mesh, sheet.outset, ends)
    if path is None:
        return
    yield path
    if caution and journey.storey is None:
        path = cheapest_path(_wary_mesh(journey, sheet.mover, caution), sheet.outset, ends)
        if path is not None:
            yield path


def _wary_mesh(journey: Journey, mover: Mover, caution: float) -> WeightedMesh:
    """The ground, with all that the enemy watches made dearer."""

    def warily(patch: Patch, going: Going) -> Rate:
        rate, weight = going.rate, 1 + caution * patch.watched
        return rate._replace(pace=rate.pace * weight, rise=rate.rise * weight, toll=rate.toll * weight)

    traveller = journey.traveller
    return watched_graph(journey.graph, traveller.table, traveller.unit.name).country(mover).reweighted(warily)


def _from(start: Floats, path: Floats) -> Floats:
    """A path with its first stage, if it was found from the edge of a deck."""
    return path if (path[0] == start).all() else np.vstack([start, path])
