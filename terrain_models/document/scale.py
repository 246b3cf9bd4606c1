"""A table's unit of length, and the way to and from the lattice."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import INCH, Floats, Shape


@dataclass(frozen=True)
class Scale:
    """A unit of length: its name in a file, and how many lattice steps it holds."""

    name: str
    steps: int

    def snap(self, length: float) -> int:
        """A length as a whole number of lattice steps."""
        return round(length * self.steps)

    def snap_all(self, lengths: ArrayLike) -> Floats:
        """Lengths as whole numbers of lattice steps, kept as floats for shapely."""
        return np.rint(np.asarray(lengths, dtype=np.float64) * self.steps)

    def to_lattice(self, shape: Shape) -> Shape:
        """A shape in lattice steps, on which shapely's predicates are exact."""
        return shapely.transform(shape, self.snap_all)

    def from_lattice(self, shape: Shape) -> Shape:
        return shapely.transform(shape, lambda corners: corners / self.steps)

    def from_inches(self, inches: float) -> float:
        return round(inches * INCH) / self.steps

    def to_inches(self, length: float) -> float:
        return length * self.steps / INCH

    def say(self, length: float) -> str:
        """A length as one would read it off a tape, with more digits when it is tiny.

        >>> SCALES["in"].say(14.23), SCALES["in"].say(0.004), SCALES["mm"].say(361.4)
        ('14.2 in', '0.004 in', '361 mm')
        """
        digits = f"{length:.2g}" if abs(length) < 1 else f"{round(length, 0 if self.name == 'mm' else 1):g}"
        return f"{digits} {self.name}"

    def place(self, x: float, y: float) -> str:
        """A point given in lattice steps, for a message."""
        return f"({round(x / self.steps, 3):g}, {round(y / self.steps, 3):g})"


SCALES = {"in": Scale("in", INCH), "cm": Scale("cm", 100_000), "mm": Scale("mm", 10_000)}
