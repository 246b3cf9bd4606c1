"""Regions as the kernels hold them, and exact point location: which regions contain a point.

Each cell of a uniform grid has an anchor, a point on no edge, and knows the regions that contain it. To locate
another point of the cell, go straight to it from the anchor and toggle a region at each of its edges on the way.

A point on an edge is in no one place, so it is perturbed symbolically (simulation of simplicity): the caller says
which way it is heading, and on which hand of that heading it lies. The cost is the number of edges in one cell.
All arithmetic is in integers, so the answer is exact.
"""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inlined, inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.counted_lists import COUNT, append, slots, toggle
from crestline.geometry.index.grid import Grid, cell_of
from crestline.geometry.index.regions import Role
from crestline.geometry.index.relief_heights import THE_GROUND, relief_height
from crestline.geometry.primitives.lattice import LOWEST, Ints

ROLE, OWNER, TOP, BOTTOM, SOFT, CAN_ENCLOSE, THING = range(7)
"""The columns of `Scene.regions`. For the last, see `things`."""
START_X, START_Y, END_X, END_Y, REGION = range(5)
"""The columns of `Scene.edges`. The region lies on the edge's left."""
ANCHOR_X, ANCHOR_Y, FIRST_EDGE, FIRST_MEMBER = range(4)
"""The columns of `Scene.cells`. A cell's edges and members end where those of the next cell begin."""
GROUND, BLOCK, DRAPED, DECK, BODY, OBSCURANT, CUT, SHELL, BOUNDS = map(int, Role)

LEFT_HAND, RIGHT_HAND = 1, -1
"""The side of its heading to which a point or a line is perturbed."""

ALL_AXES, ONE_AXIS = 0, 3
"""Cursors with which to start `next_spoke`."""
_AXES = 4


class Scene(NamedTuple):
    width: int
    height: int
    grid: Grid
    regions: Ints
    edges: Ints
    cells: Ints
    filed: Ints
    """The edges that meet each cell, cell after cell."""
    members: Ints
    """The regions that contain each cell's anchor, cell after cell."""
    triangles: Ints
    nodes: Ints
    """The bounding-volume hierarchy over the triangles."""


class Segment(NamedTuple):
    start_x: int
    start_y: int
    end_x: int
    end_y: int


class _NudgedPoint(NamedTuple):
    """A point moved a little along (ux, uy), and then far less to one `hand` of that."""

    x: int
    y: int
    ux: int
    uy: int
    hand: int


@inlined
def edge_from(edges: Ints, edge: int, x: int, y: int) -> Segment:
    """An edge, with a point as the origin."""
    return Segment(edges[edge, START_X] - x, edges[edge, START_Y] - y, edges[edge, END_X] - x, edges[edge, END_Y] - y)


@inner
def locate(scene: Scene, x: int, y: int, ux: int, uy: int, hand: int, containing: Ints) -> None:
    """Fill a counted list with the regions just ahead of a point along (ux, uy), on one hand."""
    cells = scene.cells
    cell = cell_of(scene.grid, x, y)
    containing[COUNT] = 0
    for slot in range(cells[cell, FIRST_MEMBER], cells[cell + 1, FIRST_MEMBER]):
        append(containing, scene.members[slot])
    anchor_x, anchor_y = cells[cell, ANCHOR_X], cells[cell, ANCHOR_Y]
    point = _NudgedPoint(x - anchor_x, y - anchor_y, ux, uy, hand)
    for slot in range(cells[cell, FIRST_EDGE], cells[cell + 1, FIRST_EDGE]):
        edge = scene.filed[slot]
        if _separates(edge_from(scene.edges, edge, anchor_x, anchor_y), point):
            toggle(containing, scene.edges[edge, REGION])


@inlined
def _separates(edge: Segment, point: _NudgedPoint) -> bool:
    """Whether an edge crosses the way from the origin, which is an anchor, to a point."""
    origin_side = cross(edge.start_x, edge.start_y, edge.end_x, edge.end_y)
    if origin_side == 0 or (origin_side > 0) == _is_left_of(edge, point):
        return False
    towards_start = Segment(0, 0, edge.start_x, edge.start_y)
    towards_end = Segment(0, 0, edge.end_x, edge.end_y)
    return _is_left_of(towards_start, point) != _is_left_of(towards_end, point)


@inlined
def _is_left_of(segment: Segment, point: _NudgedPoint) -> bool:
    east, north = segment.end_x - segment.start_x, segment.end_y - segment.start_y
    turn = cross(east, north, point.x - segment.start_x, point.y - segment.start_y)
    if turn == 0:
        turn = cross(east, north, point.ux, point.uy)
    if turn == 0:
        turn = point.hand * (east * point.ux + north * point.uy)
    return turn > 0


@inner
def on_edge(edges: Ints, edge: int, x: int, y: int) -> bool:
    start_x, start_y, end_x, end_y = edge_from(edges, edge, x, y)
    return bool(cross(start_x, start_y, end_x, end_y) == 0 and start_x * end_x + start_y * end_y <= 0)


@inner
def next_spoke(scene: Scene, x: int, y: int, cursor: int) -> tuple[int, int, int]:
    """Step through the spokes of a point: the axes, and the edges that leave it.

    Every sector round the point lies just left of a spoke, so locating along each visits them all. Start with a cursor
    of `ALL_AXES` or `ONE_AXIS`. Returns the next cursor, which is 0 when there are no more, and the spoke's direction.
    """
    if cursor < _AXES:
        return cursor + 1, (1, 0, -1, 0)[cursor], (0, 1, 0, -1)[cursor]
    cell = cell_of(scene.grid, x, y)
    first = scene.cells[cell, FIRST_EDGE]
    edge_count = scene.cells[cell + 1, FIRST_EDGE] - first
    for edge_end in range(cursor - _AXES, 2 * edge_count):
        edge = scene.filed[first + (edge_end >> 1)]
        segment = edge_from(scene.edges, edge, x, y)
        ux, uy = (segment.end_x, segment.end_y) if edge_end & 1 else (segment.start_x, segment.start_y)
        if (ux != 0 or uy != 0) and on_edge(scene.edges, edge, x, y):
            return _AXES + edge_end + 1, ux, uy
    return 0, 0, 0


@inner
def highest(regions: Ints, containing: Ints, role: int) -> int:
    """The greatest `top` among the containing regions of one role, or 0."""
    top = 0
    for slot in slots(containing):
        region = containing[slot]
        if regions[region, ROLE] == role:
            top = max(top, regions[region, TOP])
    return top


@inner
def footing(scene: Scene, x: int, y: int, on_decks: bool, containing: Ints) -> int:
    """The height of the ground, or of a deck, at a point. On an outline it is the lowest beside it on the table."""
    lowest = -1
    on_border = x == 0 or y == 0 or x == scene.width or y == scene.height
    cursor, ux, uy = next_spoke(scene, x, y, ALL_AXES if on_border else ONE_AXIS)
    while cursor:
        if not _leaves_table(scene, x, y, ux, uy):
            locate(scene, x, y, ux, uy, LEFT_HAND, containing)
            top = highest(scene.regions, containing, GROUND)
            if on_decks:
                top = max(top, highest(scene.regions, containing, DECK))
            lowest = top if lowest < 0 else min(lowest, top)
        cursor, ux, uy = next_spoke(scene, x, y, cursor)
    if len(scene.nodes):
        return max(lowest, relief_top(scene, THE_GROUND, x, y))
    return max(lowest, 0)


@inlined
def relief_top(scene: Scene, region: int, x: int, y: int) -> int:
    """The height of a region's relief over a point, or 0."""
    return relief_height(scene.triangles, scene.nodes, scene.regions[:, ROLE], region, x, y)


@inlined
def _leaves_table(scene: Scene, x: int, y: int, ux: int, uy: int) -> bool:
    """Whether the sector just left of a spoke is off the table."""
    east = ux if ux else -uy
    north = uy if uy else ux
    off_west_or_east = (x == 0 and east < 0) or (x == scene.width and east > 0)
    off_south_or_north = (y == 0 and north < 0) or (y == scene.height and north > 0)
    return off_west_or_east or off_south_or_north


@kernel
def footings(scene: Scene, points: Ints, on_decks: bool) -> Ints:
    containing = np.zeros(len(scene.regions) + 1, np.int64)
    heights = np.zeros(len(points), np.int64)
    for row in range(len(points)):
        heights[row] = footing(scene, points[row, 0], points[row, 1], on_decks, containing)
    return heights


@kernel
def anchor_cells(grid: Grid, edges: Ints, starts: Ints, filed: Ints, region_count: int) -> tuple[Ints, Ints]:
    """`Scene.cells` and `Scene.members`.

    Each anchor is located from that of the cell to its west, or to its south in the first column. The first anchor
    of all is located from a point outside every region.
    """
    cells = np.zeros((grid.columns * grid.rows + 1, 4), np.int64)
    members = np.zeros(1024, np.int64)
    containing = np.zeros(region_count + 1, np.int64)
    last_tried_for = np.zeros(len(edges), np.int64)
    for cell in range(len(cells) - 1):
        x, y = _choose_anchor(grid, edges, starts, filed, cell)
        neighbour = cell - 1 if cell % grid.columns else max(cell - grid.columns, 0)
        from_x, from_y = (cells[neighbour, ANCHOR_X], cells[neighbour, ANCHOR_Y]) if cell else (LOWEST - 1, LOWEST - 1)
        containing[COUNT] = 0
        for slot in range(cells[neighbour, FIRST_MEMBER], cells[neighbour + 1, FIRST_MEMBER]):
            append(containing, members[slot])
        anchor = _NudgedPoint(x - from_x, y - from_y, 1, 0, LEFT_HAND)
        for source in (neighbour, cell):
            for slot in range(starts[source], starts[source + 1]):
                edge = filed[slot]
                if last_tried_for[edge] != cell + 1 and _separates(edge_from(edges, edge, from_x, from_y), anchor):
                    toggle(containing, edges[edge, REGION])
                last_tried_for[edge] = cell + 1

        used = cells[cell, FIRST_MEMBER]
        needed = used + containing[COUNT]
        if needed > len(members):
            outgrown = members
            members = np.zeros(2 * needed, np.int64)
            for slot in range(used):
                members[slot] = outgrown[slot]
        for slot in slots(containing):
            members[used + slot - 1] = containing[slot]
        cells[cell, ANCHOR_X], cells[cell, ANCHOR_Y] = x, y
        cells[cell + 1, FIRST_EDGE] = starts[cell + 1]
        cells[cell + 1, FIRST_MEMBER] = needed
    return cells, members


@inner
def _choose_anchor(grid: Grid, edges: Ints, starts: Ints, filed: Ints, cell: int) -> tuple[int, int]:
    """A point of a cell that is on no edge. The candidates lie on a parabola, so no line takes many of them."""
    west, south = (cell % grid.columns) << grid.shift, (cell // grid.columns) << grid.shift
    mask = (1 << grid.shift) - 1
    attempt = 0
    while True:
        attempt += 1
        x = west + ((mask // 2 + attempt) & mask)
        y = south + ((mask // 2 + attempt * attempt + (attempt >> grid.shift)) & mask)
        is_free = True
        for slot in range(starts[cell], starts[cell + 1]):
            is_free = is_free and not on_edge(edges, filed[slot], x, y)
        if is_free:
            return x, y
