"""What a scene is made of: plan shapes, each with a role that says which heights it fills."""

from dataclasses import dataclass
from enum import IntEnum

from crestline.geometry.primitives.lattice import Ints, Shape


class Role(IntEnum):
    """Heights are given by the role, so that no outline is ever clipped against another and rounded."""

    GROUND = 0
    """Solid up to `top`, and raises the ground to there."""
    BLOCK = 1
    """Solid up to `top`."""
    DRAPED = 2
    """Solid up to `top` above the ground, wherever that is."""
    DECK = 3
    """Solid from `bottom` to `top`, and can be stood on. With equal heights it blocks nothing."""
    BODY = 4
    """Solid from `bottom` to `top`, except to lines from or to its owner."""
    OBSCURANT = 5
    """Can be seen into but not through, up to `top` above the ground."""
    CUT = 6
    """Removes every obscurant above it."""
    SHELL = 7
    """The box round a triangle mesh, from `bottom` to `top`. Only the triangles block."""
    BOUNDS = 8
    """The box round another region's relief. It blocks nothing."""


@dataclass(frozen=True)
class Region:
    """A shape and its heights, in lattice steps. `owner` is the caller's number for the thing it belongs to.

    A shell has `triangles`, from `primitives.meshes`. Ground, a block, a draped solid or an obscurant may have those of
    a relief, from `primitives.reliefs`, and then fills that as well. A solid that cannot enclose is never seen into or
    out of, and does not shelter what stands in it.
    """

    shape: Shape
    role: Role
    owner: int
    top: int = 0
    bottom: int = 0
    soft: bool = False
    triangles: Ints | None = None
    can_enclose: bool = True
