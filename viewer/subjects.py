"""What a picture is of: a table, a result, or several results and shapes together; perhaps as one side knows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import shapely

from crestline.geometry.primitives.lattice import Shape
from crestline.rules.core.arguments import refuse
from crestline.rules.core.questions import ask
from crestline.rules.core.results import Result, asked_of, note_question, was_asked
from crestline.terrain_models.boards.board import Board
from crestline.terrain_models.boards.counters import Counter
from crestline.terrain_models.document.spelling import named
from crestline.terrain_models.errors import QuestionError, nearest, shown
from crestline.terrain_models.table.internals import document_of, with_keys
from crestline.terrain_models.table.table import Table
from crestline.terrain_models.table.units import Unit
from crestline.viewer.overlays.marks import Area, Mark, Pin, Polyline, marks, marks_of

Subject: TypeAlias = Result | Table | Sequence[Result | Table | Shape]


@dataclass(frozen=True, kw_only=True)
class Collage(Result):
    """Several results and a caller's own shapes, drawn on one table. It answers no question of its own."""

    results: tuple[Result, ...] = field(repr=False)
    shapes: tuple[Shape, ...] = field(repr=False)


def one_subject(subject: Subject, side: str | None = None) -> Result | Table:
    """A subject as the one thing that a sheet or a scene is made from."""
    parts = list(subject) if isinstance(subject, list | tuple) else [subject]
    shapes = [part for part in parts if isinstance(part, shapely.Geometry)]
    rulings = [_as_known_to(_drawable(part), side) for part in parts if not isinstance(part, shapely.Geometry)]
    if not rulings:
        raise QuestionError("There is no table to draw on. Give a table or the answer to a question, with any shapes.")
    if len(parts) == 1:
        return rulings[0]
    table = table_of(rulings[0])
    if any(table_of(other) != table for other in rulings[1:]):
        raise QuestionError("These results are from different tables. Draw each table's results by themselves.")
    results = tuple(ruling for ruling in rulings if isinstance(ruling, Result))
    text = " ".join(result.text.partition("\n")[0] for result in results)
    collage = Collage(text=text, results=results, shapes=tuple(shapes))
    ends = (end for result in results for end in asked_of(result).arguments.values())
    note_question(collage, table, "picture", {f"end {number}": end for number, end in enumerate(ends)})
    return collage


def table_of(subject: Result | Table) -> Table:
    return subject if isinstance(subject, Table) else asked_of(subject).table


def _drawable(part: object) -> Result | Table:
    if isinstance(part, Table) or (isinstance(part, Result) and was_asked(part)):
        return part
    raise QuestionError(f"A {type(part).__name__} cannot be drawn. Give a table, or the answer to a question.")


def _as_known_to(subject: Result | Table, side: str | None) -> Result | Table:
    """A result is asked again, of the table without the enemies that the side cannot see, so that it names none."""
    if side is None:
        return subject
    table = _without_hidden_units(table_of(subject), side)
    if isinstance(subject, Table):
        return table
    answer: Result = ask(asked_of(subject).question, table, **asked_of(subject).arguments)
    return answer


def _without_hidden_units(table: Table, side: str) -> Table:
    units: Sequence[Unit | Counter] = table.counters if isinstance(table, Board) else table.units
    sides = dict.fromkeys(unit.side for unit in units if unit.side is not None)
    found = named(side, sides)
    if found is None:
        raise refuse(table, f"no side is called {shown(side)}. {nearest(side, sides)}")
    known = {unit.name for unit in units if unit.side == found}
    if len(known) < len(units):
        known.update(ask("matrix", table, side=found).targets)
    entries = zip(document_of(table)["unit"], units, strict=True)
    return with_keys(table, unit=[entry | {"name": unit.name} for entry, unit in entries if unit.name in known])


@marks.register
def _collage_marks(collage: Collage) -> list[Mark]:
    own = [mark for shape in collage.shapes for mark in _shape_marks(shape)]
    return [*(mark for result in collage.results for mark in marks_of(result)), *own]


def _shape_marks(shape: Shape) -> list[Mark]:
    if shape.is_empty:
        return []
    if isinstance(shape, shapely.Polygon):
        return [Area(shape, "info")]
    if isinstance(shape, shapely.LineString):
        return [Polyline(list(shape.coords), "info")]
    if isinstance(shape, shapely.Point):
        return [Pin(shape.coords[0], "info")]
    return [mark for part in shape.geoms for mark in _shape_marks(part)]
