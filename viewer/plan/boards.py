"""A hex board as a map: named hexes, coloured hexsides, and counters."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.patches import FancyBboxPatch, PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from crestline.geometry.primitives.lattice import Floats, Ints
from crestline.rules.core.words import figure
from crestline.terrain_models import palette
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.boards.courses import centre_line, channels, way_over
from crestline.terrain_models.boards.internals import board_terrain, cell_under, stacks_of
from crestline.terrain_models.boards.names import hex_name
from crestline.terrain_models.boards.schema import SIDE_KINDS
from crestline.terrain_models.palette import HEXES, HEXSIDES, darker, lighter
from crestline.viewer.plan.base import BUILT, GROUND, ROADS, UNITS, WATER, WOODS, Plan
from crestline.viewer.plan.terrain import draw_terrain, name_terrain
from crestline.viewer.plan.units import draw_units

_FILLS = ("slope", "hilltop", "marsh", "swamp", "river", "ford", "woods", "town")
"""Later ones are painted over earlier. Woods and towns leave a rim, so that the level still shows."""
_TREES = np.array([(-0.2, 0.06), (0, 0.1), (0.2, 0.05), (-0.11, -0.14), (0.11, -0.15)])
_HOUSES = np.array([(-0.21, 0.08), (0.2, 0.1), (-0.15, -0.2), (0.17, -0.19)])
_NAMED_FROM, _FACTORS_FROM = 13, 22
"""The width of a hex, in points, from which there is room for its name, and for a counter's factors."""
_MOST_COUNTERS = 300


@draw_terrain.register
def _terrain(table: Board, plan: Plan) -> None:
    layout, atlas = board_terrain(table), board_terrain(table).atlas
    cells, wide = _in_view(table, plan), hex_points(table, plan)
    plan.axes.set_frame_on(plan.window != (0, 0, *table.size))
    _hexagons(plan, atlas.corners(cells), fc=palette.GROUND, zorder=0)
    for kind in _FILLS:
        chosen = np.intersect1d(cells, np.array(layout.having(kind), np.int64))
        corners, centres = atlas.corners(chosen), atlas.centres(chosen)[:, None]
        inset = kind in ("woods", "town")
        _hexagons(plan, centres + (corners - centres) * (0.84 if inset else 1), fc=HEXES[kind], zorder=GROUND)
        _symbols(plan, kind, centres, atlas.hex_width, wide)
    _hexagons(plan, atlas.corners(cells), fc="none", ec=palette.HEX_GRID, lw=min(0.45, wide / 40), zorder=WATER - 0.1)
    for kind, share in (("river", 0.42), ("gully", 0.13)):
        paths = [centre_line(layout, chain, 0.4) for chain in channels(layout, kind)]
        _lines(plan, paths, palette.kind_colour("river") if kind == "river" else HEXES[kind], share * wide, WATER)
    bridges = [way_over(layout, cell) for cell in layout.having("river") if cell in layout.road_cells]
    _lines(plan, bridges, darker(palette.kind_colour("bridge"), 0.5), 0.26 * wide, ROADS - 0.1, "butt")
    roads = [centre_line(layout, road, 0.45) for road in layout.roads]
    _lines(plan, roads, darker(palette.kind_colour("road"), 0.4), 0.13 * wide, ROADS)
    _lines(plan, roads, palette.kind_colour("road"), 0.09 * wide, ROADS)
    _hexsides(table, plan, wide)
    _seams(table, plan)
    for flare in table.flares:
        plan.dots(
            atlas.centre(cell_under(flare)), palette.FLARE, 0.6 * wide, "*", mec=palette.TONES["warning"], zorder=BUILT
        )
    _names(table, plan, cells)


@name_terrain.register
def _board_names(table: Board, plan: Plan) -> None:
    atlas = board_terrain(table).atlas
    for sheet in atlas.sheets if len(atlas.sheets) > 1 else ():
        own = [cell for cell in _in_view(table, plan).tolist() if atlas.addresses[cell][0] == sheet.number]
        shown = atlas.region(own).intersection(plan.frame)
        if shown.area:
            west, _, east, north = shown.bounds
            plan.label(f"Board {sheet.name}{', turned' * sheet.entry.turned}", ((west + east) / 2, north), palette.INK)
    plan.furnish(coordinates=False)


@draw_units.register
def _counters(table: Board, plan: Plan) -> None:
    atlas, in_view = board_terrain(table).atlas, set(_in_view(table, plan).tolist())
    stacks = [stack for cell, stack in stacks_of(table).items() if cell in in_view]
    stacks.sort(key=lambda stack: not any(counter.name in plan.featured for counter in stack))
    for stack in stacks[_MOST_COUNTERS:]:
        plan.dots(
            atlas.centre(cell_under(stack[0])),
            plan.sides[stack[0].side],
            hex_points(table, plan) / 2,
            "s",
            zorder=UNITS,
        )
    for stack in stacks[:_MOST_COUNTERS]:
        shown = sorted(stack, key=lambda counter: counter.name not in plan.featured)[:4][::-1]
        for number, counter in enumerate(shown):
            shift = (number - (len(shown) - 1) / 2) * 0.08 * atlas.hex_width
            x, y = atlas.centre(cell_under(counter))
            _counter(table, plan, counter, (x + shift, y - shift), number == len(shown) - 1)


def hex_points(board: Board, plan: Plan) -> float:
    """The width of a hex on the page."""
    return board_terrain(board).atlas.hex_width / plan.point


def key_of(board: Board) -> Iterator[tuple[str, str, bool]]:
    """The words and colour of each kind of terrain on a board, and whether it is a hexside."""
    layout = board_terrain(board)
    hexes, sides = set().union(*layout.terrain.values()), set().union(*layout.sides.values())
    yield from ((kind, colour, False) for kind, colour in HEXES.items() if kind in hexes)
    yield from ((f"{kind} side", colour, True) for kind, colour in HEXSIDES.items() if kind in sides)


def _in_view(board: Board, plan: Plan) -> Ints:
    atlas = board_terrain(board).atlas
    centres, spare = atlas.centres(atlas.cells), atlas.hex_width * 0.5
    inside = (centres > np.subtract(plan.window[:2], spare)) & (centres < np.add(plan.window[2:], spare))
    return np.compress(inside.all(axis=1), atlas.cells)


def _hexagons(plan: Plan, corners: Any, **style: Any) -> None:
    hexagons = PolyCollection(corners, lw=0)
    hexagons.set(**style)
    plan.axes.add_collection(hexagons, autolim=False)


def _lines(plan: Plan, paths: Sequence[Any], colour: str, width: float, layer: float, ends: Any = "round") -> None:
    lines = LineCollection(paths, colors=colour, linewidths=width, capstyle=ends, joinstyle="round", zorder=layer)
    plan.axes.add_collection(lines, autolim=False)


def _symbols(plan: Plan, kind: str, centres: Floats, width: float, wide: float) -> None:
    """So that terrain can be told apart without its colour."""
    colour = HEXES[kind]
    if wide < 8 or not len(centres):
        return
    if kind == "woods":
        edge = darker(colour, 0.3)
        plan.dots(centres + _TREES * width, darker(colour, 0.12), 0.23 * wide, mec=edge, mew=0.35, zorder=GROUND + 0.5)
    elif kind == "town":
        plan.dots(centres + _HOUSES * width, palette.kind_colour("building"), 0.16 * wide, "s", mew=0, zorder=WOODS)
    elif kind in ("marsh", "swamp"):
        tufts = centres + _HOUSES[1:3] * width * 0.8
        plan.dots(tufts, colour, 0.2 * wide, "_", mec=darker(colour, 0.28), mew=0.5, zorder=GROUND)


def _hexsides(board: Board, plan: Plan, wide: float) -> None:
    """Several marks on one side lie side by side."""
    atlas, thick = board_terrain(board).atlas, 0.075
    lines: dict[str, list[Floats]] = {kind: [] for kind in SIDE_KINDS}
    for (first, second), kinds in board_terrain(board).sides.items():
        across = np.subtract(atlas.centre(second), atlas.centre(first))
        for number, kind in enumerate(kinds):
            lines[kind].append(np.add(atlas.side_ends(first, second), across * thick * (number - (len(kinds) - 1) / 2)))
    for kind, ends in lines.items():
        _lines(plan, ends, HEXSIDES[kind], max(thick * wide, 0.6), BUILT)


def _seams(board: Board, plan: Plan) -> None:
    atlas = board_terrain(board).atlas
    seams = [
        atlas.side_ends(cell, near)
        for cell in (atlas.names if len(atlas.sheets) > 1 else ())
        for near in atlas.neighbours(cell)
        if atlas.addresses[cell][0] < atlas.addresses[near][0]
    ]
    _lines(plan, seams, palette.INK, 0.7, BUILT - 0.1)


def _names(board: Board, plan: Plan, cells: Ints) -> None:
    """As one path, which is far quicker than a text for each. Where hexes are small, only some are named."""
    atlas = board_terrain(board).atlas
    every = math.ceil(_NAMED_FROM / hex_points(board, plan))
    room = atlas.hex_width * every
    size, paths = min(0.17 * room, 6.5 * plan.point), []
    every = every if every == 1 else every + 1
    for cell in cells.tolist():
        _, row, column = atlas.addresses[cell]
        if row % every == column % every == 0:
            text, (x, y) = TextPath((0, 0), hex_name(row, column), size=1), atlas.centre(cell)
            long = float(np.max(text.vertices, axis=0)[0])
            fit = min(size if every == 1 else 5 * plan.point, (0.52 if every == 1 else 1.2) * room / long)
            rise = 0.25 * atlas.hex_width if every == 1 else -0.36 * fit
            paths.append(text.transformed(Affine2D().scale(fit).translate(x - long * fit / 2, y + rise)))
    plan.axes.add_artist(PathPatch(Path.make_compound_path(*paths), fc=palette.HEX_NAMES, lw=0, zorder=BUILT + 0.1))


def _counter(board: Board, plan: Plan, counter: Counter, at: tuple[float, float], on_top: bool) -> None:
    """Attack, weapon and range above; defence and movement below. A dispersed counter is pale."""
    colour, half = plan.sides[counter.side], 0.27 * board_terrain(board).atlas.hex_width
    x, y = at[0], at[1] - half * 0.16
    face = lighter(colour, 0.6) if counter.dispersed else colour
    style: dict[str, Any] = {
        "boxstyle": f"round,pad=0,rounding_size={half / 5}",
        "fc": face,
        "ec": palette.PAPER,
        "lw": 0.6,
    }
    # Above the lines, which run to the centres of hexes and would otherwise strike the figures out.
    plan.axes.add_artist(FancyBboxPatch((x - half, y - half), 2 * half, 2 * half, zorder=UNITS + 1.5, **style))
    plan.keep_clear(shapely.box(x - half, y - half, x + half, y + half), 0.5)
    plan.label(counter.name, (x, y), colour, "tag" if counter.name in plan.featured else "name", half / plan.point + 2)
    if on_top and hex_points(board, plan) >= _FACTORS_FROM:
        attack, reach, defence, movement = (
            "–" if n is None else figure(n) for n in (counter.attack, counter.range, counter.defence, counter.movement)
        )
        above, below = f"{attack}\u2009{counter.weapon or ''}\u2009{reach}", f"{defence}  {movement}"
        size = min(2.6 / max(len(above) - 1.2, 4), 0.7) * half / plan.point
        ink = palette.INK if counter.dispersed else palette.PAPER
        plan.axes.text(
            x,
            y,
            f"{above}\n{below}",
            size=size,
            color=ink,
            weight="bold",
            ha="center",
            va="center",
            zorder=UNITS + 1.6,
            clip_on=True,
        )
