"""Finding the edges near a line or a fan of lines, and sorting in place."""

from crestline.geometry.backend.compiling import inner
from crestline.geometry.index.grid import cells_met, rows_met
from crestline.geometry.index.scene import FIRST_EDGE, Scene
from crestline.geometry.primitives.lattice import Floats, Ints


@inner
def gather(scene: Scene, near: Ints, stamps: Ints, ax: float, ay: float, bx: float, by: float, spread: float) -> None:
    """Fill `near` with a count, then each edge in the cells within `spread` of a segment, once."""
    grid = scene.grid
    stamps[-1] += 1
    stamp, count = stamps[-1], 0
    first_row, end_row = rows_met(grid, ay, by, spread)
    for row in range(first_row, end_row):
        first, end = cells_met(grid, row, ax, ay, bx, by, spread)
        for place in range(scene.cells[first, FIRST_EDGE], scene.cells[end, FIRST_EDGE]):
            edge = scene.filed[place]
            if stamps[edge] != stamp:
                stamps[edge] = stamp
                count += 1
                near[count] = edge
    near[0] = count


@inner
def sort_pairs(pairs: Floats, count: int) -> None:
    """Shell sort of the first rows by their first column. It needs no memory, and is quick on short lists."""
    gap = 1
    while gap < count // 9:
        gap = 3 * gap + 1
    while gap:
        for row in range(gap, count):
            key, value = pairs[row, 0], pairs[row, 1]
            place = row
            while place >= gap and pairs[place - gap, 0] > key:
                pairs[place, 0], pairs[place, 1] = pairs[place - gap, 0], pairs[place - gap, 1]
                place -= gap
            pairs[place, 0], pairs[place, 1] = key, value
        gap //= 3
