"""Whether a model could be set down at a place, and what the models on a table overlap.

A model cannot share room with a solid or with another model. Touching is allowed. A building is the exception for
those who may enter it, since a table file does not give its rooms. Nobody may where buildings are solid all through.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Bools, Floats, Ints, Shape
from crestline.geometry.primitives.prisms import Prism
from crestline.rules.core.words import listed
from crestline.terrain_models.table.features import Building, Feature, Hill, ModelFeature
from crestline.terrain_models.table.internals import scale_of, terrain_of, true_shape
from crestline.terrain_models.table.kinds import kind_named
from crestline.terrain_models.table.ruleset import RuleSet
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain
from crestline.terrain_models.table.units import Unit

Window: TypeAlias = tuple[float, float, float, float]
"""West, south, east and north."""

_TOUCHING = 0.001
"""Inches. An overlap no deeper than this is a touch, spoilt by rounding."""
_MOST_NAMED = 3
_SOLID_ROLES = (Role.GROUND, Role.BLOCK, Role.DRAPED, Role.DECK, Role.BODY)


@dataclass(frozen=True)
class Overlap:
    """A unit, and the feature or other unit that it shares room with."""

    unit: Unit
    other: Feature | Unit

    def __str__(self) -> str:
        return f"{self.unit.name} overlaps {self.other.name}"


class Solids:
    """The solid terrain within a window, and some units, as plan shapes between two heights."""

    def __init__(self, table: Table, window: Window, units: Sequence[Unit] = ()) -> None:
        self._rules = table.rules
        self._touching = scale_of(table).from_inches(_TOUCHING)
        pieces: list[tuple[Feature | Unit, Prism]] = [*_index_of(table).pieces_within(window)]
        pieces += [(unit, Prism(unit.geometry, unit.z, unit.z + unit.size[2])) for unit in units]
        self.owners = [owner for owner, _ in pieces]
        self._shapes = np.array([prism.geometry for _, prism in pieces], dtype=object)
        self._bottoms = np.array([prism.bottom for _, prism in pieces])
        self._tops = np.array([prism.top for _, prism in pieces])
        self._is_building = np.array([isinstance(owner, Building) for owner in self.owners], bool)
        self._is_mesh = np.array([isinstance(owner, ModelFeature) for owner in self.owners], bool)

    def have_room(self, unit: Unit, places: Floats, feet: Floats, facings: Floats | None = None) -> Bools:
        """Whether a unit would overlap nothing at each place, with its feet at each height."""
        footprints = footprints_of(unit, places, facings, self._touching)
        may_enter = _enters_buildings(unit, self._rules)
        blocked, _ = self.overlaps(footprints, feet, np.full(len(places), unit.size[2]), may_enter)
        has_room = np.ones(len(places), bool)
        has_room[blocked] = False
        return has_room

    def overlaps(self, footprints: Shape, feet: Floats, heights: Floats, may_enter: bool | Bools) -> tuple[Ints, Ints]:
        """Each pair of a footprint and a piece that share room. One that may enter a building must be wholly in it."""
        pieces, bodies = shapely.STRtree(footprints).query(self._shapes, predicate="intersects")
        # A model stands level on a printed slope, so only what rises above its middle is in its way.
        lowest = feet[bodies] + np.where(self._is_mesh[pieces], heights[bodies] / 2, self._touching)
        highest = feet[bodies] + heights[bodies] - self._touching
        shares_room = (self._tops[pieces] > lowest) & (self._bottoms[pieces] < highest)
        indoors = shares_room & self._is_building[pieces] & np.broadcast_to(may_enter, len(feet))[bodies]
        shares_room[indoors] = ~shapely.covers(self._shapes[pieces[indoors]], footprints[bodies[indoors]])
        return bodies[shares_room], pieces[shares_room]

    def surface_under(self, unit: Unit) -> Shape | None:
        """The roof, floor or deck that a unit stands on, with any others of its height. None if there is none."""
        is_built = np.array([isinstance(owner, Feature) and not isinstance(owner, Hill) for owner in self.owners], bool)
        level = is_built & ~self._is_mesh & (abs(self._tops - unit.z) <= self._touching)
        surface = shapely.union_all(self._shapes[level])
        return surface if surface.intersects(shapely.Point(unit.at)) else None


def footprints_of(unit: Unit, places: Floats, facings: Floats | None, inset: float) -> Shape:
    """A unit's footprint at each place, drawn in by `inset`. With no facings, it keeps its own."""
    outline = unit.geometry.buffer(-min(inset, min(unit.size[:2]) / 4), join_style="mitre")
    east, north = (shapely.get_coordinates(outline) - unit.at).T
    turns = np.zeros(len(places)) if facings is None else np.radians(facings - unit.facing)
    corners = (east + 1j * north) * np.exp(-1j * turns)[:, None]
    return shapely.polygons(np.stack([corners.real, corners.imag], axis=-1) + places[:, None])


def overlaps_on(table: Table, units: Sequence[Unit]) -> list[Overlap]:
    """What each of some units overlaps. A pair of them that overlap each other is given once.

    A contour is not counted, since it stands for a slope and a move may end at its foot. Nor is a building, for a
    unit that may enter it, since its move may end astride the outline.
    """
    if not units:
        return []
    touching = scale_of(table).from_inches(_TOUCHING)
    footprints = np.concatenate([footprints_of(unit, np.array([unit.at]), None, touching) for unit in units])
    west, south, east, north = shapely.total_bounds(footprints)
    window = (west, south, east, north)
    solids = Solids(table, window, [unit for unit in table.units if _may_reach(unit, window)])
    feet = np.array([unit.z for unit in units])
    heights = np.array([unit.size[2] for unit in units])
    may_enter = np.array([_enters_buildings(unit, table.rules) for unit in units])
    found: dict[frozenset[int], Overlap] = {}
    for body, piece in sorted(zip(*solids.overlaps(footprints, feet, heights, may_enter), strict=True)):
        unit, other = units[body], solids.owners[piece]
        is_at_home = isinstance(other, Building) and may_enter[body]
        if other is not unit and not isinstance(other, Hill) and not is_at_home:
            found.setdefault(frozenset((id(unit), id(other))), Overlap(unit, other))
    for unit in units:
        for building in _roofs_round(table, unit):
            found.setdefault(frozenset((id(unit), id(building))), Overlap(unit, building))
    return list(found.values())


def _roofs_round(table: Table, unit: Unit) -> list[Building]:
    """The pitched roofs that a unit is sunk in past its middle, as it is when its `z` is that of the eaves."""
    if not _index_of(table).pitched:
        return []
    from crestline.geometry.paths.inclines import Incline  # Only now, so that a plain ruling starts sooner.

    scale = scale_of(table)
    middle = scale.snap(unit.z + unit.size[2] / 2)
    return [
        building
        for building in _index_of(table).pitched
        if unit.z >= building.top - scale.from_inches(_TOUCHING) and shapely.contains_xy(building.geometry, *unit.at)
        for roof in true_shape(building).reliefs
        if Incline(roof.tops).heights(scale.snap_all([unit.at]))[0] > middle
    ]


def astride_buildings(table: Table) -> list[Overlap]:
    """The units that may enter a building and stand partly in it. That is allowed, but looks like a slip."""
    walkers = [unit for unit in table.units if _enters_buildings(unit, table.rules)]
    if not walkers:
        return []
    touching = scale_of(table).from_inches(_TOUCHING)
    footprints = np.concatenate([footprints_of(unit, np.array([unit.at]), None, touching) for unit in walkers])
    feet = np.array([unit.z for unit in walkers])
    heights = np.array([unit.size[2] for unit in walkers])
    solids = Solids(table, (0, 0, *table.size))
    pairs = sorted(zip(*solids.overlaps(footprints, feet, heights, may_enter=True), strict=True))
    found = {(body, id(solids.owners[piece])): Overlap(walkers[body], solids.owners[piece]) for body, piece in pairs}
    return [
        each
        for (body, _), each in found.items()
        if isinstance(each.other, Building) and not each.other.geometry.covers(footprints[body])
    ]


def overlap_warning(table: Table, names: Sequence[str]) -> str:
    """What a ruling on some units must add if any of them overlaps something, or else nothing."""
    known: dict[str, list[Overlap]] = vars(table).setdefault("_overlaps", {})
    found: dict[frozenset[int], str] = {}
    for name in names:
        if name not in known:
            known[name] = _overlaps_of(table, table.unit(name))
        for overlap in known[name]:
            found.setdefault(frozenset((id(overlap.unit), id(overlap.other))), str(overlap))
    return f"{listed(list(found.values())[:_MOST_NAMED])}, so check the placing." if found else ""


def _overlaps_of(table: Table, unit: Unit) -> list[Overlap]:
    """`overlaps_on` for one unit. Most units have nothing within the circle round them, and most have not moved.

    Tables share a unit only if they share their solids, so the answer is kept with the unit while its neighbours stay.
    """
    neighbours = _neighbours_of(table, unit)
    stances = [(each.name, each.at, each.z, each.facing, each.size, each.shape) for each in neighbours]
    kept: tuple[object, list[Feature | str]] | None = vars(unit).get("_overlapped")
    if kept is None or kept[0] != stances:
        counts_buildings = not _enters_buildings(unit, table.rules)
        is_near = neighbours or _index_of(table).has_structure_within(unit.at, _radius_of(unit), counts_buildings)
        may_overlap = is_near or _roofs_round(table, unit)
        others = [overlap.other for overlap in overlaps_on(table, [unit])] if may_overlap else []
        # Other units are kept by name, since two that held each other would not be freed.
        kept = vars(unit)["_overlapped"] = stances, [each.name if isinstance(each, Unit) else each for each in others]
    return [Overlap(unit, table.unit(other) if isinstance(other, str) else other) for other in kept[1]]


def _neighbours_of(table: Table, unit: Unit) -> list[Unit]:
    """The other units whose circles meet that of one."""
    at, radius = unit.at, _radius_of(unit)
    near = [other for other in table.units if math.dist(at, other.at) < radius + other.size[0] + other.size[1]]
    return [other for other in near if other is not unit and math.dist(at, other.at) < radius + _radius_of(other)]


def _radius_of(unit: Unit) -> float:
    return math.hypot(*unit.size[:2]) / 2


def _may_reach(unit: Unit, window: Window) -> bool:
    west, south, east, north = window
    radius = _radius_of(unit)
    return west - radius <= unit.at[0] <= east + radius and south - radius <= unit.at[1] <= north + radius


def _enters_buildings(unit: Unit, rules: RuleSet) -> bool:
    return unit.profile.category in ("infantry", "cavalry") and rules.settings.get("building_depth") != 0


class _SolidIndex:
    """A terrain's solid features, with the prisms of each that has been asked about."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self._features = [feature for feature in features if _is_solid(feature)]
        self._tree = shapely.STRtree([feature.geometry for feature in self._features])
        self.pitched = [each for each in self._features if isinstance(each, Building) and each.roof != "flat"]
        self._prisms: dict[int, tuple[Prism, ...]] = {}
        self._structures = [feature for feature in self._features if not isinstance(feature, Hill)]
        boxes = np.array([each.geometry.bounds for each in self._structures]).reshape(-1, 2, 2)
        self._middles = boxes.mean(axis=1) @ (1, 1j)
        self._radii = np.hypot(*(boxes[:, 1] - boxes[:, 0]).T) / 2

    def has_structure_within(self, at: tuple[float, float], distance: float, counts_buildings: bool) -> bool:
        """Whether any solid but a hill is so near to a place."""
        (near,) = (abs(self._middles - complex(*at)) <= self._radii + distance).nonzero()
        return any(
            (counts_buildings or not isinstance(structure, Building))
            and shapely.dwithin(structure.geometry, shapely.points(at), distance)
            for structure in map(self._structures.__getitem__, near.tolist())
        )

    def pieces_within(self, window: Window) -> Iterator[tuple[Feature, Prism]]:
        """Clipped copies, so that the cost of testing them follows the window and not the table."""
        for number in sorted(self._tree.query(shapely.box(*window))):
            feature = self._features[number]
            if isinstance(feature, ModelFeature):
                yield from ((feature, triangle) for triangle in _triangles_within(feature, window))
                continue
            if number not in self._prisms:
                self._prisms[number] = feature.prisms
            for prism in self._prisms[number]:
                clipped = shapely.clip_by_rect(prism.geometry, *window)
                if prism.bottom < prism.top and not clipped.is_empty:
                    yield feature, Prism(clipped, prism.bottom, prism.top)


_INDEXES: WeakKeyDictionary[Terrain, _SolidIndex] = WeakKeyDictionary()


def _index_of(table: Table) -> _SolidIndex:
    terrain = terrain_of(table).fixed
    if terrain not in _INDEXES:
        _INDEXES[terrain] = _SolidIndex(terrain.features)
    return _INDEXES[terrain]


def _is_solid(feature: Feature) -> bool:
    """A sloped hill is left out, since a model stands level on it and is partly sunk."""
    kind = kind_named(feature.kind)
    if isinstance(feature, Hill):
        return feature.profile == "stepped"
    return isinstance(feature, ModelFeature) or (kind.role in _SOLID_ROLES and not kind.is_cloud)


def _triangles_within(feature: ModelFeature, window: Window) -> Iterator[Prism]:
    west, south, east, north = window
    triangles = np.asarray(feature.mesh.triangles)
    low, high = triangles.min(axis=1), triangles.max(axis=1)
    near = (low[:, 0] <= east) & (high[:, 0] >= west) & (low[:, 1] <= north) & (high[:, 1] >= south)
    plans = shapely.convex_hull(shapely.multipoints(triangles[near, :, :2]))
    return map(Prism, plans, low[near, 2], high[near, 2])
