"""A scene as Foundry VTT exports it: walls in pixels, on a canvas that has padding round the map."""

from typing import Any

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.formats.common.foreign import parse_json
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.uvtt.walls import Blocking, MapWall, walled_table

_USUAL_GRID, _USUAL_PADDING = 100, 0.25
_OPEN = 1
_LIMITED, _PROXIMITY, _DISTANCE = 10, 30, 40
"""How a wall restricts sight: from the second such wall on, except from near it, or except from far off."""

_UNREAD = {"tokens": "Tokens", "tiles": "Tiles", "lights": "Lights", "regions": "Regions", "drawings": "Drawings"}


def is_foundry_scene(data: Any) -> bool:
    return isinstance(data, dict) and data.keys() >= {"walls", "width", "height"} and "format" not in data


def read_foundry(job: ImportJob, content: bytes) -> Document:
    scene = parse_json(job.path, content, "a Foundry scene")
    grid = scene.get("grid", _USUAL_GRID)
    grid = grid if isinstance(grid, dict) else {"size": grid, "type": scene.get("gridType", 1)}
    pixels = float(grid.get("size", _USUAL_GRID))
    size = np.array([scene["width"], scene["height"]], np.float64)
    corner = _map_corner(scene, size, pixels)
    if grid.get("type", 1) > 1:
        job.assume("Its hex grid is not kept. Its padding is taken as a square grid's, so walls may be a hex off.")

    walls = []
    for number, wall in enumerate(scene["walls"], 1):
        if stops := _stops(job, wall, number):
            word = "door" if wall.get("door") else "window" if stops is Blocking.MOVEMENT else None
            points = (np.array(wall["c"], np.float64).reshape(2, 2) - corner) / pixels
            walls.append(MapWall(f"A {word or 'wall'}", points, stops, word and f"{word} {number}"))
    for key, what in _UNREAD.items():
        if scene.get(key):
            job.leave_out(what, "only walls, doors and windows are read")
    return walled_table(job, size / pixels, walls) | {"name": as_name(scene.get("name") or job.name)}


def _map_corner(scene: Document, size: Floats, pixels: float) -> Floats:
    """The padding is a whole number of squares, and the picture may be shifted within it."""
    background = scene.get("background") or {}
    shift = [background.get(f"offset{axis}") or scene.get(f"shift{axis}") or 0 for axis in "XY"]
    squares = np.ceil(np.round(scene.get("padding", _USUAL_PADDING) * size / pixels, 9))
    return np.asarray(squares * pixels - shift)


def _stops(job: ImportJob, wall: Document, number: int) -> Blocking | None:
    if wall.get("door") and wall.get("ds") == _OPEN:
        job.leave_out(f"Door {number}", "open, so it blocks nothing")
        return None
    sight = wall.get("sight", wall.get("sense", 1))
    is_older_limited = "sight" not in wall and sight == 2
    if sight in (_LIMITED, _DISTANCE) or is_older_limited or wall.get("dir"):
        job.assume("Terrain walls, one-way walls and walls that block only from near by all block sight outright.")
    if any("height" in key.lower() for key in wall.get("flags") or ()):
        job.leave_out("Walls' own heights", "they come from a module, which is not read")
    stops_sight = bool(sight) and sight != _PROXIMITY
    if wall.get("move", 1):
        return Blocking.ALL if stops_sight else Blocking.MOVEMENT
    if not stops_sight:
        job.leave_out(f"Wall {number}", "it stops neither movement nor sight")
    return Blocking.SIGHT if stops_sight else None
