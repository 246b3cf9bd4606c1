"""A table as an SVG plan at its real size, with an Inkscape layer for each kind. It imports back as the same table."""

import json
from collections.abc import Iterable, Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats, Shape
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import palette
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.table.features import Hill, ModelFeature
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import scale_of
from crestline.terrain_models.table.kinds import KINDS, MESH, Form, Kind, Look, bottom_up
from crestline.terrain_models.table.table import Table

_SEE_THROUGH = (Look.TREES, Look.MARSH)
_HEX_KINDS = {"woods": "wood", "town": "building", "marsh": "swamp", "pond": "lake", "gully": "stream"}
"""The kind of terrain whose colour a hex or hexside takes, where their names differ."""
_HEX_LEVELS = {"slope": 1, "hilltop": 3}
_GRID_INCHES = {"in": 12, "cm": 30 / 2.54, "mm": 30 / 2.54}


def encode(table: Table) -> bytes:
    plan = _Plan(table)
    if isinstance(table, Board):
        _draw_board(plan, table)
    else:
        _draw_table(plan, table)
    indent(plan.root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(plan.root, "unicode").encode() + b"\n"


class _Plan:
    """The page, whose own units are the table's, with y turned to run down."""

    def __init__(self, table: Table) -> None:
        (self.width, self.depth), unit = table.size, table.length_unit
        self.pen = max(table.size) / 1400
        self.root = Element("svg", xmlns="http://www.w3.org/2000/svg")
        self.root.attrib |= {
            "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
            "xmlns:sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
            "width": f"{_number(self.width)}{unit}",
            "height": f"{_number(self.depth)}{unit}",
            "viewBox": f"0 0 {_number(self.width)} {_number(self.depth)}",
            roundtrip_metadata.ATTRIBUTE: json.dumps(roundtrip_metadata.heading_of(table)),
        }
        SubElement(self.root, "title").text = table.name
        self.path(self.layer("table", fixed=True), self.outline(shapely.box(0, 0, *table.size)), fill=palette.GROUND)

    def layer(self, name: str, *, fixed: bool = False, **style: Any) -> Element:
        """A `fixed` layer is locked, and is not imported."""
        keys = {"inkscape:groupmode": "layer", "inkscape:label": name}
        keys |= (
            {"sodipodi:insensitive": "true", roundtrip_metadata.ATTRIBUTE: roundtrip_metadata.DECORATION}
            if fixed
            else {}
        )
        return SubElement(self.root, "g", keys | _style(style))

    def path(self, parent: Element, commands: str, **style: Any) -> Element:
        return SubElement(parent, "path", {"d": commands} | _style(style))

    def line(self, points: Iterable[Any]) -> str:
        return "M " + " L ".join(f"{_number(x)},{_number(self.depth - y)}" for x, y in points)

    def outline(self, polygon: Shape) -> str:
        return " ".join(f"{self.line(ring.coords[:-1])} Z" for ring in shapely.get_rings(shapely.get_parts(polygon)))

    def lettering(self, size: float) -> Element:
        style = {"font_family": "sans-serif", "font_size": size, "text_anchor": "middle", "fill": palette.INK}
        return self.layer("names", fixed=True, **style)

    def text(self, parent: Element, words: str, x: float, y: float, **style: Any) -> None:
        place = {"x": _number(x), "y": _number(self.depth - y)}
        SubElement(parent, "text", place | _style(style)).text = words


def _draw_table(plan: _Plan, table: Table) -> None:
    pieces = list(roundtrip_metadata.pieces(table))
    highest = max((piece.keys["level"] for piece in pieces if piece.kind == "hill"), default=0)
    for level in range(1, highest + 1):
        style: dict[str, Any] = {
            "fill": palette.level_colour(level, highest),
            "stroke": palette.CONTOUR,
            "stroke_width": plan.pen,
        }
        layer = plan.layer(f"hill {level}", fill_rule="evenodd", **style)
        for piece in (piece for piece in pieces if piece.kind == "hill" and piece.keys["level"] == level):
            _mark(plan.path(layer, plan.outline(piece.shape)), piece)
    for kind in bottom_up():
        if kind.form is not Form.CONTOURS:
            _draw_kind(plan, table, kind, [piece for piece in pieces if piece.kind == kind.name])
    _draw_guides(plan, table)
    _draw_placed(plan, table, [piece for piece in pieces if piece.kind in roundtrip_metadata.PLACED])
    _draw_names(plan, table, pieces)


def _draw_kind(plan: _Plan, table: Table, kind: Kind, pieces: list[roundtrip_metadata.ExportedShape]) -> None:
    """The layer is there even if it is empty, ready to be drawn on."""
    colour = kind.colour
    if kind.is_strip:
        layer = plan.layer(kind.plural, fill="none", stroke=colour, stroke_miterlimit=2)
    else:
        edge: dict[str, Any] = {"stroke": palette.darker(colour), "stroke_width": plan.pen, "fill_rule": "evenodd"}
        layer = plan.layer(kind.plural, fill=colour, fill_opacity=0.85 if kind.look in _SEE_THROUGH else 1, **edge)
    for piece in pieces:
        if kind.is_strip:
            width = piece.keys.get("width") or scale_of(table).from_inches(kind.width)
            _mark(plan.path(layer, plan.line(piece.shape.coords), stroke_width=width), piece)
        else:
            _mark(plan.path(layer, plan.outline(piece.shape)), piece)


def _draw_guides(plan: _Plan, table: Table) -> None:
    layer = plan.layer("grid and crests", fixed=True, fill="none", stroke=palette.INK, stroke_width=plan.pen / 2)
    gap = scale_of(table).from_inches(_GRID_INCHES[table.length_unit])
    lines = [[(x, 0), (x, plan.depth)] for x in np.arange(gap, plan.width, gap)]
    lines += [[(0, y), (plan.width, y)] for y in np.arange(gap, plan.depth, gap)]
    plan.path(layer, " ".join(map(plan.line, lines)), stroke_opacity=0.25)
    brown = palette.darker(palette.CONTOUR)
    for hill in table.features:
        if isinstance(hill, Hill) and hill.summit is not None:
            for ridge in ridges_of(hill):
                dashes = f"{_number(6 * plan.pen)} {_number(4 * plan.pen)}"
                plan.path(layer, plan.line(ridge), stroke=brown, stroke_width=1.5 * plan.pen, stroke_dasharray=dashes)
            peak = hill.summit + np.array([(0, 7), (-6, -4), (6, -4)]) * plan.pen
            plan.path(layer, f"{plan.line(peak)} Z", fill=brown, stroke="none")


def _draw_placed(plan: _Plan, table: Table, pieces: list[roundtrip_metadata.ExportedShape]) -> None:
    """Each unit is its footprint, and each mesh a counter that lies on its own."""
    sides = palette.side_colours(unit.side for unit in table.units)
    layers = {kind: plan.layer(name, stroke_width=plan.pen) for kind, name in (("mesh", "meshes"), ("unit", "units"))}
    for piece in pieces:
        group = _mark(SubElement(layers[piece.kind], "g"), piece)
        if piece.kind == "unit":
            unit = table.units[piece.number]
            _draw_counter(plan, group, piece, _rim(unit.shape != "box") * unit.size[:2] / 2, sides[unit.side])
            continue
        colour = MESH.colour
        for mesh in [feature for feature in table.features if isinstance(feature, ModelFeature)][piece.number :][:1]:
            footprint = plan.path(group, plan.outline(mesh.geometry), fill=colour, fill_rule="evenodd")
            footprint.set(roundtrip_metadata.ATTRIBUTE, roundtrip_metadata.DECORATION)
        _draw_counter(plan, group, piece, _rim(True) * 10 * plan.pen, palette.darker(colour))


def _draw_counter(
    plan: _Plan, group: Element, piece: roundtrip_metadata.ExportedShape, rim: Floats, colour: str
) -> None:
    """`rim` is ahead and to the right of the centre. It starts at the front, which tells the importer the facing."""
    forward = np.array(heading(piece.keys.get("facing", 0)))
    axes, centre, half = np.array([forward, forward[::-1] * (1, -1)]), np.array(piece.keys["at"]), rim.max(axis=0)
    plan.path(group, f"{plan.line(rim @ axes + centre)} Z", fill=colour, stroke=palette.darker(colour))
    arrow = np.array([(0, -0.5), (0.7, 0), (0, 0.5)]) * half.min() + (half[0] - half.min(), 0)
    plan.path(group, f"{plan.line(arrow @ axes + centre)} Z", fill=palette.PAPER).set(
        roundtrip_metadata.ATTRIBUTE, roundtrip_metadata.DECORATION
    )


def _rim(is_round: bool) -> Floats:
    if is_round:
        return np.array([heading(turn)[::-1] for turn in range(0, 360, 15)])
    return np.array([(1.0, 0), (1, 1), (-1, 1), (-1, -1), (1, -1)])


def _draw_names(plan: _Plan, table: Table, pieces: list[roundtrip_metadata.ExportedShape]) -> None:
    """Units first, then features, each in the first of a few places where it covers no other name."""
    size = 15 * plan.pen
    layer, page = plan.lettering(size), shapely.box(0, 0, *table.size)
    taken = [unit.geometry for unit in table.units]
    taken += [piece.shape for piece in pieces if piece.kind in KINDS and KINDS[piece.kind].is_barrier]
    named = {(piece.kind, piece.number): piece for piece in pieces if piece.keys.get("name")}
    for piece in sorted(named.values(), key=lambda piece: piece.kind != "unit")[:300]:
        if (part := piece.shape.intersection(page)).is_empty:
            continue
        spot = part.interpolate(0.4, normalized=True) if part.geom_type == "LineString" else part.representative_point()
        half = 0.3 * size * len(piece.name)
        x = min(max(spot.x, half), plan.width - half)
        for rise in (-1.5, 1, -2.5, 2, -3.5) if piece.kind in ("unit", "hill") else (-0.3, -1.5, 1, -2.5, 2):
            box = shapely.box(x - half, spot.y + (rise - 0.2) * size, x + half, spot.y + (rise + 0.8) * size)
            if page.covers(box) and not shapely.intersects(box, taken).any():
                taken.append(box)
                style = {"font_weight": "bold"} if piece.kind == "unit" else {"font_style": "italic"}
                plan.text(layer, piece.name, x, spot.y + rise * size, **style)
                break


def _draw_board(plan: _Plan, board: Board) -> None:
    across = 2 * float(np.hypot(*np.subtract(board.hexes[0].corners[0], board.hexes[0].centre)))
    layer = plan.layer("hexes", fixed=True, stroke=palette.CONTOUR, stroke_width=across / 100)
    for cell in board.hexes:
        cover = [kind for kind in cell.terrain if kind not in _HEX_LEVELS] or cell.terrain
        plan.path(layer, f"{plan.line(cell.corners)} Z", fill=_hex_colour(cover[0]) if cover else palette.GROUND)
    layer = plan.layer("hexsides and roads", fixed=True, fill="none", stroke_width=across / 12, stroke_linecap="round")
    for side in board.hexsides:
        plan.path(layer, plan.line(side.ends), stroke=palette.darker(_hex_colour(side.kind)))
    roads = " ".join(plan.line(board.hex(name).centre for name in road) for road in board.roads)
    for colour, width in ((palette.CONTOUR, across / 8), (palette.kind_colour("road"), across / 11)) if roads else ():
        plan.path(layer, roads, stroke=colour, stroke_width=width, stroke_linejoin="round")
    layer, sides = plan.layer("units", fixed=True), palette.side_colours(unit.side for unit in board.counters)
    for counter in board.counters:
        square = shapely.Point(board.hex(counter.at).centre).buffer(across / 6, cap_style="square")
        plan.path(layer, plan.outline(square), fill=sides[counter.side])
    layer = plan.lettering(across / 7)
    for cell in board.hexes:
        plan.text(layer, cell.name, cell.centre[0], cell.centre[1] + across / 4.5, fill_opacity=0.6)
    for counter in {counter.at: counter for counter in board.counters}.values():
        x, y = board.hex(counter.at).centre
        plan.text(layer, counter.name, x, y - across / 3, font_weight="bold")


def _hex_colour(kind: str) -> str:
    if kind in _HEX_LEVELS:
        return palette.level_colour(_HEX_LEVELS[kind], 3)
    return KINDS.get(_HEX_KINDS.get(kind, kind), MESH).colour


def _mark(element: Element, piece: roundtrip_metadata.ExportedShape) -> Element:
    element.attrib |= {"inkscape:label": piece.name, roundtrip_metadata.ATTRIBUTE: json.dumps(piece.keys)}
    return element


def _style(style: Mapping[str, Any]) -> dict[str, str]:
    return {key.replace("_", "-"): value if isinstance(value, str) else _number(value) for key, value in style.items()}


def _number(value: float) -> str:
    return f"{value:.5f}".rstrip("0").rstrip(".")
