"""Finding the edges near a line or a fan of lines, and sorting in place."""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.counted_lists import COUNT
from crestline.geometry.index.grid import cells_met, rows_met
from crestline.geometry.index.scene import FIRST_EDGE, Scene
from crestline.geometry.primitives.lattice import Floats, Ints

KEY, VALUE = range(2)
"""The columns of the pairs that `sort_pairs` sorts."""


@inner
def gather(scene: Scene, near: Ints, stamps: Ints, ax: float, ay: float, bx: float, by: float, spread: float) -> None:
    """Fill the counted list `near` with each edge in the cells within `spread` of the segment from a to b, once."""
    stamps[-1] += 1
    this_search = stamps[-1]
    count = 0
    first_row, end_row = rows_met(scene.grid, ay, by, spread)
    for row in range(first_row, end_row):
        first_cell, end_cell = cells_met(scene.grid, row, ax, ay, bx, by, spread)
        for slot in range(scene.cells[first_cell, FIRST_EDGE], scene.cells[end_cell, FIRST_EDGE]):
            edge = scene.filed[slot]
            if stamps[edge] != this_search:
                stamps[edge] = this_search
                count += 1
                near[count] = edge
    near[COUNT] = count


@inlined
def first_gap(count: int) -> int:
    """The widest gap of a Shell sort, from Knuth's sequence 1, 4, 13, 40. Each later gap is a third of the last."""
    gap = 1
    while gap < count // 9:
        gap = 3 * gap + 1
    return gap


@inner
def sort_pairs(pairs: Floats, count: int) -> None:
    """Shell sort of the first rows by their keys. It needs no memory, and is quick on short lists."""
    gap = first_gap(count)
    while gap:
        for row in range(gap, count):
            key, value = pairs[row, KEY], pairs[row, VALUE]
            hole = row
            while hole >= gap and pairs[hole - gap, KEY] > key:
                pairs[hole, KEY], pairs[hole, VALUE] = pairs[hole - gap, KEY], pairs[hole - gap, VALUE]
                hole -= gap
            pairs[hole, KEY], pairs[hole, VALUE] = key, value
        gap //= 3
