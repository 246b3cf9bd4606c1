"""The aim point that does the most expected harm, by branch and bound. Lengths are in lattice steps.

The places to aim are cut into cells. A cell is scored at its centre, and again with every doubt about where in it the
aim falls given to the firer. It is cut smaller only while that second score could beat the best aim yet found.

Each round halves the cells, and costs one test for each cell and each unit near it. The harm of the aim that is given
is exact. A better aim can be missed only in a patch narrower than FINEST, in a sliver of seen ground narrower than
WATCHED, or when more than MOST_CELLS cells are promising at once. Shelter is judged as sight is: in a small cell, at
its centre and corners, so a sliver of ground from which a burst gets past a wall can be missed too.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import INCH, Bools, Floats, Ints
from crestline.geometry.primitives.stencils import Footprints
from crestline.rules.core.arguments import switch
from crestline.rules.core.questions import question
from crestline.rules.core.words import listed
from crestline.rules.fire.arguments import spot
from crestline.rules.fire.effects import Falls, peril
from crestline.rules.fire.missions import Mission, mission
from crestline.rules.fire.patterns import TemplateRules
from crestline.rules.fire.results import TemplateRuling
from crestline.rules.fire.shapes import footprints_of
from crestline.rules.fire.shields import NO_SHIELD
from crestline.rules.fire.template import rule_on
from crestline.rules.sight.batch import sees_unit_at
from crestline.rules.sight.ends import End
from crestline.rules.sight.ruling import sight
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

FINEST = 0.005 * INCH
"""Cells are cut no smaller: nobody lays a template more finely."""

WATCHED = 0.13 * INCH
"""A cell this small is dropped when the observer sees neither its centre nor any of its corners."""

MOST_CELLS = 4_000
"""Only so many of the most promising cells are cut again."""

MOST_PAIRS = 2_000_000
"""Of an aim and a unit, held in memory at once."""

_EVERY_FACE = 6
"""A unit's values are listed by how many faces of the die catch it, from none to this many."""

_QUARTERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)], dtype=np.float64)
_CORNERS_AND_CENTRE = np.vstack([_QUARTERS, (0, 0)])


@question
def best_aim(
    table: Table,
    kind: str,
    firer: End,
    *,
    observer: End | None = None,
    guns: int | None = None,
    side: str | None = None,
    calibre: float | None = None,
    seen_only: bool = False,
) -> TemplateRuling:
    """The template laid where it does the most expected harm, less that to friends. Its `aim` is the point.

    The arguments are those of `template`. With `seen_only`, an enemy counts only if the observer sees it; or, with no
    observer, if the firer or a unit of its side does. When no aim does any good, or when it cannot be told whose guns
    they are, `possible` is false and `aim` is None.
    """
    plan = mission(table, kind, firer, observer, guns, side, calibre)
    seen_only = switch(table, "seen_only", seen_only)
    if plan.lacks_weapon:
        return _no_aim(plan, plan.lacks_weapon)
    values = _stakes(plan)
    if doubt := _whose_guns(plan, values, seen_only):
        return _no_aim(plan, doubt)
    if seen_only:
        values[_unseen_enemies(plan, values)] = 0
    units = np.flatnonzero(values.any(axis=1))
    aim = _AimSearch(plan, units, footprints_of(table.units, scale_of(table))[units], values[units]).best()
    if aim is None:
        watched = " that the observer sees" if plan.observer else ""
        enemy = "the enemy in sight" if seen_only else "the enemy"
        return _no_aim(plan, f"No aim point within reach{watched} does {enemy} more harm than friends.")
    x, y = (aim / scale_of(table).steps).tolist()
    ruling = rule_on(plan, spot(table, "aim", (x, y), on_table=False))
    notes = " No side is given, so every unit is a target." if plan.side is None else ""
    notes += " It is chosen for the enemies that are seen." if seen_only else ""
    return replace(ruling, text=f"The best aim point is ({x:.10g}, {y:.10g}).{notes}\n{ruling.text}")


def _no_aim(plan: Mission, reason: str) -> TemplateRuling:
    return TemplateRuling(
        text=f"No {plan.shape.kind}. {reason}",
        possible=False,
        reason=reason,
        kind=plan.shape.kind,
        firer=plan.firer.at,
        guns=plan.guns,
        observer=plan.observer.name if plan.observer else None,
    )


def _stakes(plan: Mission) -> Floats:
    """What it is worth to catch each unit of the table, on none to six faces of the die."""
    table, shape = plan.table, plan.shape
    worth = table.rules.section(TemplateRules).immobilised_worth
    footprints = footprints_of(table.units, scale_of(table))
    throw = 0 if shape.pattern.from_firer else (shape.pattern.range or math.inf) * scale_of(table).steps
    near = np.hypot(*(footprints.centres - plan.origin).T) <= throw + shape.reach + footprints.radii
    values = np.zeros((len(table.units), _EVERY_FACE + 1))
    for row in np.flatnonzero(near):
        unit = table.units[row]
        if not plan.spares(unit) and (odds := peril(table, shape, plan.firer, unit).odds):
            outcomes = (Falls.of(range(faces), plan.guns, None).in_all(*odds) for faces in range(_EVERY_FACE + 1))
            values[row] = [float(lost) + worth * float(stopped) for lost, stopped in outcomes]
            values[row] *= -1 if plan.is_friend(unit) else 1
    return values


def _whose_guns(plan: Mission, values: Floats, seen_only: bool) -> str | None:
    """A question for the caller, if the aim would depend on a side that nothing gives."""
    if plan.side is not None:
        return None
    at_stake = (plan.table.units[row] for row in np.flatnonzero(values.any(axis=1)))
    sides = list(dict.fromkeys(unit.side for unit in at_stake if unit.side is not None))
    if len(sides) > 1:
        return f"Whose guns are they? Units of {listed(sides)} are in reach. Give the side that fires."
    if seen_only and not _lookouts(plan):
        return "Whose guns are they? Nobody is looking for them. Give the side that fires, or an observer."
    return None


def _lookouts(plan: Mission) -> list[End]:
    """Those whose sight of an enemy makes it a target. A burst's firer that is only a point has no eyes."""
    if plan.observer is not None:
        return [plan.observer.end]
    if plan.shape.pattern.from_firer:
        return [plan.firer.end]
    return [unit.name for unit in plan.table.units if plan.is_friend(unit)]


def _unseen_enemies(plan: Mission, values: Floats) -> list[int]:
    lookouts = _lookouts(plan)

    def is_seen(enemy: Unit) -> bool:
        return any(sight(plan.table, lookout, enemy.name).visible for lookout in lookouts)

    return [row for row in np.flatnonzero(values[:, _EVERY_FACE] > 0).tolist() if not is_seen(plan.table.units[row])]


@dataclass(frozen=True)
class _AimSearch:
    """A burst's cells are squares of the table. A cone's are arcs of a circle round the firer."""

    plan: Mission
    units: Ints
    """Those at stake, by their numbers on the table. The footprints and values are theirs."""
    footprints: Footprints
    values: Floats

    def best(self) -> Floats | None:
        if not (self.values > 0).any():
            return None
        cells, half = self._first_cells()
        best = None
        most = 0.0
        while len(cells):
            aims = self._tidy(cells, half)
            scores = self._harm(aims, 0)
            order = np.argsort(-scores, kind="stable")
            order = order[scores[order] > most]
            order = order[self._allowed(aims[order])]
            if len(order):
                most = scores[order[0]]
                best = self._surest(aims[order[scores[order] == most]])
            if half <= FINEST:
                break
            cells = self._cut(self._promising(cells, half, most), half)
            half /= 2
        return None if best is None else self._centred(best, most)

    @property
    def _is_cone(self) -> bool:
        return self.plan.shape.pattern.from_firer

    @property
    def _radius(self) -> float:
        """How far out a cone's aim point is put."""
        pattern = self.plan.shape.pattern
        return min(self.plan.shape.reach, 0.99 * (pattern.range or math.inf) * scale_of(self.plan.table).steps)

    def _first_cells(self) -> tuple[Floats, float]:
        if self._is_cone:
            return self._round(np.linspace(0, math.tau, 360, endpoint=False)), math.pi * self._radius / 360
        enemies = self.footprints[self.values[:, _EVERY_FACE] > 0]
        reach = self.plan.shape.reach + enemies.radii.max()
        width = INCH * 2.0 ** max(-1, math.ceil(math.log2(reach / INCH / 6)))
        span = np.arange(-math.ceil(reach / width), math.ceil(reach / width) + 1)
        around = np.stack(np.meshgrid(span, span), axis=-1).reshape(-1, 2)
        homes = np.unique(enemies.centres // width, axis=0)
        return (np.unique((homes[:, None] + around).reshape(-1, 2), axis=0) + 0.5) * width, width / 2

    def _round(self, bearings: Floats) -> Floats:
        return np.asarray(self.plan.origin + self._radius * np.column_stack([np.sin(bearings), np.cos(bearings)]))

    def _cut(self, cells: Floats, half: float) -> Floats:
        if not self._is_cone:
            return np.asarray(cells[:, None] + _QUARTERS * half / 2).reshape(-1, 2)
        bearings = np.arctan2(*(cells - self.plan.origin).T)
        return self._round((bearings[:, None] + np.array([-0.5, 0.5]) * half / self._radius).ravel())

    def _tidy(self, aims: Floats, half: float) -> Floats:
        """Nearby aims that are short to write in the table's units."""
        steps = scale_of(self.plan.table).steps
        digits = min(max(math.ceil(-math.log10(half / 2 / steps)), 0), 3)
        return scale_of(self.plan.table).snap_all(np.round(aims / steps, digits))

    def _pairs(self, aims: Floats, moved: float) -> tuple[Ints, Ints]:
        """Each aim with each unit that its template might reach."""
        reach = self.plan.shape.reach + self.footprints.radii + 2 * moved
        if self._is_cone:
            rows, units = np.indices((len(aims), len(reach))).reshape(2, -1)
            return rows, units
        tree = shapely.STRtree(shapely.points(aims))
        units, rows = tree.query(shapely.points(self.footprints.centres), "dwithin", reach)
        return rows, units

    def _harm(self, aims: Floats, doubt: float) -> Floats:
        """The harm of each aim: at most, if it may be `doubt` away; at least, if the doubt is negative."""
        if len(aims) > 1 and len(aims) * len(self.values) > MOST_PAIRS:
            return np.concatenate([self._harm(some, doubt) for some in np.array_split(aims, 2)])
        shape, origin = self.plan.shape, self.plan.origin
        rows, units = self._pairs(aims, abs(doubt))
        distances = np.hypot(*(aims[rows] - origin).T)
        # Moving the aim both shifts a burst and swings it. Over the firer it may swing any way at all.
        swing = np.minimum(abs(doubt) / np.maximum(distances - abs(doubt), 1), 2) * shape.reach
        moved = math.copysign(1, doubt) * (swing if self._is_cone else swing + abs(doubt))
        parts = shape.lay(origin, aims[rows]).under(
            self.footprints[units], moved * np.sign(self.values[units, _EVERY_FACE])
        )
        parts &= ~self._sheltered(aims[rows], units, parts, doubt)
        harm = self.values[units, (parts @ shape.faces).sum(axis=1)]
        return np.round(np.bincount(rows, harm, len(aims)), 9)

    def _sheltered(self, aims: Floats, units: Ints, parts: Bools, doubt: float) -> Bools:
        """For each aim and its unit, which of the parts over it are stopped. The doubt is as in `_harm`."""
        sheltered = np.zeros_like(parts)
        shields = self.plan.shields
        if shields is None:
            return sheltered
        reach = 2 * (self.plan.shape.reach + self.footprints.radii + abs(doubt))
        rows, sections = np.nonzero(parts & shields.may_shelter(self.units, reach)[units, None])
        has_benefit = doubt * self.values[units[rows], _EVERY_FACE] < 0
        spread = abs(doubt) / math.sqrt(2)
        if doubt > 0 and spread > WATCHED:  # Too large a cell to judge by a few points.
            sheltered[rows, sections] = has_benefit
            return sheltered
        probes = []
        for offset in _CORNERS_AND_CENTRE * spread if doubt else np.zeros((1, 2)):
            bursts = self.plan.shape.lay(self.plan.origin, aims[rows] + offset).bursts()[np.arange(len(rows)), sections]
            probes.append(shields.between(bursts, self.units[units[rows]]) != NO_SHIELD)
        sheltered[rows, sections] = np.where(has_benefit, np.any(probes, axis=0), np.all(probes, axis=0))
        return sheltered

    def _within_limits(self, aims: Floats, margin: float) -> Bools:
        """Whether each aim is within a margin of the weapon's range and, unless it is a cone's, of the table."""
        scale = scale_of(self.plan.table)
        on_table = ((aims >= -margin) & (aims <= scale.snap_all(self.plan.table.size) + margin)).all(axis=1)
        greatest_range = (self.plan.shape.pattern.range or math.inf) * scale.steps
        in_range = np.hypot(*(aims - self.plan.origin).T) <= greatest_range + margin
        return np.asarray((self._is_cone | on_table) & in_range)

    def _allowed(self, aims: Floats) -> Bools:
        allowed = self._within_limits(aims, 0) & ~self.plan.on_firer(aims)
        if self.plan.observer is not None and allowed.any():
            allowed[allowed] = _watched(self.plan, aims[allowed] / scale_of(self.plan.table).steps)
        return allowed

    def _promising(self, cells: Floats, half: float, most: float) -> Floats:
        doubt = half if self._is_cone else half * math.sqrt(2)
        cells = cells[self._within_limits(cells, doubt)]
        bounds = self._harm(cells, doubt)
        order = np.argsort(-bounds, kind="stable")
        cells = cells[order[bounds[order] > most]]
        if half <= WATCHED and not self._is_cone:
            probes = cells[:, None] + _CORNERS_AND_CENTRE * half
            cells = cells[self._allowed(probes.reshape(-1, 2)).reshape(-1, 5).any(axis=1)]
        is_bound_loose = half > WATCHED and (self.plan.observer is not None or self.plan.shields is not None)
        return cells if is_bound_loose else cells[:MOST_CELLS]

    def _surest(self, aims: Floats) -> Floats:
        """Of equally good aims, the one that loses least by being laid a little off."""
        aims = aims[:MOST_CELLS]
        safety = sum(self._harm(aims, -FINEST * 2**step) for step in range(1, 7))
        return np.asarray(aims[np.argmax(safety)])

    def _centred(self, aim: Floats, most: float) -> Floats:
        """An aim as good as this one and near it, but clear of the edge where the harm drops."""
        span = np.linspace(-0.25, 0.25, 11) * INCH
        nearby = self._tidy(aim + np.stack(np.meshgrid(span, span), axis=-1).reshape(-1, 2), 0.05 * INCH)
        nearby = np.vstack([aim, nearby])
        scores = np.where(self._allowed(nearby), self._harm(nearby, 0), 0)
        return self._surest(nearby[scores >= max(most, scores.max())])


def _watched(plan: Mission, places: Floats) -> Bools:
    """Whether the observer would see a rifleman at each place."""
    assert plan.observer is not None
    return sees_unit_at(plan.table, plan.observer.end, places[0].tolist(), places, 0)
