"""The gaps that a map implies: gates in walls, roads over culverts, and passages through buildings.

On the ground each is a few metres wide. Roads and water are modelled wider than that, and the models are larger still,
so each gap is widened until what uses it fits.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.formats.common.entries import DrawnShape
from crestline.terrain_models.formats.common.job import ImportJob
from crestline.terrain_models.formats.geojson.map_scale import ROADS, WATERWAYS, width_of
from crestline.terrain_models.table.kinds import KINDS

_BARRIERS = {kind.name for kind in KINDS.values() if kind.is_strip and kind.height and not kind.is_bridge}
_GATE_INCHES, _FOOT_GATE_INCHES = 2.0, 1.0
_ON_THE_LINE_INCHES = 0.05
"""Lines have been straightened a little, so a node may be this far off the line that it was on."""


class Gaps(NamedTuple):
    gates: Sequence[Shape]
    foot_gates: Sequence[Shape]
    hidden_water: Sequence[Shape]
    passages: Sequence[Shape]


def with_gaps(job: ImportJob, figures: Sequence[DrawnShape], gaps: Gaps) -> list[DrawnShape]:
    cutter = _GapCutter(job, figures)
    for gates, inches in ((gaps.gates, _GATE_INCHES), (gaps.foot_gates, _FOOT_GATE_INCHES)):
        for gate in gates:
            cutter.open_gate(gate, inches * job.inch)
    for water in gaps.hidden_water:
        cutter.clear_roads_over(water)
    for passage in gaps.passages:
        cutter.open_passage(passage)
    return [figure for figure in cutter.figures if not figure.shape.is_empty]


class _GapCutter:
    def __init__(self, job: ImportJob, figures: Sequence[DrawnShape]) -> None:
        self._job = job
        self._index = shapely.STRtree([figure.shape for figure in figures])
        self._slack = _ON_THE_LINE_INCHES * job.inch
        self.figures = list(figures)

    def open_gate(self, gate: Shape, width: float) -> None:
        """Where a road runs through, the gap is the road's, since a road is wide enough for whatever uses it."""
        walls = self._meeting(gate, _BARRIERS)
        if not walls:
            self._job.leave_out("A gate", "it is in no wall or hedge")
            return
        self._job.assume(
            f"Gates are open. Each is a gap as wide as its road, or else {_GATE_INCHES:g} in; "
            f"a stile or a wicket is {_FOOT_GATE_INCHES:g} in."
        )
        roads = [self.figures[number] for number in self._meeting(gate, ROADS)]
        for number in walls:
            cut = gate.buffer(width / 2)
            if roads:
                cut = self._verges(roads, self.figures[number]) & cut.buffer(width)
            self._cut(number, cut)

    def clear_roads_over(self, water: Shape) -> None:
        """Cut back the open water at each end of a culvert or an aqueduct until it is off the road."""
        roads = [self.figures[number] for number in self._meeting(water, ROADS)]
        for number in self._meeting(water, WATERWAYS) if roads else ():
            figure = self.figures[number]
            reach = 2 * (width_of(self._job, figure) + max(width_of(self._job, road) for road in roads))
            self._cut(number, self._verges(roads, figure) & water.buffer(reach))

    def open_passage(self, passage: Shape) -> None:
        roads = [self.figures[number] for number in self._meeting(passage.interpolate(0.5, normalized=True), ROADS)]
        width = max((width_of(self._job, road) for road in roads), default=0.0)
        for number in self._meeting(passage, {"building"}):
            self._job.assume("Where a road passes through a building, the building is cut in two.")
            self._cut(number, passage.buffer(width / 2 + self._slack, cap_style="square"))

    def _meeting(self, shape: Shape, kinds: Collection[str]) -> list[int]:
        near = self._index.query(shape, predicate="dwithin", distance=self._slack).tolist()
        return [number for number in near if self.figures[number].kind in kinds and not self.figures[number].exact]

    def _verges(self, roads: Sequence[DrawnShape], strip: DrawnShape) -> Shape:
        """The ground that a strip's centre line must keep out of, for the strip to be off the roads."""
        margin = width_of(self._job, strip) / 2 + self._slack
        return shapely.union_all([road.shape.buffer(width_of(self._job, road) / 2 + margin) for road in roads])

    def _cut(self, number: int, gap: Shape) -> None:
        figure = self.figures[number]
        remains = shapely.make_valid(figure.shape, method="structure") - gap
        if not remains.area:
            remains = shapely.line_merge(remains, directed=True)
        self.figures[number] = replace(figure, shape=remains)
