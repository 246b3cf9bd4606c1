"""What every answer has in common."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from typing import Any

import numpy as np
import shapely

from crestline.terrain_models.table.table import Table


@dataclass(frozen=True)
class Asked:
    """A question as it was put: enough to draw its answer, or to repeat it."""

    table: Table
    question: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Result:
    """An answer. `text` is the ruling in plain words."""

    text: str
    _asked: Asked = field(init=False, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """The answer as plain data, which is what `--json` prints and HTTP returns."""
        return _public_fields(self)


def asked_of(result: Result) -> Asked:
    """The question that a result answers."""
    return result._asked


def note_question(result: Result, table: Table, question: str, arguments: Mapping[str, Any]) -> None:
    object.__setattr__(result, "_asked", Asked(table, question, arguments))


def was_asked(subject: object) -> bool:
    """Whether something is the answer to a question, and not a result that was made by hand."""
    return hasattr(subject, "_asked")


def plain(value: Any) -> Any:
    """A value as JSON holds it. Shapes become GeoJSON geometries, and infinities null."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float | Fraction):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, Result):
        return value.to_dict()
    if is_dataclass(value):
        return _public_fields(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist() if value.dtype.kind != "f" or np.isfinite(value).all() else plain(value.tolist())
    if isinstance(value, shapely.Geometry):
        return plain(value.__geo_interface__)
    return [plain(item) for item in value]


def _public_fields(value: Any) -> dict[str, Any]:
    return {item.name: plain(getattr(value, item.name)) for item in fields(value) if not item.name.startswith("_")}
