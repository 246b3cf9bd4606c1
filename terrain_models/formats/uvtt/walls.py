"""The walls, doors and windows of a virtual tabletop's map, which has no heights, as a table."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.terrain_models.formats.common.entries import DrawnShape, entries
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.table.kinds import KINDS

_THICKNESS = 0.1
"""Of a grid square."""

_SILL_INCHES = 0.4


class Blocking(Enum):
    ALL = "movement and sight"
    MOVEMENT = "movement alone"
    SIGHT = "sight alone"


class MapWall(NamedTuple):
    """`points` are in grid squares from the map's top left corner. `label` names it in the account."""

    label: str
    points: Floats
    stops: Blocking = Blocking.ALL
    name: str | None = None


def walled_table(job: ImportJob, squares: Floats, walls: Sequence[MapWall]) -> Document:
    if not all((np.abs(points) < 1e9).all() for points in (squares, *(wall.points for wall in walls))):
        raise ValueError("a coordinate is not a number")
    square = job.options.scale or (job.fit(squares.tolist()) if job.size else job.inch)
    document = job.heading(job.size or (squares * square).tolist())
    job.assume(f"A grid square is {square:.4g} {job.units} (--scale, --size).")
    width = job.rounded(square * _THICKNESS)
    height = job.rounded(KINDS["building"].height * job.inch)
    sill = job.rounded(_SILL_INCHES * job.inch)
    if walls:
        job.assume(
            f"The format has no heights: walls and closed doors are {height:g} {job.units} high and {width:g} "
            f"{job.units} thick. They stop every mover (the setting sheer_walls). Remove a door to open it."
        )
        document["settings"] = {"sheer_walls": True}
    else:
        job.advice.append("The map has no walls, so the table is bare. Draw them in the map maker and export it again.")

    figures = []
    for wall in walls:
        places = (wall.points - (0, squares[1])) * (square, -square)
        line = shapely.LineString(places) if len(places) > 1 else shapely.LineString()
        kind, keys = "wall", {"width": width, "height": height}
        if wall.stops is Blocking.MOVEMENT:
            job.assume(
                f"What stops movement alone is taken for a window: a wall {sill:g} {job.units} high. "
                "Remove it if it is an open door."
            )
            keys["height"] = sill
        elif wall.stops is Blocking.SIGHT:
            job.assume("What stops sight alone, such as a curtain, is a hedge as high as the walls.")
            kind = "hedge"
        figures.append(DrawnShape(kind, wall.label, line, ({"name": wall.name} if wall.name else {}) | keys))
    return document | entries(job, figures, document["size"], overhang=0)
