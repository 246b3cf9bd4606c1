"""A grid with a whole model standing in each cell in turn, and which of them an observer sees, under any policy.

It also serves for posts, where a squad looks or the policy is not one that the sweep of `grids` can follow.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.exposure.silhouettes import ANY
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives.lattice import Bools, Floats, Ints, Shape
from crestline.geometry.viewshed.outlining import outline
from crestline.rules.core import progress
from crestline.rules.core.arguments import refuse
from crestline.rules.core.standing import Solids
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.policies.placings import Placings
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.batch import pairs_moving_target
from crestline.rules.sight.context import SightContext, context_of
from crestline.rules.sight.ends import End, Figure
from crestline.rules.sight.grids import PostGrid
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.document.spelling import meant, named
from crestline.terrain_models.errors import nearest, shown
from crestline.terrain_models.table.internals import scale_of, squads_of, terrain_of, units_by_name
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit

MODEL_CELL = 0.5
"""Inches. Each cell takes a search between bodies, so the grid is coarser than one of posts."""

_PLACES_AT_ONCE = 1 << 14

Number = TypeVar("Number", bound=np.generic)
_Watch: TypeAlias = Callable[[Figure], Bools]
"""Whether an observer sees the target at each of some places."""


def needs_model_grid(table: Table, observer: End, model: str | None) -> bool:
    """Whether a question asks for more than the sweep gives, which is posts under a bare line from the eye."""
    is_squad = isinstance(observer, str) and named(observer, squads_of(table)) is not None
    return model is not None or is_squad or not table.rules.section(SightRules).is_bare_eye_line


def model_grid(table: Table, cell: float | None, height: float | None, model: str | None) -> "ModelGrid":
    """The grid that a question asks for. Under a policy of whole bodies, the usual target is its usual model."""
    policy = table.rules.section(SightRules)
    if model is not None and height is not None:
        raise refuse(table, "a model has its own height. Give `model` or `target_height`, not both.")
    if model is None and (height is not None or policy.is_bare_eye_line):
        return ModelGrid(table, None, None, cell, height)
    if name := named(model, units_by_name(table)):
        return ModelGrid(table, table.unit(name), name, cell, None)
    table, unit = _with_type(table, policy.stand_in if model is None else model)
    return ModelGrid(table, unit, unit.type, cell, None)


def _with_type(table: Table, model: str) -> tuple[Table, Unit]:
    """The table with one more model, to be moved from cell to cell."""
    types = table.rules.unit_types
    found = meant(model, types)
    if found is None:
        remedy = nearest(model, [*types, *units_by_name(table)])
        raise refuse(table, f"model: no type of model or unit is called {shown(model)}. {remedy}")
    name = f"the {found} model"
    table = table.add("unit", name=name, type=found, at=(0, 0))
    return table, table.unit(name)


class ModelGrid:
    """The target is `unit`, which keeps its facing and stands on the ground or a bridge; or else a post of `height`.

    `model` is what the question called the unit. The cells are those of a `PostGrid`.
    """

    def __init__(
        self, table: Table, unit: Unit | None, model: str | None, cell: float | None, height: float | None
    ) -> None:
        self.table = table
        self.unit = unit
        self.model = model
        self._scale = scale_of(table)
        self._policy = table.rules.section(SightRules)
        usual_cell = self._scale.from_inches(MODEL_CELL)
        self._posts = PostGrid.over(SightContext(table), usual_cell if cell is None else cell, height)
        self.cell = self._posts.cell
        self.shape = self._posts.shape
        self.height = unit.size[2] if unit else self._posts.height

    @cached_property
    def has_room(self) -> Bools:
        """The cells in which the base is on the table, and clear of solids and of other models."""
        return self._has_room_at(self._posts.centres(np.arange(np.prod(self.shape)))).reshape(self.shape)

    @property
    def target_in_words(self) -> str:
        if self.unit:
            return self.unit.name
        return f"a target {self._scale.say(self.height)} tall" if self.height else "the ground"

    def seen_by(self, observers: Sequence[Figure]) -> NDArray[np.int16]:
        """How many of some observers see the target in each cell. None does where it has no room."""
        if self.unit and self.unit.name in (observer.name for observer in observers):
            raise refuse(self.table, f"model: {self.unit.name} is one of those who look. Name another, or a type.")
        watch = self._watch_on(self._posts.centres(np.flatnonzero(self.has_room)))
        counts = np.zeros(self.shape, np.int16)
        for (observer,) in progress.batches(observers, 1):
            counts[self.has_room] += watch(observer)
        return counts

    def region_seen_by(self, observers: Sequence[Figure], seen: Bools, *, invert: bool = False) -> Shape:
        """The polygon of where any of some observers sees the target, or of where it has room and none does."""

        def holds(places: Floats) -> Bools:
            found = self._has_room_at(places)
            watch = self._watch_on(places[found])
            found[found] = np.logical_or.reduce([watch(observer) for observer in observers]) ^ invert
            return found

        return outline((seen ^ invert) & self.has_room, self.cell, self.table.size, holds)

    def region_without_room(self) -> Shape:
        return outline(~self.has_room, self.cell, self.table.size, lambda places: ~self._has_room_at(places))

    def _watch_on(self, places: Floats) -> _Watch:
        table, unit = self.table, self.unit
        if not len(places):
            return lambda _: np.zeros(0, bool)
        if self._policy.is_bare_eye_line:
            if unit is None:
                return partial(self._posts.sees, places=places)
            return partial(_seen_by_eye_line, context_of(table), unit, self._posts.snapped(places))
        lineup, height = lineup_of(table), self._scale.snap(self.height)
        target = lineup.model(unit.name) if unit else Miniature("the post", Upright(0, 0, 0, height), height, 0)
        placings = [Placings(lineup, target, self._posts.snapped(some)) for some in _in_batches(places)]
        return lambda observer: np.concatenate([some.seen_by(lineup.end(observer)) for some in placings])

    def _has_room_at(self, places: Floats) -> Bools:
        unit = self.unit
        if unit is None:
            return np.ones(len(places), bool)
        reach = np.reshape(unit.geometry.bounds, (2, 2)) - unit.at
        has_room: Bools = ((places + reach[0] >= 0) & (places + reach[1] <= self.table.size)).all(axis=1)
        for numbers in _in_batches(np.flatnonzero(has_room)):
            feet = terrain_of(self.table).index.standing_heights(self._posts.snapped(places[numbers]))
            has_room[numbers] = self._solids.have_room(unit, places[numbers], feet / self._scale.steps)
        return has_room

    @cached_property
    def _solids(self) -> Solids:
        others = [unit for unit in self.table.units if unit is not self.unit]
        return Solids(self.table, (0, 0, *self.table.size), others)


def _seen_by_eye_line(context: SightContext, unit: Unit, places: Ints, observer: Figure) -> Bools:
    target = context.figure(unit.name, "model").row.copy()
    target[figures.PLACED] = False
    pairs = pairs_moving_target(1, places - target[figures.PLAN])
    return context.look(np.array([observer.row, target]), pairs, ANY)[:, kernels.VISIBLE] > 0


def _in_batches(rows: NDArray[Number]) -> list[NDArray[Number]]:
    return [rows[start : start + _PLACES_AT_ONCE] for start in range(0, len(rows), _PLACES_AT_ONCE)]
