"""Who looks, where a question takes several at once: a side, a squad, a zone, or a list of any of these and of ends.

A zone stands for whoever might be set up in it. It is manned by lookouts: one of the rule set's usual model at each of
some spots along its edge, across its inside and on its summits.
"""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.rules.core.arguments import is_number, refuse
from crestline.rules.core.standing import Solids
from crestline.rules.core.words import listed
from crestline.rules.policies.parties import Party, figure_of, party_of
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.matrix import units_of
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import scale_of, squads_of, units_by_name
from crestline.terrain_models.table.table import Table

Watchers: TypeAlias = End | Sequence[End]
"""An end; the name of a side, squad or zone; {"zone": its name or side}; or a list of these."""

_SPOTS_INSIDE = 24
_SPOTS_ON_EDGE = 32
_LEAST_SPACING = 1.0
_INSET = 0.25
"""Inches. Lookouts stand this far within a zone's edge, which often runs along a wall or the side of the table."""
_MOST_NAMED = 3
_MOST_WATCHERS = 10_000


def watchers_of(table: Table, given: Watchers, role: str) -> Party:
    """A side comes before a squad or a unit of the same name, and they all come before a zone."""
    if isinstance(given, str) or not _is_list_of_ends(given):
        return _one_party(table, given, role)
    assert isinstance(given, Sequence | np.ndarray)
    if len(given) == 0:
        raise refuse(table, f"{role}: the list is empty. Name a unit, a side or a zone, or give a place.")
    parties = []
    count = 0
    for number, each in enumerate(given):
        parties.append(_one_party(table, each, f"{role}[{number}]"))
        count += len(parties[-1].members)
        if count > _MOST_WATCHERS:
            raise refuse(table, f"{role}: the list stands for over {_MOST_WATCHERS:,} observers. Ask in parts.")
    members = {member.row.tobytes(): member for party in parties for member in party.members}
    names = list(dict.fromkeys(party.name for party in parties))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return Party(listed(names), list(members.values()), is_squad=len(members) > 1)


def _is_list_of_ends(given: object) -> bool:
    """As against one place, which is a list of numbers."""
    if isinstance(given, np.ndarray):
        return given.ndim == 2
    return isinstance(given, Sequence) and not any(map(is_number, given))


def _one_party(table: Table, given: object, role: str) -> Party:
    if isinstance(given, Mapping) and given.keys() == {"zone"}:
        return _zone_party(table, given["zone"], role)
    if isinstance(given, str):
        sides = {unit.side for unit in table.units if unit.side is not None}
        if side := named(given, sides):
            return Party(side, [figure_of(table, name, role) for name in units_of(table, side)], is_squad=True)
        models = [*squads_of(table), *units_by_name(table)]
        if named(given, _zone_names(table)) and not named(given, models):
            return _zone_party(table, given, role)
        if not named(given, models):
            remedy = nearest(given, [*sorted(sides), *_zone_names(table), *models])
            fault = f"no unit is on the side {shown(given)}, and no unit, squad or zone is called that"
            raise refuse(table, f"{role}: {fault}. {remedy}")
    return party_of(table, given, role)  # type: ignore[arg-type]  # It refuses what is no end.


def _zone_names(table: Table) -> list[str]:
    return list(dict.fromkeys(name for zone in table.zones for name in (zone.name, zone.side) if name))


def _zone_party(table: Table, given: object, role: str) -> Party:
    """The lookouts of the zone with a name, or of all those of a side."""
    name = named(given, _zone_names(table))
    if name is None:
        remedy = nearest(given, _zone_names(table)) if table.zones else "Add a [[zone]] to the table."
        raise refuse(table, f"{role}: no zone has the name or the side {shown(given)}. {remedy}")
    zones = [zone for zone in table.zones if zone.name == name]
    in_words = name if zones else f"the {name} zone"
    zones = zones or [zone for zone in table.zones if zone.side == name]
    area = shapely.union_all([zone.geometry for zone in zones]) & shapely.box(0, 0, *table.size)
    lookouts = _with_room(table, [figure_of(table, spot, role) for spot in _spots_in(table, area).tolist()])
    if not lookouts:
        raise refuse(table, f"{role}: no model has room to stand in {in_words}. Redraw it, or list some places.")
    return Party(in_words, lookouts, is_squad=True)


def _spots_in(table: Table, area: Shape) -> Floats:
    """The grid is centred on the area, so that two zones that mirror each other are manned alike."""
    scale = scale_of(table)
    inner = area.buffer(-scale.from_inches(_INSET), join_style="mitre")
    if inner.is_empty:
        inner = area
    least_spacing = scale.from_inches(_LEAST_SPACING)
    along_edge = max(inner.length / _SPOTS_ON_EDGE, least_spacing)
    edge = shapely.get_coordinates(inner.simplify(along_edge / 4).segmentize(along_edge))

    spacing = max(math.sqrt(inner.area / _SPOTS_INSIDE), along_edge / 2, least_spacing)
    low, high = np.reshape(inner.bounds, (2, 2))
    counts = np.ceil((high - low) / spacing).astype(int)
    shares = (np.indices(counts).reshape(2, -1).T + 0.5) / counts
    summits = [feature.summit[:2] for feature in table.features if isinstance(feature, Hill) and feature.summit]
    inside = np.concatenate([low + shares * (high - low), np.reshape(summits, (-1, 2))])

    spots = np.concatenate([edge, inside[shapely.contains_xy(inner, *inside.T)]])
    spots = scale.snap_all(spots[shapely.dwithin(area, shapely.points(spots), 1 / scale.steps)]) / scale.steps
    distinct: Floats = np.unique(spots, axis=0)
    return distinct


def _with_room(table: Table, lookouts: Sequence[Figure]) -> list[Figure]:
    """A base astride a wall would see both sides of it."""
    units = [lookout.unit for lookout in lookouts if lookout.unit]
    places = np.array([unit.at for unit in units])
    feet = np.array([unit.z for unit in units])
    has_room = Solids(table, (0, 0, *table.size)).have_room(units[0], places, feet)
    return [lookout for lookout, fits in zip(lookouts, has_room, strict=True) if fits]
