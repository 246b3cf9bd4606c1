"""The best way from where a unit stands to a place."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

import numpy as np

from crestline.geometry.paths.cost_model import Rate
from crestline.geometry.paths.pricing import Priced, price
from crestline.geometry.paths.shortest import cheapest_path
from crestline.geometry.primitives.lattice import Floats
from crestline.rules.core.arguments import is_number
from crestline.rules.core.questions import question
from crestline.rules.movement import wording
from crestline.rules.movement.going import Patch
from crestline.rules.movement.graph import Country
from crestline.rules.movement.moving import ruling, stoppage
from crestline.rules.movement.result import Move, Route
from crestline.rules.movement.traveller import Traveller
from crestline.rules.movement.watching import enemies_of, watched_graph
from crestline.terrain_models.table.internals import terrain_of
from crestline.terrain_models.table.table import Table

MOST_CAUTION = 1_000
_FORCING = 20
"""To find what is in the way, barriers are opened at this many times the slowest pace."""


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
    """The quickest way to (x, y), or to where another unit stands.

    `weak_bridges` allows bridges that the unit is too heavy for. `caution` asks for a less exposed way: it is the
    number of moves that the unit will spend to avoid one move in the enemy's sight.
    With `sightings` or `caution` the answer says where the enemy sees the mover, as `move` does.
    """
    traveller = Traveller(table, unit)
    traveller.check_switches(weak_bridges=weak_bridges, sightings=sightings)
    goal = traveller.point(to, "to")
    if not is_number(caution) or not 0 <= caution <= MOST_CAUTION:
        raise traveller.fault(f"caution: {caution!r:.80} is out of range. Give a number from 0 to {MOST_CAUTION:,}.")
    caution = float(caution)
    wary = caution > 0 and bool(enemies_of(table, unit))
    ways = [
        ruling(traveller, path, *traveller.price(path), sightings or wary)
        for path in _paths(traveller, goal, weak_bridges, caution if wary else 0.0)
    ]
    way = min(ways, key=lambda way: _burden(way, caution), default=None)
    if way is None or not way.possible:
        way = _no_way(traveller, goal, weak_bridges)
    place = wording.point(traveller.on_table(goal))
    text = f"{way.unit} cannot get to {place}. {way.reason}"
    if way.possible:
        best = "least exposed" if wary else "quickest"
        headline = f"The {best} way for {way.unit} to {place} takes {wording.extent(way, traveller.scale)}."
        text = wording.account(way, headline, traveller.scale)
    parts = {item.name: getattr(way, item.name) for item in fields(way) if item.init}
    parts["text"] = text
    return Route(**parts, to=traveller.on_table(goal))


def _burden(way: Move, caution: float) -> float:
    return math.inf if way.moves is None else way.moves + caution * (way.exposed_moves or 0)


def _paths(traveller: Traveller, goal: Floats, weak_bridges: bool, caution: float) -> Iterator[Floats]:
    """The paths worth comparing, the safest and quickest first."""

    def warily(patch: Patch, rate: Rate) -> Rate:
        weight = 1 + caution * patch.watched
        return rate._replace(pace=rate.pace * weight, rise=rate.rise * weight, toll=rate.toll * weight)

    table = traveller.table
    daring = weak_bridges and traveller.country(True) is not traveller.country(False)
    for risk in (False, True) if daring else (False,):
        path = cheapest_path(traveller.country(risk).weighted_mesh, traveller.start, goal)
        if path is None:
            continue
        yield path
        if caution:
            country = traveller.country(risk, watched_graph(table, traveller.unit.name, terrain_of(table)))
            if (path := cheapest_path(country.reweighted(warily), traveller.start, goal)) is not None:
                yield path


def _no_way(traveller: Traveller, goal: Floats, weak_bridges: bool) -> Move:
    """Name the weak bridge that would have served, or else the barrier that is most nearly crossed."""
    country, start = traveller.country(weak_bridges), traveller.start
    daring = traveller.country(weak_bridges=True)
    path = None if daring is country else cheapest_path(daring.weighted_mesh, start, goal, rough=True)
    remedy = "" if path is None else " Allow weak bridges to risk it."
    faces = country.weighted_mesh.subdivision.faces_near(goal)
    if path is None and not daring.weighted_mesh.passable[faces].any():
        barrier, reason = stoppage(traveller, daring, Priced((), tuple(faces[:1])), goal)
    else:
        path = _forced(country, start, goal) if path is None else path
        priced = price(country.weighted_mesh, path)
        if not priced.stopped_by:  # Only a sliver thinner than rounding was in the way, and `move` allows it.
            return ruling(traveller, path, country, priced, sightings=False)
        barrier, reason = stoppage(traveller, country, priced, start)
    standing = ruling(traveller, start[None], country, Priced(()), sightings=False)
    return replace(standing, possible=False, moves=None, barrier=barrier, reason=reason + remedy)


def _forced(country: Country, start: Floats, goal: Floats) -> Floats:
    pace = _FORCING * country.weighted_mesh.cost_model.pace[country.weighted_mesh.passable].max()
    weighted_mesh = country.reweighted(lambda _, rate: rate._replace(pace=pace) if rate.pace == math.inf else rate)
    path = cheapest_path(weighted_mesh, start, goal, rough=True)
    return np.array([start, goal]) if path is None else path
