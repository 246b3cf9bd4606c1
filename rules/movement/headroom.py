"""What is solid at a mover's own height, on one storey.

    ######  ######  ######  ......      A door that is high enough is left out of its wall. A window is not, since
    ######  ......  ......  ......      the mover cannot stand up in it. A wall that is low enough to step over is a
    ######  ......  ######  ######      hurdle: it bars nobody, but no move ends on it.
     wall    door   window  hurdle

Whether a door is wide enough is left to `room`, as for any other gap.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.mesh_plans import plan_between
from crestline.geometry.primitives.outlines import areas
from crestline.rules.movement.settings import SHEER_KIND
from crestline.rules.movement.storeys import KERB, Storey
from crestline.rules.movement.surfaces import SAME_HEIGHT
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import Feature, Floor, ModelFeature, Wall, solids_of
from crestline.terrain_models.table.internals import feature_model, ground_of


class Hurdle(NamedTuple):
    """Some of a wall that a mover may cross. `plan` is in lattice steps."""

    wall: Feature
    plan: Shape


class _Column(NamedTuple):
    """Some of a feature's plan, the height of the ground there, and the bottom and top of each solid over it."""

    plan: Shape
    ground: float
    spans: Sequence[tuple[float, float]]


class Headroom(NamedTuple):
    """The heights that a mover's body takes up on a storey. They are in the table's units."""

    storey: Storey | None
    height: float
    step_over: float
    passes_walls: bool
    sheer_walls: bool
    entered: frozenset[int]
    """The `id` of each solid that it may go into or stands on. On the ground these keep their whole plan."""

    def split(self, feature: Feature, scale: Scale) -> tuple[Shape, Shape]:
        """The plans, in lattice steps, of what bars the mover in a solid feature and of what is only a hurdle."""
        if isinstance(feature, ModelFeature):
            return self._section(feature, scale), shapely.Polygon()
        if isinstance(feature, Floor) and self.storey is None and ground_of(feature).is_sloping(feature.geometry):
            return self._too_low(feature, scale), shapely.Polygon()
        barring: list[Shape] = []
        hurdles: list[Shape] = []
        may_be_hurdle = isinstance(feature, Wall) and not (self.sheer_walls and feature.kind == SHEER_KIND)
        for column in _columns(feature, on_ground=self.storey is None):
            feet = self.storey.height if self.storey else column.ground
            if _is_in_way(column.spans, feet, self.height):
                low = [top for _, top in column.spans if feet < top <= feet + self.step_over + SAME_HEIGHT]
                is_stepped_over = bool(low) and not _is_in_way(column.spans, max(low), self.height)
                (hurdles if may_be_hurdle and (self.passes_walls or is_stepped_over) else barring).append(column.plan)
        return _joined(barring, scale), _joined(hurdles, scale)

    def _too_low(self, floor: Floor, scale: Scale) -> Shape:
        """The part of a floor under which a slope has risen too near to it."""
        lowest, highest = scale.snap(floor.base - self.height + SAME_HEIGHT), scale.snap(floor.top - SAME_HEIGHT)
        triangles = ground_of(floor).surface(floor.geometry)
        parts = [_plan_at_heights(triangle, lowest, highest) for triangle in triangles.astype(float)]
        return areas(shapely.union_all([part for part in parts if part.area], grid_size=1).simplify(2))

    def _section(self, model: ModelFeature, scale: Scale) -> Shape:
        beneath = ground_of(model).drape(model.geometry, 0)
        ground = max(beneath, key=lambda piece: piece.geometry.area).bottom
        feet, height = scale.snap(self.storey.height if self.storey else ground), scale.snap(self.height)
        return plan_between(feature_model(model), feet + min(KERB, height / 2), feet + height - 1)


def _plan_at_heights(triangle: Floats, lowest: float, highest: float) -> Shape:
    """The plan of the part of a triangle that is between two heights."""
    corners = [corner for corner in triangle if lowest <= corner[2] <= highest]
    for start, end in combinations(triangle, 2):
        for level in (lowest, highest):
            if min(start[2], end[2]) < level < max(start[2], end[2]):
                corners.append(start + (end - start) * (level - start[2]) / (end[2] - start[2]))
    return shapely.MultiPoint([corner[:2] for corner in corners]).convex_hull


def _is_in_way(spans: Sequence[tuple[float, float]], feet: float, height: float) -> bool:
    return any(top > feet + SAME_HEIGHT and bottom < feet + height - SAME_HEIGHT for bottom, top in spans)


def _columns(feature: Feature, *, on_ground: bool) -> Iterator[_Column]:
    """A wall follows a slope, and so does a mover on the ground. From a storey, the wall counts at its highest."""
    if isinstance(feature, Wall) and feature.openings:
        for part, blocks in groupby(solids_of(feature), key=lambda block: block[0]):
            foot = max(part.foot, ground_of(feature).highest_beneath(part.geometry))
            yield _Column(part.geometry, foot, [(foot + bottom, foot + top) for _, (bottom, top) in blocks])
    elif isinstance(feature, Wall) and on_ground:
        yield _Column(feature.geometry, 0.0, [(0.0, feature.height)])
    elif isinstance(feature, Floor):
        for piece in ground_of(feature).drape(feature.geometry, 0):
            yield _Column(piece.geometry, piece.bottom, [(feature.base, feature.top)])
    else:
        yield from (_Column(prism.geometry, prism.bottom, [(prism.bottom, prism.top)]) for prism in feature.prisms)


def _joined(plans: Sequence[Shape], scale: Scale) -> Shape:
    """Without the corners that the cutting left along straight sides."""
    if not plans:
        return shapely.Polygon()
    return areas(shapely.union_all([scale.to_lattice(plan) for plan in plans], grid_size=1).simplify(2))
