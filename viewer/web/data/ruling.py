"""A ruling with what shows it: its marks, its profile, and the command that repeats it."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import groupby, pairwise
from typing import Any

import numpy as np
import shapely

from crestline.geometry.primitives.prisms import Prism
from crestline.rules.core.results import Result, asked_of, plain
from crestline.rules.sight.result import Sighting
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Area, Mark, Polyline, marks_of
from crestline.viewer.profile.cut import profile_of
from crestline.viewer.sheets.command_line import repeat_command
from crestline.viewer.web.data.shapes import Data, laid_data, numbers, polygons_data, prisms_data

_STEPS_ACROSS = 400
"""The steps in which a path follows the slopes, across the whole table."""


def ruling_data(result: Result, file: str | None = None) -> Data:
    """`file` is the name by which the command calls the table."""
    table = asked_of(result).table
    has_profile = isinstance(result, Sighting) and not isinstance(table, Board)
    return {
        "question": asked_of(result).question,
        "result": _light_fields(result),
        "marks": [_mark_data(mark, table) for mark in marks_of(result)],
        "profile": plain(profile_of(result)) if isinstance(result, Sighting) and has_profile else None,
        "fingerprint": table.fingerprint,
        "settings": dict(table.rules.settings),
        "command": repeat_command(result, file),
    }


def _light_fields(result: Result) -> Data:
    """The result without its grids and shapes, which the marks show."""
    names = {item.name for item in fields(result) if not item.name.startswith("_")}
    # Reading by attribute would work out an outline that has been left until it is wanted.
    values = {name: value for name, value in vars(result).items() if name in names}
    return {name: plain(v) for name, v in values.items() if not isinstance(v, np.ndarray | shapely.Geometry)}


def _mark_data(mark: Mark, table: Table) -> Data:
    common = {"tone": mark.tone, "label": mark.label}
    if isinstance(mark, Area):
        level = [] if mark.z is None else [Prism(mark.geometry, mark.z, mark.z)]
        prisms = prisms_data(level) or laid_data(table, mark.geometry)
        shape = {"polygons": polygons_data(mark.geometry), "prisms": prisms}
        return {"type": "area", **shape, "strength": mark.strength, **common}
    if isinstance(mark, Polyline):
        in_air = all(len(point) == 3 for point in mark.points)
        points = numbers(mark.points) if in_air else _over_the_ground(mark.points, table)
        return {"type": "line", "points": points, "dashed": mark.dashed, **common}
    at = mark.at if len(mark.at) == 3 else [*mark.at, _heights([mark.at], table)[0]]
    return {"type": "pin", "at": numbers(at), **common}


def _over_the_ground(points: Sequence[Sequence[float]], table: Table) -> Any:
    """A path with an upright step wherever it crosses a contour; or, on slopes, one of many short steps."""
    if terrain_of(table).ground.slopes and len(points) > 1:
        path = shapely.LineString([point[:2] for point in points])
        places = shapely.get_coordinates(path.segmentize(max(table.size) / _STEPS_ACROSS) if path.length else path)
        return numbers(np.column_stack([places, _heights(places.tolist(), table)]))
    outlines = shapely.GeometryCollection([level.geometry.boundary for level in terrain_of(table).ground.levels])
    corners = [np.array(points[0][:2], dtype=np.float64)]
    for start, end in pairwise(np.array([point[:2] for point in points], dtype=np.float64)):
        met = shapely.get_coordinates(shapely.intersection(shapely.LineString([start, end]), outlines.geoms))
        corners += [*met[np.argsort(np.hypot(*(met - start).T))], end]
    stretches = list(pairwise(corners)) or [(corners[0], corners[0])]
    heights = _heights([(start + end) / 2 for start, end in stretches], table)
    raised = [(*end, z) for stretch, z in zip(stretches, heights, strict=True) for end in stretch]
    return numbers([point for point, _ in groupby(raised)])


def _heights(points: Sequence[Any], table: Table) -> list[float]:
    """Where a unit would stand at each point, or at the nearest point that is on the table."""
    places = scale_of(table).snap_all(np.clip(points, 0, table.size)).astype(np.int64)
    return list(terrain_of(table).index.standing_heights(places) / scale_of(table).steps)
