"""One tournament layout as a table: its scenery, its deployment zones and its objectives."""

from collections.abc import Sequence

import shapely
from shapely import affinity

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.errors import QuestionError, shown
from crestline.terrain_models.formats.common.job import Document, ImportJob, as_name
from crestline.terrain_models.formats.layouts.assumptions import ASSUMED
from crestline.terrain_models.formats.layouts.library import PATTERNS, LayoutLibrary, library_beside
from crestline.terrain_models.formats.layouts.placing import PlacedPiece, placed_pieces, polygon_of
from crestline.terrain_models.formats.layouts.records import LayoutRecord, PatternRecord, Record
from crestline.terrain_models.formats.layouts.scenery import BoardFrame, JoinedArea, joined_areas, numbered, scenery


def read_layout(job: ImportJob, content: bytes) -> Document:
    return layout_table(job, library_beside(job.path, content))


def layout_table(job: ImportJob, library: LayoutLibrary) -> Document:
    layout = library.layout(job.options.layout)
    frame, heading = _heading(job, layout)
    pieces = placed_pieces(library, layout)
    if not pieces:
        job.advice.append("The layout has no pieces, so the table is bare. A later copy of the file may have them.")
    areas = joined_areas(job, pieces)
    pattern = _pattern(job, library, layout)
    document = heading | scenery(frame, pieces, areas)
    document["zone"] = _zones(frame, library, pattern) if pattern else []
    document["objective"] = _objectives(frame, pieces, areas, pattern)
    _report_unknown_keys(job, [layout, pattern, *(piece.template for piece in pieces)])
    return document


def _heading(job: ImportJob, layout: LayoutRecord) -> tuple[BoardFrame, Document]:
    width, depth = (layout.board.width, layout.board.height) if layout.board else ASSUMED.board
    frame = BoardFrame(job, depth)
    heading = job.heading([width * job.inch, depth * job.inch])
    if job.base is None:
        job.assume(f"The game is {ASSUMED.rules}. For another, change `rules` and the tags.")
    elif job.rounded(job.base.size) != heading["size"]:
        raise QuestionError(
            f"{job.path}: the layout is {frame.said(width)} by {frame.said(depth)}, and the table given to --onto "
            "is not. Change that table's size."
        )
    job.assume("The top of the layout is north.")
    return frame, heading | {"name": as_name(layout.name or layout.id), "rules": ASSUMED.rules}


def _pattern(job: ImportJob, library: LayoutLibrary, layout: LayoutRecord) -> PatternRecord | None:
    wanted = layout.deployment_pattern_id
    if not wanted:
        reason = "the layout names no deployment pattern"
    elif library.patterns is None:
        reason = f"{PATTERNS} is not with the layouts"
    elif wanted not in library.patterns.records:
        reason = f"{library.patterns.path.name} has no pattern {shown(wanted)}"
    else:
        return library.patterns.read(wanted, PatternRecord)
    job.leave_out("The deployment zones", reason)
    return None


def _zones(frame: BoardFrame, library: LayoutLibrary, pattern: PatternRecord) -> list[Document]:
    """Unlike a piece, a zone is not centred on its position."""
    assert library.patterns is not None
    entries = []
    for number, zone in enumerate(pattern.zones, 1):
        shape = polygon_of(zone.shape, f"{library.patterns.path}: {shown(pattern.id)}, zone {number}")
        if zone.position:
            shape = affinity.translate(shape, zone.position.x, zone.position.y)
        entries.append({"side": as_name(zone.player).capitalize(), "outline": frame.outline(shape)})
    return entries


def _objectives(
    frame: BoardFrame, pieces: Sequence[PlacedPiece], areas: Sequence[JoinedArea], pattern: PatternRecord | None
) -> list[Document]:
    """The layout's own, of which linked areas share one; or else its pattern's."""
    holders = [*areas, *(JoinedArea([piece], piece.shape) for piece in pieces if not piece.is_area)]
    markers = [marker for holder in holders if (marker := _marker(frame.job, holder))]
    if not markers and pattern and pattern.objectives:
        frame.job.assume("The layout marks no objectives, so they are those of its deployment pattern.")
        markers = [("Objective", shapely.Point(place.x, place.y)) for place in pattern.objectives]
    names = numbered([name for name, _ in markers])
    return [{"name": name, "at": frame.points(point)[0]} for name, (_, point) in zip(names, markers, strict=True)]


def _marker(job: ImportJob, holder: JoinedArea) -> tuple[str, Shape] | None:
    """The name and the place of the objective on an area, if it has one."""
    for record in (piece.record for piece in holder.pieces):
        if record.is_objective or record.objective_role:
            name = as_name(f"{record.objective_role or ''} objective").capitalize()
            if record.objective and record.objective.position:
                return name, shapely.Point(record.objective.position.x, record.objective.position.y)
            job.assume("An objective is marked at the middle of the area that holds it.")
            return name, holder.shape.centroid
    return None


def _report_unknown_keys(job: ImportJob, records: Sequence[Record | None]) -> None:
    if keys := sorted({as_name(key) for record in records if record for key in record.unknown_keys()}):
        job.advice.append(f"These keys are unknown, and were passed over: {', '.join(keys)}.")
