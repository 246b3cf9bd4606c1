"""The ends of a line as a policy knows them: a body, an eye, tags, a squad, and the terrain that it stands in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
import shapely

from crestline.geometry.intervisibility import gaps
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import WELD
from crestline.geometry.primitives.meshes import Mesh
from crestline.rules.policies.scenery import Numbers, Scenery
from crestline.rules.policies.vocabulary import Standing
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.spelling import folded
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import has_own_model, model_of
from crestline.terrain_models.table.units import BaseShape, Unit

_BODIES_KEPT = 2048


@dataclass(frozen=True, eq=False)
class Miniature:
    """A model, a post or a point, in lattice steps. `located` fills in what it is within."""

    name: str
    body: Upright
    eye_height: int
    ground: int
    """The height of the ground under its centre."""
    unit: Unit | None = None
    number: int | None = None
    """Its place among the models on the table, if it is one of them."""
    within: Numbers = frozenset()
    wholly_within: Numbers = frozenset()

    @cached_property
    def eye(self) -> Upright:
        return Upright(self.body.x, self.body.y, self.body.z + self.eye_height)

    @cached_property
    def tags(self) -> frozenset[str]:
        return frozenset(map(folded, self.unit.tags if self.unit else ()))

    @property
    def squad(self) -> str | None:
        return self.unit.squad if self.unit else None

    @property
    def is_on_ground(self) -> bool:
        return self.body.z <= self.ground + WELD

    def moved_to(self, x: int, y: int, z: int, ground: int) -> "Miniature":
        """The same model somewhere else, still to be `located`."""
        return replace(self, body=self.body.moved_to(x, y, z), ground=ground)

    def standing(self, how: Standing, pieces: Numbers, scenery: Scenery, margin: int = 0) -> Numbers:
        """Those of some pieces that it is within, wholly within or on. A margin widens their outlines."""
        if how == "on":
            return frozenset(number for number in pieces if self._is_on(number, scenery))
        if not margin:
            return pieces & (self.within if how == "within" else self.wholly_within)
        outlines = {number: scenery.pieces[number].outline for number in pieces}
        near = {number for number, outline in outlines.items() if self.body.footprint.dwithin(outline, margin + WELD)}
        if how == "within":
            return frozenset(near)
        return frozenset(number for number in near if gaps.is_wholly_near(self.body, outlines[number], margin))

    def enclosures(self, scenery: Scenery) -> list[int]:
        """The buildings, walls and hedges that its centre is inside."""
        x, y, z = self.body.x, self.body.y, self.body.z
        return [
            number
            for number in (scenery.enclosing if self.unit else ())
            for prism in scenery.prisms_of(number)
            if prism.bottom <= z < prism.top and shapely.contains_xy(prism.geometry, x, y)
        ]

    def _is_on(self, number: int, scenery: Scenery) -> bool:
        piece = scenery.pieces[number]
        if isinstance(piece.feature, Hill) and piece.feature.profile == "sloped":
            return self.body.z > WELD and self.is_on_ground and gaps.is_within(self.body, piece.outline)
        if prisms := scenery.prisms_of(number):
            underfoot = (prism for prism in prisms if abs(prism.top - self.body.z) <= WELD)
            return any(gaps.is_within(self.body, prism.geometry) for prism in underfoot)
        # A mesh or a flat area does not say where its floors are, so whoever is over it and off the ground is on it.
        return not self.is_on_ground and gaps.is_within(self.body, piece.outline)


def miniature_of(unit: Unit, number: int | None, ground: int, scale: Scale) -> Miniature:
    mesh = model_of(unit) if has_own_model(unit) else None
    body = _body((*unit.at, unit.z), unit.size, unit.facing, unit.shape, mesh, scale)
    return Miniature(unit.name, body, scale.snap(unit.eye), ground, unit, number)


@lru_cache(maxsize=_BODIES_KEPT)
def _body(
    place: tuple[float, ...], size: tuple[float, ...], facing: float, shape: BaseShape, mesh: Mesh | None, scale: Scale
) -> Upright:
    """Bodies are kept, since most of a table's models are where they were on the table before it."""
    x, y, z = map(scale.snap, place)
    length, width, height = map(scale.snap, size)
    if shape == "round":
        body = Upright.round(x, y, z, height, width)
    else:
        body = (Upright.oval if shape == "oval" else Upright.box)(x, y, z, height, width, length, facing)
    return body if mesh is None else replace(body, mesh=mesh)


def located(models: Sequence[Miniature], scenery: Scenery) -> list[Miniature]:
    """The models, each knowing which pieces it is within."""
    if not (models and scenery.places):
        return list(models)
    places = np.array(scenery.places)
    within, wholly = gaps.within([model.body for model in models], scenery.place_outlines)
    return [
        replace(model, within=frozenset(places[partly].tolist()), wholly_within=frozenset(places[entirely].tolist()))
        for model, partly, entirely in zip(models, within, wholly, strict=True)
    ]
