"""How far a line runs in screens that it may cross for a limited length. Lengths are measured in plan.

A screen is taken to reach down without limit. Where screens overlap, the length is counted once.
"""

import math

from crestline.geometry.backend.compiling import inner
from crestline.geometry.intervisibility.pieces import PlanLine, chord_of
from crestline.geometry.intervisibility.shafts import Shaft, set_cut
from crestline.geometry.intervisibility.tolerances import ROUNDING
from crestline.geometry.primitives.bodies import Chord
from crestline.geometry.primitives.lines import Line


@inner
def place_at_depth(
    shaft: Shaft, cuts: int, role: int, least_top: float, start: float, end: float, depth: float
) -> float:
    """Where, going from one place to another, the depth in one role's cuts passes a limit. NaN if it never does."""
    direction = 1.0 if end >= start else -1.0
    reached = start * direction
    while True:
        following = Chord(math.inf, math.inf)
        for cut in shaft.cuts[:cuts]:
            if cut["role"] != role or cut["top"] < least_top:
                continue
            enter = max(cut["enter"] if direction > 0 else -cut["leave"], reached)
            leave = min(cut["leave"] if direction > 0 else -cut["enter"], end * direction)
            if enter < leave and enter < following.enter:
                following = Chord(enter, leave)
        if following.enter == math.inf:
            return math.nan
        if following.leave - following.enter > depth:
            return (following.enter + depth) * direction
        depth -= following.leave - following.enter
        reached = following.leave


@inner
def overdrawn_allowance(shaft: Shaft, count: int, line: Line, spread: float) -> int:
    """An allowance that a line exceeds, or −1. With a spread, so might some line that ends that near to it in plan."""
    length = math.hypot(line.ux, line.uy)
    if len(shaft.allowances) == 0 or length == 0:
        return -1
    in_plan = PlanLine(float(line.x), float(line.y), float(line.ux), float(line.uy))
    cuts = 0
    for number in shaft.nearby[:count]:
        piece = shaft.pieces[number]
        role = shaft.roles[piece["owner"]]
        if role < 0 or min(line.z, line.z + line.uz) >= piece["top"]:
            continue
        enter, leave = chord_of(shaft.corners, piece, piece["radius"] + shaft.half_width + spread, in_plan)
        if line.uz > 0:
            leave = min(leave, (piece["top"] - line.z) / line.uz)
        elif line.uz < 0:
            enter = max(enter, (piece["top"] - line.z) / line.uz)
        set_cut(shaft.cuts[cuts], enter, leave, piece, role)
        cuts += 1
    for role in range(len(shaft.allowances)):
        depth = (shaft.allowances[role] + 2 * ROUNDING) / (length + spread)
        if not math.isnan(place_at_depth(shaft, cuts, role, -math.inf, 0.0, 1.0, depth)):
            return role
    return -1
