r"""The viewshed's filter for sloping ground, which paints the shadow of each edge on the skyline.

                          . '   plane through the eye and the edge
                  edge. '    |
               . ' /\        |  a post is hidden if it is behind the edge in plan, and its top is under that plane
      eye o '     /  \___    |

Seen from the eye, the ground hides something only where it turns away: at an edge with a face that the eye sees on its
near side, and none on its far side. Those silhouette edges are few. Each one's shadow is scan-converted over the grid,
as is that of every wall. The cost is the area of the shadows, at a few cells to a nanosecond.

A cell is left unsure if it is near a tie, if what is over it is not plainly solid, or if its post's top may be inside
anything but the ground. Lengths are in lattice steps.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.index.filter_index import (
    CEILING,
    HIGHEST_QUANTUM,
    QUANTUM_SHIFT,
    WALL_ANY,
    WALL_LEFT_OBSCURANT,
    WALL_SOLID,
    level_filter_index,
)
from crestline.geometry.index.movables import boxes_round
from crestline.geometry.index.relief_edges import (
    EDGE_ROLE,
    EDGE_START_Z,
    LEFT_GRADIENT,
    RIGHT_GRADIENT,
    edges_of,
    tops_of,
)
from crestline.geometry.index.relief_heights import EVERY_RELIEF, THE_GROUND, raise_to_triangles, relief_height
from crestline.geometry.index.scene import GROUND, OBSCURANT, ROLE, TOP, footings
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.primitives.lattice import HIGHEST, WELD, Bools, Floats, Ints
from crestline.geometry.raycast.obscurants import BLOCKED, OPEN, UNSURE
from crestline.geometry.viewshed.canvas import Cells

_NEVER_BLOCKS = 1e12
"""A caster is the x and y of its two ends, their heights, and a setback: how far from both ends of a line it must be to
block it. This is the setback of what may or may not block."""
_LIT, _DOUBTFUL, _SHADED = range(3)
_MARGIN = 2.0
"""Steps within which a cell is too near a shadow's side to tell. It covers the snapping of the cell's centre."""
_HEIGHT_ERROR = 2.0
_FLOAT32_ERROR = 2.0**-23
_GRAZING = 1e-9


class PostRaster(NamedTuple):
    """The places of a grid's columns and rows; and at each cell the ground, and a height above all else."""

    xs: Floats
    ys: Floats
    pitch: float
    ground: NDArray[np.float32]
    ceiling: NDArray[np.float32]


class SlopeShadows:
    """What the filter needs of one terrain's index. It keeps the raster of the last grid that it was asked about."""

    def __init__(self, index: Index) -> None:
        self._scene = index.scene
        self._tops = tops_of(index.scene)
        self._edges = edges_of(self._tops)
        level = level_filter_index(index.scene, index.work(), index.faces, index.columns)
        self._fine, self._level_ceilings = level.fine, level.rasters[CEILING]
        self._walls = np.unique(level.walls, axis=0)
        self._raster: PostRaster | None = None

    def raster(self, xs: Ints, ys: Ints, pitch: float) -> PostRaster:
        kept = self._raster
        if kept is not None and (kept.pitch, kept.ground.shape) == (pitch, (len(ys), len(xs))):
            return kept
        scene, tops = self._scene, self._tops
        ground = np.zeros((len(ys), len(xs)), np.float32)
        if scene.regions[scene.regions[:, ROLE] == GROUND, TOP].any():
            places = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
            ground[:] = footings(scene._replace(nodes=scene.nodes[:0]), places, False).reshape(ground.shape)
        ceiling = self._level_ceiling(xs, ys[:, None]).astype(np.float32)
        raise_to_triangles(ground, xs, ys, tops.corners[tops.reliefs == THE_GROUND])
        raise_to_triangles(ceiling, xs, ys, tops.corners[tops.reliefs != THE_GROUND])
        self._raster = kept = PostRaster(xs.astype(np.float64), ys.astype(np.float64), pitch, ground, ceiling)
        return kept

    def paint(
        self, raster: PostRaster, eye: Ints, enclosure: float, post: int, depth: int, movables: Floats, cells: Cells
    ) -> None:
        """Give each cell a verdict on a post of some height, from an eye.

        `enclosure` is the radius round the eye of any solid that its owner stands in, which does not block as usual.
        `movables` are cylinders that may block, and `depth` is how far an obscurant can be seen into.
        """
        boxes = boxes_round(movables)
        is_sheltered = enclosure > 0 or self._is_under_something(eye, boxes)
        edges, walls = self._edges, self._walls
        if enclosure > 0:
            edges = edges[(edges[:, EDGE_ROLE] == GROUND) | _leave_circle(edges, eye, enclosure)]
            walls = walls[_leave_circle(walls, eye, enclosure)]
        casters = [_silhouette_casters(edges, eye, depth), _wall_casters(walls, depth), _box_casters(boxes)]
        shade = cells[: raster.ground.size].reshape(raster.ground.shape)
        shade[:] = _DOUBTFUL if is_sheltered else _LIT
        for west, south, east, north, _ in boxes.tolist():
            rows, columns = np.searchsorted(raster.ys, (south, north)), np.searchsorted(raster.xs, (west, east))
            shade[slice(*rows), slice(*columns)] = _DOUBTFUL
        from_eye = np.concatenate(casters) - (*eye[:2], *eye[:2], eye[2], eye[2], 0)
        height_error = _HEIGHT_ERROR + _FLOAT32_ERROR * float(self._scene.regions[:, TOP].max())
        _paint_shadows(raster, eye.astype(np.float64), float(post), height_error, from_eye, shade)

    def _level_ceiling(self, x: Ints, y: Ints) -> Ints:
        """A height above whatever is not a relief."""
        fine = self._fine
        rows, columns = np.clip(y >> fine.shift, 0, fine.rows - 1), np.clip(x >> fine.shift, 0, fine.columns - 1)
        quanta = self._level_ceilings[rows * fine.columns + columns].astype(np.int64)
        return np.where(quanta == HIGHEST_QUANTUM, 2 * HIGHEST, quanta << QUANTUM_SHIFT)

    def _is_under_something(self, eye: Ints, boxes: Floats) -> bool:
        """Then no line is known to start in the open."""
        x, y, z = eye.tolist()
        scene = self._scene
        relief = relief_height(scene.triangles, scene.nodes, scene.regions[:, ROLE], EVERY_RELIEF, x, y)
        is_in_box = (boxes[:, :2] <= (x, y)).all(axis=1) & (boxes[:, 2:] >= eye).all(axis=1)
        return bool(z < max(relief, self._level_ceiling(eye[:1], eye[1:2])[0]) or is_in_box.any())


def _leave_circle(segments: Floats, eye: Ints, radius: float) -> Bools:
    """Whether each has an end outside a circle round the eye. Such a one is no part of anything within that."""
    ends = segments[:, :4].reshape(-1, 2, 2) - eye[:2]
    return np.asarray(np.linalg.norm(ends, axis=2).max(axis=1) > radius + WELD)


def _silhouette_casters(edges: Floats, eye: Ints, depth: int) -> Floats:
    """Those edges of reliefs that may be on the skyline."""
    to_eye = eye[:2] - edges[:, :2]
    along = edges[:, 2:4] - edges[:, :2]
    eye_is_on_left = along[:, 0] * to_eye[:, 1] > along[:, 1] * to_eye[:, 0]
    is_wanted = np.ones(len(edges), bool)
    for column, is_near in ((LEFT_GRADIENT, eye_is_on_left), (RIGHT_GRADIENT, ~eye_is_on_left)):
        rises = edges[:, column : column + 2] * to_eye
        over_face = eye[2] - edges[:, EDGE_START_Z] - rises.sum(axis=1)
        doubt = 1 + _GRAZING * np.abs(rises).sum(axis=1)
        is_wanted &= ~np.where(is_near, over_face < -doubt, over_face > doubt)
    edges = edges[is_wanted]
    return np.column_stack([edges[:, :EDGE_ROLE], np.where(edges[:, EDGE_ROLE] == OBSCURANT, depth, 0)])


def _wall_casters(walls: Floats, depth: int) -> Floats:
    """A wall may have a solid part, an obscurant above that, and something that floats above both."""
    casters = []
    below = np.zeros(len(walls))
    obscurant = walls[:, WALL_LEFT_OBSCURANT:].max(axis=1, initial=0)
    for top, setback in ((walls[:, WALL_SOLID], 0), (obscurant, depth), (walls[:, WALL_ANY], _NEVER_BLOCKS)):
        casters.append(np.column_stack([walls[:, :WALL_ANY], top, top, np.full(len(walls), setback)])[top > below])
        below = np.maximum(below, top)
    return np.concatenate(casters)


def _box_casters(boxes: Floats) -> Floats:
    sides = boxes[:, [[0, 1, 2, 1, 4, 4], [2, 1, 2, 3, 4, 4], [2, 3, 0, 3, 4, 4], [0, 3, 0, 1, 4, 4]]].reshape(-1, 6)
    return np.column_stack([sides, np.full(len(sides), _NEVER_BLOCKS)])


class _Limit(NamedTuple):
    """One side of a shadow in plan. A point from the eye is inside it by `east` × x + `north` × y + `offset`."""

    east: float
    north: float
    offset: float


class _ShadowPlane(NamedTuple):
    """The plane through the eye and a caster, as its rise for each step; and the error of a height under it."""

    east: float
    north: float
    error: float


@kernel
def _paint_shadows(
    raster: PostRaster, eye: Floats, post: float, height_error: float, casters: Floats, shade: Cells
) -> None:
    """Darken `shade` by each caster, which is given from the eye, and then turn it into verdicts."""
    xs, ys = raster.xs - eye[0], raster.ys - eye[1]
    for caster in casters:
        _paint_shadow(raster, xs, ys, post - eye[2], height_error, caster, shade)
    for row in range(len(ys)):
        cells, ground, ceiling = shade[row], raster.ground[row], raster.ceiling[row]
        for column in range(len(cells)):
            is_covered = ceiling[column] > 0 and ground[column] + post < ceiling[column] + 2 * height_error
            is_doubtful = cells[column] == _DOUBTFUL or is_covered
            cells[column] = BLOCKED if cells[column] == _SHADED else UNSURE if is_doubtful else OPEN


@inner
def _paint_shadow(
    raster: PostRaster, xs: Floats, ys: Floats, lift: float, height_error: float, caster: Floats, shade: Cells
) -> None:
    """`lift` is what to add to the ground for the top of a post, from the eye."""
    ax, ay, bx, by, az, bz, setback = caster
    if ax * by < ay * bx:
        ax, ay, az, bx, by, bz = bx, by, bz, ax, ay, az
    area = ax * by - ay * bx
    if area == 0:
        return
    to_a, to_b, length = math.hypot(ax, ay), math.hypot(bx, by), math.hypot(bx - ax, by - ay)
    from_eye = area / length
    sides = _Limit(-ay / to_a, ax / to_a, 0.0), _Limit(by / to_b, -bx / to_b, 0.0)
    front = _Limit((by - ay) / length, (ax - bx) / length, -from_eye)
    east, north = (az * by - bz * ay) / area, (bz * ax - az * bx) / area
    # The ends of a wall are rounded, which matters more the nearer it is to being seen end on.
    extent = abs(xs[0]) + abs(xs[-1]) + abs(ys[0]) + abs(ys[-1])
    plane = _ShadowPlane(east, north, height_error + (abs(east) + abs(north)) * extent * (1e-14 + 1e-6 / from_eye))
    if setback > 0 and min(to_a, to_b) - length / 2 <= setback + _MARGIN and from_eye <= setback + _MARGIN:
        setback = _NEVER_BLOCKS

    south = min(max(math.floor((min(ay, by) - ys[0]) / raster.pitch), 0), len(ys) - 1)
    beyond = (max(ay, by) - ys[0]) / raster.pitch + 1
    for first_row, end_row, step in ((south, len(ys), 1), (south - 1, -1, -1)):
        for row in range(first_row, end_row, step):
            y = ys[row]
            west_end, east_end = _row_within(sides, front, y, -_MARGIN, -_MARGIN)
            if max(west_end, xs[0] - raster.pitch) > min(east_end, xs[-1] + raster.pitch):
                if step < 0 or row > beyond:
                    break
                continue
            first, end = _columns_between(xs, raster.pitch, west_end, east_end)
            sure_west, sure_east = _row_within(sides, front, y, _MARGIN, _MARGIN + setback)
            sure_first, sure_end = _columns_between(xs, raster.pitch, sure_west, sure_east)
            sure_first = min(max(sure_first, first), end)
            sure_end = min(max(sure_end, sure_first), end)
            base = plane.north * y - lift
            cells, ground = shade[row], raster.ground[row]
            _darken(cells, ground, xs, first, sure_first, plane, base, math.inf)
            _darken(cells, ground, xs, sure_first, sure_end, plane, base, plane.error)
            _darken(cells, ground, xs, sure_end, end, plane, base, math.inf)


@inlined
def _row_within(
    sides: tuple[_Limit, _Limit], front: _Limit, y: float, inset: float, back: float
) -> tuple[float, float]:
    """The part of a row that is so far inside a shadow's sides, and so far behind its front."""
    west, east = -math.inf, math.inf
    for limit, least in ((sides[0], inset), (sides[1], inset), (front, back)):
        needed = least - limit.north * y - limit.offset
        if limit.east > 0:
            west = max(west, needed / limit.east)
        elif limit.east < 0:
            east = min(east, needed / limit.east)
        elif needed > 0:
            west = math.inf
    return west, east


@inlined
def _columns_between(xs: Floats, pitch: float, west: float, east: float) -> tuple[int, int]:
    count = float(len(xs))
    first = math.ceil(min(max((west - xs[0]) / pitch, 0.0), count))
    return first, max(math.floor(min(max((east - xs[0]) / pitch, -1.0), count - 1)) + 1, first)


@inlined
def _darken(
    cells: Cells, ground: Floats, xs: Floats, first: int, end: int, plane: _ShadowPlane, base: float, sure: float
) -> None:
    """Shade the cells of a row whose posts are under a plane by more than `sure`, and doubt those that may be."""
    for place in range(first, end):
        column = np.uint64(place)
        under = plane.east * xs[column] + base - ground[column]
        cells[column] = max(cells[column], np.uint8(int(under > -plane.error) + int(under > sure)))
