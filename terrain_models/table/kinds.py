"""The kinds of terrain feature, with their defaults and what each does to a line."""

from dataclasses import dataclass

from crestline.geometry.index.regions import Role


@dataclass(frozen=True)
class Kind:
    """`height` and `width` are defaults, in inches. With no `role`, sight takes no notice of the kind."""

    role: Role | None = None
    height: float = 0
    width: float = 0
    soft: bool = False


KINDS = {
    "hill": Kind(Role.GROUND),
    "wood": Kind(Role.OBSCURANT, height=3, soft=True),
    "swamp": Kind(),
    "lake": Kind(),
    "building": Kind(Role.BLOCK, height=2),
    "river": Kind(width=3),
    "stream": Kind(width=1),
    "road": Kind(Role.CUT, width=2),
    "ford": Kind(width=2),
    "bridge": Kind(Role.DECK, height=0.25, width=2),
    "wall": Kind(Role.DRAPED, height=0.5, width=0.2),
    "hedge": Kind(Role.DRAPED, height=0.6, width=0.3, soft=True),
}
