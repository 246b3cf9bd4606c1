"""Every stretch of a line that lies inside something, and not only the first that blocks it.

In a scene of plan shapes they are those of the exact walk. The walk stops at the first face of a mesh that it pierces,
so a mesh's stretches are found in floats, by the winding number between one face and the next. That tries every face.
"""

import math
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import kernel
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import Ints
from crestline.geometry.primitives.lines import Line
from crestline.geometry.primitives.meshes import Mesh
from crestline.geometry.raycast.contact import SOLIDS
from crestline.geometry.raycast.walk import gather_along, stretch_of, walk


class LinePart(NamedTuple):
    """From one fraction of a line's length to another. The two may be equal."""

    enter: Fraction
    leave: Fraction


def solid_parts(index: Index, line: Line) -> list[LinePart]:
    """The parts of a line that are inside the solids of a scene with no mesh, in order. Touching is not inside."""
    rows = _solid_stretches(index.scene, index.work(), np.array(line, np.int64)).tolist()
    return [LinePart(Fraction(*row[:2]), Fraction(*row[2:])) for row in rows]


@kernel
def _solid_stretches(scene: Scene, work: Workspace, ends: Ints) -> Ints:
    line = Line(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5])
    gather_along(scene, work, line)
    count = walk(scene, work, line, SOLIDS, len(work.stretches)).stretch_count
    rows = np.zeros((count, 4), np.int64)
    for number in range(count):
        enter, leave = stretch_of(work, number)
        rows[number, 0], rows[number, 1] = enter
        rows[number, 2], rows[number, 3] = leave
    return rows


def mesh_parts(mesh: Mesh, line: Line) -> list[LinePart]:
    """The parts of a line that are inside a closed mesh, or the places where it pierces an open one, in order."""
    # A line that runs along a face is outside when it is shifted to one hand or the other.
    one, other = (mesh.spans(line, hand) if mesh.is_closed else _piercings(mesh, line, hand) for hand in (1, -1))
    step = 1 / math.hypot(line.ux, line.uy, line.uz)
    parts = []
    for (enter, leave), (other_enter, other_leave) in ((first, second) for first in one for second in other):
        start, end = max(enter, other_enter, 0.0), min(leave, other_leave, 1.0)
        if mesh.is_closed and end - start > step:
            parts.append(LinePart(Fraction(start), Fraction(end)))
        elif not mesh.is_closed and abs(end - start) <= step and step < start < 1 - step:
            parts.append(LinePart(Fraction(start), Fraction(start)))
    return parts


def _piercings(mesh: Mesh, line: Line, hand: int) -> list[tuple[float, float]]:
    return [(place, place) for place in mesh.faces_met(line, hand)[0].tolist()]


def united(parts: list[LinePart], line: Line) -> list[LinePart]:
    """Parts in order, with those that overlap or are under a step apart made one."""
    step = 1 / math.hypot(line.ux, line.uy, line.uz)
    wholes: list[LinePart] = []
    for part in sorted(parts):
        if wholes and part.enter <= wholes[-1].leave + step:
            wholes[-1] = LinePart(wholes[-1].enter, max(wholes[-1].leave, part.leave))
        else:
            wholes.append(part)
    return wholes


def divided(whole: LinePart, inner_parts: list[LinePart]) -> list[tuple[LinePart, bool]]:
    """A part cut wherever one of some others begins or ends, and whether each piece is in one of those."""
    within = [
        LinePart(max(part.enter, whole.enter), min(part.leave, whole.leave))
        for part in inner_parts
        if part.enter <= whole.leave and whole.enter <= part.leave
    ]
    places = [whole.enter, *(place for part in within for place in part), whole.leave]
    pieces = [(LinePart(*ends), number % 2 == 1) for number, ends in enumerate(pairwise(places))]
    return [(piece, is_inner) for piece, is_inner in pieces if is_inner or piece.enter < piece.leave]
