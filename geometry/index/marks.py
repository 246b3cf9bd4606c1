"""Setting the modes of regions for the line in hand, and putting them all back afterwards."""

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.index.counted_lists import COUNT, append, slots
from crestline.geometry.index.scene import THING
from crestline.geometry.index.workspace import IGNORED, MARKED, NORMAL, Workspace
from crestline.geometry.primitives.lattice import Ints


@inlined
def mark(work: Workspace, region: int, mode: int) -> None:
    """Give a region a mode other than `NORMAL`."""
    if work.modes[region] == NORMAL:
        append(work.containing_regions[MARKED], region)
    work.modes[region] = mode


@inner
def ignore_thing(regions: Ints, work: Workspace, part: int) -> None:
    """Mark as ignored the whole of the thing that a region is part of."""
    thing = regions[part, THING]
    for region in range(thing, len(regions)):
        if regions[region, THING] == thing:
            mark(work, region, IGNORED)


@inlined
def has_marks_before(work: Workspace, end_region: int) -> bool:
    """Whether any region with a lower number is marked."""
    marked = work.containing_regions[MARKED]
    found = False
    for slot in slots(marked):
        found = found or marked[slot] < end_region
    return found


@inlined
def clear_marks(work: Workspace) -> None:
    marked = work.containing_regions[MARKED]
    for slot in slots(marked):
        work.modes[marked[slot]] = NORMAL
    marked[COUNT] = 0
