"""Reading the arrays that say where each unit stands in each of many placings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.core.arguments import refuse
from crestline.terrain_models.table.internals import document_of, scale_of, terrain_of, with_keys
from crestline.terrain_models.table.modelling import LARGEST_INCHES
from crestline.terrain_models.table.perching import footholds
from crestline.terrain_models.table.placing import off_table
from crestline.terrain_models.table.table import Table

Places: TypeAlias = Sequence[Sequence[Sequence[float]]] | Floats
Facings: TypeAlias = Sequence[Sequence[float]] | Floats
Presence: TypeAlias = Sequence[Sequence[bool]] | Bools


@dataclass(frozen=True)
class Deployments:
    """Arrays by [placing][unit], in the table's units. An absent unit is left where the table has it."""

    table: Table
    at: Floats
    """x and y, and z if that was given."""
    facing: Floats
    present: Bools

    def __len__(self) -> int:
        return len(self.at)

    def __getitem__(self, some: slice) -> "Deployments":
        return Deployments(self.table, self.at[some], self.facing[some], self.present[some])

    def feet(self) -> Ints:
        """The centre of each base, in lattice steps. With no z, a unit stands as `Table.change` would stand it."""
        snapped = scale_of(self.table).snap_all(self.at).astype(np.int64)
        if self.at.shape[2] == 3:
            return snapped
        heights = footholds(terrain_of(self.table).fixed, self.at.reshape(-1, 2)).reshape(self.present.shape)
        for number, entry in enumerate(document_of(self.table)["unit"]):
            if "z" in entry:
                heights[:, number] = scale_of(self.table).snap(self.table.units[number].z)
        return np.dstack([snapped, heights])

    def as_table(self, placing: int) -> Table:
        """The table as it is in one placing, without its absent units."""
        changes: dict[str, dict[str, Any]] = {}
        stances = zip(self.table.units, self.at[placing].tolist(), self.facing[placing].tolist(), strict=True)
        for unit, (x, y, *z), facing in stances:
            if (x, y) != unit.at or z not in ([], [unit.z]) or facing != unit.facing:
                changes[unit.name] = {"at": [x, y], "facing": facing} | ({"z": z[0]} if z else {})
        table = self.table.change_many(changes) if changes else self.table
        if self.present[placing].all():
            return table
        entries = zip(document_of(table)["unit"], self.present[placing], strict=True)
        return with_keys(table, unit=[entry for entry, is_present in entries if is_present])


def read_placings(table: Table, at: Places, facing: Facings | None, present: Presence | None) -> Deployments:
    """Check a question's arguments."""
    units = table.units
    places = _array(table, "at", at, "fiu")
    if places.shape == (0,) or places.shape[1:] == (0,):  # JSON cannot give the shape of an empty array.
        places = places.reshape(len(places), 0 if len(places) else len(units), 2)
    if places.ndim != 3 or places.shape[1] != len(units) or places.shape[2] not in (2, 3):
        remedy = f"Give K × {len(units)} × 2 (or 3) numbers: for each placing, a place for each unit in order."
        raise refuse(table, f"at: its shape is {places.shape}. {remedy}")
    shape = len(places), len(units)
    own_places = np.array([(*unit.at, unit.z) for unit in units]).reshape(-1, 3)[:, : places.shape[2]]
    own_facings = np.array([unit.facing for unit in units])
    is_present = _for_each(table, "present", True if present is None else present, "b", shape)
    facings = _for_each(table, "facing", own_facings if facing is None else facing, "fiu", shape)
    places = np.where(is_present[..., None], places, own_places)
    facings = np.where(is_present, facings, own_facings)
    _check_places(table, places)
    if not np.isfinite(facings).all():
        raise refuse(table, f"{_first(table, 'facing', ~np.isfinite(facings))}: it is no bearing. Give degrees.")
    return Deployments(table, places, facings % 360, is_present)


def _array(table: Table, role: str, given: object, kinds: str) -> NDArray[Any]:
    """An argument as an array whose type is of one of NumPy's `kinds`."""
    try:
        array = np.asarray(given)
    except ValueError:
        raise refuse(table, f"{role}: its rows differ in length. Give as much for each unit of each placing.") from None
    if array.size and array.dtype.kind not in kinds:
        wanted = "true or false" if kinds == "b" else "numbers"
        raise refuse(table, f"{role}: it holds something other than {wanted}. Give an array of {wanted}.")
    return array.astype(bool if kinds == "b" else np.float64, copy=False)


def _for_each(table: Table, role: str, given: object, kinds: str, shape: tuple[int, int]) -> NDArray[Any]:
    """An argument with a value for each unit of each placing. One row will do for all the placings."""
    array = _array(table, role, given, kinds)
    try:
        return np.broadcast_to(array, shape)
    except ValueError:
        remedy = f"Give {shape[0]} × {shape[1]}: for each placing, one for each unit in order."
        raise refuse(table, f"{role}: its shape is {array.shape}. {remedy}") from None


def _check_places(table: Table, places: Floats) -> None:
    highest = scale_of(table).from_inches(LARGEST_INCHES)
    is_sound = (places >= 0) & (places <= (*table.size, highest)[: places.shape[2]])
    if is_sound.all():
        return
    is_bad = np.logical_not(is_sound.all(axis=2))
    place = tuple(places[is_bad][0].tolist())
    if is_sound[is_bad][0, :2].all():
        fault = f"{place[2]:g} is no height for its feet. Keep z between 0 and {highest:g} {table.length_unit}."
    else:
        fault = off_table(place, table.size, table.length_unit)
    raise refuse(table, f"{_first(table, 'at', is_bad)}: {fault}")


def _first(table: Table, role: str, is_bad: Bools) -> str:
    """Where the first bad value is, for an error."""
    placing, number = np.argwhere(is_bad)[0].tolist()
    return f"{role}[{placing}][{number}], for {table.units[number].name}"
