"""Standing units on the terrain."""

from pathlib import Path

import numpy as np

from crestline.geometry.primitives.lattice import INCH
from crestline.terrain_models.document.schema import UnitEntry
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import LimitError, TableError, nearest, shown
from crestline.terrain_models.table.drafting import check_on_table
from crestline.terrain_models.table.drafting import off_table as off_table
from crestline.terrain_models.table.modelling import LARGEST_INCHES, shaped
from crestline.terrain_models.table.perching import perch
from crestline.terrain_models.table.ruleset import RuleSet
from crestline.terrain_models.table.terrain import Terrain
from crestline.terrain_models.table.units import BaseShape, Unit, ancestors_of

EYE_BELOW_TOP = 0.1
"""Inches, for a type that gives no eye height."""


def place(
    name: str,
    label: str,
    entry: UnitEntry,
    terrain: Terrain,
    rules: RuleSet,
    folder: Path | None,
    *,
    may_perch: bool = True,
) -> Unit:
    """A unit from its entry. It stands level, at the height under its centre, and on a bridge if there is one.

    Unless it `may_perch`, it stands as the kernels stand a figure, and so never on a printed hill.
    """
    scale = terrain.scale
    check_on_table(entry.at, terrain.size, scale, label)
    type_name = meant(entry.type, rules.unit_types)
    if type_name is None:
        remedy = nearest(entry.type, rules.unit_types)
        raise TableError(f"{label}, type: there is no unit type {shown(entry.type)}. {remedy}")
    profile = rules.unit_types[type_name]
    size, model = entry.size or profile.size, None
    if entry.mesh is not None:
        if entry.size is not None:
            raise TableError(f"{label}: a mesh gives the unit its size. Remove `size`, and use the mesh's `scale`.")
        model, (length, width, height) = shaped(entry.mesh, entry.facing, folder, scale, label)
        size = (length, width, height)
    if scale.snap(max(*size, entry.z or 0, entry.eye or 0)) > LARGEST_INCHES * INCH:
        raise LimitError(f"{label}: it is too large or too high. Keep its size, z and eye under {LARGEST_INCHES} in.")
    stretch = size[2] / profile.size[2]
    hull_height = entry.hull_height or (profile.hull_height and profile.hull_height * stretch)
    if hull_height and hull_height > size[2]:
        raise TableError(f"{label}: its hull_height is more than its height of {size[2]:g}. Lower it, or give a size.")
    eye = entry.eye
    if eye is None:
        below_top = min(scale.from_inches(EYE_BELOW_TOP), size[2] / 2)
        eye = size[2] - below_top if profile.eye is None else profile.eye * stretch
    z, keeps_height = entry.z, True
    if z is None:
        ground = int(terrain.fixed.index.standing_heights(scale.snap_all([entry.at]).astype(np.int64))[0])
        feet = perch(terrain.fixed, entry.at, ground) if may_perch else ground
        z, keeps_height = feet / scale.steps, feet != ground
    has_turret = bool(hull_height and hull_height < size[2])
    return Unit(
        name=name,
        type=type_name,
        side=entry.side,
        at=entry.at,
        z=z,
        facing=entry.facing % 360,
        size=size,
        hull_height=scale.snap(hull_height) / scale.steps if hull_height and has_turret else None,
        eye=scale.snap(eye) / scale.steps,
        profile=profile,
        green=entry.green,
        squad=entry.squad or None,
        shape=_base_shape(entry.shape or profile.shape, size, is_plain=model is None and not has_turret),
        tags=tuple(dict.fromkeys([type_name, *ancestors_of(profile), *profile.tags, *entry.tags])),
        paid=float(entry.paid),
        _data=entry.data,
        _keeps_height=keeps_height,
        _scale=scale,
        _model=model,
    )


def _base_shape(asked: str, size: tuple[float, float, float], is_plain: bool) -> BaseShape:
    """A curved base is round or oval by its size. A "cylinder" is round if the body can be one, or else a box."""
    is_even = size[0] == size[1]
    if asked == "box" or (asked == "cylinder" and not (is_even and is_plain)):
        return "box"
    return "round" if is_even else "oval"
