"""One question's ground: the graph that a traveller moves on, and the pricing of its paths there."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.paths.clearance import grown
from crestline.geometry.paths.pricing import Priced, price
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.paths.weighted_mesh import WeightedMesh
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement.crowd import Bystander, Occupied, zone_round
from crestline.rules.movement.footing import Footing, starting_mover
from crestline.rules.movement.going import Mover
from crestline.rules.movement.graph import Country, MovementGraph, graph_of
from crestline.rules.movement.hillsides import hillsides_of
from crestline.rules.movement.result import Barrier
from crestline.rules.movement.room import room_for
from crestline.rules.movement.storeys import Storey
from crestline.rules.movement.surfaces import Surface, is_solid
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.features import Bridge, Feature
from crestline.terrain_models.table.internals import terrain_of


class Climb(NamedTuple):
    """A step from one storey to another, up or down, at the edge of `platform`. Heights are in the table's units."""

    platform: Feature
    from_height: float
    to_height: float
    moves: float
    """All that it takes, whatever was paid before."""


@dataclass(frozen=True)
class Passage:
    """A priced path, and the country in which each step is taken. One more country follows, in which it ends."""

    priced: Priced
    countries: Sequence[Country]
    start_surface: Surface | None = None
    """The roof or printed model that it sets out from."""
    hurdles: Sequence[tuple[range, Sequence[Occupied]]] = ()
    """Some of the steps, and the walls of their storey on which no move may end."""
    climbs: Mapping[int, Climb] = field(default_factory=dict)
    """By the number of the step. Such a step is paid for whole, before it is made."""
    refusal: tuple[Barrier, str] | None = None
    """What stops it, and why, if that is a climb that cannot be made."""

    @property
    def is_stopped(self) -> bool:
        return bool(self.priced.stopped_by or self.refusal)


class Journey:
    """One storey, which is the ground unless one is given, within `distance` of the start and of any `points`.

    `avoided` are friends that it keeps clear of.
    """

    def __init__(
        self,
        traveller: Traveller,
        points: Floats | None = None,
        distance: float = math.inf,
        avoided: Iterable[Bystander] = (),
        storey: Storey | None = None,
    ) -> None:
        self.traveller, self.storey, start = traveller, storey, traveller.start
        points = start[None] if points is None else points
        distance += 4 * traveller.mover.radius + INCH  # What lies just beyond can still narrow a gap.
        self.terrain = graph_of(traveller.table, points, distance, traveller.headroom(storey))
        starts_here = storey is traveller.storey
        self.mover = replace(traveller.mover, upstairs=storey.height) if storey else traveller.mover
        if starts_here and storey is None:
            self.mover = starting_mover(self.mover, self.terrain, start, traveller.unit.z)
        self._weak_bridges = frozenset(
            id(f) for f in self.terrain.features if isinstance(f, Bridge) and self.mover.too_heavy_by(f)
        )
        if starts_here:
            self._check_standing()
        room = room_for(
            self.terrain, replace(self.daring(), beneath=frozenset(), leaving=frozenset()), traveller.scale.steps
        )
        others = tuple(other for other in (*traveller.enemies, *avoided) if self._may_meet(other))
        self.graph = room.graph(start, others, traveller.starts_level_with) if starts_here else room.graph_among(others)

    @cached_property
    def weighted_mesh(self) -> WeightedMesh:
        return self.graph.country(self.mover).weighted_mesh

    @cached_property
    def hurdles(self) -> list[Occupied]:
        def zones() -> list[Occupied]:
            return [Occupied(wall.name, wall.kind, grown(plan, radius)) for wall, plan in self.terrain.hurdles]

        radius = self.mover.radius
        return self.terrain.kept((Occupied, radius), zones) if self.terrain.hurdles else []

    def occupied(self, mover: Mover | None = None) -> list[Occupied]:
        """The hurdles, and the friends that a mover would be level with if it stood where they do."""
        country, occupied = self.graph.country(mover or self.mover), list(self.hurdles)
        friends = self.traveller.friends
        centres = np.array([(friend.x, friend.y) for friend in friends], np.float64).reshape(-1, 2)
        numbers, triangles = self.graph.subdivision.triangles_near_each(centres)
        level = set()
        for number, face in zip(numbers.tolist(), self.graph.subdivision.mesh.face[3 * triangles], strict=True):
            lowest, highest = country.mover.span(country.patches[face], country.goings[face])
            if friends[number].is_level_with(lowest, highest - lowest):
                level.add(number)
        for friend in (friends[number] for number in sorted(level)):
            occupied.append(Occupied(friend.name, "unit", zone_round(friend, self.mover.radius), friend))
        return occupied

    def _may_meet(self, other: Bystander) -> bool:
        return self.storey is None or other.is_level_with(self.storey.height, self.storey.pitch + self.mover.height)

    def daring(self) -> Mover:
        """The mover as it starts, but willing to use the bridges that are too weak."""
        return replace(self.mover, risked=self._weak_bridges)

    def price(
        self, points: Floats, *, dares: bool = True, graph: MovementGraph | None = None, feet: float | None = None
    ) -> Passage:
        """A path risks a weak bridge only if it `dares` and must: not by passing along its side, or under it.

        `feet` is the height from which it sets out, if it begins at the end of a climb and not where the unit stands.
        """
        unit, graph = self.traveller.unit, graph or self.graph
        if self.storey:
            country = graph.country(self.mover)
            priced = price(country.weighted_mesh, points)
            return Passage(priced, [country] * (len(priced.steps) + 1), hurdles=self._hurdles_on(priced))
        mover = self.mover if feet is None else starting_mover(self.traveller.mover, self.terrain, points[0], feet)
        hillsides = hillsides_of(terrain_of(self.traveller.table))
        slopes = (hillsides.incline, hillsides.step / mover.terraces) if hillsides else None
        while True:
            footing = Footing(graph, mover, points[0], unit.z if feet is None else feet)
            weighted_mesh, paid = footing.country.weighted_mesh, unit.paid if feet is None else 0.0
            priced = price(
                weighted_mesh, points, paid, level=footing.level, choose_sheet=footing.choose_sheet, slopes=slopes
            )
            barriers = (footing.country.goings[face].feature for face in priced.stopped_by if face != OUTSIDE)
            weak = {
                id(f) for f in barriers if isinstance(f, Bridge) and not mover.is_refused_by(f)
            } & self._weak_bridges
            if not dares or weak <= mover.risked:
                countries = [*footing.countries[: len(priced.steps)], footing.country]
                return Passage(priced, countries, footing.start_surface, self._hurdles_on(priced))
            mover = replace(mover, risked=mover.risked | weak)

    def _hurdles_on(self, priced: Priced) -> list[tuple[range, Sequence[Occupied]]]:
        return [(range(len(priced.steps)), self.hurdles)] if self.hurdles else []

    def _check_standing(self) -> None:
        """A unit that takes room may leave any solid, and any flat barrier that it is not wholly in."""
        traveller, subdivision = self.traveller, self.terrain.subdivision
        country, faces = self.terrain.country(self.daring()), subdivision.faces_near(traveller.start)
        passable = country.weighted_mesh.passable
        if passable[faces].any():
            return
        feature, unit = country.goings[faces[0]].feature, traveller.unit
        if feature and self.mover.radius:
            beneath = subdivision.sides_near([shapely.points(traveller.start)], self.mover.radius)
            if is_solid(feature) or passable[subdivision.mesh.face[np.flatnonzero(beneath)]].any():
                barriers = (f for face in faces for f in country.patches[face].features if not self.mover.may_enter(f))
                self.mover = replace(self.mover, leaving=frozenset(map(id, barriers)))
                return
        where = "on open ground"
        if feature:
            where = f"{'on' if isinstance(feature, Bridge) else 'in'} {feature.name}"
        raise traveller.fault(
            f"{unit.name} stands {where} at {traveller.scale.place(*traveller.start)}, where its type, {unit.type}, "
            "cannot move. Put it somewhere else, or change its type."
        )
