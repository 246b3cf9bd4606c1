"""A result as GeoJSON, in the table's own coordinates and units."""

import json
from typing import Any

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.results import Result, asked_of, plain
from crestline.viewer.overlays.marks import Area, Mark, Polyline, marks_of


def encode(result: Result) -> bytes:
    """The result's `polygon`, if it has one, then a feature for each mark that its picture shows."""
    asked, region = asked_of(result), getattr(result, "polygon", None)
    features = [] if region is None else [_feature(region, {"role": "polygon", "label": asked.question})]
    for mark in marks_of(result):
        shape = _shape(mark)
        if not shape.is_empty and shape is not region:
            features.append(_feature(shape, {"role": "mark", "label": mark.label, "tone": mark.tone}))
    about = {
        "question": asked.question,
        "text": result.text,
        "units": asked.table.length_unit,
        "size": asked.table.size,
    }
    return json.dumps({"type": "FeatureCollection", "crestline": about, "features": features}).encode()


def _shape(mark: Mark) -> Shape:
    if isinstance(mark, Area):
        return mark.geometry
    if isinstance(mark, Polyline):
        axes = min(map(len, mark.points), default=2)
        return shapely.LineString([point[:axes] for point in mark.points] if len(mark.points) > 1 else None)
    return shapely.Point(mark.at)


def _feature(shape: Shape, properties: dict[str, str]) -> dict[str, Any]:
    geometry = None if shape.is_empty else plain(shapely.orient_polygons(shape))
    return {"type": "Feature", "properties": properties, "geometry": geometry}
