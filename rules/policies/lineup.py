"""The models on a table, as they stand or in some other placing, with the scenery that they stand in."""

import weakref
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from crestline.geometry.intervisibility.obstacles import Obstacles
from crestline.geometry.intervisibility.shapes import Upright
from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import HIGHEST, Bools, Ints
from crestline.rules.policies.crests import CrestRule
from crestline.rules.policies.miniatures import Miniature, located, miniature_of
from crestline.rules.policies.scenery import Numbers, scenery_of
from crestline.rules.sight import figures
from crestline.rules.sight.ends import EndReader, Figure
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.table.internals import scale_of, terrain_of
from crestline.terrain_models.table.table import Table


class Lineup:
    """Everything that a ruling under a policy reads. It does not change, so threads may share it.

    `models` are the table's units unless others are given, which must be numbered from 0 in their order. Among the
    `obstacles`, theirs follow the scenery's.
    """

    def __init__(self, table: Table, models: Sequence[Miniature] | None = None) -> None:
        self._table = weakref.ref(table)  # The table keeps its lineup, and is freed sooner with no cycle.
        self.scale = scale_of(table)
        self.policy = table.rules.section(SightRules)
        self.scenery = scenery_of(terrain_of(table), self.policy)
        self.ends = EndReader(weakref.proxy(table), terrain_of(table).index, {})
        self.width = self.length(self.policy.line_width)
        self.models = located(self._from_units() if models is None else models, self.scenery)
        self.first_model = len(self.scenery.owners)
        self.obstacles = self.scenery.obstacles + Obstacles.of_bodies([model.body for model in self.models])
        self._by_name = {model.name: model for model in self.models}
        self._squads: dict[str, list[Miniature]] = defaultdict(list)
        for model in self.models:
            if model.squad is not None:
                self._squads[model.squad].append(model)

        self.in_play: Bools = np.full(len(self.obstacles), self.policy.units_block is not False)
        """The obstacles that may block a line, before anything is waived for the pair."""
        self.in_play[: self.first_model] = self.scenery.solids
        self.is_screen: Bools = np.zeros_like(self.in_play)
        for screen in self.scenery.screens:
            self.in_play[list(screen.obstacles.values())] = screen.rule.effect == "blocks"
            self.is_screen[list(screen.obstacles.values())] = True
        self._owners = np.full(len(self.obstacles), len(self.scenery.pieces))
        self._owners[: self.first_model] = self.scenery.owners
        self._crests = CrestRule(table) if self.policy.crest == "summit" else None

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()  # A cache is not worth sending to another process.

    @property
    def table(self) -> Table:
        table = self._table()
        assert table is not None, "whoever keeps a lineup must keep its table"
        return table

    def length(self, length: float) -> int:
        """A rule's length in lattice steps. One that is longer than any table is as good as endless."""
        return min(self.scale.snap(length), HIGHEST)

    def model(self, name: str) -> Miniature:
        """The model of a unit, by its name as the table spells it."""
        return self._by_name[name]

    def end(self, figure: Figure) -> Miniature:
        """The model, post or point that a question names."""
        x, y, z, height, eye, number = figure.row[
            [bodies.X, bodies.Y, bodies.Z, bodies.HEIGHT, figures.EYE, figures.OWNER]
        ].tolist()
        if number != figures.NO_OWNER:
            return self.model(figure.name)
        (ground,) = self._ground_heights(figure.row[None, figures.PLAN])
        if figure.unit is None:
            end = Miniature(figure.name, Upright(x, y, z, height), eye, ground)
        else:
            end = miniature_of(figure.unit, None, ground, self.scale)
        return located([end], self.scenery)[0]

    def squad_of(self, model: Miniature) -> list[Miniature]:
        """A model's squad, with the model as given in its place. One that has none is a squad by itself."""
        if model.squad is None or model.number is None:
            return [model]
        return [model if mate.number == model.number else mate for mate in self._squads[model.squad]]

    def obstacles_of(self, models: Sequence[Miniature]) -> list[int]:
        return [self.first_model + model.number for model in models if model.number is not None]

    def obstacles_of_pieces(self, pieces: Numbers) -> Bools:
        is_chosen = np.zeros(len(self.scenery.pieces) + 1, bool)  # The last place stands for every model.
        is_chosen[list(pieces)] = True
        return is_chosen.take(self._owners)

    def crest_between(self, observer: Miniature, target: Miniature) -> int | None:
        """The number of the hill whose crest is between two ends, if the policy has a crest rule."""
        return self._crests.between(observer, target) if self._crests else None

    def moved(self, model: Miniature, places: Ints, keeps_height: bool) -> list[Miniature]:
        """A model at each of some places in plan. Unless it keeps its height, it stands on whatever is there."""
        places = np.clip(places, 0, [self.scale.snap(side) for side in self.table.size])
        grounds = self._ground_heights(places)
        if keeps_height:
            feet = [model.body.z] * len(places)
        else:
            feet = terrain_of(self.table).index.standing_heights(places).tolist() if model.unit else grounds
        stances = zip(places.tolist(), feet, grounds, strict=True)
        return located([model.moved_to(x, y, z, ground) for (x, y), z, ground in stances], self.scenery)

    def _from_units(self) -> list[Miniature]:
        units = self.table.units
        places = self.scale.snap_all([unit.at for unit in units]).astype(np.int64).reshape(-1, 2)
        grounds = self._ground_heights(places)
        return [miniature_of(unit, number, grounds[number], self.scale) for number, unit in enumerate(units)]

    def _ground_heights(self, places: Ints) -> list[int]:
        heights: list[int] = terrain_of(self.table).index.ground_heights(places).tolist()
        return heights


def lineup_of(table: Table) -> Lineup:
    """The table's own lineup, made on first use and kept with it."""
    lineup: Lineup | None = vars(table).get("_lineup")
    if lineup is None:
        lineup = vars(table)["_lineup"] = Lineup(table)
    return lineup
