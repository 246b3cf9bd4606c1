"""A triangle mesh with its corners on the lattice."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import shapely

from crestline.geometry.index.bvh import CLOSED, TRIANGLE_COLUMNS, build_tree
from crestline.geometry.index.regions import Region, Role
from crestline.geometry.primitives.lattice import Floats, Ints, Shape
from crestline.geometry.primitives.lines import Line

if TYPE_CHECKING:
    from trimesh import Trimesh

_MARGIN = 4
"""Steps between a mesh and its box, so that a line that touches one is inside the other."""
_CORNER_COLUMNS = 9
"""A triangle's row starts with x, y and z of each of its three corners."""
_SHIFT = np.array([math.sqrt(2), math.sqrt(3), math.sqrt(5)]) / 100
"""A small part of a step, in a direction that no face has. It takes a line off the sides and corners of triangles."""


@dataclass(frozen=True, eq=False)
class Mesh:
    """A closed mesh is a solid. An open one blocks only by its faces."""

    vertices: Ints = field(repr=False)
    faces: Ints = field(repr=False)

    @cached_property
    def triangles(self) -> Ints:
        """The rows that the kernels take, without the triangles that have no area."""
        corners = self.vertices[self.faces]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        signed_volume = (normals * (corners[:, 0] - self.vertices.mean(axis=0))).sum()
        if self.is_closed and signed_volume < 0:  # It is inside out.
            corners = corners[:, ::-1]
        rows = np.zeros((len(corners), TRIANGLE_COLUMNS), np.int64)
        rows[:, :_CORNER_COLUMNS] = corners.reshape(-1, _CORNER_COLUMNS)
        rows[:, CLOSED] = self.is_closed
        has_area = normals.any(axis=1)
        return np.compress(has_area, rows, axis=0)

    @cached_property
    def tree(self) -> tuple[Ints, Ints]:
        """The triangles in the order of their bounding-volume hierarchy, and its nodes."""
        return build_tree(self.triangles)

    @cached_property
    def peak(self) -> list[int]:
        """The plan position of the highest corner, or of the most central of them."""
        heights = self.vertices[:, 2]
        highest = self.vertices[heights == heights.max(), :2]
        most_central = highest[np.hypot(*highest.T).argmin()]
        return [int(value) for value in most_central]

    @property
    def footprint(self) -> Shape:
        """The convex hull in plan, given some width if the mesh is a single upright sheet."""
        hull = shapely.convex_hull(shapely.linestrings(self.vertices[:, :2]))
        return hull if hull.area else shapely.set_precision(hull.buffer(_MARGIN, cap_style="square"), 1)

    def around(self, x: int, y: int, reach: int) -> "Mesh":
        """Only the faces that come within a square about a point in plan."""
        offsets = self.vertices[:, :2] - (x, y)
        is_beyond = np.hstack([offsets > reach, offsets < -reach])
        return Mesh(self.vertices, self.faces[~np.any(np.all(is_beyond[self.faces], axis=1), axis=1)])

    def moved(self, x: int, y: int, z: int) -> "Mesh":
        return Mesh(self.vertices + np.array([x, y, z]), self.faces)

    def trimesh(self, steps: int) -> "Trimesh":
        """A new trimesh, in a unit of so many lattice steps."""
        import trimesh

        return trimesh.Trimesh(self.vertices / steps, self.faces.copy(), process=False)

    def region(self, owner: int) -> Region:
        """The box round the mesh, as a region that carries its triangles."""
        west, south, bottom = self.vertices.min(axis=0) - _MARGIN
        east, north, top = self.vertices.max(axis=0) + _MARGIN
        return Region(shapely.box(west, south, east, north), Role.SHELL, owner, top, bottom, triangles=self.triangles)

    def faces_met(self, line: Line, hand: int = 1) -> tuple[Floats, Ints]:
        """Where a line, made endless and shifted a little to one hand, meets faces, in order. This is in floats.

        Gives each place as a fraction of the line's length; and 1 if it goes in at the front of the face, or else −1.
        """
        way = np.array(line[3:], np.float64)
        corners = self.triangles[:, :_CORNER_COLUMNS].reshape(-1, 3, 3)
        # Sheared so that the line runs along an axis, only the triangles whose boxes hold it need be tried.
        axis = int(np.abs(way).argmax())
        offsets = corners - np.array(line[:3]) - hand * _SHIFT
        depths = offsets[..., axis] / way[axis]
        end_on = (offsets - depths[..., None] * way)[..., [(axis + 1) % 3, (axis + 2) % 3]]
        near = ((end_on.min(axis=1) < 0) & (end_on.max(axis=1) > 0)).all(axis=1)
        second, third = np.roll(end_on[near], -1, axis=1), np.roll(end_on[near], -2, axis=1)
        weights = second[..., 0] * third[..., 1] - second[..., 1] * third[..., 0]
        is_met = (weights > 0).all(axis=1) | (weights < 0).all(axis=1)
        areas = weights[is_met].sum(axis=1)
        places = (weights * depths[near])[is_met].sum(axis=1) / areas
        order = np.argsort(places)
        return places[order], np.where(areas * way[axis] < 0, 1, -1)[order]

    def spans(self, line: Line, hand: int = 1) -> list[tuple[float, float]]:
        """The stretches of the same line that are inside. In an open mesh, the last may have no end."""
        places, signs = self.faces_met(line, hand)
        is_inside = np.cumsum(signs) != 0
        changes = places[np.diff(is_inside, prepend=False)].tolist()
        return list(zip(changes[::2], [*changes[1::2], math.inf], strict=False))

    @cached_property
    def rim_height(self) -> float:
        """The height of the highest corner of any edge that only one face has."""
        sides = np.sort(np.column_stack([self.faces.ravel(), np.roll(self.faces, 1, axis=1).ravel()]), axis=1)
        edges, uses = np.unique(sides, axis=0, return_counts=True)
        return float(self.vertices[edges[uses == 1], 2].astype(np.float64).max(initial=-math.inf))

    @cached_property
    def is_closed(self) -> bool:
        """Whether every edge is run along as often one way as the other."""
        starts = self.faces.ravel()
        ends = np.roll(self.faces, 1, axis=1).ravel()
        forwards = starts * len(self.vertices) + ends
        backwards = ends * len(self.vertices) + starts
        return bool(np.array_equal(np.sort(forwards), np.sort(backwards)))


def convex_prisms(prisms: Iterable[tuple[Floats, int, int]]) -> Mesh:
    """One closed mesh of some upright prisms, each given by its corners, anticlockwise, and its bottom and top."""
    vertices: list[tuple[float, float, int]] = []
    faces: list[tuple[int, int, int]] = []
    for corners, bottom, top in prisms:
        count = len(corners)
        low = range(len(vertices), len(vertices) + count)
        high = range(low.stop, low.stop + count)
        vertices += [(x, y, z) for z in (bottom, top) for x, y in corners]
        for n in range(count):
            faces += [(low[n - 1], low[n], high[n]), (low[n - 1], high[n], high[n - 1])]
        for n in range(2, count):
            faces += [(low[0], low[n], low[n - 1]), (high[0], high[n - 1], high[n])]
    return Mesh(np.array(vertices, np.int64), np.array(faces, np.int64))
