r"""A clear line between two convex bodies, by branch and bound over the lines in plan.

            |    .--.                   .--.    |       A line in plan is its offset from an axis at each of two
       left +---/----\-----------------/----\---+       stations, one behind the observer and one beyond the target.
      right +---\----/-----------------\----/---+       A bundle is a range of offsets at each.
            |    '--'                   '--'    |

A bundle is dropped if the pieces that cross all of its lines leave no way through in elevation. Otherwise its middle
line is tried, and then it is halved. Each frame takes the lines within 45° of its axis, so bodies that are close
together need four. The cost grows with the length of the seams at which one piece takes over from another.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.intervisibility.elevation import open_segment
from crestline.geometry.intervisibility.pieces import (
    PieceArrays,
    PlanLine,
    Record,
    chord_of,
    furthest_point,
    in_line_terms,
)
from crestline.geometry.intervisibility.proof import is_proved_clear, line_between, touches
from crestline.geometry.intervisibility.screens import overdrawn_allowance
from crestline.geometry.intervisibility.shadows import BodySection, Bundle
from crestline.geometry.intervisibility.shafts import OPAQUE, BodyPair, Shaft, axis_of, gather, keep_between, shifted
from crestline.geometry.intervisibility.shapes import Point
from crestline.geometry.intervisibility.tolerances import FINEST_BUNDLE, MARGIN
from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.geometry.primitives.lines import Line

NOTHING = -1
"""The blocker of a clear line."""

_POINT_RADIUS = 0.25
"""A point is searched as a disc so small that all of it rounds to the point."""

_LIKELY_HEIGHTS = ((0.9, 0.5), (0.9, 0.95), (0.5, 0.5), (0.1, 0.1))
"""Shares of the observer's and the target's heights."""


class _SearchFrame(NamedTuple):
    axis: PlanLine
    start: float
    end: float


class _Bounds(NamedTuple):
    back: float
    front: float
    right: float
    left: float


@kernel
def search_pairs(
    shaft: Shaft, bodies: PieceArrays, pairs: Ints, roles: Ints, allowances: Floats, with_blame: bool, found: Ints
) -> None:
    """For each pair of bodies, write the two ends of a clear line and `NOTHING`, or else a blocker in the last column.

    There is a row of roles and of allowances for each pair, or one for all.
    """
    for row in range(len(pairs)):
        for owner in range(len(shaft.roles)):
            shaft.roles[owner] = roles[row % len(roles), owner]
        for role in range(len(shaft.allowances)):
            shaft.allowances[role] = allowances[row % len(allowances), role]
        pair = BodyPair(bodies.corners, bodies.records[pairs[row, 0]], bodies.records[pairs[row, 1]])
        count = gather(shaft, pair)
        is_found, line = clear_line(shaft, count, pair)
        if is_found:
            ends = (line.x, line.y, line.z, line.x + line.ux, line.y + line.uy, line.z + line.uz)
            for column in range(6):
                found[row, column] = ends[column]
            found[row, 6] = NOTHING
        else:
            found[row, 6] = _most_to_blame(shaft, count, pair) if with_blame else 0


@inner
def clear_line(shaft: Shaft, count: int, pair: BodyPair) -> tuple[bool, Line]:
    """Whether a line from the observer to the target passes the proof, and that line."""
    line = Line(0, 0, 0, 0, 0, 0)
    for heights in _LIKELY_HEIGHTS:
        line = _likely_line(pair, 0.0, heights)
        if is_proved_clear(shaft, count, line):
            return True, line
        if _is_point(pair.observer) and _is_point(pair.target):
            return False, line

    # Every line of a bundle can be made to pass through a point only if that point is at the first station.
    is_reversed = pair.target["reach"] == 0
    searched = BodyPair(pair.corners, pair.target, pair.observer) if is_reversed else pair
    axis = axis_of(searched)
    for _ in range(4):
        near, far = _bounds(pair.corners, searched.observer, axis), _bounds(pair.corners, searched.target, axis)
        gap = far.back - near.front
        spread = max(far.left - near.right, near.left - far.right)
        if far.front > near.back:
            drift = spread / gap if gap > spread else 1.0
            _set_first_bundle(shaft.bundles[0], near, far, drift, count)
            is_found, line = _search(shaft, count, searched, _SearchFrame(axis, near.back, far.front))
            if is_found:
                return True, _reversed(line) if is_reversed else line
        if gap > spread:
            break
        axis = PlanLine(axis.x, axis.y, -axis.north, axis.east)
    return False, line


@inlined
def _is_point(body: Record) -> bool:
    return bool(body["reach"] == 0 and body["top"] == body["bottom"])


@inlined
def _reversed(line: Line) -> Line:
    return Line(line.x + line.ux, line.y + line.uy, line.z + line.uz, -line.ux, -line.uy, -line.uz)


@inner
def _likely_line(pair: BodyPair, side: float, heights: tuple[float, float]) -> Line:
    """Between the centres if `side` is 0, and between the left or right edges if it is 1 or −1."""
    axis = axis_of(pair)
    east, north = -axis.north * side, axis.east * side
    start = point_of_body(pair.corners, pair.observer, east, north, heights[0])
    return line_between(start, point_of_body(pair.corners, pair.target, east, north, heights[1]))


@inner
def point_of_body(corners: Ints, body: Record, east: float, north: float, height: float) -> Point:
    """The point furthest along a unit vector, or the centre if the vector is zero, at a share of the body's height."""
    z = round(body["bottom"] + height * (body["top"] - body["bottom"]))
    if east == 0 and north == 0:
        return body["x"], body["y"], z
    x, y = furthest_point(corners, body, float(body["radius"]), east, north)
    return round(x), round(y), z


@inlined
def _radius_of(body: Record) -> float:
    return float(body["radius"]) if body["reach"] else _POINT_RADIUS


@inner
def _extreme(corners: Ints, body: Record, axis: PlanLine, forward: float, left: float) -> tuple[float, float]:
    east, north = forward * axis.east - left * axis.north, forward * axis.north + left * axis.east
    return furthest_point(corners, body, _radius_of(body), east, north)


@inner
def _bounds(corners: Ints, body: Record, axis: PlanLine) -> _Bounds:
    back, front = _extreme(corners, body, axis, -1.0, 0.0), _extreme(corners, body, axis, 1.0, 0.0)
    right, left = _extreme(corners, body, axis, 0.0, -1.0), _extreme(corners, body, axis, 0.0, 1.0)
    return _Bounds(
        in_line_terms(axis, back[0], back[1])[0],
        in_line_terms(axis, front[0], front[1])[0],
        in_line_terms(axis, right[0], right[1])[1],
        in_line_terms(axis, left[0], left[1])[1],
    )


@inlined
def _set_first_bundle(row: Floats, near: _Bounds, far: _Bounds, drift: float, count: int) -> None:
    """All the lines that could meet both bodies while drifting sideways no faster than this."""
    near_slack, far_slack = drift * (near.front - near.back), drift * (far.front - far.back)
    _set_bundle(
        row, (near.right - near_slack, near.left + near_slack), (far.right - far_slack, far.left + far_slack), count
    )


@inner
def _set_bundle(row: Floats, near: tuple[float, float], far: tuple[float, float], count: int) -> None:
    """A row holds the range of offsets at each station, and how many pieces may reach into it."""
    row[0], row[1] = near
    row[2], row[3] = far
    row[4] = count


@inner
def _search(shaft: Shaft, all_nearby: int, pair: BodyPair, frame: _SearchFrame) -> tuple[bool, Line]:
    waiting = 1
    while waiting:
        waiting -= 1
        row = shaft.bundles[waiting]
        near, far = (row[0], row[1]), (row[2], row[3])
        least_drift = max(far[0] - near[1], near[0] - far[1], 0.0) / (frame.end - frame.start)
        if least_drift > 1:
            continue
        left, right = _plan_line(frame, near[1], far[1]), _plan_line(frame, near[0], far[0])
        count = keep_between(shaft, int(row[4]), left, right)
        may_be_open, _ = _open_line(shaft, count, pair, frame.axis, Bundle(left, right, math.hypot(1.0, least_drift)))
        if not may_be_open:
            continue

        near_middle, far_middle = (near[0] + near[1]) / 2, (far[0] + far[1]) / 2
        middle = _plan_line(frame, near_middle, far_middle)
        alone = Bundle(middle, middle, math.hypot(middle.east, middle.north))
        is_open, line = _open_line(shaft, count, pair, frame.axis, alone)
        if is_open and is_proved_clear(shaft, all_nearby, line):
            return True, line

        if max(near[1] - near[0], far[1] - far[0]) <= FINEST_BUNDLE:
            continue
        if near[1] - near[0] > far[1] - far[0]:
            _set_bundle(shaft.bundles[waiting], (near[0], near_middle), far, count)
            _set_bundle(shaft.bundles[waiting + 1], (near_middle, near[1]), far, count)
        else:
            _set_bundle(shaft.bundles[waiting], near, (far[0], far_middle), count)
            _set_bundle(shaft.bundles[waiting + 1], near, (far_middle, far[1]), count)
        waiting += 2
    return False, Line(0, 0, 0, 0, 0, 0)


@inner
def _plan_line(frame: _SearchFrame, near_offset: float, far_offset: float) -> PlanLine:
    axis = frame.axis
    drift = (far_offset - near_offset) / (frame.end - frame.start)
    origin = shifted(axis, near_offset - drift * frame.start)
    return PlanLine(origin.x, origin.y, axis.east - drift * axis.north, axis.north + drift * axis.east)


@inner
def _open_line(shaft: Shaft, count: int, pair: BodyPair, axis: PlanLine, bundle: Bundle) -> tuple[bool, Line]:
    """Whether a bundle may hold a clear line. If it is a single line in plan, the second result is that line."""
    near, far = (
        _body_section(pair.corners, pair.observer, axis, bundle),
        _body_section(pair.corners, pair.target, axis, bundle),
    )
    if near.first_enter > near.last_leave or far.first_enter > far.last_leave:
        return False, Line(0, 0, 0, 0, 0, 0)
    shared_place, shared_z = min(near.last_leave, far.last_leave), min(near.top, far.top)
    bodies_overlap = max(near.first_enter, far.first_enter) <= shared_place and max(near.bottom, far.bottom) <= shared_z
    if bodies_overlap and bundle.left == bundle.right:
        point = _lattice_point(bundle.left, shared_place, shared_z)
        return True, line_between(point, point)
    segment = open_segment(shaft, count, bundle, near, far)
    start = _lattice_point(bundle.left, segment.start, segment.start_z)
    return segment.is_found, line_between(start, _lattice_point(bundle.left, segment.end, segment.end_z))


@inner
def _lattice_point(line: PlanLine, place: float, z: float) -> Point:
    return round(line.x + place * line.east), round(line.y + place * line.north), round(z)


@inner
def _body_section(corners: Ints, body: Record, axis: PlanLine, bundle: Bundle) -> BodySection:
    """A body is drawn in a little from its top and bottom, so that no line runs along what it stands on."""
    inset = min(float(MARGIN), (body["top"] - body["bottom"]) / 2)
    bottom, top = body["bottom"] + inset, body["top"] - inset
    left = chord_of(corners, body, _radius_of(body), bundle.left)
    if bundle.left == bundle.right:
        return BodySection(left.enter, left.enter, left.leave, left.leave, bottom, top)
    right = chord_of(corners, body, _radius_of(body), bundle.right)
    first, last = min(left.enter, right.enter), max(left.leave, right.leave)
    for forward in (-1.0, 1.0):
        x, y = _extreme(corners, body, axis, forward, 0.0)
        if in_line_terms(bundle.left, x, y)[1] <= 0 <= in_line_terms(bundle.right, x, y)[1]:
            place, _ = in_line_terms(axis, x, y)
            first, last = min(first, place), max(last, place)
    last_enter = min(max(left.enter, right.enter), last)
    first_leave = max(min(left.leave, right.leave), first)
    return BodySection(first, last_enter, first_leave, last, bottom, top)


@inner
def _most_to_blame(shaft: Shaft, count: int, pair: BodyPair) -> int:
    """The obstacle that stops the most of a dozen likely lines, or of those that tie, the nearest to the observer."""
    best = (-1, 0.0)
    culprit = 0
    axis = axis_of(pair)
    for owner in range(len(shaft.roles)):
        nearest = math.inf
        owned = 0
        for at in range(count):
            number = shaft.nearby[at]
            piece = shaft.pieces[number]
            if piece["owner"] == owner:
                shaft.nearby[at] = shaft.nearby[owned]
                shaft.nearby[owned] = number
                owned += 1
                nearest = min(nearest, _bounds(shaft.corners, piece, axis).back)
        if owned:
            score = (_lines_stopped(shaft, count, owned, pair), -nearest)
            if score > best:
                best = score
                culprit = owner
    return culprit


@inner
def _lines_stopped(shaft: Shaft, count: int, owned: int, pair: BodyPair) -> int:
    """How many likely lines are stopped by the obstacle whose pieces are at the front of the list."""
    stopped = 0
    for side in (-1.0, 0.0, 1.0):
        for heights in _LIKELY_HEIGHTS:
            line = _likely_line(pair, side, heights)
            for number in shaft.nearby[:owned]:
                piece = shaft.pieces[number]
                role = shaft.roles[piece["owner"]]
                if touches(shaft.corners, piece, line, shaft.half_width):
                    stopped += int(role == OPAQUE or overdrawn_allowance(shaft, count, line, 0.0) == role)
                    break
    return stopped
