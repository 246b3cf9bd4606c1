"""A rectangle cut into faces by the outlines of some shapes, and the faces cut into triangles.

The faces are the planar arrangement of the outlines, snap-rounded to the lattice. Each face gets a constrained Delaunay
triangulation, and the triangles are joined in a half-edge mesh. GEOS does the cutting, in about O(n log n) time for n
corners and crossings. Every corner is a lattice point, and neighbouring triangles share whole sides, so a walk from one
to the next never falls through a crack.
"""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.paths.vectors import Vec2, minus
from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Ints, Shape

OUTSIDE = -1
"""The face beyond the rectangle. Arrays by face keep their last entry for it."""

NO_CORNER = NO_SIDE = -1


class Triangulation(NamedTuple):
    """Triangle t has the corners 3t, 3t + 1 and 3t + 2, anticlockwise. Side n runs from corner n to the next."""

    x: Floats
    y: Floats
    twin: Ints
    """The same side, run the other way in the neighbouring triangle. It is NO_SIDE on the rectangle's edge."""
    face: Ints
    """By corner, with one more entry so that the face of NO_SIDE is OUTSIDE."""
    sector: Ints
    """By corner: one corner that stands for all those side by side at the same point in the same face."""


@inner
def after(corner: int) -> int:
    """The next corner or side, anticlockwise round the same triangle."""
    return corner - 2 if corner % 3 == 2 else corner + 1


@inner
def before(corner: int) -> int:
    """The next corner or side, clockwise round the same triangle."""
    return corner + 2 if corner % 3 == 0 else corner - 1


@inlined
def first_corner(corner: int) -> int:
    """The first corner of the same triangle, which stands for the triangle."""
    return corner - corner % 3


@inlined
def corner_point(mesh: Triangulation, corner: int) -> Vec2:
    return Vec2(mesh.x[corner], mesh.y[corner])


@inlined
def side_vector(mesh: Triangulation, side: int) -> Vec2:
    """From the start of a side to its end."""
    return minus(corner_point(mesh, after(side)), corner_point(mesh, side))


@inlined
def next_round_point(mesh: Triangulation, corner: int, anticlockwise: bool) -> int:
    """The corner of the neighbouring triangle at the same point, or NO_CORNER at the rectangle's edge."""
    if anticlockwise:
        return int(mesh.twin[before(corner)])
    twin = mesh.twin[corner]
    return NO_CORNER if twin == NO_SIDE else after(twin)


class Subdivision:
    """Every point of one face lies in the same shapes: `members[face]` lists them."""

    def __init__(self, shapes: Sequence[Shape], width: int, height: int) -> None:
        self.width, self.height = width, height
        self._shapes = self._fitted(shapes)
        self._faces = _faces(self._shapes, shapely.box(0, 0, width, height))
        self._inlays = len(self._faces)
        """The faces from this one on were cut out of earlier ones, whose polygons still include them."""
        self.members = _shapes_over(self._faces, self._shapes)
        triangles, face_of_triangle = _triangles(self._faces)
        self._join(triangles, shapely.polygons(triangles), face_of_triangle)

    def cut_afresh(self, shapes: Sequence[Shape]) -> "Subdivision":
        """The subdivision by these shapes as well, which are numbered after its own."""
        return Subdivision([*self._shapes, *shapes], self.width, self.height)

    def inlaid(self, shapes: Sequence[Shape]) -> "Subdivision":
        """The same as `cut_afresh`, but only the triangles that the shapes touch are cut again."""
        fitted = self._fitted(shapes)
        touched = self.sides_near(fitted, WELD)
        pieces = self._pieces(touched, fitted)
        parents = self._face_if_touched(shapely.point_on_surface(pieces), touched)
        pieces, parents = pieces[parents != OUTSIDE], parents[parents != OUTSIDE]
        covers = _shapes_over(pieces, fitted)
        is_inlay = np.array([bool(cover) for cover in covers], bool)

        inlaid = copy(self)
        inlaid._shapes = np.concatenate([self._shapes, fitted])
        inlaid._faces = np.concatenate([self._faces, pieces[is_inlay]])
        inlaid.members = self.members + [
            self.members[parent] + [len(self._shapes) + shape for shape in cover]
            for parent, cover in zip(parents.tolist(), covers, strict=True)
            if cover
        ]
        face_of_piece = np.where(is_inlay, len(self._faces) + np.cumsum(is_inlay) - 1, parents)
        triangles, piece_of_triangle = _triangles(pieces)
        kept = ~touched[::3]
        inlaid._join(
            np.concatenate([self.starts.reshape(-1, 3, 2)[kept], triangles]),
            np.concatenate([self._triangles.geometries[kept], shapely.polygons(triangles)]),
            np.concatenate([self.mesh.face[:NO_SIDE:3][kept], face_of_piece[piece_of_triangle]]),
        )
        # Rounding can push a new corner over the side of a sliver that was kept.
        return inlaid if inlaid._is_seamless() and self._inlays == len(self._faces) else self.cut_afresh(shapes)

    def shape_of(self, faces: Sequence[int] | Ints) -> Shape:
        """Some of the faces as one shape."""
        left_out = np.setdiff1d(np.arange(self._inlays, len(self._faces)), faces)
        whole = shapely.union_all(self._faces[np.asarray(faces, np.int64)])
        return whole - shapely.union_all(self._faces[left_out]) if len(left_out) else whole

    def _fitted(self, shapes: Sequence[Shape]) -> Shape:
        return shapely.transform(np.array(shapes, dtype=object), self._onto_edge)

    def _pieces(self, touched: Bools, shapes: Shape) -> Shape:
        """The polygons into which old and new outlines cut some triangles. The rim of those triangles is kept whole."""
        left, right = self.faces_beside_sides()
        on_rim = touched & (right != OUTSIDE) & ~touched[self.mesh.twin]
        on_outline = touched & ~on_rim & (left > right)
        sides = np.stack([self.starts, self.ends], axis=1)
        outlines = shapely.multilinestrings(shapely.linestrings(sides[on_outline]))
        lines = shapely.set_precision(shapely.union_all([outlines, *shapely.boundary(shapes)], grid_size=1), 0)
        return shapely.get_parts(shapely.polygonize([*shapely.get_parts(lines), *shapely.linestrings(sides[on_rim])]))

    def _face_if_touched(self, points: Shape, touched: Bools) -> Ints:
        faces = np.full(len(points), OUTSIDE)
        point, triangle = self._triangles.query(points, predicate="intersects")
        faces[point] = np.where(touched[3 * triangle], self.mesh.face[3 * triangle], OUTSIDE)
        return faces

    def _is_seamless(self) -> bool:
        """Whether the only sides with no twin are those that make up the rectangle's edge."""
        loose = self.mesh.twin == NO_SIDE
        return bool(np.abs(self.ends[loose] - self.starts[loose]).sum() == 2 * (self.width + self.height))

    def _join(self, triangles: Floats, polygons: Shape, face_of_triangle: Ints) -> None:
        self._triangles = shapely.STRtree(polygons)
        self.starts: Floats = triangles.reshape(-1, 2)
        self.ends: Floats = np.roll(triangles, -1, axis=1).reshape(-1, 2)
        """By side: the points at which it starts and ends."""
        self.point_of = _point_numbers(self.starts)
        """By corner: a number that is shared by all the corners at the same point."""
        self.mesh = _half_edge_mesh(self.starts, self.point_of, face_of_triangle)

        left, right = self.faces_beside_sides()
        self.borders: Ints = np.flatnonzero(left > right)
        """One side for each stretch of outline."""
        self._borders = shapely.STRtree(shapely.linestrings(np.stack([self.starts, self.ends], axis=1)[self.borders]))

    def faces_beside_sides(self) -> tuple[Ints, Ints]:
        """By side: the face on its left, which is its own, and the face on its right."""
        return self.mesh.face[:NO_SIDE], self.mesh.face[self.mesh.twin]

    def triangles_near(self, point: Floats) -> Ints:
        """The triangles that a point is in, or on to within rounding."""
        near: Ints = self._triangles.query(shapely.points(point), predicate="dwithin", distance=WELD)
        return np.sort(near)

    def triangles_near_each(self, points: Floats) -> tuple[Ints, Ints]:
        """Pairs of one of N × 2 points and a triangle that it is in, or on to within rounding."""
        point, triangle = self._triangles.query(shapely.points(points), predicate="dwithin", distance=WELD)
        return point, triangle

    def sides_near(self, shapes: Shape, distance: float) -> Bools:
        """By side: whether its triangle is near any of the shapes."""
        near = np.zeros((len(self.starts) // 3, 3), bool)
        _, triangles = self._triangles.query(shapes, predicate="dwithin", distance=distance)
        near[triangles] = True
        return near.ravel()

    def faces_near(self, point: Floats) -> list[int]:
        """The faces that a point is in, or on to within rounding."""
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
        onto_far_edges = np.where(np.abs(corners - size) <= WELD, size, corners)
        return np.where(np.abs(corners) <= WELD, 0.0, onto_far_edges)


def lines_of(points: Floats) -> Shape:
    """Each segment of a path as a line of its own, since a tree is searched much sooner for short lines."""
    return shapely.linestrings(np.stack([points[:-1], points[1:]], axis=1))


def _faces(shapes: Shape, frame: Shape) -> Shape:
    """The faces into which the shapes' outlines cut a frame."""
    lines = shapely.union_all([frame.boundary, *shapely.boundary(shapes)], grid_size=1)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.set_precision(lines, 0))))
    return faces[shapely.covers(frame, shapely.envelope(faces))]


def _shapes_over(faces: Shape, shapes: Shape) -> list[list[int]]:
    """By face: the shapes that it lies in."""
    members: list[list[int]] = [[] for _ in faces]
    pairs = shapely.STRtree(shapely.point_on_surface(faces)).query(shapes, predicate="intersects")
    for shape, face in pairs.T.tolist():
        members[face].append(shape)
    return members


def _triangles(faces: Shape) -> tuple[Floats, Ints]:
    """T × 3 × 2 corners, anticlockwise, and each triangle's face."""
    parts, face_of = shapely.get_parts(shapely.constrained_delaunay_triangles(faces), return_index=True)
    corners = shapely.get_coordinates(parts).reshape(-1, 4, 2)[:, :3]
    first_x, first_y = (corners[:, 1] - corners[:, 0]).astype(np.int64).T
    second_x, second_y = (corners[:, 2] - corners[:, 0]).astype(np.int64).T
    clockwise = first_x * second_y < first_y * second_x
    corners[clockwise] = corners[clockwise, ::-1]
    return np.ascontiguousarray(corners), face_of


def _point_numbers(corners: Floats) -> Ints:
    x, y = corners.astype(np.int64).T
    _, numbers = np.unique(_packed(x, y), return_inverse=True)
    return numbers


def _half_edge_mesh(corners: Floats, point_of: Ints, face_of_triangle: Ints) -> Triangulation:
    x, y = corners.T
    twin = _twins(point_of)
    face = np.append(np.repeat(face_of_triangle, 3), OUTSIDE)
    return Triangulation(x.copy(), y.copy(), twin, face, _sectors(twin, face))


def _twins(start_point: Ints) -> Ints:
    """By side: the side that joins the same two points the other way, or NO_SIDE."""
    end_point = np.roll(start_point.reshape(-1, 3), -1, axis=1).ravel()
    forward = _packed(start_point, end_point)
    backward = _packed(end_point, start_point)
    order = np.argsort(forward)
    candidate = order[np.searchsorted(forward[order], backward) % len(order)]
    return np.where(forward[candidate] == backward, candidate, NO_SIDE)


def _packed(high: Ints, low: Ints) -> Ints:
    """Two 32-bit numbers as one, so that pairs can be sorted and matched."""
    return high << 32 | low


@kernel
def _sectors(twin: Ints, face: Ints) -> Ints:
    """By corner: the first corner, anticlockwise round its point, of the run that is in the same face."""
    sector = np.empty(len(twin), np.int64)
    for corner in range(len(twin)):
        sector[corner] = corner
    for first in range(len(twin)):
        begins_a_run = face[twin[first]] != face[first]
        if begins_a_run:
            corner = twin[before(first)]
            while face[corner] == face[first]:
                sector[corner] = first
                corner = twin[before(corner)]
    return sector
