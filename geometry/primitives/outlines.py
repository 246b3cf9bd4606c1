"""Plan shapes with their corners on the lattice. Lengths are in lattice steps."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import WELD, Bools, Floats, Shape

OVAL_CORNERS = 64
_SHARPEST_MITRE = -0.5
"""The cosine of the turn at a bend of 60°, which is the last to be mitred."""


def heading(degrees: float) -> tuple[float, float]:
    """The unit vector of a bearing clockwise from north, exact at the quarter turns.

    >>> heading(90)
    (1.0, 0.0)
    """
    quarters, rest = divmod(degrees, 90)
    x, y = math.sin(math.radians(rest)), math.cos(math.radians(rest))
    for _ in range(int(quarters) % 4):
        x, y = y, 0.0 - x
    return x, y


_CIRCLE = np.array([heading(-360 * corner / OVAL_CORNERS) for corner in range(OVAL_CORNERS)])


def box_corners(across: float, along: float, facing: float) -> Floats:
    """The corners of a box about the origin, anticlockwise from the front right."""
    return _turned(np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * (across / 2, along / 2), facing)


def oval_corners(across: float, along: float, facing: float) -> Floats:
    """The corners of an oval about the origin, anticlockwise."""
    return _turned(_CIRCLE * (across / 2, along / 2), facing)


def _turned(points: Floats, facing: float) -> Floats:
    """Points given as right and ahead of something with this facing, as east and north on the lattice."""
    east, north = heading(facing)
    right, ahead = points[:, 0], points[:, 1]
    return np.rint(np.column_stack([right * north + ahead * east, ahead * north - right * east]))


def strip(path: Floats, width: float) -> Shape:
    """A band along a centre line: ends cut square, bends mitred, or bevelled when sharper than 60°."""
    band = _Band(path, width)
    pieces = list(band.pieces(0, len(path) - 1))
    is_closed = (path[0] == path[-1]).all()
    if is_closed:
        pieces.append(band.wedge(0))
    whole = pieces[0] if len(pieces) == 1 else shapely.union_all(pieces, grid_size=1)
    return shapely.simplify(areas(whole), 1)


class _Band:
    """Leg n runs from point n to the next. Bend n is at point n, and bend 0 is where a closed path meets itself."""

    offsets: Floats
    """For each leg, the way from the centre line to its left side."""
    tips: Floats
    """For each mitred bend, the way from the centre line to where the left sides of its two legs meet."""
    outward: Floats
    """For each bend, 1 if its outside is on the left, −1 if on the right, and 0 if it is straight."""
    mitred: Bools
    gentle: Bools
    """Whether each bend is mitred, with the mitre taking up less than half of either leg."""

    def __init__(self, path: Floats, width: float) -> None:
        self.path = path
        legs = np.diff(path, axis=0)
        lengths = np.hypot(*legs.T)
        directions = legs / lengths[:, None]
        lefts = directions[:, ::-1] * (-width / 2, width / 2)
        self.offsets = np.rint(lefts)

        before = np.arange(len(legs)) - 1
        turns_left_by = legs[before, 0] * legs[:, 1] - legs[before, 1] * legs[:, 0]
        self.outward = -np.sign(turns_left_by)

        cosines = (directions[before] * directions).sum(axis=1)
        shorter_leg = np.minimum(lengths[before], lengths)
        # Turning a table rounds each point, which must not tip a bend of exactly 60° into a bevel.
        allowance = np.minimum(WELD / shorter_leg, 0.001)
        self.mitred = cosines >= _SHARPEST_MITRE - allowance
        self.tips = np.rint((lefts[before] + lefts) / np.where(self.mitred, 1 + cosines, 1)[:, None])
        setbacks = np.abs((self.tips * directions).sum(axis=1))
        self.gentle = self.mitred & (2 * setbacks < shorter_leg)

    def pieces(self, first: int, last: int) -> Iterator[Shape]:
        """The band between two points. A run of gentle bends is one polygon, because a union is slow."""
        if self.gentle[first + 1 : last].all():
            line = self.path[first : last + 1]
            sides = np.vstack([self.offsets[first], self.tips[first + 1 : last], self.offsets[last - 1]])
            right_side = line - sides
            left_side = line + sides
            whole = shapely.Polygon(np.vstack([line[0], right_side, line[-1], left_side[::-1]]))
            if last == first + 1 or whole.is_valid:
                yield _valid(whole)
                return
        middle = (first + last) // 2
        yield from self.pieces(first, middle)
        yield self.wedge(middle)
        yield from self.pieces(middle, last)

    def wedge(self, bend: int) -> Shape:
        """What fills the outside of a bend."""
        tip = [self.tips[bend]] if self.mitred[bend] else []
        corners = np.array([(0, 0), self.offsets[bend - 1], *tip, self.offsets[bend]])
        return _valid(shapely.Polygon(self.path[bend] + self.outward[bend] * corners))


def _valid(shape: Shape) -> Shape:
    return areas(shapely.make_valid(shape))


def areas(shape: Shape) -> Shape:
    """The polygons of a shape, without the stray lines and points that an overlay leaves."""
    if shape.geom_type in ("Polygon", "MultiPolygon"):
        return shape
    parts = [part for part in shapely.get_parts(shapely.get_parts(shape)) if part.geom_type == "Polygon"]
    return parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)


def overlap(first: Shape, second: Shape | Sequence[Shape]) -> Shape:
    """Whether shapes share some area. Touching is not enough."""
    return shapely.relate_pattern(first, second, "T********")


def strip_part(path: Floats, width: float, start: float, end: float) -> Shape:
    """The part of a strip between two distances along its centre line, which may lie beyond the line's ends.

    It is cut square to the legs themselves, so two parts that meet at one distance share that side exactly.
    """
    band = _Band(path, width)
    distances = distances_along(path)
    last_leg = len(path) - 2
    pieces = []
    for leg, (near, far) in enumerate(pairwise(distances)):
        first = start if leg == 0 else max(start, near)
        last = end if leg == last_leg else min(end, far)
        if first >= last:
            continue
        way = (path[leg + 1] - path[leg]) / (far - near)
        ends = np.rint(path[leg] + np.outer([first - near, last - near], way))
        pieces.append(_valid(shapely.Polygon([*(ends - band.offsets[leg]), *(ends + band.offsets[leg])[::-1]])))
        if leg > 0 and start < near:
            pieces.append(band.wedge(leg))
    return areas(shapely.union_all(pieces, grid_size=1))


def distances_along(path: Floats) -> Floats:
    """How far along a line each of its points is."""
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
