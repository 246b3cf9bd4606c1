"""The page's routes for rulings, downloads and the files that it reads. They are private, and change with it."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.concurrency import run_in_threadpool

from crestline.rules.core.questions import ANSWERS
from crestline.rules.core.results import Result
from crestline.server.asking import put
from crestline.server.bodies import read_model
from crestline.server.bounds import finest_cell, grid_bounds
from crestline.server.converting import OtherRules, OtherUnits, in_other_units, under_other_rules
from crestline.server.kits import KitDocument, KitFile, read_kit, write_kit
from crestline.server.layouts import LayoutFiles, list_layouts, read_layout
from crestline.server.refusals import RequestError, json_response
from crestline.server.schemas.signatures import parameters
from crestline.server.seats import Seat, seat_of
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.table.internals import document_of, saved_text, with_keys
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.kit import common_pieces
from crestline.viewer.web.data.ruling import ruling_data
from crestline.viewer.web.data.scene import units_data
from crestline.viewer.web.offline import offline_page

_SCREEN_CELLS = 1_000_000

M = TypeVar("M", bound=Model)


class UnitPlace(Model):
    at: Any = None
    facing: Any = None
    z: Any = None


class Ask(Model):
    """`moved` gives units places for this question only, as while one is dragged."""

    arguments: dict[str, Any] = {}
    moved: dict[str, UnitPlace] = {}


def add_page_routes(app: FastAPI, prefix: str) -> None:
    for question in ANSWERS:
        app.add_route(f"{prefix}/ask/{question}", partial(_ask, question), ["POST"], question)
    app.add_route(f"{prefix}/convert/units", _posted(OtherUnits, in_other_units), ["POST"])
    app.add_route(f"{prefix}/convert/rules", _posted(OtherRules, under_other_rules), ["POST"])
    app.add_route(f"{prefix}/kit", lambda _: json_response({"pieces": common_pieces()}), ["GET"])
    app.add_route(f"{prefix}/kit/read", _posted(KitFile, read_kit), ["POST"])
    app.add_route(f"{prefix}/kit/write", _posted(KitDocument, write_kit), ["POST"])
    app.add_route(f"{prefix}/layouts", _posted(LayoutFiles, list_layouts), ["POST"])
    app.add_route(f"{prefix}/layout", _posted(LayoutFiles, read_layout), ["POST"])
    app.add_route(f"{prefix}/download/table.toml", download_table, ["GET"])
    app.add_route(f"{prefix}/download/battle.html", _download_page, ["GET"])


async def download_table(request: Request) -> Response:
    """This is never refused for want of time or room, so that a table can always be taken away."""
    version = seat_of(request).now
    return _attachment(version.file.with_suffix(".toml"), await run_in_threadpool(_table_file, version.table))


async def _download_page(request: Request) -> Response:
    seat = seat_of(request)
    version = seat.now
    file = version.file.with_suffix(".html")
    return await seat.lanes.slow.run(lambda: _attachment(file, seat.compute("export", offline_page, version.table)))


def _attachment(file: Path, content: bytes) -> Response:
    headers = {"Content-Disposition": f"attachment; filename*=utf-8''{quote(file.name, errors='replace')}"}
    return Response(content, headers=headers, media_type="application/octet-stream")


async def _ask(question: str, request: Request) -> Response:
    seat = seat_of(request)
    body = await seat.body_of(request)
    return await seat.lanes.for_question(question, body).run(partial(_answer, seat, question, body))


def _answer(seat: Seat, question: str, body: bytes) -> Response:
    asked, version = read_model(Ask, body), seat.now
    return seat.compute(question, _ruling, version.table, question, asked, version.file.name, version.revision)


def _ruling(table: Table, question: str, asked: Ask, file: str, revision: int) -> Response:
    table = _with_moved(table, asked.moved)
    result = put(question, table, _screen_grid(question, table, asked.arguments) | asked.arguments)
    if not isinstance(result, Result):
        raise RequestError(f"{question} has nothing to draw. Ask it at /api/v1/{question}.")
    moved = units_data(table, asked.moved) if asked.moved else []
    return json_response(ruling_data(result, file) | {"revision": revision, "moved": moved})


def _posted(model: type[M], answer: Callable[[M], Any]) -> Callable[[Request], Awaitable[Response]]:
    """A route that has nothing to do with the seat's table."""

    def work(seat: Seat, body: bytes) -> Response:
        return seat.compute("posted", _apart_from_table, seat.now.table, answer, read_model(model, body))

    async def respond(request: Request) -> Response:
        seat = seat_of(request)
        return await seat.lanes.posted.run(partial(work, seat, await seat.body_of(request)))

    return respond


def _apart_from_table(_: Table, answer: Callable[[M], Any], asked: M) -> Response:
    return json_response(answer(asked))


def _with_moved(table: Table, moved: dict[str, UnitPlace]) -> Table:
    """The table with units in other places. It is built once, however many there are. A `z` of None is the ground."""
    if not moved:
        return table
    changes = {table.unit(name).name: place.model_dump(exclude_unset=True) for name, place in moved.items()}
    entries = list(document_of(table)["unit"])
    for number, unit in enumerate(table.units):
        if keys := changes.get(unit.name):
            entry = entries[number] | keys | ({"paid": None} if "at" in keys else {})
            entries[number] = {key: value for key, value in entry.items() if value is not None}
    return with_keys(table, unit=entries)


def _screen_grid(question: str, table: Table, arguments: dict[str, Any]) -> dict[str, float]:
    """On a large table, a cell that is coarser than the default and as fine as a screen can show."""
    answer = ANSWERS[question].get(type(table))
    if answer is None or "cell" not in parameters(answer):
        return {}
    bounds = grid_bounds(table, parameters(answer), arguments)
    cell = finest_cell(table, min(_SCREEN_CELLS, bounds.most_cells))
    return {"cell": cell} if cell > bounds.usual_cell else {}


def _table_file(table: Table) -> bytes:
    return saved_text(table, Path("table.toml")).encode()
