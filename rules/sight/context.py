"""A table made ready for questions of sight: its index, crests, meshes and rules, in lattice steps."""

import weakref
from collections.abc import Sequence

import numpy as np

from crestline.geometry.backend.compiling import in_parallel
from crestline.geometry.exposure.slices import Models
from crestline.geometry.index.bvh import NODE_COLUMNS, TRIANGLE_COLUMNS
from crestline.geometry.index.movables import MovableStack, stacked
from crestline.geometry.index.scene import OWNER
from crestline.geometry.index.spatial_index import Index
from crestline.geometry.index.workspace import Workspace
from crestline.geometry.primitives.lattice import HIGHEST, Floats, Ints
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.crest_rows import crests_of
from crestline.rules.sight.ends import End, EndReader, Figure, MeshColumns
from crestline.rules.sight.exposure import least_cover
from crestline.rules.sight.field import Field
from crestline.rules.sight.settings import SightRules
from crestline.terrain_models.errors import RulesError
from crestline.terrain_models.table.internals import model_of, movable_of, origin_of, scale_of, terrain_of
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.terrain import Terrain
from crestline.terrain_models.table.units import Unit

_PAIRS_TO_A_THREAD = 256
_NO_MODELS = Models(np.zeros((0, TRIANGLE_COLUMNS), np.int64), np.zeros((0, NODE_COLUMNS), np.int64))
_NEVER_STOP = -1
"""A verdict that no pair has, so that the kernel looks at them all."""


class SightContext:
    """What the kernels need of one table. Terrain is shared between tables, so making one is quick.

    The table keeps its context, so the context holds the table weakly. Both are then freed as soon as it is let go.
    """

    def __init__(self, table: Table) -> None:
        self._table = weakref.ref(table)
        self.scale = scale_of(table)
        self.rules = table.rules.section(SightRules)
        self.size = self.scale.snap(table.size[0]), self.scale.snap(table.size[1])
        units = table.units
        if self.rules.units_block and units:
            bodies = stacked([movable_of(unit) for unit in units])
            feet = self.scale.snap_all([each for unit in units for each in (*unit.at, unit.z)]).astype(np.int64)
            self.index, first_regions = index_with_bodies(
                terrain_of(table), bodies, feet.reshape(-1, 3), np.arange(len(units)), len(units)
            )
        else:
            self.index, first_regions = terrain_of(table).index, np.zeros(0, np.int64)
        models, mesh_columns = gather_models(units)
        self._ends = EndReader(weakref.proxy(table), self.index, mesh_columns)
        crests = crests_of(terrain_of(table), self.rules, self.length)
        self.field = Field(
            self.index.scene,
            self.index.filter_index,
            crests,
            models,
            first_regions,
            wood_depth=self.length(self.rules.wood_depth),
            building_depth=self.length(self.rules.building_depth),
            own_cover_reach=self.length(self.rules.own_cover_reach),
            least_cover=least_cover(self.rules),
        )

    def __reduce__(self) -> tuple[type[None], tuple[()]]:
        return type(None), ()  # A cache is not worth sending to another process.

    @property
    def table(self) -> Table:
        table = self._table()
        assert table is not None, "whoever keeps a context must keep its table"
        return table

    @property
    def work(self) -> Workspace:
        """This thread's scratch arrays."""
        return self.index.work(len(self.field.models.triangles))

    def length(self, length: float) -> int:
        """A rule's length in lattice steps. One that is longer than any table is as good as endless."""
        return min(self.scale.snap(length), HIGHEST)

    def look(self, rows: Ints, pairs: Ints, effort: int) -> Floats:
        """The outcome for each pair of figures, worked out on all cores."""
        return look_on(self.field, self.index, rows, pairs, effort)

    def first(self, rows: Ints, pairs: Ints, effort: int, visible: bool) -> int:
        """The number of the first pair with the given verdict, or −1."""
        outcomes = np.empty((len(pairs), kernels.OUTCOME_COLUMNS))
        rows, pairs = _by_rows(rows), _by_rows(pairs)
        return kernels.look_at_pairs(self.field, self.work, rows, pairs, effort, int(visible), outcomes)

    def figure(self, end: End, role: str) -> Figure:
        """An end in any of its forms. `role` names it in errors."""
        return self._ends.figure(end, role)

    def height(self, value: object, role: str) -> int:
        """A height from a question, in lattice steps. `role` names it in errors."""
        return self._ends.height(value, role)

    post_row = staticmethod(figures.post_row)


def context_of(table: Table) -> SightContext:
    """The table's context, made on first use and kept with it."""
    context: SightContext | None = vars(table).get("_sight_context")
    if context is None:
        if not table.rules.section(SightRules).is_bare_eye_line:
            raise RulesError(
                f"{origin_of(table).label}: this question draws a bare line from the eye, and the rule set "
                f"{table.rules.name!r} does not see that way. Ask `sight` or `matrix`, or choose another rule set."
            )
        context = vars(table)["_sight_context"] = SightContext(table)
    return context


def look_on(field: Field, index: Index, rows: Ints, pairs: Ints, effort: int) -> Floats:
    """As `SightContext.look`, on any field. `index` is the one that its scene comes from."""
    outcomes = np.empty((len(pairs), kernels.OUTCOME_COLUMNS))
    rows, pairs = _by_rows(rows), _by_rows(pairs)

    def look_at_some(start: int, stop: int) -> None:
        some = slice(start, stop)
        work = index.work(len(field.models.triangles))
        kernels.look_at_pairs(field, work, rows, pairs[some], effort, _NEVER_STOP, outcomes[some])

    in_parallel(look_at_some, len(pairs), _PAIRS_TO_A_THREAD)
    return outcomes


def _by_rows(array: Ints) -> Ints:
    """An array in another order would have the largest kernel compiled a second time."""
    return np.ascontiguousarray(array)


def index_with_bodies(
    terrain: Terrain, bodies: MovableStack, feet: Ints, numbers: Ints, count: int
) -> tuple[Index, Ints]:
    """The terrain's index with the bodies of some of `count` units laid over it; and `Field.owned` for that."""
    first_owner = len(terrain.features)
    index = terrain.index.with_movables(bodies, feet, first_owner + numbers)
    return index, np.searchsorted(index.scene.regions[:, OWNER], first_owner + np.arange(count + 1))


def gather_models(units: Sequence[Unit]) -> tuple[Models, dict[int, MeshColumns]]:
    """All the units' meshes end to end, and where each is among them, by the number of its unit."""
    if not any(map(model_of, units)):
        return _NO_MODELS, {}
    all_triangles = []
    all_nodes = []
    columns = {}
    first_triangle = first_node = 0
    for number, unit in enumerate(units):
        model = model_of(unit)
        if model is None:
            continue
        triangles, nodes = model.tree
        all_triangles.append(triangles)
        all_nodes.append(nodes)
        peak_x, peak_y = model.peak
        end_triangle = first_triangle + len(triangles)
        end_node = first_node + len(nodes)
        columns[number] = MeshColumns(peak_x, peak_y, first_triangle, end_triangle, first_node, end_node)
        first_triangle = end_triangle
        first_node = end_node
    return Models(np.concatenate(all_triangles), np.concatenate(all_nodes)), columns
