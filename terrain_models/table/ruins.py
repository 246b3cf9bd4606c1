"""A `[[ruin]]`, spelled out as the entries of an area, a wall and some floors. Lengths are in the table's units.

#           :        #           #      Before it is turned, an L has walls on the west and the south,
#-----------:        #-----------#      and a U has one on the east too. Each upper floor lies along the
#   floor   :        #   floor   #      south wall. Each side is divided into bays, with a window in
#####   #####        #####   #####      each on each storey, and a door in the middle bay of the south.
      L                    U
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.outlines import distances_along, heading
from crestline.geometry.primitives.stencils import from_frame
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import RuinEntry
from crestline.terrain_models.errors import TableError
from crestline.terrain_models.table.kinds import KINDS

RUIN = "ruin"
"""Its key in a table file, and a tag that its area always has."""

_STOREY_INCHES = 3
_BAY_INCHES = 3
_LEAST_INCHES = 1
"""The shortest side, and the lowest storey."""
_MOST_BAYS = 16
_WINDOW_WIDTH, _DOOR_WIDTH = 1 / 3, 2 / 3
"""Shares of a bay."""
_WINDOW_SILL, _WINDOW_TOP, _DOOR_TOP = 1 / 3, 2 / 3, 5 / 6
"""Shares of a storey."""
_SOUTH_SIDE = 1


class RuinPart(NamedTuple):
    """The keys of an ordinary entry. A floor's `base` is measured from the highest ground beneath it."""

    kind: str
    keys: dict[str, Any]


def parts_of(ruin: RuinEntry, name: str, label: str, scale: Scale) -> Iterator[RuinPart]:
    """The area, which has the ruin's own name; the wall; and the floors from the lowest up."""
    storey = ruin.storey_height or scale.from_inches(_STOREY_INCHES)
    _check(ruin, storey, label, scale)
    shared = {"tags": ruin.tags, "data": ruin.data}
    yield RuinPart("area", shared | {"name": name, "outline": ruin.outline.model_dump(), "tags": [RUIN, *ruin.tags]})

    # The wall's outer faces are at the edge of the area, and the floors reach its centre line.
    east, north = np.array(ruin.outline.size) / 2
    inset = scale.from_inches(KINDS["wall"].width) / 2
    west, south = inset - east, inset - north
    if ruin.walls == "U":
        east -= inset
    corners = [(west, north), (west, south), (east, south), (east, north)]
    path = np.array(corners if ruin.walls == "U" else corners[:3])
    wall = {"path": _placed(path, ruin), "height": ruin.storeys * storey}
    yield RuinPart(
        "wall", shared | wall | {"name": f"{name} wall", "openings": [*_openings(path, ruin, storey, scale)]}
    )

    edge = (ruin.floor_depth or north) - north
    outline = _placed(np.array([(west, south), (east, south), (east, edge), (west, edge)]), ruin)
    for number in range(1, ruin.storeys):
        base = number * storey - scale.from_inches(KINDS["floor"].height)
        yield RuinPart("floor", shared | {"name": f"{name} floor {number}", "outline": outline, "base": base})


def _check(ruin: RuinEntry, storey: float, label: str, scale: Scale) -> None:
    least = scale.from_inches(_LEAST_INCHES)
    if ruin.outline.shape != "box":
        raise TableError(
            f"{label}, outline: a ruin is a box. Remove `shape`, or build it of an area, walls and floors."
        )
    if min(ruin.outline.size) < least:
        raise TableError(f"{label}, outline: it is too small for walls. Make each side {scale.say(least)} or more.")
    if storey < least:
        raise TableError(f"{label}, storey_height: {storey:g} is too low. Make it {scale.say(least)} or more.")
    if ruin.floor_depth and not least / 2 <= ruin.floor_depth <= ruin.outline.size[1]:
        allowed = f"from {least / 2:g} to {ruin.outline.size[1]:g} {scale.name}"
        raise TableError(f"{label}, floor_depth: {ruin.floor_depth:g} does not fit the ruin. Make it {allowed}.")


def _placed(points: Floats, ruin: RuinEntry) -> list[list[float]]:
    """Points given from the ruin's centre before it is turned, as they lie on the table."""
    placed = ruin.outline.centre + from_frame(points, np.array(heading(ruin.outline.facing)))
    return [[x, y] for x, y in placed.tolist()]


def _openings(path: Floats, ruin: RuinEntry, storey: float, scale: Scale) -> Iterator[dict[str, float]]:
    for side, (start, end) in enumerate(pairwise(distances_along(path).tolist())):
        # Counted on the lattice, so that a side of a bay and a half is divided alike in any units.
        bays = min(max(round(scale.snap(end - start) / scale.snap(scale.from_inches(_BAY_INCHES))), 1), _MOST_BAYS)
        bay = (end - start) / bays
        for number in range(bays):
            middle = start + (number + 0.5) * bay
            has_door = ruin.door and side == _SOUTH_SIDE and number == bays // 2
            if has_door:
                yield _about(middle, _DOOR_WIDTH * bay) | {"top": _DOOR_TOP * storey}
            for level in range(int(has_door), ruin.storeys) if ruin.windows else ():
                heights = {"sill": (level + _WINDOW_SILL) * storey, "top": (level + _WINDOW_TOP) * storey}
                yield _about(middle, _WINDOW_WIDTH * bay) | heights


def _about(middle: float, width: float) -> dict[str, float]:
    return {"from": middle - width / 2, "to": middle + width / 2}
