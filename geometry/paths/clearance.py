r"""Room for a disc, in a search that knows only points.

A disc keeps clear of a solid if its centre keeps out of the solid grown by the radius: their Minkowski sum.

A barrier that the disc may overhang is not grown, but the disc must not pass where two barriers are nearer than its
width. Such a place has a neck: a line from one barrier to the other that is the diameter of an empty circle, as an edge
of a Gabriel graph is. Every way through the gap crosses a neck, so a thin gate along each neck closes it, and takes
no other ground away.

    ########\       /########
    #########\_____/#########
                |  neck
    ############^############
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, WELD, Floats, Ints, Shape

PLAY = 2 * WELD
"""A disc is taken as this much smaller in radius, so that an exact fit passes however the table is turned."""

THIN = 4 * WELD
"""Half the thickness of a barrier that stands for a line. Rounding cannot carry a path over it."""

_QUARTER_SIDES = 8
"""A quarter circle is drawn as this many tangents. They are 0.33% longer than the arc."""


def grown(shape: Shape, radius: float) -> Shape:
    """All within a radius of a shape. Round its corners the outline is made of tangents, so it never cuts inside."""
    if radius <= PLAY:
        return shape
    rounding = radius / 1000
    rounded = shapely.buffer(shape, rounding, quad_segs=_QUARTER_SIDES)
    return shapely.buffer(rounded, radius - rounding - PLAY, join_style="mitre")


def disc(centre: Floats, radius: float, facing: float = 0.0) -> Shape:
    """A polygon of tangents to a circle, with a side square to a bearing, so that it turns with its table."""
    half_side = math.pi / (4 * _QUARTER_SIDES)
    bearings = math.radians(facing) + half_side * np.arange(1, 8 * _QUARTER_SIDES, 2)
    return shapely.polygons(
        centre + np.column_stack([np.sin(bearings), np.cos(bearings)]) * radius / math.cos(half_side)
    )


class Necks(NamedTuple):
    lines: Shape
    first: Ints
    second: Ints
    """By neck: the barriers at its two ends, each numbered within its own set."""


class BarrierSet:
    """Some areas, with their edges indexed."""

    def __init__(self, shapes: Sequence[Shape] | Shape) -> None:
        self.shapes = np.array(shapes, dtype=object)
        self.tree = shapely.STRtree(self.shapes)
        polygons, shape_of = shapely.get_parts(shapely.orient_polygons(self.shapes), return_index=True)
        rings, polygon_of = shapely.get_rings(polygons, return_index=True)
        corners, ring_of = shapely.get_coordinates(rings, return_index=True)
        starts = np.flatnonzero(ring_of[:-1] == ring_of[1:])
        self.edges = shapely.STRtree(shapely.linestrings(np.stack([corners[starts], corners[starts + 1]], axis=1)))
        self.directions: Floats = corners[starts + 1] - corners[starts]
        self.owners: Ints = shape_of[polygon_of[ring_of[starts]]]

    def near(self, shape: Shape, distance: float) -> Ints:
        """The barriers that are within a distance of a shape."""
        return np.asarray(np.sort(self.tree.query(shape, predicate="dwithin", distance=distance)))

    def necks_to(self, other: "BarrierSet", radius: float) -> Necks:
        """The necks between these barriers and some others, or the same ones, that a disc cannot pass."""
        edges = self.edges.geometries
        own, theirs = other.edges.query(edges, predicate="dwithin", distance=2 * (radius - PLAY))
        face_each_other = (self.directions[own] * other.directions[theirs]).sum(axis=1) <= 0
        wanted = face_each_other & (own < theirs) if other is self else face_each_other
        own, theirs = own[wanted], theirs[wanted]

        lines = shapely.shortest_line(edges[own], other.edges.geometries[theirs])
        middles, lengths = shapely.centroid(lines), shapely.length(lines)
        is_neck = lengths > 0
        for barriers in {self, other}:
            crowded, _ = barriers.edges.query(middles, predicate="dwithin", distance=np.maximum(lengths / 2 - 1, 0))
            buried, _ = barriers.tree.query(middles, predicate="intersects")
            is_neck[crowded] = is_neck[buried] = False
        necks = np.flatnonzero(is_neck)
        _, distinct = np.unique(np.rint(shapely.get_coordinates(middles[necks])), axis=0, return_index=True)
        necks = necks[distinct]
        return Necks(lines[necks], self.owners[own[necks]], other.owners[theirs[necks]])


def gate_along(neck: Shape, opening: Shape | None = None) -> Shape:
    """A thin barrier along a neck, let into the barriers at both ends. It leaves out what lies in an `opening`."""
    start, end = shapely.get_coordinates(neck)
    overrun = (end - start) / neck.length * THIN
    line = shapely.linestrings([start - overrun, end + overrun])
    parts = [line] if opening is None or not opening.intersects(line) else shapely.get_parts(line - opening)
    return shapely.MultiLineString([part for part in parts if part.length > THIN]).buffer(THIN, cap_style="flat")


class Surroundings(NamedTuple):
    """What may hem a disc in."""

    solids: BarrierSet
    flats: BarrierSet
    """Barriers that it may overhang."""
    gates: Sequence[Shape]
    lanes: Shape
    """Ground that is wide enough, whatever stands beside it."""


def way_out(start: Floats, radius: float, around: Surroundings, furthest: float) -> Shape | None:
    """The ground over which a disc that starts without room may get clear; None if it needs no such favour.

    The way keeps to the start's side of every gate, and no nearer to any solid than the start is. Only if that shuts
    the disc in are the gates round it opened, and then the solids' margins given up. It stretches along the edges that
    the disc overlaps, and otherwise no further from the start than it must.
    """
    centre = shapely.points(start)
    overlap = max(radius - 2 * PLAY, 0)
    solids, flats = around.solids.shapes, around.flats.shapes.copy()
    gaps = shapely.distance(solids, centre)
    margins = np.where(gaps > 0, np.minimum(gaps - PLAY, radius), np.nan)  # A solid that it is inside has none.
    sunk_in = shapely.contains(flats, centre)
    flats[sunk_in] = shapely.difference(flats[sunk_in], disc(start, radius))
    gates = [gate for gate in around.gates if not shapely.dwithin(gate, centre, WELD)]
    is_needed = (gaps <= overlap).any() or sunk_in.any() or len(gates) < len(around.gates)

    edges = around.solids.edges
    overlapped = edges.geometries[edges.query(centre, predicate="dwithin", distance=overlap)]
    alongside = shapely.buffer(overlapped, 1.1 * radius)
    distance = max(3 * radius, INCH / 4)
    while True:
        near = shapely.union_all([disc(start, distance), *alongside])
        solid, flat = around.solids.near(near, radius), around.flats.near(near, radius)
        kept_off = [grown(solids[number], margins[number]) for number in solid if gaps[number] > 0]
        free = shapely.get_parts(near - shapely.union_all([*kept_off, *flats[flat], *gates]))
        pocket = shapely.union_all(free[shapely.dwithin(free, centre, WELD)])
        cramped = shapely.union_all(grown(np.concatenate([solids[solid], around.flats.shapes[flat]]), radius + THIN))
        if (pocket - cramped).area > 0 or (not is_needed and pocket.intersects(around.lanes)) or distance > furthest:
            break
        if shapely.dwithin(pocket, near.boundary, 1):
            distance *= 2
            continue
        further_gates = [gate for gate in gates if not shapely.dwithin(gate, pocket, 1)]
        if len(further_gates) < len(gates):
            gates = further_gates
        elif (margins[solid] > 0).any():
            margins[solid] = 0
        else:
            break
        is_needed = True
    return pocket if is_needed and pocket.area > 0 else None
