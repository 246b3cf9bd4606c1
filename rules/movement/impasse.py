"""Naming what is in the way, when there is no route."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from crestline.geometry.paths.clearance import THIN
from crestline.geometry.paths.cost_model import Rate
from crestline.geometry.paths.pricing import Priced
from crestline.geometry.paths.shortest import cheapest_path
from crestline.geometry.paths.weighted_mesh import Outset
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement import wording
from crestline.rules.movement.climbing import Site
from crestline.rules.movement.going import Going, Patch
from crestline.rules.movement.graph import Country
from crestline.rules.movement.journey import Journey, Passage
from crestline.rules.movement.moving import in_plan, ruling, stoppage
from crestline.rules.movement.result import Barrier, Move
from crestline.rules.movement.sheets import Scope, sheets_for
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.upstairs import Spread, parts_within

_FORCING = 20
"""To find what is in the way, barriers are opened at this many times the slowest pace."""

_SLIVER_WEIGHT = INCH / (2 * THIN)
"""A gate or a cliff has next to no width, so it is made to count as an inch of barrier."""


def no_way(journey: Journey, ends: Floats, weak_bridges: bool) -> Move:
    """Name the weak bridge that would have served, or else the enemy, gap or barrier that is most nearly passed."""
    traveller, start = journey.traveller, journey.traveller.start
    daring = journey.graph.country(journey.daring())
    if not len(daring.weighted_mesh.footholds(ends)):
        return standing_still(journey, _what_goal_is_in(journey, ends))

    risky = None if weak_bridges else next(_daring_paths(journey, ends), None)
    country = daring if weak_bridges else journey.graph.country(journey.mover)
    path = _forced(country, start, ends) if risky is None else risky
    # What would stop even a point is the deeper cause, unless it is what the unit is leaving.
    passage = journey.price(path, dares=weak_bridges, graph=journey.terrain)
    if not passage.priced.stopped_by or journey.mover.leaving:
        passage = journey.price(path, dares=weak_bridges)
    if not passage.priced.stopped_by:  # Only a sliver thinner than rounding was in the way, and `move` allows it.
        return ruling(traveller, in_plan(path), passage, sightings=False)
    barrier, reason = stoppage(traveller, passage, start)
    return standing_still(journey, (barrier, reason + ("" if risky is None else " Allow weak bridges to risk it.")))


def no_way_between_storeys(site: Site, storey: Storey | None, ends: Floats) -> Move:
    """Name what the goal is in, or else the floor that the unit cannot get up to or down from."""
    traveller, journey = site.traveller, site.on(storey)
    has_room = journey.weighted_mesh.are_open(ends).any()
    if not has_room and (storey is None or (len(ends) == 1 and traveller.climbs)):
        return standing_still(site.home, _what_goal_is_in(journey, ends))
    at = ends.mean(axis=0) if storey else traveller.start
    upper = storey or traveller.storey
    assert upper is not None
    platform = upper.surface_near(at).feature
    barrier = Barrier(name=platform.name, kind=platform.kind, at=traveller.on_table(at))
    is_up = upper.height > traveller.unit.z
    why = f"no way {'up to' if storey else 'down from'} it has room for {traveller.unit.name}"
    if not traveller.climbs and (is_up or traveller.mover.heeds_cliffs):
        why = wording.cannot_climb(traveller, is_up)
    elif not has_room:
        why = f"there is no room on it for {traveller.unit.name} to make contact"
    elif storey is None and (beyond := _beyond_descent(site, ends)):
        return standing_still(site.home, beyond)
    return standing_still(site.home, (barrier, wording.stopped_because(barrier, why)))


def _beyond_descent(site: Site, ends: Floats) -> tuple[Barrier, str] | None:
    """What shuts off a goal on the ground from the places to which the unit can come down."""
    landings = Spread(site, parts_within(site, math.inf), math.inf).landings(None).points
    if not len(landings):
        return None
    ground, start = site.on(None), landings[np.hypot(*(landings - ends[0]).T).argmin()]
    passage = ground.price(_forced(ground.graph.country(ground.mover), start, ends), dares=False, feet=0.0)
    return stoppage(site.traveller, passage, start) if passage.is_stopped else None


def _what_goal_is_in(journey: Journey, ends: Floats) -> tuple[Barrier, str]:
    traveller, country = journey.traveller, journey.graph.country(journey.daring())
    goal = ends[np.hypot(*(ends - traveller.start).T).argmin()]
    faces = journey.graph.subdivision.faces_near(goal)[:1]
    return stoppage(traveller, Passage(Priced((), tuple(faces)), [country]), goal)


def standing_still(journey: Journey, why: tuple[Barrier, str]) -> Move:
    """The answer for a unit that has no way to go."""
    start = journey.traveller.start[None]
    standing = ruling(journey.traveller, [], journey.price(start), sightings=False)
    return replace(standing, possible=False, moves=None, barrier=why[0], reason=why[1])


def _daring_paths(journey: Journey, ends: Floats) -> Iterator[Floats]:
    if journey.daring() != journey.mover:
        for mover, outset in sheets_for(journey, journey.daring(), Scope(ends[0])):
            path = cheapest_path(journey.graph.country(mover).weighted_mesh, outset, ends, rough=True)
            if path is not None:
                yield np.vstack([journey.traveller.start, path])


def _forced(country: Country, start: Floats, ends: Floats) -> Floats:
    """A path through the least that must give way: enemies if that is enough, then gaps and cliffs, then anything."""
    paces = country.weighted_mesh.cost_model.pace[country.weighted_mesh.passable]
    pace = _FORCING * paces.max(initial=1 / INCH)

    def is_unit(patch: Patch, going: Going) -> bool:
        others = tuple(obstacle for obstacle in patch.obstacles if obstacle.kind != "unit")
        return bool(going.obstacle) and not country.mover.going(replace(patch, obstacles=others)).is_barred

    def opening(gives_way: Callable[[Patch, Going], bool]) -> Callable[[Patch, Going], Rate]:
        def rate(patch: Patch, going: Going) -> Rate:
            if not going.is_barred or not gives_way(patch, going):
                return going.rate
            is_sliver = going.obstacle is not None and going.obstacle.cause in ("gap", "cliff")
            return going.rate._replace(pace=pace * _SLIVER_WEIGHT if is_sliver else pace)

        return rate

    for gives_way in (is_unit, lambda _, going: going.obstacle is not None, lambda _, going: True):
        path = cheapest_path(country.reweighted(opening(gives_way)), Outset(start[None]), ends, rough=True)
        if path is not None:
            return path
    return np.array([start, ends[0]])
