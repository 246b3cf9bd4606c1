"""Many observers against many targets, as arrays by [observer][target]. No unit is compared with itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from crestline.geometry.exposure.silhouettes import ALL
from crestline.geometry.primitives.lattice import Bools, Floats, Ints
from crestline.rules.policies.encounters import Encounter, Hearing
from crestline.rules.policies.lineup import lineup_of
from crestline.rules.policies.shelter import cover_of, exposure_of
from crestline.rules.policies.terms import quorum
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import context_of
from crestline.rules.sight.ends import Figure
from crestline.rules.sight.exposure import COVERS, covers, exposures
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.table import Table

T = TypeVar("T", bound=np.generic)
Effects: TypeAlias = dict[str, Bools | Ints]


def compared(table: Table, observers: Sequence[Figure], targets: Sequence[Figure]) -> "Comparison":
    """The comparison that suits the table's policy."""
    kind = _ByEyeLine if table.rules.section(SightRules).is_bare_eye_line else _BySearch
    return kind(table, observers, targets)


class Comparison(ABC):
    """Each array is worked out when it is first read. Lengths are in the table's units."""

    def __init__(self, table: Table, observers: Sequence[Figure], targets: Sequence[Figure]) -> None:
        self.table = table
        self.policy = table.rules.section(SightRules)
        self.observers = observers
        self.targets = targets
        self.shape = len(observers), len(targets)
        self._rows = np.array([end.row for end in (*observers, *targets)]).reshape(-1, figures.FIGURE_COLUMNS)
        ours, theirs = np.split(self._rows[:, figures.OWNER], [len(observers)])
        self.is_pair: Bools = (ours[:, None] != theirs) | (theirs == figures.NO_OWNER)
        self._pairs = np.argwhere(self.is_pair)

    @property
    @abstractmethod
    def visible(self) -> Bools: ...

    @property
    @abstractmethod
    def fully_visible(self) -> Bools: ...

    @property
    @abstractmethod
    def exposure(self) -> Floats: ...

    @property
    @abstractmethod
    def cover(self) -> NDArray[np.str_]: ...

    def sees_whole_squad(self, observer: int) -> bool:
        """Whether the targets, taken as a squad, are fully visible to one observer."""
        seen = self.fully_visible[observer, self.is_pair[observer]].tolist()
        return bool(seen) and quorum(self.policy.squad.fully_visible).is_met(seen, len(seen))

    @cached_property
    def range(self) -> Floats:
        ours, theirs = np.split(self._rows[:, figures.PLAN], [len(self.observers)])
        offsets = ours[:, None] - theirs
        ranges: Floats = np.hypot(offsets[..., 0], offsets[..., 1]) / scale_of(self.table).steps
        return ranges

    @cached_property
    def distance(self) -> Floats:
        if self.policy.distance == "centres":
            return self.range
        return self._filled([each.distance for each in self.encounters], np.float64) / scale_of(self.table).steps

    @cached_property
    def effects(self) -> Effects:
        return self._by_effect(lambda encounter, name: encounter.effects[name])

    @cached_property
    def qualifies(self) -> Effects:
        """What each effect would be if it depended on the target alone, and not on the rest of its squad."""
        return self._by_effect(lambda encounter, name: finding.value if (finding := encounter.finding(name)) else 0)

    @cached_property
    def encounters(self) -> list[Encounter]:
        """One for each pair, row by row."""
        lineup = lineup_of(self.table)
        hearing = Hearing(lineup)
        observers, targets = [*map(lineup.end, self.observers)], [*map(lineup.end, self.targets)]
        return [hearing.between(observers[row], targets[column]) for row, column in self._pairs.tolist()]

    def _by_effect(self, value_of: Callable[[Encounter, str], int]) -> Effects:
        effects: Effects = {}
        for name, effect in self.policy.effect.items():
            values = self._filled([value_of(encounter, name) for encounter in self.encounters], np.int64)
            effects[name] = values if effect.is_number else values > 0
        return effects

    def _filled(self, values: object, kind: type[T]) -> NDArray[T]:
        """An array from one value for each pair, with zero where a unit would meet itself."""
        array = np.zeros(self.shape, kind)
        array[self.is_pair] = values
        return array


class _ByEyeLine(Comparison):
    """By the kernels of `rules.sight`."""

    @cached_property
    def visible(self) -> Bools:
        return self._filled(self._outcomes[:, kernels.VISIBLE], np.bool_)

    @cached_property
    def fully_visible(self) -> Bools:
        return self.exposure >= 1

    @cached_property
    def exposure(self) -> Floats:
        return self._filled(exposures(self._outcomes), np.float64)

    @cached_property
    def cover(self) -> NDArray[np.str_]:
        return np.array(COVERS)[self._filled(covers(self._outcomes, self.policy), np.int8)]

    @cached_property
    def _outcomes(self) -> Floats:
        return context_of(self.table).look(self._rows, self._pairs + np.array([0, len(self.observers)]), ALL)


class _BySearch(Comparison):
    """By the search between bodies."""

    @cached_property
    def visible(self) -> Bools:
        Encounter.find_lines(self.encounters)
        return self._filled([encounter.is_visible for encounter in self.encounters], np.bool_)

    @cached_property
    def fully_visible(self) -> Bools:
        is_seen = self.visible[self.is_pair]
        Encounter.find_masks([encounter for encounter, seen in zip(self.encounters, is_seen, strict=True) if seen])
        return self._filled([encounter.is_fully_visible for encounter in self.encounters], np.bool_)

    @cached_property
    def exposure(self) -> Floats:
        return self._filled([exposure_of(encounter) for encounter in self.encounters], np.float64)

    @cached_property
    def cover(self) -> NDArray[np.str_]:
        return np.array(COVERS)[self._filled([COVERS.index(cover_of(each)) for each in self.encounters], np.int8)]

    def sees_whole_squad(self, observer: int) -> bool:
        """The squad's models do not hide each other."""
        start = int(self.is_pair[:observer].sum())
        row = self.encounters[start : start + int(self.is_pair[observer].sum())]
        squad = [encounter.target for encounter in row]
        seen = (each.is_unmasked_but_for(squad) and each.crest is None and not each.exceeded_limit for each in row)
        return bool(row) and quorum(self.policy.squad.fully_visible).is_met(seen, len(row))
