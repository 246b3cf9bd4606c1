"""Universal VTT maps: walls and doors, given in grid squares with y running down the picture."""

from typing import Any

import numpy as np
import shapely

from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.entries import DrawnShape, entries
from crestline.terrain_models.formats.common.foreign import is_on, parse_json
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.table.kinds import KINDS

_THICKNESS = 0.1
"""Of a grid square."""


def read_uvtt(job: ImportJob, content: bytes) -> Document:
    data = parse_json(job.path, content, "a Universal VTT map")
    if not isinstance(data, dict) or "resolution" not in data:
        raise FileError(
            f"{job.path}: the file is mislabelled: it is JSON, but not a Universal VTT map. Check its name."
        )
    origin = _points([data["resolution"].get("map_origin", {"x": 0, "y": 0})])[0]
    squares = _points([data["resolution"]["map_size"]])[0]
    square = job.options.scale or (job.fit(squares) if job.size else job.inch)
    document = job.heading(job.size or squares * square)
    keys = {"width": job.rounded(square * _THICKNESS), "height": job.rounded(KINDS["building"].height * job.inch)}
    job.assume(f"A grid square is {square:.4g} {job.units} (--scale, --size).")

    def figure(label: str, points: Any, **more: str) -> DrawnShape:
        places = (_points(points) - origin - (0, squares[1])) * (square, -square)
        line = shapely.LineString(places) if len(places) > 1 else shapely.LineString()
        return DrawnShape("wall", label, line, more | keys)

    figures = [figure("A wall", wall) for wall in data.get("line_of_sight") or []]
    for number, outline in enumerate(data.get("objects_line_of_sight") or [], 1):
        figures.append(figure("An object", outline, name=f"object {number}"))
    for number, portal in enumerate(data.get("portals") or [], 1):
        if is_on(portal.get("closed", True)):
            figures.append(figure("A door", portal["bounds"], name=f"door {number}"))
        else:
            job.leave_out(f"Door {number}", "open, so it blocks nothing")
    if figures:
        job.assume(
            f"The format has no heights: walls and closed doors are {keys['height']:g} {job.units} high "
            f"and {keys['width']:g} {job.units} thick. Remove a door to open it."
        )
    else:
        job.advice.append("The map has no walls, so the table is bare. Draw them in the map maker and export it again.")
    for key, what in (("image", "The picture"), ("lights", "The lights")):
        if data.get(key):
            job.leave_out(what, "sight takes no account of it")
    return document | entries(job, figures, document["size"], overhang=0)


def _points(points: Any) -> Any:
    found = np.array([(float(point["x"]), float(point["y"])) for point in points]).reshape(-1, 2)
    if not (np.abs(found) < 1e9).all():
        raise ValueError("a coordinate is not a number")
    return found
