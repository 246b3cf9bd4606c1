"""How much work one request may ask for. The library's own limits are higher, as it keeps nobody else waiting."""

import math
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from crestline.rules.sight.model_grids import MODEL_CELL, needs_model_grid
from crestline.terrain_models.document.spelling import caseless
from crestline.terrain_models.errors import LimitError, QuestionError
from crestline.terrain_models.table.internals import scale_of, squads_of
from crestline.terrain_models.table.table import Table

GRID_CELLS = 4_000_000
MODEL_GRID_CELLS = 100_000
"""For grids in which each cell takes a search between bodies."""
MATRIX_PAIRS = 250_000
MOVERS = 50
LIST_ITEMS = 1_000
"""For waypoints and lists of units. Batches of lines are bounded only by the size of a request."""

_BATCHES = ("starts", "ends", "observers", "targets")
_DEFAULT_CELL_INCHES = 0.1


class GridBounds(NamedTuple):
    called: str
    usual_cell: float
    most_cells: int


def check_work(question: str, table: Table, takes: Collection[str], arguments: Mapping[str, Any]) -> None:
    """Refuse, before any work starts, a request that asks for too much."""
    if "cell" in takes:
        _check_grid(table, arguments.get("cell"), grid_bounds(table, takes, arguments))
    if question == "matrix":
        _check_pairs(table, arguments)
    if question == "sight":
        _check_squads(table, arguments)
    if question in ("move", "route", "reach") and _models_in(table, arguments.get("unit")) > MOVERS:
        raise LimitError(f"A squad that moves may have {MOVERS} models at most over HTTP. Move its models one by one.")
    for name, value in arguments.items():
        if isinstance(value, list) and len(value) > LIST_ITEMS and name not in _BATCHES:
            raise LimitError(f"{name}: a request may list {LIST_ITEMS:,} at most. Ask in parts.")


def finest_cell(table: Table, cells: int = GRID_CELLS) -> float:
    """The side of the smallest cell, to two figures, with which a grid over the table has at most so many."""
    cell = math.sqrt(table.size[0] * table.size[1] / cells)
    step = 10.0 ** (math.floor(math.log10(cell)) - 1)
    while _cells(table, cell := float(f"{math.ceil(cell / step) * step:.2g}")) > cells:
        cell *= 1.05
    return cell


def grid_bounds(table: Table, takes: Collection[str], arguments: Mapping[str, Any]) -> GridBounds:
    """The bounds of the kind of grid that a request asks for."""
    scale = scale_of(table)
    lookers = arguments.get("observer", arguments.get("side", ()))
    if "model" in takes and needs_model_grid(table, lookers, arguments.get("model")):
        return GridBounds("a grid for models", scale.from_inches(MODEL_CELL), MODEL_GRID_CELLS)
    return GridBounds("a grid", scale.from_inches(_DEFAULT_CELL_INCHES), GRID_CELLS)


def _cells(table: Table, cell: float) -> float:
    across, up = (math.ceil(min(side / cell, 1e12)) for side in table.size)
    return across * up


def _check_grid(table: Table, cell: Any, bounds: GridBounds) -> None:
    cell = bounds.usual_cell if cell is None else cell
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        raise QuestionError(f"cell must be a number, not {cell!r:.60}.")
    if cell > 0 and _cells(table, cell) > bounds.most_cells:
        raise LimitError(
            f"cell: {bounds.called} may have {bounds.most_cells:,} cells at most over HTTP. "
            f"Give a cell of {finest_cell(table, bounds.most_cells):g} {table.length_unit} or more."
        )


def _check_pairs(table: Table, arguments: Mapping[str, Any]) -> None:
    given = (arguments.get("observers"), arguments.get("targets"))
    sides, side = [unit.side for unit in table.units], arguments.get("side")
    by_side = sides.count(side) if side is not None and given == (None, None) else 0
    unnamed = (by_side or len(sides), len(sides) - by_side)
    counts = (count if names is None else _models_in(table, names) for names, count in zip(given, unnamed, strict=True))
    if math.prod(counts) > MATRIX_PAIRS:
        raise LimitError(
            f"A matrix may have {MATRIX_PAIRS:,} pairs at most over HTTP. Name fewer observers or targets."
        )


def _check_squads(table: Table, arguments: Mapping[str, Any]) -> None:
    if math.prod(_models_in(table, [arguments.get(end)]) for end in ("observer", "target")) > MATRIX_PAIRS:
        raise LimitError(f"Two squads may make {MATRIX_PAIRS:,} pairs at most over HTTP. Ask about fewer models.")


def _models_in(table: Table, names: Any) -> int:
    """A squad's name counts for all its models. Whatever is no name counts as one, and the question refuses it."""
    sizes = {caseless(squad): len(models) for squad, models in squads_of(table).items()}
    listed = names if isinstance(names, list) else [names]
    return sum(sizes.get(caseless(name), 1) if isinstance(name, str) else 1 for name in listed)
