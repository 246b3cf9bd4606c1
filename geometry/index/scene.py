"""Regions as the kernels hold them, and the exact answer to which regions hold a point."""

from typing import NamedTuple

import numpy as np

from crestline.geometry.backend.compiling import inner, kernel
from crestline.geometry.backend.integers import cross
from crestline.geometry.index.grid import Grid, cell_of
from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import LOWEST, Ints

ROLE, OWNER, TOP, BOTTOM, SOFT = range(5)
"""The columns of `Scene.regions`."""
REGION = 4
"""The last column of `Scene.edges`, after the two ends."""
ANCHOR_X, ANCHOR_Y, FIRST_EDGE, FIRST_MEMBER = range(4)
"""The columns of `Scene.cells`."""
GROUND, BLOCK, DRAPED, DECK, BODY, OBSCURANT, CUT, SHELL = map(int, Role)


class Scene(NamedTuple):
    """Each cell lists the edges that meet it, and the regions (`members`) that hold its anchor, a point on no edge.

    `triangles` and `nodes` are the meshes and their tree of boxes.
    """

    width: int
    height: int
    grid: Grid
    regions: Ints
    edges: Ints
    cells: Ints
    filed: Ints
    members: Ints
    triangles: Ints
    nodes: Ints


@inner
def toggle(held: Ints, region: int) -> None:
    """Cross one of a region's edges. `held` is a count followed by that many regions."""
    for place in range(1, held[0] + 1):
        if held[place] == region:
            held[place] = held[held[0]]
            held[0] -= 1
            return
    held[0] += 1
    held[held[0]] = region


@inner
def _side(ex: int, ey: int, px: int, py: int, ux: int, uy: int, hand: int) -> int:
    """Which side of the direction e the point p lies on, once moved a little along u and far less to its `hand`."""
    turn = cross(ex, ey, px, py)
    if turn == 0:
        turn = cross(ex, ey, ux, uy)
    if turn == 0:
        turn = hand * (ex * ux + ey * uy)
    return turn


@inner
def _separates(edges: Ints, edge: int, rx: int, ry: int, x: int, y: int, ux: int, uy: int, hand: int) -> bool:
    """Whether an edge crosses the way from the anchor r to the point (x, y), nudged as in `_side`."""
    cx, cy, dx, dy = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
    anchor_side = cross(dx - cx, dy - cy, rx - cx, ry - cy)
    if anchor_side == 0 or (anchor_side > 0) == (_side(dx - cx, dy - cy, x - cx, y - cy, ux, uy, hand) > 0):
        return False
    first = _side(cx - rx, cy - ry, x - rx, y - ry, ux, uy, hand)
    return (first > 0) != (_side(dx - rx, dy - ry, x - rx, y - ry, ux, uy, hand) > 0)


@inner
def locate(scene: Scene, x: int, y: int, ux: int, uy: int, hand: int, held: Ints) -> None:
    """Fill `held` with the regions just ahead of a point along u, on its left (`hand` 1) or right (−1)."""
    cells = scene.cells
    cell = cell_of(scene.grid, x, y)
    held[0] = 0
    for place in range(cells[cell, FIRST_MEMBER], cells[cell + 1, FIRST_MEMBER]):
        held[0] += 1
        held[held[0]] = scene.members[place]
    for place in range(cells[cell, FIRST_EDGE], cells[cell + 1, FIRST_EDGE]):
        edge = scene.filed[place]
        if _separates(scene.edges, edge, cells[cell, ANCHOR_X], cells[cell, ANCHOR_Y], x, y, ux, uy, hand):
            toggle(held, scene.edges[edge, REGION])


@inner
def on_edge(edges: Ints, edge: int, x: int, y: int) -> bool:
    cx, cy, dx, dy = edges[edge, 0] - x, edges[edge, 1] - y, edges[edge, 2] - x, edges[edge, 3] - y
    return bool(cross(cx, cy, dx, dy) == 0 and cx * dx + cy * dy <= 0)


@inner
def next_spoke(scene: Scene, x: int, y: int, cursor: int) -> tuple[int, int, int]:
    """Step through the four axes and the edges that leave a point. Every sector round it lies just left of one.

    Start with a cursor of 0, or of 3 for only one axis. Returns the next cursor (0 at the end) and a direction.
    """
    if cursor < 4:
        return cursor + 1, (1, 0, -1, 0)[cursor], (0, 1, 0, -1)[cursor]
    cell = cell_of(scene.grid, x, y)
    first = scene.cells[cell, FIRST_EDGE]
    for slot in range(cursor - 4, 2 * (scene.cells[cell + 1, FIRST_EDGE] - first)):
        edge, end = scene.filed[first + (slot >> 1)], 2 * (slot & 1)
        ux, uy = scene.edges[edge, end] - x, scene.edges[edge, end + 1] - y
        if (ux != 0 or uy != 0) and on_edge(scene.edges, edge, x, y):
            return slot + 5, ux, uy
    return 0, 0, 0


@inner
def highest(regions: Ints, held: Ints, role: int) -> int:
    """The greatest `top` among the held regions of one role, or 0."""
    top = 0
    for place in range(1, held[0] + 1):
        if regions[held[place], ROLE] == role:
            top = max(top, regions[held[place], TOP])
    return top


@inner
def footing(scene: Scene, x: int, y: int, on_decks: bool, held: Ints) -> int:
    """The height of the ground, or of a deck, at a point. On an outline it is the lowest beside it on the table."""
    lowest = -1
    on_border = x == 0 or y == 0 or x == scene.width or y == scene.height
    cursor, ux, uy = next_spoke(scene, x, y, 0 if on_border else 3)
    while cursor:
        east, north = ux if ux else -uy, uy if uy else ux
        off_west, off_south = x == 0 and east < 0, y == 0 and north < 0
        if not (off_west or off_south or (x == scene.width and east > 0) or (y == scene.height and north > 0)):
            locate(scene, x, y, ux, uy, 1, held)
            top = max(highest(scene.regions, held, GROUND), highest(scene.regions, held, DECK) if on_decks else 0)
            lowest = top if lowest < 0 else min(lowest, top)
        cursor, ux, uy = next_spoke(scene, x, y, cursor)
    return max(lowest, 0)


@kernel
def footings(scene: Scene, points: Ints, on_decks: bool) -> Ints:
    held = np.zeros(len(scene.regions) + 1, np.int64)
    heights = np.zeros(len(points), np.int64)
    for row in range(len(points)):
        heights[row] = footing(scene, points[row, 0], points[row, 1], on_decks, held)
    return heights


@inner
def _anchor(grid: Grid, edges: Ints, starts: Ints, filed: Ints, cell: int) -> tuple[int, int]:
    """A point of a cell that is on no edge. The candidates lie on a parabola, so no line takes many of them."""
    mask = (1 << grid.shift) - 1
    attempt = 0
    while True:
        attempt += 1
        x = ((cell % grid.columns) << grid.shift) + ((mask // 2 + attempt) & mask)
        y = ((cell // grid.columns) << grid.shift) + ((mask // 2 + attempt * attempt + (attempt >> grid.shift)) & mask)
        free = True
        for place in range(starts[cell], starts[cell + 1]):
            free = free and not on_edge(edges, filed[place], x, y)
        if free:
            return x, y


@kernel
def anchor_cells(grid: Grid, edges: Ints, starts: Ints, filed: Ints, region_count: int) -> tuple[Ints, Ints]:
    """`Scene.cells` and `Scene.members`, found by walking from outside everything, up the west side and along rows."""
    cells = np.zeros((grid.columns * grid.rows + 1, 4), np.int64)
    members = np.zeros(1024, np.int64)
    held = np.zeros(region_count + 1, np.int64)
    tried = np.zeros(len(edges), np.int64)
    for cell in range(len(cells) - 1):
        x, y = _anchor(grid, edges, starts, filed, cell)
        last = cell - 1 if cell % grid.columns else max(cell - grid.columns, 0)
        rx, ry = (cells[last, ANCHOR_X], cells[last, ANCHOR_Y]) if cell else (LOWEST - 1, LOWEST - 1)
        held[0] = 0
        for place in range(cells[last, FIRST_MEMBER], cells[last + 1, FIRST_MEMBER]):
            toggle(held, members[place])
        for source in (last, cell):
            for place in range(starts[source], starts[source + 1]):
                edge = filed[place]
                if tried[edge] != cell + 1 and _separates(edges, edge, rx, ry, x, y, 1, 0, 1):
                    toggle(held, edges[edge, REGION])
                tried[edge] = cell + 1
        used = cells[cell, FIRST_MEMBER]
        if used + held[0] > len(members):
            smaller, members = members, np.zeros(2 * (used + held[0]), np.int64)
            for place in range(used):
                members[place] = smaller[place]
        for place in range(held[0]):
            members[used + place] = held[place + 1]
        cells[cell, ANCHOR_X], cells[cell, ANCHOR_Y] = x, y
        cells[cell + 1, FIRST_EDGE], cells[cell + 1, FIRST_MEMBER] = starts[cell + 1], used + held[0]
    return cells, members
