"""The exact verdict on one line: the stretches that the walk finds, judged by the depths that the rule set allows.

Any stretch in a solid blocks. A stretch in an obscurant or an enclosure blocks as `obscurants` says. Its length is
compared with the depth in wide integers, so a line that is exactly deep enough is clear at every bearing.
"""

import math
from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined, inner
from crestline.geometry.backend.integers import wide
from crestline.geometry.index.scene import Scene
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lines import Line
from crestline.geometry.raycast.contact import BOTH, ENCLOSURES, OBSCURANTS, SOLIDS, Probe, add_surround
from crestline.geometry.raycast.crossings import Place, fraction
from crestline.geometry.raycast.obscurants import ABSENT, Depths, stretch_blocks
from crestline.geometry.raycast.walk import Stretch, gather_along, stretch_of, walk

CLEAR, GRAZING, SOLID, OBSCURED, ENCLOSED = range(5)
"""Verdicts. From `SOLID` on the line is blocked: by a solid, by an obscurant, or by being too deep in an enclosure."""

_DECIDING_STRETCHES = 2
"""The second stretch of a line either reaches its end or blocks it, so no third is ever needed."""


class Trace(NamedTuple):
    verdict: int
    blocked_at: float
    """The fraction of its length at which the line is first blocked, or infinity."""


@inner
def trace(scene: Scene, work: Workspace, line: Line, depths: Depths) -> Trace:
    """A line that only ends on a surface is `CLEAR`. One of no length is blocked if it lies inside a solid."""
    if line.ux == line.uy == line.uz == 0:
        return Trace(SOLID, 0.0) if _is_inside_solid(scene, work, line.x, line.y, line.z) else Trace(CLEAR, math.inf)
    gather_along(scene, work, line)
    first = _trace_solids(scene, work, line)
    if depths.obscurant != ABSENT:
        obscured_at = _first_too_deep(scene, work, line, OBSCURANTS, depths.obscurant)
        if obscured_at < first.blocked_at:
            first = Trace(OBSCURED, obscured_at)
    if depths.enclosure != ABSENT:
        enclosed_at = _first_too_deep(scene, work, line, ENCLOSURES, depths.enclosure)
        if enclosed_at < first.blocked_at:
            first = Trace(ENCLOSED, enclosed_at)
    return first


@inner
def _trace_solids(scene: Scene, work: Workspace, line: Line) -> Trace:
    found = walk(scene, work, line, SOLIDS, 1)
    blocked_at = fraction(stretch_of(work, 0).enter) if found.stretch_count else found.pierced_at
    if blocked_at <= 1:
        return Trace(SOLID, blocked_at)
    return Trace(GRAZING if found.touches else CLEAR, blocked_at)


@inlined
def _is_inside_solid(scene: Scene, work: Workspace, x: int, y: int, z: int) -> bool:
    """Whether a line from a point is blocked at once, both upwards and downwards."""
    is_inside = True
    for rise in (1, -1):
        is_inside = is_inside and _trace_solids(scene, work, Line(x, y, z, 0, 0, rise)).blocked_at == 0
    return is_inside


@inner
def _first_too_deep(scene: Scene, work: Workspace, line: Line, layer: int, depth: int) -> float:
    """Where a layer that can be seen into first blocks a line, or infinity."""
    found = walk(scene, work, line, layer, _DECIDING_STRETCHES)
    finished = found.stretch_count - int(found.is_cut_short)
    for number in range(finished):
        stretch = stretch_of(work, number)
        from_start = stretch.enter.part == 0
        to_end = stretch.leave.part == stretch.leave.whole
        if stretch_blocks(from_start or to_end, _is_longer(line, _share_from_its_end(stretch), depth)):
            # A stretch from the start blocks where the depth runs out, and any other where it begins.
            return min(depth / math.hypot(line.ux, line.uy), 1.0) if from_start else fraction(stretch.enter)
    return math.inf


@inlined
def _share_from_its_end(stretch: Stretch) -> Place:
    """The share of the line that a stretch takes up, if it touches one of the line's ends."""
    if stretch.enter.part == 0:
        return stretch.leave
    return Place(stretch.enter.whole - stretch.enter.part, stretch.enter.whole)


@inner
def _is_longer(line: Line, share: Place, depth: int) -> bool:
    """Whether a share of a line is longer in plan than `depth`. Both sides are squared and cross-multiplied."""
    squared_length = line.ux * line.ux + line.uy * line.uy
    return wide(share.part) * share.part * squared_length > wide(share.whole) * share.whole * depth * depth


@inner
def on_surface(scene: Scene, work: Workspace, x: int, y: int, z: int) -> bool:
    """Whether a point touches a solid other than a mesh."""
    probe = Probe(Line(x, y, z, 0, 0, 1), Place(0, 1), SOLIDS)
    arc_count, _ = add_surround(scene, work.modes, work.containing_regions[0], work.arcs, 0, probe, BOTH)
    return arc_count > 0
