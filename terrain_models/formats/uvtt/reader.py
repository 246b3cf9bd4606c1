"""Universal VTT maps: walls and portals, given in grid squares with y running down the picture."""

from typing import Any

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.errors import FileError
from crestline.terrain_models.formats.common.foreign import is_on, parse_json
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.uvtt.walls import Blocking, MapWall, walled_table


def read_uvtt(job: ImportJob, content: bytes) -> Document:
    data = parse_json(job.path, content, "a Universal VTT map")
    if not isinstance(data, dict) or "resolution" not in data:
        raise FileError(
            f"{job.path}: the file is mislabelled: it is JSON, but not a Universal VTT map. Check its name."
        )
    origin = _points([data["resolution"].get("map_origin", {"x": 0, "y": 0})])[0]
    walls = [MapWall("A wall", _points(wall) - origin) for wall in data.get("line_of_sight") or []]
    for number, outline in enumerate(data.get("objects_line_of_sight") or [], 1):
        walls.append(MapWall("An object", _points(outline) - origin, name=f"object {number}"))
    for number, portal in enumerate(data.get("portals") or [], 1):
        # `closed` says only that a portal blocks light. Dungeondraft writes a window as one that does not.
        word, stops = ("door", Blocking.ALL) if is_on(portal.get("closed", True)) else ("window", Blocking.MOVEMENT)
        walls.append(MapWall(f"A {word}", _points(portal["bounds"]) - origin, stops, f"{word} {number}"))
    for key, what in (("image", "The picture"), ("lights", "The lights")):
        if data.get(key):
            job.leave_out(what, "sight takes no account of it")
    return walled_table(job, _points([data["resolution"]["map_size"]])[0], walls)


def _points(points: Any) -> Floats:
    return np.array([(float(point["x"]), float(point["y"])) for point in points]).reshape(-1, 2)
