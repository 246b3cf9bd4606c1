"""The layers of an exported plan that hold its terrain, its ruins and its zones."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from crestline.terrain_models import palette
from crestline.terrain_models.formats.common.roundtrip_metadata import ExportedShape, ruin_parts
from crestline.terrain_models.formats.svg.page import SvgPage, carrying, decorative, number_text
from crestline.terrain_models.table.features import Feature, Floor
from crestline.terrain_models.table.internals import scale_of, source_of
from crestline.terrain_models.table.kinds import KINDS, Kind, Look
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.wall_plans import plan_of


def draw_kind(plan: SvgPage, table: Table, kind: Kind, pieces: Sequence[ExportedShape]) -> None:
    """The layer is there even if it is empty, ready to be drawn on."""
    colour = kind.colour
    if kind.is_strip:
        layer = plan.layer(kind.plural, fill="none", stroke=colour, stroke_miterlimit=2)
    else:
        edge: dict[str, Any] = {"stroke": palette.darker(colour), "stroke_width": plan.pen, "fill_rule": "evenodd"}
        layer = plan.layer(kind.plural, fill=colour, fill_opacity=_opacity(kind), **edge)
    features = [feature for feature in table.features if source_of(feature).key == kind.name]
    for piece, feature in zip(pieces, features, strict=True):
        tint = palette.feature_colour(feature)
        if kind.is_strip:
            width = piece.keys.get("width") or scale_of(table).from_inches(kind.width)
            carrying(plan.path(layer, plan.line(piece.shape.coords), stroke=tint, stroke_width=width), piece)
            _draw_openings(plan, layer, feature)
        else:
            carrying(plan.path(layer, plan.outline(piece.shape), fill=tint), piece)


def draw_zones(plan: SvgPage, table: Table, pieces: Sequence[ExportedShape]) -> None:
    if not pieces:
        return
    sides = palette.sides_of(table)
    dashes = f"{number_text(10 * plan.pen)} {number_text(6 * plan.pen)}"
    layer = plan.layer(
        "zones", fill_opacity=0.12, fill_rule="evenodd", stroke_width=1.5 * plan.pen, stroke_dasharray=dashes
    )
    for piece, zone in zip(pieces, table.zones, strict=True):
        carrying(plan.path(layer, plan.outline(piece.shape), fill=sides[zone.side], stroke=sides[zone.side]), piece)


def draw_ruins(plan: SvgPage, table: Table, pieces: Sequence[ExportedShape]) -> None:
    """Each is a group, so that its walls and floors move with its box."""
    if not pieces:
        return
    layer = plan.layer("ruins", stroke_width=plan.pen)
    for piece in pieces:
        group = carrying(SubElement(layer, "g"), piece)
        area, *parts = ruin_parts(table, piece.number)
        colour = palette.feature_colour(area)
        plan.path(group, plan.outline(piece.shape), fill=colour, stroke=palette.darker(colour))
        for part in sorted(parts, key=lambda part: not isinstance(part, Floor)):
            colour, opacity = palette.feature_colour(part), _opacity(KINDS[part.kind])
            outline = plan.outline(part.geometry)
            decorative(plan.path(group, outline, fill=colour, fill_opacity=opacity, stroke=palette.darker(colour)))
            _draw_openings(plan, group, part)


def _opacity(kind: Kind) -> float:
    if kind.is_floor or kind.is_cloud:
        return 0.65
    return 0.85 if kind.look in (Look.TREES, Look.MARSH) else 1


def _draw_openings(plan: SvgPage, parent: Element, wall: Feature) -> None:
    _, doors, windows = plan_of(wall)
    for shape, colour in ((doors, palette.PANEL), (windows, palette.GLASS)):
        if shape.area:
            decorative(plan.path(parent, plan.outline(shape), fill=colour, stroke="none"))
