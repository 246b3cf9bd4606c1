"""What shelters a figure from a burst, under the house rule `burst_shelter`. Lengths are in lattice steps.

Each section of a template bursts at its own centre, on the ground or on a deck, which is a bridge or a floor. A figure
takes cover at its feet, so it is sheltered when the line from the burst to its feet meets a wall, a building or a deck.
Touching one is enough.

    *   |A      The wall shelters A, however low it is.
       *| B     The wall does not shelter B from a burst that falls on the wall itself.
    *  [ C ]    The building shelters C.
    D  [*  E]   The building shelters D, but not E, who is in it or on it with the burst.

This is not a question of sight, which passes over a low wall and into a building. On level ground the test is exact.
Where the line climbs, the part of it that is at a shield's height is found in floats.
"""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from crestline.geometry.index.regions import Role
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.fire.arguments import FirePosition
from crestline.rules.fire.bands import is_figure
from crestline.rules.fire.patterns import Pattern, TemplateRules
from crestline.terrain_models.table.features import Bridge, Feature, Floor, Wall, solids_of
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.kinds import KINDS
from crestline.terrain_models.table.table import Table

NO_SHIELD = -1

_ROLES = (Role.BLOCK, Role.DRAPED, Role.DECK)


class Shields:
    """The prisms of a table that stop a burst, and the units' feet. `features` has the feature of each prism.

    Fire comes from `fire_height`, and goes under any deck that is wholly above that. Shells come from infinity.
    """

    def __init__(self, table: Table, fire_height: float) -> None:
        scale = scale_of(table)
        shields = list(filter(_is_shield, table.features))
        pieces = [(feature, prism) for feature in shields for prism in feature.prisms]
        self.features = [feature for feature, _ in pieces]
        self._table = table
        self._outlines = np.array([scale.to_lattice(prism.geometry) for _, prism in pieces], dtype=object)
        shapely.prepare(self._outlines)
        self._tree = shapely.STRtree(self._outlines)
        self._is_deck = np.array([isinstance(feature, Bridge | Floor) for feature in self.features], np.bool_)
        self._is_building = np.array([KINDS[feature.kind].role is Role.BLOCK for feature in self.features], np.bool_)
        self._tops = scale.snap_all([prism.top for _, prism in pieces])
        self._bottoms = scale.snap_all([bottom for feature in shields for bottom in _undersides(feature)])
        self._is_landing = self._is_deck & (self._bottoms <= fire_height)
        self._wholes = np.array([scale.to_lattice(feature.geometry) for feature in self.features], dtype=object)
        shapely.prepare(self._wholes)
        self._feet = scale.snap_all([(*unit.at, unit.z) for unit in table.units]).reshape(-1, 3)
        self._is_figure = np.array([is_figure(unit) for unit in table.units], dtype=np.bool_)

    def may_shelter(self, units: Ints, reach: Floats) -> Bools:
        """Whether each unit, by its number on the table, is a figure with some shield within its reach."""
        rows, _ = self._tree.query(shapely.points(self._feet[units, :2]), "dwithin", reach)
        return np.asarray(self._is_figure[units] & np.isin(np.arange(len(units)), rows))

    def between(self, bursts: Floats, units: Ints) -> Ints:
        """For each burst and unit, the prism nearest the burst that shelters the unit, or `NO_SHIELD`."""
        found = np.full(len(units), NO_SHIELD)
        rows = np.flatnonzero(self._is_figure[units])
        if not len(rows) or not self.features:
            return found
        starts = np.column_stack([bursts[rows], self._heights(bursts[rows])])
        ends = self._feet[units[rows]]
        lines, prisms = self._tree.query(_in_plan(starts, ends))
        is_stopped = self._stops(starts[lines], ends[lines], prisms)
        lines = lines[is_stopped]
        prisms = prisms[is_stopped]
        gaps = shapely.distance(self._outlines[prisms], shapely.points(starts[lines, :2]))
        drops = np.abs(self._tops[prisms] - starts[lines, 2])
        nearest_first = np.lexsort((prisms, drops, gaps))
        stopped, firsts = np.unique(lines[nearest_first], return_index=True)
        found[rows[stopped]] = prisms[nearest_first][firsts]
        return found

    def _stops(self, starts: Floats, ends: Floats, prisms: Ints) -> Bools:
        """Whether each prism stops its line."""
        at_height = _part_between(starts[:, 2], ends[:, 2], self._bottoms[prisms], self._tops[prisms])
        first = starts + at_height.enter[:, None] * (ends - starts)
        last = starts + at_height.leave[:, None] * (ends - starts)
        meets = (at_height.enter < at_height.leave) & shapely.intersects(self._outlines[prisms], _in_plan(first, last))
        holds_burst = shapely.intersects_xy(self._wholes[prisms], starts[:, :2])
        holds_figure = shapely.intersects_xy(self._wholes[prisms], ends[:, :2])
        is_wall = ~self._is_deck[prisms] & ~self._is_building[prisms]
        is_breached = holds_burst & (is_wall | (self._is_building[prisms] & holds_figure))
        return np.asarray(meets & ~is_breached)

    def _heights(self, bursts: Floats) -> Floats:
        """A burst falls on the highest deck that it can get on top of, or else on the ground."""
        heights = terrain_of(self._table).index.ground_heights(_on_table(self._table, bursts)).astype(np.float64)
        rows, prisms = self._tree.query(shapely.points(bursts))
        is_landing = self._is_landing[prisms] & shapely.intersects_xy(self._outlines[prisms], bursts[rows])
        np.maximum.at(heights, rows[is_landing], self._tops[prisms[is_landing]])
        return heights


def shields_against(table: Table, pattern: Pattern, firer: FirePosition) -> Shields | None:
    """None when nothing shelters: the rule is off, or the template is a cone, which sight decides."""
    if pattern.from_firer or not table.rules.section(TemplateRules).burst_shelter:
        return None
    return Shields(table, _feet_of(table, firer) if pattern.thrown else math.inf)


def _feet_of(table: Table, firer: FirePosition) -> float:
    if firer.unit is not None:
        return scale_of(table).snap(firer.unit.z)
    return float(terrain_of(table).index.standing_heights(_on_table(table, np.array([firer.steps], np.float64)))[0])


def _on_table(table: Table, points: Floats) -> Ints:
    return np.clip(points, 0, scale_of(table).snap_all(table.size)).astype(np.int64)


@dataclass(frozen=True)
class _LinePart:
    """A part of each of some lines, as shares of its length. It is empty unless `enter` is less than `leave`."""

    enter: Floats
    leave: Floats


def _part_between(start_heights: Floats, end_heights: Floats, bottoms: Floats, tops: Floats) -> _LinePart:
    """The part of each line that is between two heights. A level line along a top is above it."""
    rise = end_heights - start_heights
    is_level = rise == 0
    is_within = (bottoms <= start_heights) & (start_heights < tops)
    crossings = np.clip((np.array([bottoms, tops]) - start_heights) / np.where(is_level, 1, rise), 0, 1)
    return _LinePart(np.where(is_level, 0, crossings.min(axis=0)), np.where(is_level, is_within, crossings.max(axis=0)))


def _in_plan(starts: Floats, ends: Floats) -> NDArray[np.object_]:
    """Lines as shapes in plan. An upright one is a point."""
    lines = shapely.linestrings(np.stack([starts[:, :2], ends[:, :2]], axis=1))
    is_upright = (starts[:, :2] == ends[:, :2]).all(axis=1)
    lines[is_upright] = shapely.points(starts[is_upright, :2])
    return np.asarray(lines)


def _is_shield(feature: Feature) -> bool:
    kind = KINDS.get(feature.kind)
    return kind is not None and (kind.role in _ROLES or kind.is_floor) and not kind.soft


def _undersides(feature: Feature) -> list[float]:
    """For each prism, the height below which a line passes under it. Only decks and lintels have room beneath."""
    if isinstance(feature, Wall) and feature.openings:
        return [part.foot + span.bottom if span.bottom else -math.inf for part, span in solids_of(feature)]
    return [prism.bottom if isinstance(feature, Bridge | Floor) else -math.inf for prism in feature.prisms]
