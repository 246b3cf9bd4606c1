"""True circles and polygons laid over round, oval and box footprints. Lengths are in lattice steps."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Bools, Floats, Ints, Shape

Contact = Literal["overlap", "centre", "wholly"]

DRAWN_CORNERS = 256
MEASURED_CORNERS = 1024
"""A circle's corners when it is shown, and when an area is taken. No verdict uses either."""

_BOX = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]], dtype=np.float64)
_OVAL_TURNS = np.linspace(0, 2 * np.pi, 256, endpoint=False)
_OVAL = np.column_stack([np.cos(_OVAL_TURNS), np.sin(_OVAL_TURNS)])
"""An oval is judged as this polygon, stretched. It is off by under a ten-thousandth of the oval's length."""


def to_frame(offsets: Floats, forward: Floats) -> Floats:
    """Offsets as right and ahead of someone who faces along a unit vector."""
    x, y = offsets[..., 0], offsets[..., 1]
    east, north = forward[..., 0], forward[..., 1]
    return np.stack([x * north - y * east, x * east + y * north], axis=-1)


def from_frame(offsets: Floats, forward: Floats) -> Floats:
    """The reverse of `to_frame`."""
    return to_frame(offsets, forward * (-1, 1))


@dataclass(frozen=True)
class Stencil:
    """A circle, as a point and a radius; or a polygon, with no radius."""

    core: Shape
    radius: float = 0.0

    @property
    def reach(self) -> float:
        """How far it extends from the origin."""
        return float(np.hypot(*shapely.get_coordinates(self.core).T).max()) + self.radius

    def outline(self, corners: int = DRAWN_CORNERS) -> Shape:
        return self.core.buffer(self.radius, quad_segs=corners // 4) if self.radius else self.core

    def depths(self, points: Floats) -> Floats:
        """How far inside the edge each point is; negative outside."""
        if self.radius:
            return np.asarray(self.radius - np.hypot(*(points - shapely.get_coordinates(self.core)).T))
        spots = shapely.points(points)
        gaps = shapely.distance(self.core.boundary, spots)
        return np.asarray(np.where(shapely.intersects(self.core, spots), gaps, -gaps))

    def meets(self, shapes: Shape) -> Bools:
        """Whether it has any point in common with each shape."""
        return np.asarray(shapely.distance(self.core, shapes) <= self.radius)

    def holds(self, corners: Floats) -> Bools:
        """Whether each of some convex polygons, given by their corners, is wholly inside."""
        if self.radius:
            depths = self.depths(corners.reshape(-1, 2)).reshape(corners.shape[:2])
            return np.asarray((depths >= 0).all(axis=1))
        return np.asarray(shapely.covers(self.core, shapely.polygons(corners)))


@dataclass(frozen=True)
class Footprints:
    """Discs, ovals and boxes, a row each. `halves` is half the width and length; `forward` is a unit vector."""

    centres: Floats
    halves: Floats
    forward: Floats
    is_round: Bools
    is_oval: Bools

    def __getitem__(self, rows: Ints | Bools) -> "Footprints":
        return Footprints(
            self.centres[rows], self.halves[rows], self.forward[rows], self.is_round[rows], self.is_oval[rows]
        )

    @property
    def radii(self) -> Floats:
        """The radii of the circles that enclose them."""
        radii: Floats = np.where(self.is_round | self.is_oval, self.halves.max(axis=1), np.hypot(*self.halves.T))
        return radii

    def seen_from(self, origins: Floats, forward: Floats) -> "Footprints":
        """The same footprints in the frame of each origin and direction."""
        centres = to_frame(self.centres - origins, forward)
        return Footprints(centres, self.halves, to_frame(self.forward, forward), self.is_round, self.is_oval)

    def corners(self, growth: Floats) -> Floats:
        """The corners of each, with its sides moved outwards by `growth`. They must be all boxes or all ovals."""
        corners = _OVAL if self.is_oval.any() else _BOX
        halves = np.maximum(self.halves + growth[:, None], 0)
        return np.asarray(self.centres[:, None] + from_frame(corners * halves[:, None], self.forward[:, None]))

    def outline(self, row: int) -> Shape:
        if self.is_round[row]:
            return Stencil(shapely.Point(self.centres[row]), self.halves[row, 0]).outline(MEASURED_CORNERS)
        return shapely.Polygon(self[np.array([row])].corners(np.zeros(1))[0])


def catches(stencil: Stencil, footprints: Footprints, contact: Contact, slack: Floats, benefit: Floats) -> Bools:
    """Whether a stencil catches each footprint. This is the one place where touching is settled.

    Edges that cross by no more than `slack` only touch: that is not an overlap, and does not stop a footprint being
    wholly inside. With a `benefit` the answer is true if it could be with the stencil moved that far, and with a
    negative one only if it must be.
    """
    depths = stencil.depths(footprints.centres)
    if contact == "centre":
        return depths + benefit > slack
    growth = (benefit if contact == "overlap" else -benefit) - slack
    inner_radii = footprints.halves.min(axis=1) + growth
    corner_growth = np.maximum(growth, 0) * math.sqrt(2)
    outer_radii = footprints.radii + np.where(footprints.is_round, growth, corner_growth)

    # The circles inside and around a box settle most cases, and are a disc's whole answer.
    caught: Bools
    if contact == "overlap":
        caught = depths > -inner_radii
        possible = depths > -outer_radii
    else:
        caught = depths >= outer_radii
        possible = depths >= inner_radii
    unsure = possible & ~caught
    if contact == "wholly":  # A footprint that has shrunk to nothing cannot stick out.
        caught |= unsure & (inner_radii <= 0)
    unsure &= inner_radii > 0
    for rows in (unsure & footprints.is_oval, unsure & ~footprints.is_oval):
        if rows.any():
            corners = footprints[rows].corners(growth[rows])
            caught[rows] = stencil.meets(shapely.polygons(corners)) if contact == "overlap" else stencil.holds(corners)
    return caught
