"""What each feature is to the index: its regions, in lattice steps.

A region's own heights follow only the stepped ground. Where a feature is higher than that, on a slope or under a
pitched roof, its region also has the triangles of a relief, and is followed by the box round those.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from crestline.geometry.index.regions import Region, Role
from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.reliefs import Relief
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.table.features import (
    Bridge,
    Building,
    Feature,
    Floor,
    Hill,
    ModelFeature,
    Wall,
    relief_of_block,
    solids_of,
    standing_shape,
)
from crestline.terrain_models.table.ground import Ground
from crestline.terrain_models.table.kinds import KINDS


def regions_of(feature: Feature, owner: int, scale: Scale) -> Iterator[Region]:
    if isinstance(feature, ModelFeature):
        yield feature._model.region(owner)
        return
    kind = KINDS[feature.kind]
    snap, to_lattice = scale.snap, scale.to_lattice
    if kind.role is None:
        return
    if isinstance(feature, Hill) and feature.profile == "sloped":
        yield from _with_relief(Region(to_lattice(feature.geometry), kind.role, owner), feature._slopes)
    elif isinstance(feature, Hill):
        yield from (Region(to_lattice(c.geometry), kind.role, owner, snap(c.top)) for c in feature.contours)
    elif isinstance(feature, Wall) and feature.openings:
        yield from _pierced_regions(feature, owner, scale)
    else:
        top = snap(feature.top if isinstance(feature, Building | Bridge | Floor) else feature.height)
        bottom = snap(feature.prisms[0].bottom) if isinstance(feature, Bridge | Floor) else 0
        shape = to_lattice(feature.geometry)
        region = Region(shape, kind.role, owner, top, bottom, kind.soft, can_enclose=not kind.is_cloud)
        relief = feature._roof if isinstance(feature, Building) else None
        if kind.role in (Role.DRAPED, Role.OBSCURANT) and feature._ground.slopes:
            relief = _on_slopes(feature._ground, standing_shape(feature), top)
        yield from _with_relief(region, relief)


def _pierced_regions(wall: Wall, owner: int, scale: Scale) -> Iterator[Region]:
    """What rises from the ground is draped, like any wall. A lintel is a slab or a mesh, on which nobody stands."""
    soft = KINDS[wall.kind].soft
    for part, span in solids_of(wall):
        shape = scale.to_lattice(part.geometry)
        if span.bottom == 0:
            top = scale.snap(span.top)
            region = Region(shape, Role.DRAPED, owner, top, soft=soft)
            yield from _with_relief(region, _on_slopes(wall._ground, part.geometry, top))
        elif lintel := relief_of_block(wall, part, span):
            yield lintel.solid.region(owner)
        else:
            top, bottom = scale.snap(part.foot + span.top), scale.snap(part.foot + span.bottom)
            yield Region(shape, Role.BODY, owner, top, bottom, soft)


def _on_slopes(ground: Ground, shape: Shape, height: int) -> Relief | None:
    triangles = ground.slopes_under(shape)
    return Relief(triangles + np.array([0, 0, height])) if len(triangles) else None


def _with_relief(region: Region, relief: Relief | None) -> Iterator[Region]:
    if relief is None:
        yield region
    else:
        yield replace(region, triangles=relief.triangles)
        yield relief.bounds(region.owner)
