"""The marks of an appraisal: each side's longest lane of fire, labelled, and its other lanes."""

from crestline.rules.appraisal.result import Appraisal
from crestline.rules.core.results import asked_of
from crestline.terrain_models.table.internals import scale_of, with_keys
from crestline.terrain_models.table.table import Table
from crestline.viewer.overlays.marks import Mark, Polyline, marks, table_shown


@marks.register
def _lanes(result: Appraisal) -> list[Mark]:
    say = scale_of(asked_of(result).table).say
    longest = {lane.side: lane for lane in reversed(result.lanes)}
    return [
        Polyline([lane.start, lane.end], "shade", f"{lane.side}: {say(lane.length)}")
        if lane is longest[lane.side]
        else Polyline([lane.start, lane.end], "shade", dashed=True)
        for lane in result.lanes
    ]


@table_shown.register
def _without_units(result: Appraisal) -> Table:
    return with_keys(asked_of(result).table, unit=None)
