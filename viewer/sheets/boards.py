"""The pages for a hex board and for the rulings on it."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import shapely
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle

import crestline.viewer.scene.boards  # noqa: F401
from crestline.rules.boards.assault import Assault
from crestline.rules.boards.fire import HexShot
from crestline.rules.boards.movement import HexLeg, HexMove, HexReach
from crestline.rules.boards.rallying import Rally
from crestline.rules.boards.seeing import are_enemies, end_of
from crestline.rules.boards.settings import BLOCKING_KINDS, HexSight
from crestline.rules.boards.sight import HexSighting
from crestline.rules.boards.stacking import Stacking
from crestline.rules.boards.support import AirStrike, Illumination, Registration
from crestline.rules.boards.viewshed import HexViewshed
from crestline.rules.boards.words import times
from crestline.rules.core.results import Result
from crestline.rules.core.words import counted, figure, percent, signed
from crestline.terrain_models import palette
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.internals import board_terrain, cell_named, cell_under, stacks_of
from crestline.viewer.overlays.boards import board_of, deciding_ends
from crestline.viewer.overlays.marks import Tone, extent_of, marks_of
from crestline.viewer.plan.base import LINES, UNITS, Plan
from crestline.viewer.plan.boards import hex_points, key_of
from crestline.viewer.sheets.sheet import Sheet, sheet
from crestline.viewer.style.lettering import halo

_CONDITIONS = {
    "never": "–",
    "any": "any side",
    "own-hex": "on the lower's hex",
    "near-half": "in the lower's half",
    "second": "more than one",
}
_SHADED = "Plan, with what is out of sight shaded"
_KEY = 0.05
"""The share of the page's body that the key takes."""


@sheet.register
def _board(board: Board) -> Sheet:
    page = Sheet(board, board.name)
    share = _share_for_whole(board, bool(board.counters))
    _plan(page, board, share, whole=True)
    if board.counters:
        rows = [
            (unit.name, unit.type or unit.category, unit.side or "", unit.at, *map(_factor, factors))
            for unit in board.counters
            for factors in [(unit.attack, unit.weapon, unit.range, unit.defence, unit.movement)]
        ]
        heads = ("Name", "Type", "Side", "Hex", "Attack", "Weapon", "Range", "Defence", "Movement")
        page.rows("Units", (0, share + _KEY, 1, 1 - share - _KEY), heads, rows)
    return page


@sheet.register
def _sighting(result: HexSighting) -> Sheet:
    board = board_of(result)
    figures = [("Range", counted(result.range, "hex")), ("Levels", " to ".join(result.levels))]
    if result.hexside:
        figures += [("Blocked by", f"{result.hexside.kind} side"), ("Between", " and ".join(result.hexside.between))]
    elif result.visible:
        figures += [
            ("Cover", "hull-down" if result.hull_down else result.cover),
            ("Spotted", "yes" if result.spotted else "not yet"),
        ]
    limit = "no limit" if result.visibility_range is None else counted(result.visibility_range, "hex")
    headline = f"{result.observer} {'can' if result.visible else 'cannot'} see {result.target}"
    page = Sheet(result, headline, _tone(result.visible), figures=[*figures, ("Visibility", limit)])
    plan = _plan(page, board, 0.73)
    _pick_out_side(plan, board, result)
    _elevation_table(page, board, result, 0.73 + _KEY)
    return page


@sheet.register
def _shot(result: HexShot) -> Sheet:
    figures = [("Range", counted(result.range, "hex")), ("Weapon", f"{result.weapon}{', indirect' * result.indirect}")]
    if result.possible:
        figures += [("Attack", figure(result.attack)), ("Defence", _factor(result.defence))]
        figures += [("On the die", signed(result.die_modifier))]
    headline = f"{result.firer} {'can' if result.possible else 'cannot'} fire at {result.target}"
    page = Sheet(
        result, headline, _tone(result.possible), text=result.text.removeprefix(f"{headline}. "), figures=figures
    )
    rows = [
        (each.unit, times(each.multiplier), figure(each.attack), _factor(each.defence), signed(each.die_modifier))
        for each in result.attacks
    ]
    plan = _plan_and_rows(page, result, "Attacks", ("Target", "Factor", "Attack", "Defence", "On the die"), rows)
    _pick_out_side(plan, board_of(result), result.sighting)
    return page


@sheet.register
def _move(result: HexMove) -> Sheet:
    figures = [("Cost", figure(result.cost)), ("Allowance", figure(result.allowance)), ("Hexes", str(result.length))]
    figures += [("First move ends", result.stop_hex)] + [("Bogs", percent(result.bog_chance))] * bool(result.bog_chance)
    arrival = f"gets to {(result.path or [result.stop_hex])[-1]} in {counted(max(math.ceil(result.moves), 1), 'move')}"
    headline = f"{result.unit} {arrival if result.possible else 'cannot get there'}"
    words = result.text.removeprefix(f"{headline}. ")
    page = Sheet(result, headline, _tone(result.possible), text=words, figures=figures if result.possible else ())
    moves: dict[int, list[HexLeg]] = {}
    for leg in result.legs:
        moves.setdefault(leg.move, []).append(leg)
    rows = [
        (str(n), " ".join(leg.hex for leg in legs), figure(sum(leg.cost for leg in legs))) for n, legs in moves.items()
    ]
    plan = _plan_and_rows(page, result, "Moves", ("Move", "Hexes", "Cost"), rows)
    _write_in_hexes(plan, board_of(result), [(leg.hex, leg.cost) for leg in result.legs])
    return page


@sheet.register
def _reach(result: HexReach) -> Sheet:
    page = _titled(result, "info")
    plan = _plan(page, board_of(result), 1 - _KEY, title="Plan, with the cost of each hex from the start")
    _write_in_hexes(plan, board_of(result), [(name, cost) for name, cost in result.costs.items() if cost])
    return page


@sheet.register
def _viewshed(result: HexViewshed) -> Sheet:
    page, board = _titled(result, "info"), board_of(result)
    start, grid = end_of(board, result.observer), board_terrain(board).atlas.grid
    rows = [
        (unit.name, unit.side or "", unit.at, str(grid.distance(start.cell, cell_under(unit))), "yes" if seen else "no")
        for unit in sorted(board.counters, key=lambda unit: unit.name not in result.units)
        for seen in [unit.name in result.units]
        if start.counter is None or are_enemies(start.counter, unit)
    ]
    share = _share_for_whole(board, bool(rows))
    _plan(page, board, share, whole=True, title=_SHADED)
    if rows:
        page.rows("Units", (0, share + _KEY, 1, 1 - share - _KEY), ("Name", "Side", "Hex", "Range", "In sight"), rows)
    return page


@sheet.register
def _other(result: Registration | Assault | AirStrike | Illumination | Rally | Stacking) -> Sheet:
    verdict = getattr(result, "possible", getattr(result, "legal", None))
    page, board = _titled(result, "info" if verdict is None else _tone(verdict)), board_of(result)
    if isinstance(result, Registration | Stacking):
        _plan(page, board, 1 - _KEY, whole=True, title="Plan" if isinstance(result, Stacking) else _SHADED)
    else:
        _plan(page, board, 1 - _KEY)
    return page


def _share_for_whole(board: Board, with_rows: bool) -> float:
    return min(0.72, 0.06 + 0.78 * board.size[1] / board.size[0]) if with_rows else 1 - _KEY


def _titled(result: Result, tone: Tone) -> Sheet:
    first, _, rest = result.text.partition(". ")
    return Sheet(result, first.removesuffix("."), tone, text=rest)


def _tone(verdict: bool) -> Tone:
    return "clear" if verdict else "blocked"


def _factor(value: float | str | None) -> str:
    return "–" if value is None else value if isinstance(value, str) else figure(value)


def _plan(page: Sheet, board: Board, share: float, *, whole: bool = False, title: str = "Plan") -> Plan:
    """The plan, with a hex or two round the marks, and the key beneath it."""
    sides = palette.side_colours(counter.side for counter in board.counters)
    key = [(colour, side) for side, colour in sides.items() if side is not None][:4]
    marks = marks_of(page.result) if page.result else []
    around = shapely.envelope(extent_of(marks)).buffer(board_terrain(board).atlas.hex_width / 2)
    plan = page.plan((0, 0, 1, share), marks=marks, around=around, whole=whole, key=key, title=title)
    handles = [
        Line2D([], [], color=colour, lw=2.2, label=words)
        if is_side
        else Patch(fc=colour, ec=palette.MUTED, lw=0.3, label=words)
        for words, colour, is_side in key_of(board)
    ]
    if handles:
        style: dict[str, Any] = {"frameon": False, "fontsize": 7, "handlelength": 1.3, "columnspacing": 1.3}
        below = (0.5, plan.axes.get_position().y0 - 0.002)
        page.figure.legend(handles=handles, loc="upper center", bbox_to_anchor=below, ncols=9, **style)
    return plan


def _plan_and_rows(
    page: Sheet, result: Result, title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]
) -> Plan:
    below = min(0.3, 0.075 + 0.027 * len(rows)) if rows else 0
    plan = _plan(page, board_of(result), 1 - _KEY - below)
    if rows:
        page.rows(title, (0, 1 - below, 1, below), heads, rows)
    return plan


def _pick_out_side(plan: Plan, board: Board, sighting: HexSighting) -> None:
    if ends := deciding_ends(board, sighting):
        width = max(0.16 * hex_points(board, plan), 3)
        plan.line(ends, palette.PAPER, width + 2.5, solid_capstyle="round", zorder=LINES + 0.1)
        plan.line(ends, palette.TONES["blocked"], width, solid_capstyle="round", zorder=LINES + 0.2)


def _write_in_hexes(plan: Plan, board: Board, figures: Iterable[tuple[str, float]]) -> None:
    wide = hex_points(board, plan)
    for name, number in figures if wide >= 16 else ():
        if cell_named(board, name) in stacks_of(board):
            continue
        x, y = board.hex(name).centre
        style: dict[str, Any] = {
            "ha": "center",
            "va": "center",
            "weight": "bold",
            "clip_on": True,
            "zorder": UNITS + 1.4,
        }
        plan.axes.text(
            x, y - 0.24 * wide * plan.point, figure(number), size=min(0.26 * wide, 9), path_effects=halo(), **style
        )


def _elevation_table(page: Sheet, board: Board, result: HexSighting, top: float) -> None:
    """The table, with the row that applies, and in it the entry that decided, picked out."""
    blocks = board.rules.section(HexSight).blocks
    axes = page.panel("What blocks", (0, top, 1, 1 - top))
    axes.set(xlim=(0, 5), ylim=(len(blocks) + 1, 0))
    axes.set_axis_off()
    for column, head in enumerate(("The two ends", *(f"{kind.capitalize()} sides" for kind in BLOCKING_KINDS))):
        axes.text(column + 0.05, 0.5, head, size=8, weight="bold", color=palette.MUTED, va="center")
    for number, (row, conditions) in enumerate(blocks.items(), 1):
        applies = set(row.split("-")) == set(result.levels)
        shade = palette.lighter(palette.TONES["info"], 0.86) if applies else palette.PANEL if number % 2 else "none"
        axes.add_artist(Rectangle((0, number), 5, 1, fc=shade, lw=0))
        cells = [row.replace("-", ", "), *(_CONDITIONS[conditions.get(kind, "never")] for kind in BLOCKING_KINDS)]
        for column, (words, kind) in enumerate(zip(cells, (None, *BLOCKING_KINDS), strict=True)):
            decides = applies and result.hexside is not None and result.hexside.kind == kind
            if decides:
                axes.add_artist(Rectangle((column, number), 1, 1, fc=palette.TONES["blocked"], lw=0))
            ink, weight = palette.PAPER if decides else palette.INK, "bold" if applies else "normal"
            axes.text(column + 0.05, number + 0.55, words, size=8, color=ink, weight=weight, va="center")
