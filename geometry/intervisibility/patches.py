"""The search for a point of a surface that no part of an observer sees.

A triangle of the surface is done with if one eye sees all of it. The eyes tried are a few on the observer's outline,
and the last that the full search found. Otherwise the triangle's middle is searched from, and if that is seen, the
triangle is halved. A hidden patch that is under `GAP` across can be missed.
"""

import math
from typing import NamedTuple, TypeAlias

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.intervisibility.pieces import PRISM, SLOPE, PieceArrays, PlanLine, Record, chord_of
from crestline.geometry.intervisibility.plan_search import clear_line, point_of_body
from crestline.geometry.intervisibility.proof import line_between, vertex_at
from crestline.geometry.intervisibility.screens import overdrawn_allowance
from crestline.geometry.intervisibility.shadows import shares_between
from crestline.geometry.intervisibility.shafts import OPAQUE, BodyPair, Shaft, axis_of, gather
from crestline.geometry.intervisibility.shapes import Point
from crestline.geometry.intervisibility.tolerances import GAP, INSET
from crestline.geometry.primitives.lattice import Floats

_Vector: TypeAlias = tuple[float, float, float]

_DEEPEST = 128
_EYE_HEIGHTS = (0.999, 0.001, 0.5)
_LEVELS = 8

_NOT_THE_MIDDLE, _MIDDLE, _MIDDLE_COLUMN, _ALL = range(4)
"""How much of a patch is seen. The column is the upright line through its middle, from its bottom to its top."""


class _PatchBounds(NamedTuple):
    """An upright cylinder round a triangle."""

    middle: Point
    radius: float
    bottom: float
    top: float


class _Beam(NamedTuple):
    """The lines from an eye to a patch, between two shares of their length."""

    eye: _Vector
    enter: float
    leave: float


@kernel
def search_surface(shaft: Shaft, bodies: PieceArrays, faces: Floats, origin: Point) -> tuple[bool, Point]:
    """Whether some point of the faces is hidden, and which. The faces are measured from an origin.

    The bodies are the observer, something that holds the faces, and a point that may be moved.
    """
    observer = bodies.records[0]
    count = gather(shaft, BodyPair(bodies.corners, observer, bodies.records[1]))
    eye = point_of_body(bodies.corners, observer, 0.0, 0.0, _EYE_HEIGHTS[0])
    patches = np.empty((_DEEPEST, 3, 3))
    is_done = np.zeros(len(faces), np.bool_)
    # Most hidden patches are large, so every face is glanced at before any is divided.
    for may_divide in (False, True):
        for face in range(len(faces) if count else 0):
            if is_done[face]:
                continue
            for corner in range(3):
                for axis in range(3):
                    patches[0, corner, axis] = faces[face, corner, axis] + origin[axis]
            waiting = int(_faces(patches[0], observer))
            while waiting:
                patch = patches[waiting - 1]
                bounds = _bounds_of(patch)
                finding, eye = _look_at(shaft, count, bodies, patch, bounds, eye)
                if finding == _NOT_THE_MIDDLE:
                    return True, bounds.middle
                if finding == _ALL:
                    waiting -= 1
                elif may_divide:
                    waiting += 1 if _halve(patch, patches[waiting], finding == _MIDDLE_COLUMN) else -1
                else:
                    break
            is_done[face] = waiting == 0
    return False, origin


@inner
def _look_at(
    shaft: Shaft, count: int, bodies: PieceArrays, patch: Floats, bounds: _PatchBounds, last_eye: Point
) -> tuple[int, Point]:
    """How much of a patch is known to be seen, and from where."""
    observer, probe = bodies.records[0], bodies.records[2]
    is_seen, eye = _eye_for_all(
        shaft, count, BodyPair(bodies.corners, observer, bodies.records[1]), patch, bounds, last_eye
    )
    if is_seen:
        return _ALL, eye
    probe["x"], probe["y"], probe["bottom"] = bounds.middle
    probe["top"] = probe["bottom"]
    is_seen, line = clear_line(shaft, count, BodyPair(bodies.corners, observer, probe))
    if not is_seen:
        return _NOT_THE_MIDDLE, eye

    # The search's line tends to skim a sill or a lintel, so an eye above or below its start often sees more.
    column = _PatchBounds(bounds.middle, 0.0, bounds.bottom, bounds.top)
    finding, best_eye = _MIDDLE, (line.x, line.y, line.z)
    for level in range(-1, _LEVELS + 1):
        z = line.z if level < 0 else point_of_body(bodies.corners, observer, 0.0, 0.0, level / _LEVELS)[2]
        eye = (line.x, line.y, z)
        if _sees_all(shaft, count, eye, patch, column):
            if _sees_all(shaft, count, eye, patch, bounds):
                return _ALL, eye
            finding, best_eye = _MIDDLE_COLUMN, eye
    return finding, best_eye


@inner
def _corner(patch: Floats, number: int) -> _Vector:
    return patch[number, 0], patch[number, 1], patch[number, 2]


@inner
def _as_vector(point: Point) -> _Vector:
    return float(point[0]), float(point[1]), float(point[2])


@inner
def _normal(a: _Vector, b: _Vector, c: _Vector) -> _Vector:
    ux, uy, uz = b[0] - a[0], b[1] - a[1], b[2] - a[2]
    vx, vy, vz = c[0] - a[0], c[1] - a[1], c[2] - a[2]
    return uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx


@inner
def _in_front_by(point: _Vector, origin: _Vector, normal: _Vector) -> float:
    """The distance of a point from a plane, which is 0 if the plane has no normal."""
    length = math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2)
    ahead = (point[0] - origin[0]) * normal[0] + (point[1] - origin[1]) * normal[1] + (point[2] - origin[2]) * normal[2]
    return ahead / length if length else 0.0


@inner
def _faces(patch: Floats, observer: Record) -> bool:
    """Whether some of the upright line through the observer's centre is in front of a triangle."""
    normal = _normal(_corner(patch, 0), _corner(patch, 1), _corner(patch, 2))
    z = observer["top"] if normal[2] > 0 else observer["bottom"]
    return _in_front_by(_as_vector((observer["x"], observer["y"], z)), _corner(patch, 0), normal) > 2 * INSET


@inner
def _bounds_of(patch: Floats) -> _PatchBounds:
    a, b, c = _corner(patch, 0), _corner(patch, 1), _corner(patch, 2)
    x, y, z = round((a[0] + b[0] + c[0]) / 3), round((a[1] + b[1] + c[1]) / 3), round((a[2] + b[2] + c[2]) / 3)
    radius = 0.0
    for corner in (a, b, c):
        radius = max(radius, math.hypot(corner[0] - x, corner[1] - y))
    return _PatchBounds((x, y, z), radius, min(a[2], b[2], c[2]), max(a[2], b[2], c[2]))


@inner
def _halve(patch: Floats, other_half: Floats, in_plan: bool) -> bool:
    """Cut a triangle at the middle of its longest side, or its longest in plan, unless it is small enough already."""
    longest = 0.0
    start = 0
    for corner in range(3):
        a, b = _corner(patch, corner), _corner(patch, (corner + 1) % 3)
        rise = 0.0 if in_plan else a[2] - b[2]
        length = math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + rise**2)
        if length > longest:
            longest = length
            start = corner
    end = (start + 1) % 3
    for axis in range(3):
        for corner in range(3):
            other_half[corner, axis] = patch[corner, axis]
        middle = (patch[start, axis] + patch[end, axis]) / 2
        patch[end, axis] = other_half[start, axis] = middle
    return longest > GAP


@inner
def _eye_for_all(
    shaft: Shaft, count: int, pair: BodyPair, patch: Floats, bounds: _PatchBounds, last_eye: Point
) -> tuple[bool, Point]:
    """Whether a likely eye sees all of a patch, and which."""
    if _sees_all(shaft, count, last_eye, patch, bounds):
        return True, last_eye
    axis = axis_of(pair)
    for height in _EYE_HEIGHTS:
        for east, north in ((axis.east, axis.north), (-axis.north, axis.east), (axis.north, -axis.east)):
            eye = point_of_body(pair.corners, pair.observer, east, north, height)
            if _sees_all(shaft, count, eye, patch, bounds):
                return True, eye
    return False, last_eye


@inner
def _sees_all(shaft: Shaft, count: int, eye: Point, patch: Floats, bounds: _PatchBounds) -> bool:
    """Whether every line from an eye to a patch is certainly clear."""
    for number in shaft.nearby[:count]:
        piece = shaft.pieces[number]
        if shaft.roles[piece["owner"]] != OPAQUE:
            continue
        enter, leave = _shares_near(shaft, piece, eye, bounds)
        if enter > leave:
            continue
        if piece["kind"] == PRISM or not _misses_triangle(shaft, piece, _Beam(_as_vector(eye), enter, leave), patch):
            return False
    lowest = (bounds.middle[0], bounds.middle[1], round(bounds.bottom))
    return overdrawn_allowance(shaft, count, line_between(eye, lowest), bounds.radius) < 0


@inner
def _shares_near(shaft: Shaft, piece: Record, eye: Point, bounds: _PatchBounds) -> tuple[float, float]:
    """The shares of its length between which the beam from an eye to a patch's cylinder may meet a piece.

    The piece is taken as a prism. If the beam misses it, the first share is the greater.
    """
    z = float(eye[2])
    enter, leave = shares_between(z, bounds.bottom - z, -math.inf, float(piece["top"]), 0.0, 1.0)
    enter, leave = shares_between(z, bounds.top - z, float(piece["bottom"]), math.inf, enter, leave)
    east, north = float(bounds.middle[0] - eye[0]), float(bounds.middle[1] - eye[1])
    line = PlanLine(float(eye[0]), float(eye[1]), east if east or north else 1.0, north)
    # The beam tapers towards the eye. So once the piece is known to end sooner, it need not be grown so much.
    for _ in range(2):
        if enter > leave:
            break
        chord = chord_of(shaft.corners, piece, piece["radius"] + shaft.half_width + bounds.radius * leave + 1, line)
        enter, leave = max(enter, chord.enter), min(leave, chord.leave)
    return enter, leave


@inner
def _misses_triangle(shaft: Shaft, piece: Record, beam: _Beam, patch: Floats) -> bool:
    """Whether a plane parts a beam from a triangle: its own plane, or one through the eye and one of its edges.

    Only the part of the beam that is near it is asked, since a line over a hill crosses the planes of most faces.
    """
    a = _as_vector(vertex_at(shaft.corners, piece, 0))
    b = _as_vector(vertex_at(shaft.corners, piece, 1))
    c = _as_vector(vertex_at(shaft.corners, piece, 2))
    if _is_in_front(beam, patch, a, _normal(a, b, c), shaft.half_width):
        return True
    if piece["kind"] == SLOPE:
        return False
    if _is_in_front(beam, patch, a, _normal(a, c, b), shaft.half_width):
        return True
    for start, end, opposite in ((a, b, c), (b, c, a), (c, a, b)):
        outward = _normal(beam.eye, start, end)
        if _in_front_by(opposite, start, outward) > 0:
            outward = _normal(beam.eye, end, start)
        if _is_in_front(beam, patch, start, outward, shaft.half_width):
            return True
    return False


@inner
def _is_in_front(beam: _Beam, patch: Floats, origin: _Vector, normal: _Vector, half_width: int) -> bool:
    """Whether all of a beam, with the width of its lines, is more than a step in front of a plane."""
    level = math.hypot(normal[0], normal[1])
    clearance = 1 + (half_width * level / math.hypot(level, normal[2]) if level else 0.0)
    at_eye = _in_front_by(beam.eye, origin, normal)
    for corner in range(3):
        gain = _in_front_by(_corner(patch, corner), origin, normal) - at_eye
        if at_eye + min(beam.enter * gain, beam.leave * gain) <= clearance:
            return False
    return True
