"""How much of a body's silhouette an eye sees, added up over vertical slices.

Slices are laid between the bearings of all the corners in view, so no slit falls between two, and are halved where the
share seen is not changing evenly.
"""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.backend.integers import cross
from crestline.geometry.exposure.slices import Models, Shares, slice_shares
from crestline.geometry.index.nearby import gather, sort_pairs
from crestline.geometry.index.scene import DRAPED, OBSCURANT, REGION, ROLE, SHELL, Scene, locate
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import INCH, Floats, Ints
from crestline.geometry.raycast.exact_trace import Depths
from crestline.geometry.raycast.touching import Line

GLANCE, ANY, ALL = range(3)
"""Effort: stop at the first part seen, trying a few slices or every one; or measure everything."""

_STRIDE = 1 << 29
"""The length of a slice's direction, which makes bearings true to about two billionths of a radian."""
_NARROWEST = 1e-8
_MESH_SPACING = 0.009 * INCH
"""Meshes have too many corners to cut at, so are sliced evenly: finely enough for a slit of 0.01 in."""
_MOST_SLICES = 1024
_FINEST_SHARE = 1 / 400
_UNEVEN = 0.01
"""A range of bearings is halved while the share seen in its middle is this far from the mean of its ends."""

Point = tuple[int, int, int]
Frame = tuple[float, float]


@inner
def silhouette(
    scene: Scene,
    work: Workspace,
    models: Models,
    eye: Point,
    body: Ints,
    depths: Depths,
    hard_enclosure: bool,
    effort: int,
) -> tuple[Shares, tuple[float, float, float]]:
    """The shares of a body's silhouette, as solid angles, and a point of it that is seen if any is."""
    x, y = body[bodies.X] - eye[0], body[bodies.Y] - eye[1]
    distance, radius = math.hypot(x, y), bodies.outer_radius(body)
    frame = (x / distance, y / distance) if distance else (1.0, 0.0)
    ranges = work.sorting[1]
    count = _body_bearings(ranges, body, x, y, frame)
    width = ranges[1, 0] - ranges[0, 0]
    gather(scene, work.near, work.stamps, float(eye[0]), float(eye[1]), float(eye[0] + x), float(eye[1] + y), radius)
    count = _scene_bearings(scene, work.near, ranges, count, eye, frame, distance + radius)
    sort_pairs(ranges, count)
    for number in range(count - 1):
        ranges[number, 1] = ranges[number + 1, 0]
    count -= 1

    finest, widest = width * _FINEST_SHARE, width / (8 if body[bodies.RADIUS] or width > 1 else 3)
    if bodies.has_mesh(body) or (len(scene.nodes) and _mesh_in_view(scene, work, eye)):
        spacing = max(_MESH_SPACING / (distance + radius), width / _MOST_SLICES)
        finest = widest = width / 16 if effort == GLANCE else min(spacing, width / 128)
    whole = seen = behind_hard = lower = lower_seen = best = best_lower = 0.0
    point = (0.0, 0.0, 0.0)
    while count:
        count -= 1
        start, end = ranges[count, 0], ranges[count, 1]
        span = end - start
        if span < _NARROWEST:
            continue
        before = (whole, seen, behind_hard, lower, lower_seen)
        uneven = bulge = tallest = 0.0
        # Simpson's rule, from just inside each end; a narrow range takes only its middle.
        narrow = span <= (widest / 2 if effort == GLANCE and finest < widest else finest * 1.001)
        for sample in range(0 if span > widest * 1.001 else 1 if narrow else 3):
            bearing = (start + end) / 2 + (0, -1, 1)[sample] * (span / 2 - max(span / 4096, _NARROWEST / 2))
            east, north = _direction(frame, bearing)
            ray = Line(eye[0], eye[1], eye[2], round(east * _STRIDE), round(north * _STRIDE), 0)
            shares, reach, height = slice_shares(scene, work, models, ray, body, depths, hard_enclosure)
            weight = span * (1.0 if narrow else 1 / 6 if sample else 2 / 3)
            if shares.seen * weight > best:
                best, point = shares.seen * weight, (eye[0] + reach * east, eye[1] + reach * north, eye[2] + height)
                best_lower = shares.lower_seen * weight
                if effort != ALL:
                    return shares, point
            whole, seen = whole + weight * shares.whole, seen + weight * shares.seen
            behind_hard += weight * shares.behind_hard
            lower, lower_seen = lower + weight * shares.lower, lower_seen + weight * shares.lower_seen
            bulge, tallest = bulge + (-0.5 if sample else 1.0) * shares.whole, max(tallest, shares.whole)
            if shares.whole:
                uneven += (-0.5 if sample else 1.0) * (shares.seen + 0.3 * shares.behind_hard) / shares.whole
        rough = abs(uneven) > _UNEVEN or (effort == ALL and abs(bulge) > 4 * _UNEVEN * tallest)
        if span > widest * 1.001 or (not narrow and effort != GLANCE and rough):
            whole, seen, behind_hard, lower, lower_seen = before
            middle = start + span / 2 if finest < widest else end - span / math.ceil(span / widest)
            ranges[count, 1] = ranges[count + 1, 0] = middle
            ranges[count + 1, 1] = end
            count += 2
    if seen == 0:  # A sliver that one slice found may have slipped between the finer slices that replaced it.
        seen, lower_seen = best * _FINEST_SHARE**2, best_lower * _FINEST_SHARE**2
    return Shares(whole, seen, behind_hard, lower, lower_seen), point


@inner
def _direction(frame: Frame, bearing: float) -> tuple[float, float]:
    cosine, sine = math.cos(bearing), math.sin(bearing)
    return frame[0] * cosine - frame[1] * sine, frame[0] * sine + frame[1] * cosine


@inner
def _bearing(frame: Frame, x: float, y: float) -> float:
    return math.atan2(frame[0] * y - frame[1] * x, frame[0] * x + frame[1] * y)


@inner
def _body_bearings(ranges: Floats, body: Ints, x: int, y: int, frame: Frame) -> int:
    """The body's first and last bearings, then those of its corners."""
    near, far = bodies.chord(body, bodies.LOWER, float(-x), float(-y), -frame[0], -frame[1])
    least = most = 0.0
    count = 2
    if body[bodies.RADIUS]:
        most = math.asin(min(body[bodies.RADIUS] / max(math.hypot(x, y), 1.0), 1.0))
        least = -most
    else:
        for number in range(8 if bodies.has_upper(body) and not bodies.has_mesh(body) else 4):
            dx, dy = bodies.box_corner(body, bodies.LOWER if number < 4 else bodies.UPPER, number)
            ranges[count, 0] = bearing = _bearing(frame, float(x + dx), float(y + dy))
            least, most = min(least, bearing), max(most, bearing)
            count += 1
    ranges[0, 0], ranges[1, 0] = (-math.pi, math.pi) if near < far else (least, most)
    return count


@inner
def _scene_bearings(
    scene: Scene, near: Ints, ranges: Floats, count: int, eye: Point, frame: Frame, reach: float
) -> int:
    """Keep the near edges that are in view, and add the bearings of their corners and crossings."""
    edges, least, most = scene.edges, ranges[0, 0], ranges[1, 0]
    right, left = _direction(frame, least), _direction(frame, most)
    kept = 0
    for place in range(1, near[0] + 1):
        edge = near[place]
        cx, cy, dx, dy = (
            edges[edge, 0] - eye[0],
            edges[edge, 1] - eye[1],
            edges[edge, 2] - eye[0],
            edges[edge, 3] - eye[1],
        )
        off_right = max(right[0] * cy - right[1] * cx, right[0] * dy - right[1] * dx) < -2
        off_left = min(left[0] * cy - left[1] * cx, left[0] * dy - left[1] * dx) > 2
        if most - least > 3 or not (off_right or off_left):
            kept += 1
            near[kept] = edge
            count = _add_bearing(ranges, count, frame, float(cx), float(cy), reach)
    near[0] = kept
    for place in range(1, kept + 1):
        edge = near[place]
        role = scene.regions[edges[edge, REGION], ROLE]
        cx, cy = edges[edge, 0] - eye[0], edges[edge, 1] - eye[1]
        ex, ey = edges[edge, 2] - edges[edge, 0], edges[edge, 3] - edges[edge, 1]
        # What follows the ground has a corner wherever it crosses a contour or a cut.
        for other in near[1 : kept + 1 if (role in (OBSCURANT, DRAPED)) and kept < 512 else 1]:
            px, py = edges[other, 0] - edges[edge, 0], edges[other, 1] - edges[edge, 1]
            fx, fy = edges[other, 2] - edges[other, 0], edges[other, 3] - edges[other, 1]
            if (cross(ex, ey, px, py) > 0) != (cross(ex, ey, px + fx, py + fy) > 0):
                along = cross(px, py, fx, fy) / cross(ex, ey, fx, fy)
                if 0 < along < 1:
                    count = _add_bearing(ranges, count, frame, cx + along * ex, cy + along * ey, reach)
    return count


@inner
def _add_bearing(ranges: Floats, count: int, frame: Frame, x: float, y: float, reach: float) -> int:
    if x * x + y * y <= reach * reach and count < len(ranges) - 2 * _MOST_SLICES:
        ranges[count, 0] = _bearing(frame, x, y)
        return count + int(ranges[0, 0] < ranges[count, 0] < ranges[1, 0])
    return count


@inner
def _mesh_in_view(scene: Scene, work: Workspace, eye: Point) -> bool:
    held = work.containing_regions[0]
    locate(scene, eye[0], eye[1], 1, 0, 1, held)
    found = False
    for place in range(1, held[0] + 1):
        found = found or scene.regions[held[place], ROLE] == SHELL
    for place in range(1, work.near[0] + 1):
        found = found or scene.regions[scene.edges[work.near[place], REGION], ROLE] == SHELL
    return found
