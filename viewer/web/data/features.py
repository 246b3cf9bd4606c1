"""The features of a free table, ready to draw, with its ruins, zones and objectives as if they were features too."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.prisms import Prism
from crestline.geometry.primitives.reliefs import NO_TRIANGLES, Relief
from crestline.terrain_models.palette import feature_colour, sides_of
from crestline.terrain_models.table.features import Feature, Hill, Wall
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import document_of, scale_of, source_of, terrain_of, true_shape
from crestline.terrain_models.table.kinds import MESH, Look, kind_named
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.wall_plans import plan_of
from crestline.viewer.web.data.kinds import OBJECTIVE, ZONE
from crestline.viewer.web.data.shapes import (
    Data,
    laid_data,
    numbers,
    polygons_data,
    prisms_data,
    shape_data,
    slope_data,
)
from crestline.viewer.web.data.trim import trim_data

_TOKEN_RADIUS_INCHES = 0.8
_PLAN_SPREAD_INCHES = 0.08
"""How much wider a wall is drawn on the plan, to each side, so that it shows on a phone."""

_BARE: dict[str, object] = {"is_part": False, "tint": None, "crest": None, "mesh": None, "plan": None, "trim": []}


def features_data(table: Table, summit_height: float | None) -> list[Data]:
    """Each has the `kind` and `index` of its entry in the file, unless it `is_part` of a ruin."""
    features = [_feature_data(table, feature, summit_height) for feature in table.features]
    return [*features, *_wholes_data(table), *_markers_data(table)]


def _feature_data(table: Table, feature: Feature, summit_height: float | None) -> Data:
    source = source_of(feature)
    colour = feature_colour(feature, in_3d=True)
    return {
        "kind": feature.kind,
        "index": source.number,
        "is_part": source.key != feature.kind,
        "name": feature.name,
        "prisms": _prisms_of(feature, scale_of(table).steps),
        "entry": source.spelled_out or document_of(table)[source.key][source.number],
        "label_at": _label_at(table, feature),
        "tint": None if colour == kind_named(feature.kind).colour_in_3d else colour,
        "crest": _crest_data(feature, summit_height),
        "mesh": _mesh_data(feature) if feature.kind == MESH.name else None,
        "trim": trim_data(table, feature),
        "plan": _plan_data(feature, scale_of(table).from_inches(_PLAN_SPREAD_INCHES)),
    }


def _wholes_data(table: Table) -> Iterator[Data]:
    """An entry that stands for several features is picked by the first of them, which is its footprint."""
    footprints: dict[tuple[str, int], Feature] = {}
    for feature in table.features:
        source = source_of(feature)
        if source.key != feature.kind:
            footprints.setdefault((source.key, source.number), feature)
    for (key, index), footprint in footprints.items():
        yield _entry_data(table, key, index, footprint.name, footprint.geometry)


def _markers_data(table: Table) -> Iterator[Data]:
    if not (table.zones or table.objectives):
        return
    cloth = shapely.box(0, 0, *table.size)
    colours = sides_of(table)
    for index, zone in enumerate(table.zones):
        yield _entry_data(table, ZONE, index, zone.name, zone.geometry.intersection(cloth)) | {
            "tint": colours[zone.side]
        }
    radius = scale_of(table).from_inches(_TOKEN_RADIUS_INCHES)
    for index, objective in enumerate(table.objectives):
        token = shapely.Point(objective.at).buffer(radius)
        yield _entry_data(table, OBJECTIVE, index, objective.name, token)


def _entry_data(table: Table, key: str, index: int, name: str, shape: Shape) -> Data:
    return _BARE | {
        "kind": key,
        "index": index,
        "name": name,
        "prisms": laid_data(table, shape),
        "entry": document_of(table)[key][index],
        "label_at": _on_largest(terrain_of(table).ground.drape(shape, 0)),
    }


def _plan_data(feature: Feature, spread: float) -> Data | None:
    """Seen from above, lintels hide a wall's openings, so the plan marks them."""
    if not isinstance(feature, Wall):
        return None
    if not feature.openings and kind_named(feature.kind).look is not Look.MASONRY:
        return None
    parts = plan_of(feature)._asdict()
    return {name: polygons_data(shape.buffer(spread, join_style="mitre")) for name, shape in parts.items()}


def _prisms_of(feature: Feature, steps: int) -> list[Data]:
    """A hill has one for each contour, whatever its profile, so that the editor can pick them."""
    shape = true_shape(feature)
    if not (isinstance(feature, Hill) and feature.profile == "sloped"):
        return shape_data(shape, steps)
    tops = np.concatenate([NO_TRIANGLES, *(relief.tops for relief in shape.reliefs)])
    bottoms = np.rint([contour.bottom * steps for contour in feature.contours])
    contour_of = np.maximum(np.searchsorted(bottoms, tops[..., 2].mean(axis=1), side="right") - 1, 0)
    return [
        data | {"bottom": 0, "top": contour.bottom, "slope": slope_data(Relief(tops[contour_of == number]), steps)}
        for number, (contour, data) in enumerate(zip(feature.contours, prisms_data(feature.prisms), strict=True))
    ]


def _label_at(table: Table, feature: Feature) -> Any:
    """On top of a hill, and in the largest piece of anything else."""
    prisms = feature.prisms
    if isinstance(feature, Hill) and feature.profile == "sloped":
        x, y = np.clip(shapely.point_on_surface(prisms[-1].geometry).coords[0], 0, table.size)
        return numbers([x, y, table.ground_height(x, y)])
    pieces = prisms[-1:] if isinstance(feature, Hill) else prisms
    return _on_largest(pieces or [Prism(feature.geometry, 0, feature.height)])


def _on_largest(prisms: Sequence[Prism]) -> Any:
    piece = max(prisms, key=lambda prism: prism.geometry.area)
    return numbers([*shapely.point_on_surface(piece.geometry).coords[0], piece.top])


def _crest_data(feature: Feature, summit_height: float | None) -> Data | None:
    if summit_height is None or not isinstance(feature, Hill) or feature.summit is None or feature.profile == "sloped":
        return None
    z = feature.contours[-1].top + summit_height
    ridges = [[[*point, z] for point in ridge] for ridge in ridges_of(feature)]
    return {"summit": [*feature.summit, z], "ridge": ridges[0] if ridges else None, "branches": ridges[1:]}


def _mesh_data(feature: Feature) -> Data:
    mesh = feature.mesh
    return {"vertices": numbers(mesh.vertices.ravel()), "faces": mesh.faces.ravel().tolist()}
