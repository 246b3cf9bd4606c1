"""Party walls: where a ray from one building to another passes between them without coming out into the open.

    +-------+-------+          +-------+  +-------+
    |   o---|---o   |          |   o---|--|---o   |
    +-------+-------+          +-------+  +-------+
         blocked                      clear

The two buildings are marked in the workspace, and a section then has pieces for each. Outlines that were drawn
touching are welded, so their crossings differ only by rounding, which is far less than `DOUBT`.
"""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.exposure.rays import THINNEST, rectangle_of, through_rectangle
from crestline.geometry.index.scene import LEFT_HAND, RIGHT_HAND, Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.sections import IN_END_BUILDING, IN_START_BUILDING, STUFF, section
from crestline.geometry.raycast.walk import gather_along


@inner
def distance_to_party_wall(pieces: Floats, count: int, slope: float, body_at: float) -> float:
    """Where a ray in a slice meets a party wall before the body, or infinity.

    A part of the body that pokes through into the eye's own building counts as behind the wall.
    """
    left_start_building = left_end_building = -math.inf
    for piece in range(count):
        stuff = pieces[piece, STUFF]
        if stuff not in (IN_START_BUILDING, IN_END_BUILDING):
            continue
        inside = through_rectangle(rectangle_of(pieces, piece), slope)
        if inside.enter >= min(inside.leave, body_at):
            continue
        left_the_other = left_end_building if stuff == IN_START_BUILDING else left_start_building
        if inside.enter <= left_the_other + DOUBT:
            return inside.enter
        if stuff == IN_END_BUILDING:
            left_end_building = inside.leave
        else:
            left_start_building = inside.leave
    return body_at if left_start_building >= body_at - DOUBT else math.inf


@inner
def party_wall_along(scene: Scene, work: Workspace, line: Line) -> float:
    """The fraction of its length at which a line meets a party wall, or infinity. It may touch the wall's end."""
    if is_upright(line):
        return math.inf
    gather_along(scene, work, line)
    length = math.hypot(line.ux, line.uy)
    slope = line.uz / length if line.uz else THINNEST
    distance = 0.0
    for hand in (LEFT_HAND, RIGHT_HAND):
        if distance < math.inf:
            count = section(scene, work, line, length, hand, DOUBT)
            distance = max(distance, distance_to_party_wall(work.pieces, count, slope, length))
    return distance / length
