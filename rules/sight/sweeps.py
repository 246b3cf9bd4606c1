"""Setting up the sweeps of `geometry.viewshed` round one observer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from crestline.geometry.index.faces import COLUMN_FIELDS, face_columns
from crestline.geometry.index.marks import clear_marks, has_marks_before
from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.viewshed.occluders import OCCLUDER
from crestline.geometry.viewshed.quarters import Quarter
from crestline.geometry.viewshed.records import Records
from crestline.geometry.viewshed.rotational_sweep import SweepState, start_sweep
from crestline.rules.sight import figures, kernels
from crestline.rules.sight.context import SightContext
from crestline.rules.sight.crest_occluders import occluders_of
from crestline.rules.sight.ends import Figure

_NO_OCCLUDERS: Records = np.zeros(0, OCCLUDER)


@contextmanager
def marking(context: SightContext, observer: Figure) -> Iterator[bool]:
    """Mark an observer's enclosure and body in this thread's workspace meanwhile. Gives whether it has neither."""
    if observer.unit is None:
        yield True
        return
    try:
        yield kernels.is_plain(context.field, context.work, observer.row, True)
    finally:
        clear_marks(context.work)


def heeds_crests(context: SightContext, observer: Figure) -> bool:
    """The crest rule does not apply to a bare point."""
    return bool(observer.row[figures.SORT] != figures.POINT and len(context.field.crests.rows))


def crest_occluders(context: SightContext, observer: Figure, quarter: Quarter, exempt_edges: Floats) -> Records:
    if not heeds_crests(context, observer):
        return _NO_OCCLUDERS
    field = context.field
    containing_regions = context.work.containing_regions[0]
    return occluders_of(field.scene, field.crests, exempt_edges, observer.row, quarter, containing_regions)


def start_sweeps(
    context: SightContext, quarters: Sequence[Quarter], occluders: Sequence[Records] | None = None
) -> list[tuple[Quarter, SweepState]]:
    """A measuring sweep of each quarter. Finish them on this thread, before its workspace's marks change."""
    scene, work, index = context.field.scene, context.work, context.index
    is_marked = has_marks_before(work, len(scene.regions))
    by_face = face_columns(scene.regions, work.modes, index.faces) if is_marked else index.columns
    columns = np.concatenate([by_face.reshape(-1, COLUMN_FIELDS), np.zeros((1, COLUMN_FIELDS))])
    return [
        (quarter, start_sweep(scene, work.modes, index.faces, columns, its_occluders, quarter))
        for quarter, its_occluders in zip(quarters, occluders or [_NO_OCCLUDERS] * len(quarters), strict=True)
    ]
