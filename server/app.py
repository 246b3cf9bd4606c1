"""The web application: the guard, the public API, and the page."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException

from crestline.server.api import add_api
from crestline.server.guard import Admit, Guard, SharedToken
from crestline.server.keeping.session import Session
from crestline.server.openapi import PREFIX, openapi
from crestline.server.page import add_page_routes
from crestline.server.page_table import add_table_routes
from crestline.server.refusals import RequestError, json_response, refusal
from crestline.server.schemas.signatures import public_questions
from crestline.server.seats import Seat
from crestline.server.worker_pools import Lanes
from crestline.terrain_models.errors import CrestlineError, nearest
from crestline.viewer.web.offline import STATIC

_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
}
"""Python asks the system for these, and Windows often gets scripts wrong."""


def create_app(session: Session, token: str | None = None) -> FastAPI:
    """With a token, nothing answers without it. With none, only requests addressed to loopback are answered."""
    app = guarded_app(SharedToken(Seat(session, Lanes()), token).admit, "")
    app.add_route("/openapi.json", lambda _: json_response(openapi()), ["GET"])
    add_file(app, "/", STATIC / "index.html")
    return app


def guarded_app(admit: Admit, page_at: str) -> FastAPI:
    """The routes that every server has. `admit` gives each request its seat, and the page's are under `page_at`."""
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    add_api(app)
    add_page_routes(app, f"{page_at}/page")
    add_table_routes(app, f"{page_at}/page")
    for file in STATIC.glob("*.*"):
        add_file(app, f"{page_at}/static/{file.name}", file)
    app.add_exception_handler(CrestlineError, _refuse)
    app.add_exception_handler(HTTPException, _refuse)
    app.add_exception_handler(Exception, _own_up)
    app.add_middleware(Guard, admit=admit)
    return app


def add_file(app: FastAPI, address: str, file: Path) -> None:
    """Each file has a route of its own, so no part of a request ever becomes a path."""
    app.add_route(address, lambda _: FileResponse(file, media_type=_MEDIA_TYPES.get(file.suffix)), ["GET"])


async def _own_up(_: Request, error: Exception) -> Response:
    """The traceback still goes to the terminal."""
    return refusal(RequestError("That is a fault in Crestline. The server's terminal has the details to report.", 500))


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, CrestlineError):
        return refusal(error)
    assert isinstance(error, HTTPException)
    if allowed := (error.headers or {}).get("Allow"):
        response = refusal(RequestError(f"This address takes {allowed}, not {request.method}.", error.status_code))
        response.headers["Allow"] = allowed
        return response
    path = request.scope["path"]
    known = ["/", "/openapi.json", *(f"{PREFIX}/{question}" for question in public_questions())]
    return refusal(RequestError(f"There is nothing at {path[:80]!r}. {nearest(path, known)}", error.status_code))
