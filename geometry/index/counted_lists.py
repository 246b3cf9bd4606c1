"""Lists of integers for kernels, which may not allocate. A list is an array that holds a count, then the items."""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.primitives.lattice import Ints

COUNT = 0


@inlined
def slots(items: Ints) -> range:
    """The positions of the items."""
    return range(1, items[COUNT] + 1)


@inlined
def append(items: Ints, item: int) -> None:
    items[COUNT] += 1
    items[items[COUNT]] = item


@inner
def contains(items: Ints, item: int) -> bool:
    found = False
    for slot in slots(items):
        found = found or items[slot] == item
    return found


@inner
def toggle(items: Ints, item: int) -> None:
    """Remove an item if it is there, and add it if not. This is what crossing a region's edge does."""
    for slot in slots(items):
        if items[slot] == item:
            items[slot] = items[items[COUNT]]
            items[COUNT] -= 1
            return
    append(items, item)
