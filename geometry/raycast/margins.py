"""By how much a line clears the solids or falls short of them, measured on a section to each side of the line."""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.scene import LEFT_HAND, RIGHT_HAND, Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import DOUBT, Floats
from crestline.geometry.primitives.lines import Line, is_upright
from crestline.geometry.raycast.relief_sections import add_meshes
from crestline.geometry.raycast.sections import FACET, SLOPING, SOFT_SOLID, STUFF, section
from crestline.geometry.raycast.walk import gather_along


class _Margins(NamedTuple):
    """Vertical distances between a line and the pieces of one section."""

    least_gap: float
    shortfall: float
    """To the highest top that the line meets, or the highest triangle."""
    mesh_shortfall: float
    """To the highest triangle, if the line goes through one."""


@inner
def clearance(scene: Scene, work: Workspace, line: Line, blocked: bool) -> float:
    """A clear line's least vertical gap to a solid; or, negative, a blocked one's shortfall from the worst top."""
    length = max(math.hypot(line.ux, line.uy), DOUBT)
    ray = Line(line.x, line.y, line.z, 1, 0, 0) if is_upright(line) else line
    gather_along(scene, work, ray)
    left_spans, left_tops = work.sorting[1], work.sorting[2]

    pieces = work.pieces[: _cut(scene, work, ray, length, LEFT_HAND)]
    left = _margins(pieces, line.uz, length)
    entered_on_left = 0
    for piece in pieces:
        if _is_entered(piece, line.uz, length):
            near, far, _, top, _ = piece
            left_spans[entered_on_left, 0], left_spans[entered_on_left, 1] = near, far
            left_tops[entered_on_left, 0] = top
            entered_on_left += 1

    pieces = work.pieces[: _cut(scene, work, ray, length, RIGHT_HAND)]
    right = _margins(pieces, line.uz, length)
    if not blocked:
        return max(min(left.least_gap, right.least_gap), 0.0)

    # What stands on only one side of the line is touched, not entered.
    shortfall = min(left.mesh_shortfall, right.mesh_shortfall)
    for piece in pieces:
        if _is_entered(piece, line.uz, length):
            near, far, _, top, _ = piece
            for other in range(entered_on_left):
                start, end = max(near, left_spans[other, 0]), min(far, left_spans[other, 1])
                if start <= end + DOUBT:
                    lowest = min(start * line.uz, end * line.uz) / length
                    shortfall = max(shortfall, min(top, left_tops[other, 0]) - lowest)
    # A line may be blocked and enter nothing, as down a level seam or from inside a mesh.
    return 0.0 - (shortfall or min(left.shortfall, right.shortfall))


@inner
def _cut(scene: Scene, work: Workspace, ray: Line, length: float, hand: int) -> int:
    count = section(scene, work, ray, length, hand, 0.0)
    return add_meshes(scene, work, ray, length, -math.inf, count)


@inner
def _margins(pieces: Floats, rise: int, length: float) -> _Margins:
    least_gap = math.inf
    solid_shortfall = mesh_shortfall = 0.0
    is_pierced = False
    for piece in pieces:
        near, far, low, high, stuff = piece
        line_at_near, line_at_far = _line_heights(near, far, rise, length)
        if stuff == FACET:
            if far > length:
                high = low + (high - low) * (length - near) / (far - near)
            over_near, over_far = low - line_at_near, high - line_at_far
            is_pierced = is_pierced or over_near * over_far <= 0
            least_gap = min(least_gap, abs(over_near), abs(over_far))
            mesh_shortfall = max(mesh_shortfall, over_near, over_far)
        elif SLOPING <= stuff <= SLOPING + SOFT_SOLID:
            over = max(low - line_at_near, high - line_at_far)
            is_pierced = is_pierced or over > 0
            least_gap = min(least_gap, -over)
            mesh_shortfall = max(mesh_shortfall, over)
        elif stuff <= SOFT_SOLID:
            gap = _gap(piece, rise, length)
            least_gap = min(least_gap, gap)
            if gap <= 0:
                solid_shortfall = max(solid_shortfall, high - min(line_at_near, line_at_far))
    return _Margins(least_gap, max(solid_shortfall, mesh_shortfall), mesh_shortfall if is_pierced else 0.0)


@inlined
def _line_heights(near: float, far: float, rise: int, length: float) -> tuple[float, float]:
    return near * rise / length, min(far, length) * rise / length


@inner
def _gap(rectangle: Floats, rise: int, length: float) -> float:
    """How far the line passes over or under a rectangle. It is negative if the line enters it."""
    near, far, low, high, _ = rectangle
    line_at_near, line_at_far = _line_heights(near, far, rise, length)
    return float(max(min(line_at_near, line_at_far) - high, low - max(line_at_near, line_at_far)))


@inlined
def _is_entered(piece: Floats, rise: int, length: float) -> bool:
    return bool(piece[STUFF] <= SOFT_SOLID and _gap(piece, rise, length) < 0)


@inner
def distance_to_segment(start_x: float, start_y: float, end_x: float, end_y: float) -> float:
    """From the origin."""
    east, north = end_x - start_x, end_y - start_y
    length_squared = east * east + north * north
    along = -(start_x * east + start_y * north) / length_squared if length_squared else 0.0
    along = min(max(along, 0.0), 1.0)
    return math.sqrt((start_x + along * east) ** 2 + (start_y + along * north) ** 2)
