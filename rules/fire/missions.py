"""A template's fire before it is aimed: who fires what, how many guns, and who watches."""

from dataclasses import dataclass

import numpy as np

from crestline.geometry.primitives.lattice import Bools, Floats
from crestline.geometry.primitives.stencils import to_frame
from crestline.rules.core.arguments import is_number, refuse
from crestline.rules.fire.arguments import FirePosition, known_side, spot, whole
from crestline.rules.fire.effects import check_effect
from crestline.rules.fire.patterns import ANY_GUN, TemplateRules
from crestline.rules.fire.settings import FireRules
from crestline.rules.fire.shapes import TemplateShape, footprints_of, layout_of
from crestline.rules.fire.shields import Shields, shields_against
from crestline.rules.sight.ends import End
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import shown
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

MOST_GUNS = 1_000


@dataclass(frozen=True)
class Mission:
    """The arguments that `template` and `best_aim` share, checked. Only a gun has a `calibre`."""

    table: Table
    shape: TemplateShape
    firer: FirePosition
    observer: FirePosition | None
    guns: int
    side: str | None
    calibre: float | None
    shields: Shields | None

    @property
    def origin(self) -> Floats:
        """The firer, in lattice steps."""
        return np.array(self.firer.steps, dtype=np.float64)

    @property
    def lacks_weapon(self) -> str | None:
        """Why the firer cannot fire this at all. A firer given as a point has whatever is needed."""
        unit, weapon = self.firer.unit, self.shape.pattern.weapon
        if unit is None or weapon is None:
            return None
        has = [*([unit.profile.gun] if unit.profile.gun else []), *unit.profile.weapons]
        if meant(weapon, has) or (weapon == ANY_GUN and unit.profile.gun):
            return None
        return f"{unit.name} has no {weapon}. Its weapons: {', '.join(has) or 'none'}."

    def is_friend(self, unit: Unit) -> bool:
        own = (end.unit for end in (self.firer, self.observer) if end is not None)
        return (self.side is not None and unit.side == self.side) or any(unit is other for other in own)

    def spares(self, unit: Unit) -> bool:
        """A cone never catches its firer, even one who is given as the point where he stands."""
        if not self.shape.pattern.from_firer:
            return False
        return unit is self.firer.unit if self.firer.unit else unit.at == self.firer.at

    def on_firer(self, aims: Floats) -> Bools:
        """Whether each aim point is the firer's own, or inside its footprint."""
        offsets, unit = aims - self.origin, self.firer.unit
        if unit is None:
            return np.asarray((offsets == 0).all(axis=1))
        own = footprints_of([unit], scale_of(self.table))
        inside = own.halves[0] - 1  # An aim on the edge may have been snapped inwards.
        if unit.shape == "oval":
            return np.asarray(np.hypot(*(to_frame(offsets, own.forward) / np.maximum(inside - 1, 0.5)).T) < 1)
        if unit.shape == "round":
            return np.asarray(np.hypot(*offsets.T) < max(inside[0] - 1, 0.5))
        return np.asarray((np.abs(to_frame(offsets, own.forward)) < np.maximum(inside - 1, 0.5)).all(axis=1))


def mission(
    table: Table, kind: str, firer: End, observer: End | None, guns: int | None, side: str | None, calibre: float | None
) -> Mission:
    shape = layout_of(table, kind)
    check_effect(table, shape)
    needs_sight = shape.pattern.from_firer or shape.pattern.effect not in table.rules.section(TemplateRules).effect
    source = spot(table, "firer", firer, on_table=needs_sight)
    if observer is not None and shape.pattern.from_firer:
        raise refuse(table, f"observer: a {shape.kind} catches only what its firer sees. Leave the observer out.")
    watcher = None if observer is None else spot(table, "observer", observer)
    sides = (end.unit.side for end in (source, watcher) if end and end.unit and end.unit.side is not None)
    return Mission(
        table=table,
        shape=shape,
        firer=source,
        observer=watcher,
        guns=1 if guns is None else whole(table, "guns", guns, 1, MOST_GUNS),
        side=next(sides, None) if side is None else known_side(table, side),
        calibre=_calibre(table, shape, source, calibre),
        shields=shields_against(table, shape.pattern, source),
    )


def _calibre(table: Table, shape: TemplateShape, firer: FirePosition, given: float | None) -> float | None:
    is_gun = shape.pattern.weapon == ANY_GUN
    if given is not None:
        if not is_gun:
            raise refuse(table, f"calibre: a {shape.kind} is not fired by a gun. Leave the calibre out.")
        if not is_number(given) or given <= 0:
            raise refuse(table, f"calibre: {shown(given)} will not do. Give it in millimetres, such as 105.")
        return float(given)
    if not is_gun:
        return None
    if firer.unit is None:
        return table.rules.section(TemplateRules).off_table_calibre
    rules = table.rules.section(FireRules)
    return rules.gun[name].calibre if (name := rules.gun_name(firer.unit)) else None
