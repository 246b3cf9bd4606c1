"""One question's ground: the graph that a traveller moves on, and the pricing of its paths there."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from crestline.geometry.paths.pricing import Priced, price
from crestline.geometry.paths.subdivision import OUTSIDE
from crestline.geometry.primitives.lattice import INCH, Floats
from crestline.rules.movement.crowd import Bystander
from crestline.rules.movement.footing import Footing, starting_mover
from crestline.rules.movement.going import Mover
from crestline.rules.movement.graph import Country, MovementGraph, graph_of
from crestline.rules.movement.room import is_solid, room_for
from crestline.rules.movement.surfaces import Surface
from crestline.rules.movement.traveller import Traveller
from crestline.terrain_models.table.features import Bridge


@dataclass(frozen=True)
class Passage:
    """A priced path, and the country in which each step is taken. One more country follows, in which it ends."""

    priced: Priced
    countries: Sequence[Country]
    start_surface: Surface | None = None
    """The roof or printed model that it sets out from."""


class Journey:
    """It is true within `distance` of the start and of any `points`. `avoided` are friends that it keeps clear of."""

    def __init__(
        self,
        traveller: Traveller,
        points: Floats | None = None,
        distance: float = math.inf,
        avoided: Iterable[Bystander] = (),
    ) -> None:
        self.traveller, start = traveller, traveller.start
        points = start[None] if points is None else points
        distance += 4 * traveller.mover.radius + INCH  # What lies just beyond can still narrow a gap.
        self.terrain = graph_of(traveller.table, points, distance)
        self.mover = starting_mover(traveller, self.terrain)
        self._weak_bridges = frozenset(
            id(f) for f in self.terrain.features if isinstance(f, Bridge) and self.mover.too_heavy_by(f)
        )
        self._check_standing()
        room = room_for(
            self.terrain, replace(self.daring(), beneath=frozenset(), leaving=frozenset()), traveller.scale.steps
        )
        self.graph = room.graph(start, (*traveller.enemies, *avoided), traveller.starts_level_with)

    def daring(self) -> Mover:
        """The mover as it starts, but willing to use the bridges that are too weak."""
        return replace(self.mover, risked=self._weak_bridges)

    def price(self, points: Floats, *, dares: bool = True, graph: MovementGraph | None = None) -> Passage:
        """A path risks a weak bridge only if it `dares` and must: not by passing along its side, or under it."""
        mover = self.mover
        while True:
            footing = Footing(graph or self.graph, mover, self.traveller)
            weighted_mesh, paid = footing.country.weighted_mesh, self.traveller.unit.paid
            priced = price(weighted_mesh, points, paid, level=footing.level, choose_sheet=footing.choose_sheet)
            barriers = (footing.country.goings[face].feature for face in priced.stopped_by if face != OUTSIDE)
            weak = {
                id(f) for f in barriers if isinstance(f, Bridge) and not mover.is_refused_by(f)
            } & self._weak_bridges
            if not dares or weak <= mover.risked:
                return Passage(
                    priced, [*footing.countries[: len(priced.steps)], footing.country], footing.start_surface
                )
            mover = replace(mover, risked=mover.risked | weak)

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
