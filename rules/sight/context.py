"""A table made ready for questions of sight, and the ends of a line as those questions give them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.exposure.slices import Models
from crestline.geometry.index.bvh import NODE_COLUMNS, TRIANGLE_COLUMNS
from crestline.geometry.index.scene import OWNER, REGION
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import HIGHEST, INCH, LOWEST, TALLEST, Floats, Ints
from crestline.rules.core.arguments import is_number
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.crest import SUMMIT_Z, Crests
from crestline.rules.sight.looking import Field
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.document.scale import Scale
from crestline.terrain_models.document.schema import UnitEntry
from crestline.terrain_models.errors import QuestionError, RulesError
from crestline.terrain_models.table.features import Hill
from crestline.terrain_models.table.internals import (
    body_parts,
    body_regions,
    document_of,
    model_of,
    origin_of,
    scale_of,
    terrain_of,
)
from crestline.terrain_models.table.placing import off_table, place
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain
from crestline.terrain_models.table.units import Unit

End: TypeAlias = str | Sequence[float] | Mapping[str, Any]
"""A unit's name; (x, y) for a rifleman there; (x, y, z) for a bare point; or {"at": (x, y), "height": h} for a post."""

STANDARD_FIGURE = "rifleman"
_END_FORMS = 'Give a unit\'s name, (x, y), (x, y, z) or {"at": (x, y), "height": h}.'
_CRESTS: WeakKeyDictionary[Terrain, tuple[Ints, Ints]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Figure:
    """One end of a line: its name in a ruling, its row for the kernels, and its unit unless it is a point or post."""

    name: str
    row: Ints
    unit: Unit | None = None

    def eye(self, scale: Scale) -> tuple[float, float, float]:
        x, y, z = self.row[:3].tolist()
        return x / scale.steps, y / scale.steps, (z + int(self.row[figures.EYE])) / scale.steps

    def top(self, scale: Scale) -> tuple[float, float, float]:
        row = self.row.tolist()
        x, y = row[bodies.X] + row[bodies.PEAK], row[bodies.Y] + row[bodies.PEAK + 1]
        return x / scale.steps, y / scale.steps, (row[bodies.Z] + row[bodies.HEIGHT]) / scale.steps


class SightContext:
    """What the kernels need of one table. Terrain is shared between tables, so making one is quick."""

    def __init__(self, table: Table) -> None:
        self.table, self.scale, self.rules = table, scale_of(table), table.rules.section(SightRules)
        terrain, snap = terrain_of(table), scale_of(table).snap
        self.index, owned = _with_units(table) if self.rules.units_block else (terrain.index, np.zeros(0, np.int64))
        self._numbers = {unit.name: number for number, unit in enumerate(table.units)}
        self._figures: dict[str, Figure] = {}
        models, self._model_ranges = _models(table.units)
        rows, ridges = _CRESTS.get(terrain) or _CRESTS.setdefault(terrain, _crest_rows(terrain))
        rows = rows[: 0 if self.rules.crest == "off" else None].copy()
        rows[:, SUMMIT_Z] += self.length(self.rules.summit_height)
        crests = Crests(rows, ridges, self.length(self.rules.crest_reach))
        depths = self.length(self.rules.wood_depth), self.length(self.rules.building_depth)
        self.field = Field(self.index.scene, self.index.filter_index, crests, models, owned, *depths)
        self.size = snap(table.size[0]), snap(table.size[1])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(None), ()  # A cache is not worth sending to another process.

    @property
    def work(self) -> Workspace:
        return self.index.work(len(self.field.models.triangles))

    def length(self, length: float) -> int:
        """A rule's length in lattice steps. Longer than any table is as good as endless."""
        return min(self.scale.snap(length), HIGHEST)

    def look(self, rows: Ints, pairs: Ints, effort: int) -> Floats:
        """The outcome for each pair of figures, on all cores."""
        outcomes = np.empty((len(pairs), kernels.OUTCOME_COLUMNS))

        def some(start: int, stop: int) -> None:
            kernels.look_at_pairs(self.field, self.work, rows, pairs[start:stop], effort, -1, outcomes[start:stop])

        in_parallel(some, len(pairs), 256)
        return outcomes

    def first(self, rows: Ints, pairs: Ints, effort: int, visible: bool) -> int:
        """The first pair with the given verdict, or −1."""
        outcomes = np.empty((len(pairs), kernels.OUTCOME_COLUMNS))
        return kernels.look_at_pairs(self.field, self.work, rows, pairs, effort, int(visible), outcomes)

    def figure(self, end: End, role: str) -> Figure:
        """An end in any of its forms. `role` names it in errors."""
        if isinstance(end, str):
            if end not in self._figures:
                unit = self.table.unit(end)
                self._figures[end] = Figure(unit.name, self._unit_row(unit, self._numbers[unit.name]), unit)
            return self._figures[end]
        if isinstance(end, Mapping):
            if end.keys() != {"at", "height"}:
                raise self._error(role, f"a post has the keys 'at' and 'height', not {list(end)}. {_END_FORMS}")
            at, height = self._point(end["at"], role, (2,)), self.height(end["height"], f"{role}'s height")
            row = self.post_row(height)
            row[:2] = [self.scale.snap(value) for value in at]
            row[bodies.Z] = self.index.ground_heights(row[None, :2])[0]
            return Figure(f"the {self.scale.say(height / self.scale.steps)} post at ({at[0]:g}, {at[1]:g})", row)
        at = self._point(end, role, (2, 3))
        if len(at) == 2:
            unit = self._standard_figure((at[0], at[1]))
            return Figure(unit.name, self._unit_row(unit, -1), unit)
        row = self.post_row(0)
        row[:3] = self.height(at[2], f"{role}'s z", LOWEST)
        row[:2] = [self.scale.snap(value) for value in at[:2]]
        row[figures.SORT], row[figures.PLACED] = figures.POINT, True
        return Figure(f"the point ({at[0]:g}, {at[1]:g}, {at[2]:g})", row)

    def post_row(self, height: int) -> Ints:
        row = np.zeros(figures.FIGURE_COLUMNS, np.int64)
        row[bodies.HEIGHT] = row[bodies.LOWER_HEIGHT] = row[figures.EYE] = height
        row[figures.SORT], row[figures.OWNER] = figures.POST, -1
        return row

    def height(self, value: object, role: str, least: int = 0) -> int:
        """A height from a question, in lattice steps."""
        steps, most = self.scale.steps, TALLEST
        if not _is_number(value) or not least <= value * steps <= most:  # type: ignore[operator]
            raise self._error(
                role, f"{value!r} is no height. Give a number from {least / steps:g} to {most / steps:g}."
            )
        return self.scale.snap(float(value))  # type: ignore[arg-type]

    def _point(self, point: Any, role: str, sizes: tuple[int, ...]) -> tuple[float, ...]:
        listed = isinstance(point, Sequence) or (isinstance(point, np.ndarray) and point.ndim == 1)
        if not listed or isinstance(point, bytes) or len(point) not in sizes or not all(map(_is_number, point)):
            raise self._error(role, f"{point!r:.80} is not a place. {_END_FORMS}")
        at = tuple(map(float, point))
        if not all(0 <= round(value * self.scale.steps) <= side for value, side in zip(at, self.size, strict=False)):
            raise self._error(role, off_table(at, self.table.size, self.scale.name))
        return at

    def _error(self, role: str, fault: str) -> QuestionError:
        return QuestionError(f"{origin_of(self.table).label}: {role}: {fault}")

    def _standard_figure(self, at: tuple[float, float]) -> Unit:
        if STANDARD_FIGURE not in self.table.rules.unit_types:
            raise RulesError(
                f"(x, y) means a {STANDARD_FIGURE}, which {self.table.rules.name} lacks. Give a post instead."
            )
        name = f"the {STANDARD_FIGURE} at ({at[0]:g}, {at[1]:g})"
        x, y = (self.scale.snap(value) / self.scale.steps for value in at)
        entry = UnitEntry.model_construct(type=STANDARD_FIGURE, at=(x, y))
        return place(name, name, entry, terrain_of(self.table), self.table.rules, None)

    def _unit_row(self, unit: Unit, number: int) -> Ints:
        snap = self.scale.snap
        row = self.post_row(snap(unit.size[2]))
        row[:3] = snap(unit.at[0]), snap(unit.at[1]), snap(unit.z)
        row[bodies.LOWER_HEIGHT] = snap(unit.hull_height or unit.size[2])
        if unit.is_round:
            row[bodies.RADIUS] = max(snap(unit.size[0] / 2), 1)
        else:
            for box, (corners, _, _) in zip((bodies.LOWER, bodies.UPPER), body_parts(unit), strict=False):
                row[box : box + 4] = corners[:2].ravel()
        if number in self._model_ranges:
            row[bodies.PEAK : bodies.BODY_COLUMNS] = self._model_ranges[number]
        placed = number >= 0 and document_of(self.table)["unit"][number].get("z") is not None
        row[figures.EYE :] = snap(unit.eye), figures.UNIT, number, placed
        return row


def context_of(table: Table) -> SightContext:
    """The table's context, made on first use and kept with it."""
    context: SightContext | None = vars(table).get("_sight_context")
    if context is None:
        context = vars(table)["_sight_context"] = SightContext(table)
    return context


def _is_number(value: Any) -> bool:
    return is_number(value) and abs(value) < 1e12


def _with_units(table: Table) -> tuple[Index, Ints]:
    """An index of the terrain and the units' bodies, and the first region of each unit."""
    terrain, first = terrain_of(table), len(table.features)
    regions = [*terrain.regions(table.features)]
    regions += [region for number, unit in enumerate(table.units) for region in body_regions(unit, first + number)]
    index = terrain.index_of(regions)
    return index, np.searchsorted(index.scene.regions[:, OWNER], first + np.arange(len(table.units) + 1))


def _models(units: Sequence[Unit]) -> tuple[Models, dict[int, list[int]]]:
    """All the units' meshes, and for each unit that has one, its peak and its ranges of triangles and nodes."""
    triangles, nodes = [np.zeros((0, TRIANGLE_COLUMNS), np.int64)], [np.zeros((0, NODE_COLUMNS), np.int64)]
    ranges, first_triangle, first_node = {}, 0, 0
    for number, unit in enumerate(units):
        if (model := model_of(unit)) is not None:
            rows, tree = model.tree
            ranges[number] = [
                *model.peak,
                first_triangle,
                first_triangle + len(rows),
                first_node,
                first_node + len(tree),
            ]
            triangles.append(rows)
            nodes.append(tree)
            first_triangle, first_node = first_triangle + len(rows), first_node + len(tree)
    return Models(np.concatenate(triangles), np.concatenate(nodes)), ranges


def _crest_rows(terrain: Terrain) -> tuple[Ints, Ints]:
    """Each crest's row, with its summit still at the height of the top contour; and the points of the ridges."""
    scene, snap = terrain.index.scene, terrain.scale.snap
    rows = []
    ridges: list[tuple[int, int]] = []
    for number, hill in enumerate(terrain.features):
        if isinstance(hill, Hill) and hill.summit is not None:
            top_contour = np.searchsorted(scene.regions[:, OWNER], number, side="right") - 1
            first, end = np.searchsorted(scene.edges[:, REGION], [top_contour, top_contour + 1])
            x, y, top = snap(hill.summit[0]), snap(hill.summit[1]), snap(hill.height)
            extent = math.ceil(np.hypot(*(scene.edges[first:end, :2] - (x, y)).T).max()) + INCH // 1000
            ridge = [(snap(px), snap(py)) for px, py in hill.ridge or ()]
            rows.append((x, y, top, top, extent, first, end, len(ridges), len(ridges) + len(ridge), number))
            ridges += ridge
    return np.array(rows, np.int64).reshape(-1, 10), np.array(ridges, np.int64).reshape(-1, 2)
