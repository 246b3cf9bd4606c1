"""A table as an SVG plan at its real size, with an Inkscape layer for each kind. It imports back as the same table."""

from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import shapely

from crestline.geometry.primitives.lattice import Floats
from crestline.geometry.primitives.outlines import heading
from crestline.terrain_models import palette
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.formats.svg.layers import draw_kind, draw_ruins, draw_zones
from crestline.terrain_models.formats.svg.page import SvgPage, carrying, decorative, number_text
from crestline.terrain_models.table.features import Hill, ModelFeature, Wall
from crestline.terrain_models.table.hills import ridges_of
from crestline.terrain_models.table.internals import scale_of, squads_of
from crestline.terrain_models.table.kinds import KINDS, MESH, Form, bottom_up
from crestline.terrain_models.table.ruins import RUIN
from crestline.terrain_models.table.table import Table

_PLACED_LAYERS = {"mesh": "meshes", "objective": "objectives", "unit": "units"}
_OBJECTIVE_PENS = 14
"""The radius of an objective's marker, in widths of the pen."""
_HEX_KINDS = {"woods": "wood", "town": "building", "marsh": "swamp", "pond": "lake", "gully": "stream"}
"""The kind of terrain whose colour a hex or hexside takes, where their names differ."""
_HEX_LEVELS = {"slope": 1, "hilltop": 3}
_GRID_INCHES = {"in": 12, "cm": 30 / 2.54, "mm": 30 / 2.54}


def encode(table: Table) -> bytes:
    plan = SvgPage(table)
    if isinstance(table, Board):
        _draw_board(plan, table)
    else:
        _draw_table(plan, table)
    indent(plan.root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(plan.root, "unicode").encode() + b"\n"


def _draw_table(plan: SvgPage, table: Table) -> None:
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
            carrying(plan.path(layer, plan.outline(piece.shape)), piece)
    draw_zones(plan, table, [piece for piece in pieces if piece.kind == "zone"])
    for kind in bottom_up():
        if kind.form is not Form.CONTOURS:
            draw_kind(plan, table, kind, [piece for piece in pieces if piece.kind == kind.name])
    draw_ruins(plan, table, [piece for piece in pieces if piece.kind == RUIN])
    _draw_guides(plan, table)
    _draw_placed(plan, table, [piece for piece in pieces if piece.kind in roundtrip_metadata.PLACED])
    _draw_names(plan, table, pieces)


def _draw_guides(plan: SvgPage, table: Table) -> None:
    layer = plan.layer("grid and crests", fixed=True, fill="none", stroke=palette.INK, stroke_width=plan.pen / 2)
    gap = scale_of(table).from_inches(_GRID_INCHES[table.length_unit])
    lines = [[(x, 0), (x, plan.depth)] for x in np.arange(gap, plan.width, gap)]
    lines += [[(0, y), (plan.width, y)] for y in np.arange(gap, plan.depth, gap)]
    plan.path(layer, " ".join(map(plan.line, lines)), stroke_opacity=0.25)
    brown = palette.darker(palette.CONTOUR)
    for hill in table.features:
        if isinstance(hill, Hill) and hill.summit is not None:
            for ridge in ridges_of(hill):
                dashes = f"{number_text(6 * plan.pen)} {number_text(4 * plan.pen)}"
                plan.path(layer, plan.line(ridge), stroke=brown, stroke_width=1.5 * plan.pen, stroke_dasharray=dashes)
            peak = hill.summit + np.array([(0, 7), (-6, -4), (6, -4)]) * plan.pen
            plan.path(layer, f"{plan.line(peak)} Z", fill=brown, stroke="none")


def _draw_placed(plan: SvgPage, table: Table, pieces: list[roundtrip_metadata.ExportedShape]) -> None:
    """Each unit is its footprint, and each mesh a counter that lies on its own."""
    sides = palette.sides_of(table)
    layers = {kind: plan.layer(name, stroke_width=plan.pen) for kind, name in _PLACED_LAYERS.items()}
    for piece in pieces:
        group = carrying(SubElement(layers[piece.kind], "g"), piece)
        if piece.kind == "unit":
            unit = table.units[piece.number]
            _draw_counter(plan, group, piece, _rim(unit.shape != "box") * unit.size[:2] / 2, sides[unit.side])
            continue
        if piece.kind == "objective":
            radii = _OBJECTIVE_PENS, _OBJECTIVE_PENS / 3
            rim, spot = (f"{plan.line(_rim(True) * radius * plan.pen + piece.keys['at'])} Z" for radius in radii)
            plan.path(group, rim, fill=palette.OBJECTIVE, stroke=palette.INK)
            decorative(plan.path(group, spot, fill=palette.INK))
            continue
        colour = MESH.colour
        for mesh in [feature for feature in table.features if isinstance(feature, ModelFeature)][piece.number :][:1]:
            decorative(plan.path(group, plan.outline(mesh.geometry), fill=colour, fill_rule="evenodd"))
        _draw_counter(plan, group, piece, _rim(True) * 10 * plan.pen, palette.darker(colour))


def _draw_counter(
    plan: SvgPage, group: Element, piece: roundtrip_metadata.ExportedShape, rim: Floats, colour: str
) -> None:
    """`rim` is ahead and to the right of the centre. It starts at the front, which tells the importer the facing."""
    forward = np.array(heading(piece.keys.get("facing", 0)))
    axes, centre, half = np.array([forward, forward[::-1] * (1, -1)]), np.array(piece.keys["at"]), rim.max(axis=0)
    plan.path(group, f"{plan.line(rim @ axes + centre)} Z", fill=colour, stroke=palette.darker(colour))
    arrow = np.array([(0, -0.5), (0.7, 0), (0, 0.5)]) * half.min() + (half[0] - half.min(), 0)
    decorative(plan.path(group, f"{plan.line(arrow @ axes + centre)} Z", fill=palette.PAPER))


def _rim(is_round: bool) -> Floats:
    if is_round:
        return np.array([heading(turn)[::-1] for turn in range(0, 360, 15)])
    return np.array([(1.0, 0), (1, 1), (-1, 1), (-1, -1), (1, -1)])


def _draw_names(plan: SvgPage, table: Table, pieces: list[roundtrip_metadata.ExportedShape]) -> None:
    """Units first, then features, each in the first of a few places where it covers no other name."""
    size = 15 * plan.pen
    layer, page = plan.lettering(size), shapely.box(0, 0, *table.size)
    taken = [unit.geometry for unit in table.units]
    taken += [shapely.LineString(feature.path) for feature in table.features if isinstance(feature, Wall)]
    taken += [shapely.Point(objective.at).buffer(_OBJECTIVE_PENS * plan.pen) for objective in table.objectives]
    for piece in sorted(_named(table, pieces), key=lambda piece: piece.kind != "unit")[:300]:
        if (part := piece.shape.intersection(page)).is_empty:
            continue
        spot = part.interpolate(0.4, normalized=True) if part.geom_type == "LineString" else part.representative_point()
        half = 0.3 * size * len(piece.name)
        x = min(max(spot.x, half), plan.width - half)
        is_beneath = piece.kind in ("unit", "hill", "objective")
        rises = [-1.5, 1, -2.5, 2, -3.5, -4.5] if is_beneath else [-0.3, -1.5, 1, -2.5, 2]
        _, south, _, north = part.bounds
        for rise in (*rises, (north - spot.y) / size + 0.6, (south - spot.y) / size - 1.4):
            box = shapely.box(x - half, spot.y + (rise - 0.2) * size, x + half, spot.y + (rise + 0.8) * size)
            if page.covers(box) and not shapely.intersects(box, taken).any():
                taken.append(box)
                style = {"font_weight": "bold"} if piece.kind == "unit" else {"font_style": "italic"}
                plan.text(layer, piece.name, x, spot.y + rise * size, **style)
                break


def _named(table: Table, pieces: list[roundtrip_metadata.ExportedShape]) -> list[roundtrip_metadata.ExportedShape]:
    """A hill is named once, on its top contour, and a squad once, at its most southerly model."""
    named = {(piece.kind, piece.number): piece for piece in pieces if piece.keys.get("name")}
    numbers = {unit.name: number for number, unit in enumerate(table.units)}
    for squad, models in squads_of(table).items():
        members = [named.pop(("unit", numbers[unit.name])) for unit in models if ("unit", numbers[unit.name]) in named]
        for piece in sorted(members, key=lambda piece: piece.shape.y)[:1]:
            named["unit", piece.number] = replace(piece, name=squad)
    return list(named.values())


def _draw_board(plan: SvgPage, board: Board) -> None:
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
