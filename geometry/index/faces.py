"""Faces: the edges cut at every crossing, so that each piece has one column on its left and one on its right."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.integers import compare_products
from crestline.geometry.index.columns import column, floats
from crestline.geometry.index.nearby import gather
from crestline.geometry.index.scene import BOTTOM, REGION, ROLE, SHELL, TOP, Scene, locate, toggle
from crestline.geometry.index.workspace import IGNORED, Workspace
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.raycast.crossings import EDGE, HANDS, LEFT, PART, RIGHT, WHOLE, add_edge_stops, sort_stops
from crestline.geometry.raycast.touching import Line

GROUND_TOP, HARD_TOP, SOLID_TOP, OBSCURANT_TOP, ENCLOSURE_TOP, LOOSE_BOTTOM, LOOSE_TOP, FIRM_BOTTOM, FIRM_TOP = range(9)
"""A column as a row of heights. All that floats is within the loose slab, and the firm slab is solid throughout."""


class Faces(NamedTuple):
    """Each face's ends and its edge. `held[sides[face, hand]:]` is a count, then the regions on its left or right."""

    ends: Floats
    edges: Ints
    sides: Ints
    held: Ints
    complete: bool
    """False, with no faces, when outlines cross so often that they would swamp memory. Everything is then traced."""


def cut_faces(scene: Scene, work: Workspace) -> Faces:
    for room in (2 * len(scene.edges) + 4096, 8 * len(scene.edges) + (1 << 18)):
        ends, edges, sides = np.empty((room, 4)), np.empty(room, np.int64), np.empty((room, 2), np.int64)
        held = np.empty(12 * room, np.int64)
        count, used = _cut(scene, work, Faces(ends, edges, sides, held, True))
        if count >= 0:
            break
    kept = max(count, 0)
    return Faces(ends[:kept].copy(), edges[:kept].copy(), sides[:kept].copy(), held[:used].copy(), count >= 0)


@kernel
def _cut(scene: Scene, work: Workspace, faces: Faces) -> tuple[int, int]:
    """Fill `faces`. Returns their number and how much of `held` is used, or −1 if there is no room."""
    edges, stops, left, right = scene.edges, work.crossings, work.containing_regions[0], work.containing_regions[1]
    count = used = 0
    for edge in range(len(edges)):
        x, y = edges[edge, 0], edges[edge, 1]
        line = Line(x, y, 0, edges[edge, 2] - x, edges[edge, 3] - y, 0)
        gather(scene, work.near, work.stamps, float(x), float(y), float(x + line.ux), float(y + line.uy), 0.0)
        last = add_edge_stops(edges, work.near, line, stops, 0)
        sort_stops(stops, last)
        locate(scene, x, y, line.ux, line.uy, 1, left)
        locate(scene, x, y, line.ux, line.uy, -1, right)
        start = (0, 1)
        for stop in range(last + 1):
            end = (stops[stop, PART], stops[stop, WHOLE]) if stop < last else (1, 1)
            # Where outlines run together, the first region's edge stands for them all.
            first = min(_first_only_in(left, right), _first_only_in(right, left))
            if first == edges[edge, REGION] and compare_products(start[0], end[1], end[0], start[1]) < 0:
                if count == len(faces.edges) or used + left[0] + right[0] + 2 > len(faces.held):
                    return -1, 0
                faces.edges[count] = edge
                for hand in range(2):
                    along = end[0] / end[1] if hand else start[0] / start[1]
                    faces.ends[count, 2 * hand], faces.ends[count, 2 * hand + 1] = (
                        x + along * line.ux,
                        y + along * line.uy,
                    )
                    faces.sides[count, hand] = used
                    for place in range(work.containing_regions[hand, 0] + 1):
                        faces.held[used] = work.containing_regions[hand, place]
                        used += 1
                count += 1
            start = end
            for hand in range(2 if stop < last else 0):
                if stops[stop, HANDS] & (RIGHT if hand else LEFT):
                    toggle(work.containing_regions[hand], edges[stops[stop, EDGE], REGION])
    return count, used


@inner
def _first_only_in(held: Ints, other: Ints) -> int:
    first = 1 << 62
    for place in range(1, held[0] + 1):
        shared = False
        for spot in range(1, other[0] + 1):
            shared = shared or other[spot] == held[place]
        first = first if shared else min(first, held[place])
    return first


@inner
def describe(regions: Ints, modes: Ints, held: Ints, row: Floats) -> None:
    """Fill a row with the heights of the column over some regions."""
    heights = column(regions, modes, held)
    for field in range(len(heights)):
        row[GROUND_TOP + field] = heights[field]
    loose_bottom = loose_top = firm_bottom = firm_top = 0
    for place in range(1, held[0] + 1):
        region = held[place]
        bottom, top = regions[region, BOTTOM], regions[region, TOP]
        firm = floats(regions, modes, region)
        if firm or (regions[region, ROLE] == SHELL and modes[region] != IGNORED):
            loose_bottom, loose_top = min(loose_bottom, bottom) if loose_top else bottom, max(loose_top, top, 1)
        if firm and (top - bottom, top) > (firm_top - firm_bottom, firm_top):
            firm_bottom, firm_top = bottom, top
    row[LOOSE_BOTTOM], row[LOOSE_TOP], row[FIRM_BOTTOM], row[FIRM_TOP] = loose_bottom, loose_top, firm_bottom, firm_top


@kernel
def face_columns(regions: Ints, modes: Ints, faces: Faces) -> Floats:
    """The columns to the left and right of every face."""
    rows = np.empty((len(faces.edges), 2, FIRM_TOP + 1))
    for face in range(len(rows)):
        for hand in range(2):
            describe(regions, modes, faces.held[faces.sides[face, hand] :], rows[face, hand])
    return rows


def distinct_columns(columns: Floats) -> tuple[Ints, Floats]:
    """For each side of each face, its row among the different columns; and those, with a spare row after them."""
    rows = columns.reshape(-1, columns.shape[2])
    _, first, kinds = np.unique(rows.view(f"V{rows.itemsize * rows.shape[1]}"), return_index=True, return_inverse=True)
    return kinds.reshape(-1, 2), np.concatenate([rows[first], np.zeros((1, rows.shape[1]))])
