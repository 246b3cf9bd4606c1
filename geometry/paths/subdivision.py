"""A rectangle cut into faces by the outlines of some shapes, and the faces cut into triangles."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Ints, Shape

OUTSIDE = -1
"""The face beyond the rectangle. Arrays by face keep their last entry for it."""


class Triangulation(NamedTuple):
    """Triangle t has the corners 3t, 3t + 1 and 3t + 2, anticlockwise. Side n runs from corner n to the next."""

    x: Floats
    y: Floats
    twin: Ints
    """The same side, run the other way in the neighbouring triangle; -1 on the rectangle's edge."""
    face: Ints
    """By corner, with one more entry so that the face of side -1 is OUTSIDE."""
    sector: Ints
    """One corner that stands for all those side by side at the same point in the same face."""


@inner
def after(corner: int) -> int:
    return corner - 2 if corner % 3 == 2 else corner + 1


@inner
def before(corner: int) -> int:
    return corner + 2 if corner % 3 == 0 else corner - 1


class Subdivision:
    """Every point of one face lies in the same shapes: `members[face]` lists them."""

    def __init__(self, shapes: Sequence[Shape], width: int, height: int) -> None:
        self.width, self.height = width, height
        fitted = shapely.transform(np.array(shapes, dtype=object), self._onto_edge)
        self.faces = _faces(fitted, shapely.box(0, 0, width, height))
        self.members: list[list[int]] = [[] for _ in self.faces]
        inside = shapely.STRtree(shapely.point_on_surface(self.faces)).query(fitted, predicate="intersects")
        for shape, face in inside.T.tolist():
            self.members[face].append(shape)

        triangles, face_of = _triangles(self.faces)
        self._triangles = shapely.STRtree(shapely.polygons(triangles))
        self.starts: Floats = triangles.reshape(-1, 2)
        self.ends: Floats = np.roll(triangles, -1, axis=1).reshape(-1, 2)
        self.mesh, self.point_of = _mesh(self.starts, face_of)
        left, right = self.mesh.face[:-1], self.mesh.face[self.mesh.twin]
        self.borders: Ints = np.flatnonzero(left > right)
        """One side for each stretch of outline."""
        self._borders = shapely.STRtree(shapely.linestrings(np.stack([self.starts, self.ends], axis=1)[self.borders]))

    def triangles_near(self, point: Floats) -> Ints:
        """The triangles that a point is in, or on to within rounding."""
        near: Ints = self._triangles.query(shapely.points(point), predicate="dwithin", distance=WELD)
        return np.sort(near)

    def sides_near(self, shapes: Shape, distance: float) -> Bools:
        """By side: whether its triangle is near any of the shapes."""
        near = np.zeros((len(self.starts) // 3, 3), bool)
        near[self._triangles.query(shapes, predicate="dwithin", distance=distance)[1]] = True
        return near.ravel()

    def faces_near(self, point: Floats) -> list[int]:
        return sorted(set(self.mesh.face[3 * self.triangles_near(point)].tolist()))

    def faces_at(self, points: Floats) -> Ints:
        """One face for each of N × 2 points."""
        faces = np.full(len(points), OUTSIDE)
        point, triangle = self._triangles.query(shapely.points(points), predicate="intersects")
        faces[point] = self.mesh.face[3 * triangle]
        return faces

    def borders_near(self, shapes: Shape, distance: float) -> tuple[Ints, Ints]:
        """Pairs of one of the shapes and a side on an outline near it."""
        shape, border = self._borders.query(shapes, predicate="dwithin", distance=distance)
        return shape, self.borders[border]

    def _onto_edge(self, corners: Floats) -> Floats:
        """Close the gaps that rounding leaves between a shape and the rectangle's edge."""
        size = np.array([self.width, self.height], np.float64)
        return np.where(np.abs(corners) <= WELD, 0.0, np.where(np.abs(corners - size) <= WELD, size, corners))


def lines_of(points: Floats) -> Shape:
    """Each segment of a path as a line of its own, which a tree finds its way round much sooner."""
    return shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1))


def _faces(shapes: Shape, frame: Shape) -> Shape:
    lines = shapely.union_all([frame.boundary, *shapely.boundary(shapes)], grid_size=1)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.set_precision(lines, 0))))
    return faces[shapely.covers(frame, shapely.envelope(faces))]


def _triangles(faces: Shape) -> tuple[Floats, Ints]:
    """T × 3 × 2 corners, anticlockwise, and each triangle's face."""
    parts, face_of = shapely.get_parts(shapely.constrained_delaunay_triangles(faces), return_index=True)
    corners = shapely.get_coordinates(parts).reshape(-1, 4, 2)[:, :3]
    first, second = ((corners[:, n] - corners[:, 0]).astype(np.int64) for n in (1, 2))
    clockwise = first[:, 0] * second[:, 1] < first[:, 1] * second[:, 0]
    corners[clockwise] = corners[clockwise, ::-1]
    return np.ascontiguousarray(corners), face_of


def _mesh(corners: Floats, face_of: Ints) -> tuple[Triangulation, Ints]:
    """The mesh, and for each corner a number shared by all the corners at the same point."""
    whole = corners.astype(np.int64)
    start = np.unique(whole[:, 0] << 32 | whole[:, 1], return_inverse=True)[1]
    end = np.roll(start.reshape(-1, 3), -1, axis=1).ravel()
    forward, backward = start << 32 | end, end << 32 | start
    order = np.argsort(forward)
    match = order[np.searchsorted(forward[order], backward) % len(order)]
    twin = np.where(forward[match] == backward, match, -1)
    face = np.append(np.repeat(face_of, 3), OUTSIDE)
    return Triangulation(corners[:, 0].copy(), corners[:, 1].copy(), twin, face, _sectors(twin, face)), start


@kernel
def _sectors(twin: Ints, face: Ints) -> Ints:
    sector = np.empty(len(twin), np.int64)
    for corner in range(len(twin)):
        sector[corner] = corner
    for first in range(len(twin)):
        if face[twin[first]] != face[first]:
            corner = twin[before(first)]
            while face[corner] == face[first]:
                sector[corner] = first
                corner = twin[before(corner)]
    return sector
