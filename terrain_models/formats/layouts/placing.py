"""Where each piece of a layout lies on the board, in the format's own frame: inches, with y running down.

A footprint is moved so that its centroid is at the origin. Then it is mirrored, turned, and moved to the piece's
position. A child is placed that way about its parent's centroid, and then takes its parent's placement too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely
from shapely import affinity

from crestline.geometry.primitives.lattice import Shape
from crestline.terrain_models.errors import FileError, LimitError, nearest, shown
from crestline.terrain_models.formats.common.job import as_name
from crestline.terrain_models.formats.layouts.library import TEMPLATES, LayoutLibrary
from crestline.terrain_models.formats.layouts.records import (
    MOST_PIECES,
    AnyFootprint,
    LayoutRecord,
    PieceRecord,
    TemplateRecord,
)

_MIRRORS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1)}


@dataclass(frozen=True, eq=False)
class PlacedPiece:
    """`upper_floor` is the outline of its template's, unless the piece has a footprint of its own."""

    record: PieceRecord
    template: TemplateRecord | None
    shape: Shape
    upper_floor: Shape | None

    @property
    def name(self) -> str:
        template_name = self.template and (self.template.name or self.template.id)
        return as_name(self.record.name or template_name or ("Area" if self.is_area else "Feature"))[:60]

    @property
    def is_area(self) -> bool:
        return (self.record.piece_type or (self.template.kind if self.template else "area")) == "area"


def polygon_of(footprint: AnyFootprint, where: str) -> Shape:
    polygon = shapely.Polygon(footprint.corners)
    if not polygon.is_valid or polygon.area < 1e-4:
        raise FileError(f"{where}: its outline crosses itself or has no area. List its points in order round the edge.")
    return polygon


def placed_pieces(library: LayoutLibrary, layout: LayoutRecord) -> list[PlacedPiece]:
    """Each piece, followed by the children of its template."""
    pieces: list[PlacedPiece] = []
    for number, record in enumerate(layout.pieces, 1):
        where = f"{library.layouts.path}: {shown(layout.id)}, piece {shown(record.id) if record.id else number}"
        pieces += _with_children(library, record, _parents(layout, record, where), where)
        if len(pieces) > MOST_PIECES:
            raise LimitError(f"{where}: a layout may have {MOST_PIECES:,} pieces at most. Remove some.")
    return pieces


def _parents(layout: LayoutRecord, record: PieceRecord, where: str) -> list[PieceRecord]:
    """The piece that this one is placed on, if any."""
    wanted = record.parent_area_id
    if not wanted:
        return []
    on_board = [piece for piece in layout.pieces if not piece.parent_area_id]
    parents = [piece for piece in on_board if piece.id == wanted]
    if len(parents) > 1:
        raise FileError(f"{where}: {len(parents)} pieces have its parent's id, {shown(wanted)}. Give each its own.")
    if not parents:
        remedy = nearest(wanted, [piece.id for piece in on_board if piece.id])
        raise FileError(f"{where}: its parent {shown(wanted)} is not an area on the board. {remedy}")
    return parents


def _with_children(
    library: LayoutLibrary, record: PieceRecord, parents: Sequence[PieceRecord], where: str
) -> Iterator[PlacedPiece]:
    piece = _placed_piece(library, record, parents, where)
    yield piece
    for number, child in enumerate(piece.template.features if piece.template else [], 1):
        yield _placed_piece(library, child, [record, *parents], f"{where}, feature {number} of its template")


def _placed_piece(
    library: LayoutLibrary, record: PieceRecord, parents: Sequence[PieceRecord], where: str
) -> PlacedPiece:
    template = _template(library, record, where)
    footprint = record.footprint or (template.footprint if template else None)
    if footprint is None:
        raise FileError(f"{where}: it has no shape. Give it a `template` or a `footprint`.")
    ground = polygon_of(footprint, where)

    def placed(shape: Shape) -> Shape:
        shape = affinity.translate(shape, -ground.centroid.x, -ground.centroid.y)
        for placement in (record, *parents):
            shape = affinity.scale(shape, *_MIRRORS[placement.mirror], origin=(0, 0))
            shape = affinity.rotate(shape, placement.rotation_degrees, origin=(0, 0))
            shape = affinity.translate(shape, placement.position.x, placement.position.y)
        return shape

    upper_floor = None
    if template and template.upper_floor and not record.footprint:
        upper_floor = placed(polygon_of(template.upper_floor.footprint, f"{where}, upper floor"))
    return PlacedPiece(record, template, placed(ground), upper_floor)


def _template(library: LayoutLibrary, record: PieceRecord, where: str) -> TemplateRecord | None:
    """A piece with a footprint of its own can do without its template."""
    if library.templates and record.template in library.templates.records:
        return library.templates.read(record.template, TemplateRecord)
    if not record.template or record.footprint:
        return None
    if library.templates is None:
        raise FileError(f"{where}: it needs the template {shown(record.template)}. Put {TEMPLATES} with the layouts.")
    remedy = nearest(record.template, library.templates.records)
    raise FileError(f"{where}: {library.templates.path.name} has no template {shown(record.template)}. {remedy}")
