"""What the answers that pick out part of the table have in common."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from crestline.geometry.primitives.lattice import Bools, Shape
from crestline.rules.core.results import Result


@dataclass(frozen=True, kw_only=True, eq=False)
class GridRegion(Result):
    """`share` is the part of the table's cells that the region holds. `polygon` is worked out when first read."""

    cell: float
    share: float
    polygon: Shape = field(init=False, repr=False)
    _outline: Callable[[], Shape] = field(repr=False)

    def __getattr__(self, name: str) -> Shape:
        if name != "polygon":
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return vars(self).setdefault(name, self._outline())

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"polygon": self.polygon, "_outline": None}

    __eq__ = object.__eq__
    __hash__ = object.__hash__


def share_of(cells: Bools) -> float:
    return int(np.count_nonzero(cells)) / cells.size
