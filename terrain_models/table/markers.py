"""Deployment zones and objectives. They mark places on the table, and change no ruling."""

from dataclasses import dataclass, field

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.geometry.primitives.outlines import overlap
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import ObjectiveEntry, ZoneEntry
from crestline.terrain_models.errors import TableError
from crestline.terrain_models.table.drafting import check_on_table, outline_shape


@dataclass(frozen=True, kw_only=True)
class Zone:
    """Where a side sets up. `geometry` is its plan, in the table's units, which may run over the table's edge."""

    name: str
    side: str | None
    geometry: Shape = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Objective:
    name: str
    at: tuple[float, float]


def zone_of(name: str, label: str, entry: ZoneEntry, size: tuple[float, float], scale: Scale) -> Zone:
    shape = outline_shape(entry.outline, scale, label)
    if not overlap(shape, shapely.box(0, 0, *scale.snap_all(size))):
        table = f"{size[0]:g} × {size[1]:g} {scale.name}"
        raise TableError(f"{label}, outline: it is wholly off the table, which is {table}. Move it on.")
    return Zone(name=name, side=entry.side, geometry=scale.from_lattice(shape))


def objective_of(name: str, label: str, entry: ObjectiveEntry, size: tuple[float, float], scale: Scale) -> Objective:
    check_on_table(entry.at, size, scale, label)
    return Objective(name=name, at=entry.at)
