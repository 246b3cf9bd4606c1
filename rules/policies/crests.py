"""The crest rule, for a policy that keeps it while it draws its lines in some other way."""

from crestline.geometry.primitives import bodies
from crestline.geometry.primitives.lattice import Ints
from crestline.rules.policies.miniatures import Miniature
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.crest import HILL
from crestline.terrain_models.table.table import Table


class CrestRule:
    def __init__(self, table: Table) -> None:
        self._context = SightContext(table)

    def between(self, observer: Miniature, target: Miniature) -> int | None:
        """The number of the hill whose crest is the first between two ends."""
        field = self._context.field
        if len(field.crests.rows) == 0:
            return None
        crest = kernels.explain(field, self._context.work, self._row(observer), self._row(target), False).crest
        return None if crest < 0 else int(field.crests.rows[crest, HILL])

    def _row(self, end: Miniature) -> Ints:
        body = end.body
        if end.number is not None:
            row = self._context.figure(end.name, "unit").row.copy()
        else:
            row = figures.post_row(body.height)
            row[bodies.RADIUS] = body.radius
            if end.unit is not None:
                row[figures.SORT] = figures.UNIT
            elif body.height == 0 and not end.is_on_ground:
                row[figures.SORT] = figures.POINT
        row[[bodies.X, bodies.Y, bodies.Z]] = body.x, body.y, body.z
        return row
