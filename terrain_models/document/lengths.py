"""Going over every length in a clean document: to put it in other units, or to write it as it would be typed.

The schema says which numbers are lengths, so a facing, a count or the caller's own `data` is never touched.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from crestline.terrain_models.document import measures
from crestline.terrain_models.document.documents import Document
from crestline.terrain_models.document.normalise import Tidier
from crestline.terrain_models.document.scale import SCALES, Scale
from crestline.terrain_models.document.schema import Heading
from crestline.terrain_models.document.values import AS_LENGTH
from crestline.terrain_models.errors import Keys
from crestline.terrain_models.table.units import UnitType

_INCHES, _MILLIMETRES = SCALES["in"], SCALES["mm"]
_READABLE_PLACES = 6


class SpelledLength(float):
    """A length that a file gives as `text`. It stays a number until then, so that it can be compared."""

    text: str


def in_units(document: Document, schema: type[Heading], length_settings: Collection[str], wanted: Scale) -> Document:
    """The same table in another unit. Every length stays on the step of the lattice that it was on."""
    written = SCALES[document.get("units", "in")]

    def rescaled(body: Document) -> Document:
        """A model's `scale` is in the table's units for each of the model's own."""
        return body | {"scale": body["scale"] * written.steps / wanted.steps} if "scale" in body else body

    result = _with_lengths(document, schema, length_settings, lambda length: written.snap(length) / wanted.steps)
    if "mesh" in result:
        result["mesh"] = [rescaled(mesh) for mesh in result["mesh"]]
    for unit in result.get("unit", []):
        if "mesh" in unit:
            unit["mesh"] = rescaled(unit["mesh"])
    return result | {"units": wanted.name}


def with_metric_spellings(document: Document, schema: type[Heading], length_settings: Collection[str]) -> Document:
    """The document with its metric lengths as `SpelledLength`s, if it is in inches, where their digits never end."""
    if document.get("units", "in") != _INCHES.name:
        return document
    return _with_lengths(document, schema, length_settings, _spelled)


def spell_out(part: Any) -> None:
    """Put its text in the place of each `SpelledLength`."""
    for key, value in part.items() if isinstance(part, dict) else enumerate(part):
        if isinstance(value, SpelledLength):
            part[key] = value.text
        elif isinstance(value, dict | list):
            spell_out(value)


def _spelled(inches: float) -> float:
    """
    >>> _spelled(20 / 2.54).text, _spelled(160 / 127).text, _spelled(2.5)
    ('20cm', '32mm', 2.5)
    """
    if inches == round(inches, _READABLE_PLACES):
        return inches
    millimetres = round(_INCHES.snap(inches) / _MILLIMETRES.steps, 2)
    spelled = SpelledLength(inches)
    spelled.text = f"{millimetres:.10g}mm" if millimetres % 10 else f"{millimetres / 10:.10g}cm"
    return spelled if measures.length(spelled.text, _INCHES) == inches else inches


def _with_lengths(
    document: Document, schema: type[Heading], length_settings: Collection[str], change: Callable[[float], float]
) -> Document:
    """A copy of a document with each length changed. Only its rule set knows which settings are lengths."""
    changer = _LengthChanger(_INCHES, partial=True, change=change)
    result: Document = changer.tidy(schema, document)
    for name, value in result.get("settings", {}).items():
        if name in length_settings and isinstance(value, int | float):
            result["settings"][name] = change(value)
    for entry in result.get("unit_type", {}).values():
        entry.update(changer.tidy(UnitType, _only(entry, UnitType.model_fields)))
    return result


def _only(entry: Mapping[str, Any], keys: Collection[str]) -> Document:
    return {key: value for key, value in entry.items() if key in keys}


@dataclass(frozen=True, kw_only=True)
class _LengthChanger(Tidier):
    change: Callable[[float], float]

    def _annotated(self, kind: Any, notes: tuple[Any, ...], value: Any, keys: Keys) -> Any:
        clean = super()._annotated(kind, notes, value, keys)
        return self.change(clean) if AS_LENGTH in notes else clean

    def _points(self, value: list[Any]) -> list[list[float]] | None:
        points = super()._points(value)
        return points and [[self.change(x), self.change(y)] for x, y in points]
