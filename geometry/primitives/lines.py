"""A line between two lattice points."""

from typing import NamedTuple

from crestline.geometry.backend.compiling import inlined


class Line(NamedTuple):
    """From (x, y, z) to (x + ux, y + uy, z + uz), in lattice steps."""

    x: int
    y: int
    z: int
    ux: int
    uy: int
    uz: int


@inlined
def is_upright(line: Line) -> bool:
    return line.ux == 0 and line.uy == 0
