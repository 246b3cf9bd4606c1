"""Faces: the edges cut at every crossing, so that each piece has one column on its left and one on its right.

This is the arrangement of all the outlines, kept as loose segments. Each edge is walked from its start, toggling
regions at each crossing, and a face is kept between one crossing and the next. Which regions lie on each side is
exact. The ends of a face are rounded to floats, so only filters use them.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.index.columns import column, is_slab
from crestline.geometry.index.counted_lists import COUNT, contains, slots, toggle
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import (
    BOTTOM,
    BOUNDS,
    LEFT_HAND,
    REGION,
    RIGHT_HAND,
    ROLE,
    SHELL,
    TOP,
    Scene,
    edge_from,
    locate,
)
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.crossings import (
    EDGE,
    Place,
    add_edge_crossings,
    compare_places,
    fraction,
    place_of,
    reaches,
    sort_crossings,
)

GROUND_TOP, HARD_TOP, SOLID_TOP, OBSCURANT_TOP, ENCLOSURE_TOP = range(5)
"""A column as a row of heights, in the order of `Column`'s fields."""
LOOSE_BOTTOM, LOOSE_TOP = 5, 6
"""Every slab and mesh over the place lies between these heights."""
FIRM_BOTTOM, FIRM_TOP = 7, 8
"""The thickest slab, which is solid throughout."""
COLUMN_FIELDS = 9

LEFT_SIDE, RIGHT_SIDE = range(2)
_NO_REGION = 1 << 62
_NO_ROOM = -1


class Faces(NamedTuple):
    ends: Floats
    edges: Ints
    """The edge that each face is part of."""
    sides: Ints
    """For each face, where in `region_lists` the counted list for its left side starts, and that for its right."""
    region_lists: Ints
    complete: bool
    """False, with no faces, when outlines cross so often that they would swamp memory. Everything is then traced."""


def cut_faces(scene: Scene, work: Workspace) -> Faces:
    for room in (2 * len(scene.edges) + 4096, 8 * len(scene.edges) + (1 << 18)):
        faces = Faces(
            ends=np.empty((room, 4)),
            edges=np.empty(room, np.int64),
            sides=np.empty((room, 2), np.int64),
            region_lists=np.empty(12 * room, np.int64),
            complete=True,
        )
        count, used = _fill_faces(scene, work, faces)
        if count != _NO_ROOM:
            break
    kept = max(count, 0)
    return Faces(
        ends=faces.ends[:kept].copy(),
        edges=faces.edges[:kept].copy(),
        sides=faces.sides[:kept].copy(),
        region_lists=faces.region_lists[:used].copy(),
        complete=count != _NO_ROOM,
    )


@kernel
def _fill_faces(scene: Scene, work: Workspace, faces: Faces) -> tuple[int, int]:
    """Returns the number of faces, or `_NO_ROOM`; and how much of `region_lists` is used."""
    edges, crossings = scene.edges, work.crossings
    left, right = work.containing_regions[LEFT_SIDE], work.containing_regions[RIGHT_SIDE]
    count = used = 0
    for edge in range(len(edges)):
        x, y, end_x, end_y = edge_from(edges, edge, 0, 0)
        line = Line(x, y, 0, end_x - x, end_y - y, 0)
        gather(scene, work.near, work.stamps, float(x), float(y), float(end_x), float(end_y), 0.0)
        crossing_count = add_edge_crossings(edges, work.near, line, crossings, 0)
        sort_crossings(crossings, crossing_count)
        locate(scene, x, y, line.ux, line.uy, LEFT_HAND, left)
        locate(scene, x, y, line.ux, line.uy, RIGHT_HAND, right)
        start = Place(0, 1)
        for crossing in range(crossing_count + 1):
            is_last = crossing == crossing_count
            end = Place(1, 1) if is_last else place_of(crossings, crossing)
            # Where outlines run together, the first region's edge stands for them all.
            first_region = min(_first_only_in(left, right), _first_only_in(right, left))
            if first_region == edges[edge, REGION] and compare_places(start, end) < 0:
                if count == len(faces.edges) or used + left[COUNT] + right[COUNT] + 2 > len(faces.region_lists):
                    return _NO_ROOM, 0
                faces.edges[count] = edge
                _set_ends(faces.ends[count], line, fraction(start), fraction(end))
                faces.sides[count, LEFT_SIDE] = used
                used = _copy_list(left, faces.region_lists, used)
                faces.sides[count, RIGHT_SIDE] = used
                used = _copy_list(right, faces.region_lists, used)
                count += 1
            if is_last:
                break
            crossed_region = edges[crossings[crossing, EDGE], REGION]
            if reaches(crossings, crossing, LEFT_HAND):
                toggle(left, crossed_region)
            if reaches(crossings, crossing, RIGHT_HAND):
                toggle(right, crossed_region)
            start = end
    return count, used


@inner
def _set_ends(ends: Floats, line: Line, start: float, end: float) -> None:
    ends[0], ends[1] = line.x + start * line.ux, line.y + start * line.uy
    ends[2], ends[3] = line.x + end * line.ux, line.y + end * line.uy


@inner
def _copy_list(items: Ints, store: Ints, used: int) -> int:
    """Copy a counted list after what is used of a store. Returns how much is then used."""
    size = 1 + int(items[COUNT])
    for slot in range(size):
        store[used + slot] = items[slot]
    return used + size


@inner
def _first_only_in(regions: Ints, others: Ints) -> int:
    first = _NO_REGION
    for slot in slots(regions):
        if not contains(others, regions[slot]):
            first = min(first, regions[slot])
    return first


@inner
def describe(regions: Ints, modes: Ints, containing: Ints, row: Floats) -> None:
    """Fill a row with the heights of the column over some regions."""
    heights = column(regions, modes, containing)
    for field in range(len(heights)):
        row[GROUND_TOP + field] = heights[field]
    loose_bottom = loose_top = firm_bottom = firm_top = 0
    for slot in slots(containing):
        region = containing[slot]
        bottom, top = regions[region, BOTTOM], regions[region, TOP]
        is_firm = is_slab(regions, modes, region)
        if is_firm or (regions[region, ROLE] in (SHELL, BOUNDS) and modes[region] != IGNORED):
            loose_bottom = min(loose_bottom, bottom) if loose_top else bottom
            loose_top = max(loose_top, top, 1)
        if is_firm and (top - bottom, top) > (firm_top - firm_bottom, firm_top):
            firm_bottom, firm_top = bottom, top
    row[LOOSE_BOTTOM], row[LOOSE_TOP] = loose_bottom, loose_top
    row[FIRM_BOTTOM], row[FIRM_TOP] = firm_bottom, firm_top


@kernel
def face_columns(regions: Ints, modes: Ints, faces: Faces) -> Floats:
    """The columns to the left and right of every face."""
    rows = np.empty((len(faces.edges), 2, COLUMN_FIELDS))
    for face in range(len(rows)):
        for side in (LEFT_SIDE, RIGHT_SIDE):
            describe(regions, modes, faces.region_lists[faces.sides[face, side] :], rows[face, side])
    return rows


def distinct_columns(columns: Floats) -> tuple[Ints, Floats]:
    """For each side of each face, its row among the different columns; and those, with a spare row after them."""
    rows = columns.reshape(-1, COLUMN_FIELDS)
    as_bytes = rows.view(f"V{rows.itemsize * COLUMN_FIELDS}")
    _, first_of_each, kinds = np.unique(as_bytes, return_index=True, return_inverse=True)
    return kinds.reshape(-1, 2), np.concatenate([rows[first_of_each], np.zeros((1, COLUMN_FIELDS))])
