"""From shapes found in a drawing or a map, already in the table's units, to the entries of a table file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models import limits
from crestline.terrain_models.errors import LimitError
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.ribbons import centre_line
from crestline.terrain_models.formats.common.roundtrip_metadata import LISTS, is_strip
from crestline.terrain_models.formats.common.stacking import Slab, hills_from_slabs, outline_of, polygons
from crestline.terrain_models.table.kinds import KINDS

OVERHANG_INCHES = 12
"""Drawn features are cut off this far beyond the table's edge."""


@dataclass(frozen=True)
class DrawnShape:
    """`label` names it in the account. If it is `exact`, its `keys` are its whole entry.

    A contour may have a `number`, and the `outline` that a table file gave it.
    """

    kind: str
    label: str
    shape: Shape
    keys: Document = field(default_factory=dict)
    number: float | None = None
    outline: Any = None
    exact: bool = False


def entries(
    job: ImportJob, figures: Sequence[DrawnShape], size: Sequence[float], overhang: float = OVERHANG_INCHES
) -> Document:
    """The lists of entries, by kind."""
    check_corners(job, int(shapely.get_num_coordinates([figure.shape for figure in figures]).sum()))
    table = shapely.box(0, 0, *size)
    bounds = table.buffer(overhang * job.inch, join_style="mitre")
    found: dict[str, list[Document]] = {kind: [] for kind in LISTS}
    slabs = []
    for figure in figures:
        if figure.exact and (figure.kind != "unit" or table.intersects(shapely.Point(figure.keys["at"]))):
            found[figure.kind].append(figure.keys)
        elif figure.exact:
            job.leave_out(figure.label, "off the table")
        elif not figure.shape.length:
            job.leave_out(figure.label, "it has no length or area")
        elif not shapely.relate_pattern(shapely.make_valid(figure.shape), table, "T********") and not (
            figure.shape.area == 0 and figure.shape.intersection(table).length
        ):
            job.leave_out(figure.label, "off the table")
        elif figure.kind == "hill":
            parts = _areas(job, figure, bounds)
            outline = figure.outline if len(parts) == 1 else None
            slabs += [Slab(part, figure.keys, figure.number, outline) for part in parts]
        else:
            for kind, entry in _entries(job, figure, bounds):
                found[kind].append(entry)
    return found | {"hill": hills_from_slabs(job, slabs)}


def check_corners(job: ImportJob, corners: int) -> None:
    if corners > limits.VERTICES:
        raise LimitError(f"{job.path}: it has over {limits.VERTICES:,} vertices. Crop or simplify it first.")


def _entries(job: ImportJob, figure: DrawnShape, bounds: Shape) -> Iterator[tuple[str, Document]]:
    kind, keys = figure.kind, figure.keys
    if kind in KINDS and KINDS[kind].is_floor and "base" not in keys:
        job.leave_out(figure.label, f"a {kind} needs the height of its underside; add base=2.8 or the like to its name")
    elif not is_strip(kind):
        yield from ((kind, keys | {"outline": outline_of(job, part)}) for part in _areas(job, figure, bounds))
    elif shapely.get_dimensions(figure.shape) < 2:
        paths = [path for line in shapely.get_parts(figure.shape) for path in _paths(job, line, bounds)]
        if not paths:
            job.leave_out(figure.label, "it has no length or area")
        yield from ((kind, keys | {"path": path}) for path in paths)
    else:
        for part in _areas(job, figure, bounds):
            yield from _from_area(job, figure, part)


def _from_area(job: ImportJob, figure: DrawnShape, part: Shape) -> Iterator[tuple[str, Document]]:
    kind, keys = figure.kind, figure.keys
    if (ribbon := centre_line(part)) is not None and job.rounded(ribbon[1]):
        job.assume(f"A {kind} drawn as a filled shape follows that shape's centre line, at its mean width.")
        for path in _paths(job, ribbon[0], None):
            yield kind, {"width": job.rounded(ribbon[1])} | keys | {"path": path}
    elif area_kind := KINDS[kind].as_area:
        job.assume(f"A {kind} drawn as a filled shape with no clear centre line is a {area_kind}.")
        height = {"height": job.rounded(KINDS[kind].height * job.inch)} if KINDS[kind].height else {}
        kept = {key: value for key, value in keys.items() if key != "width"}
        yield area_kind, height | kept | {"outline": outline_of(job, part)}
    else:
        job.leave_out(figure.label, f"a {kind} needs a centre line; draw it as a line")


def _areas(job: ImportJob, figure: DrawnShape, bounds: Shape) -> list[Shape]:
    shape = figure.shape
    if shapely.get_dimensions(shape) < 2:
        lines = [line for line in shapely.get_parts(shape) if len(line.coords) > 2]
        shape = shapely.MultiPolygon([shapely.Polygon(line.coords) for line in lines])
        if not all(line.is_closed for line in lines):
            job.assume("An outline that was left open is closed with a straight line.")
    if not shape.is_valid:
        job.assume("An outline that crosses itself is split where it crosses.")
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    parts = polygons(job, shape if bounds.covers(shape) else shape.intersection(bounds))
    if not parts:
        job.leave_out(figure.label, "it has no length or area")
    return parts


def _paths(job: ImportJob, line: Shape, bounds: Shape) -> Iterator[list[list[float]]]:
    """The stretches of a line that are within bounds, running the way it was drawn."""
    if bounds is not None and line.length and not bounds.covers(line):
        inside = [part for part in shapely.get_parts(line.intersection(bounds)) if part.length]
        line = shapely.line_merge(shapely.MultiLineString(inside), directed=True)
    for part in shapely.get_parts(line):
        points = job.rounded(shapely.get_coordinates(part))
        points = [point for number, point in enumerate(points) if not number or point != points[number - 1]]
        if len(points) > 1:
            yield points
