"""One import in progress: the file, what was asked, and the account of what was assumed and left out."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from crestline.geometry.primitives.lattice import INCH
from crestline.terrain_models import limits
from crestline.terrain_models.document.scale import SCALES
from crestline.terrain_models.document.schema import FORMAT
from crestline.terrain_models.errors import LimitError, QuestionError
from crestline.terrain_models.formats.common.options import Options, flag
from crestline.terrain_models.table.table import Table

Document = dict[str, Any]

USUAL_TABLE = (108, 84)
"""Inches. A map with no size of its own is fitted within this."""

_NAMED = 4
"""How many of the things left out for one reason are listed by name."""


@dataclass
class ImportJob:
    """`base` is the table that the file is laid over, and `folder` is where the new table's paths start."""

    path: Path
    options: Options
    folder: Path
    base: Table | None = None
    assumed: list[str] = field(default_factory=list)
    advice: list[str] = field(default_factory=list)
    _dropped: dict[str, list[str]] = field(default_factory=dict)
    units: str = field(init=False)

    def __post_init__(self) -> None:
        self.units = self.base.length_unit if self.base else self.options.units or "in"

    @property
    def name(self) -> str:
        return as_name(self.path.stem)

    @property
    def inch(self) -> float:
        """An inch, in the table's units."""
        return INCH / SCALES[self.units].steps

    @property
    def size(self) -> tuple[float, float] | None:
        """The table's size, if it is not the reader's to choose."""
        return self.base.size if self.base else self.options.size

    def assume(self, sentence: str) -> None:
        if sentence not in self.assumed:
            self.assumed.append(sentence)

    def refuse(self, what: str, *names: str) -> None:
        """Object to any of these options, which would otherwise be ignored without a word."""
        for name in names:
            if getattr(self.options, name) is not None:
                raise QuestionError(f"{self.path}: {flag(name)} does not apply to {what}. Leave it out.")

    def leave_out(self, what: str, why: str) -> None:
        self._dropped.setdefault(why, []).append(what[:80])

    @property
    def left_out(self) -> list[str]:
        """One line for each reason."""
        lines = []
        for why, things in self._dropped.items():
            names = list(dict.fromkeys(things))
            listed = [
                name if (count := things.count(name)) == 1 else f"{name} (× {count:,})" for name in names[:_NAMED]
            ]
            others = sum(thing not in names[:_NAMED] for thing in things)
            lines.append(f"{', '.join(listed)}{f' and {others:,} more' if others else ''}: {why}.")
        return lines

    def rounded(self, lengths: ArrayLike) -> Any:
        """Lengths as plain numbers, to a thousandth of an inch or a hundredth of a millimetre."""
        return _plain(np.round(np.asarray(lengths, np.float64), 2 if self.units == "mm" else 3).tolist())

    def heading(self, size: Sequence[float]) -> Document:
        """The top of a new table file."""
        self.check_size(size)
        return {"format": FORMAT, "name": self.name, "units": self.units, "size": self.rounded(size)}

    def check_size(self, size: Sequence[float]) -> None:
        if not (min(size) >= self.inch / 10 and max(size) <= limits.SIDE_INCHES * self.inch):
            raise LimitError(
                f"{self.path}: the table would be {size[0]:.4g} × {size[1]:.4g} {self.units}, and a side must be "
                f"from 0.1 to {limits.SIDE_INCHES:,} in. Give another --size or scale."
            )

    def fit(self, extent: Sequence[float]) -> float:
        """The table units to each of a map's that fit it on the table, or on the usual one."""
        size = self.size or [side * self.inch for side in USUAL_TABLE]
        return min(side / length for side, length in zip(size, extent, strict=True) if length > 0)


def as_name(text: object) -> str:
    """Someone's text as one short, printable line."""
    letters = unicodedata.normalize("NFC", str(text)[:100])
    return " ".join("".join(letter if letter.isprintable() else " " for letter in letters).split()) or "unnamed"


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return int(value) if value.is_integer() else value
