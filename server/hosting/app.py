"""The host's web application: the front page, and for each token the public API and the page."""

from functools import partial

from fastapi import FastAPI, Response

from crestline.rules.core.loading import EXAMPLES, example_names
from crestline.server.app import add_file, guarded_app
from crestline.server.hosting.admission import admit
from crestline.server.hosting.club import Club
from crestline.server.hosting.description import host_openapi
from crestline.server.hosting.routes import HostRoutes
from crestline.server.refusals import json_response
from crestline.terrain_models.document.reading import parse, read_text
from crestline.viewer.web.offline import STATIC

FRONT = STATIC / "front"

_INSTALLABLE = (
    '<link rel="manifest" href="/front/manifest.json"><link rel="apple-touch-icon" href="/front/icon-192.png"></head>'
)


def create_host_app(club: Club, url: str | None = None, *, lan: bool = False) -> FastAPI:
    """With neither a proxy's `url` nor `lan`, only requests addressed to loopback are answered."""
    app = guarded_app(partial(admit, club, loopback_only=not (lan or url)), "/t/{seat}")
    HostRoutes(club, url).add_to(app)
    app.add_route("/openapi.json", lambda _: json_response(host_openapi()), ["GET"])
    page = (STATIC / "index.html").read_text(encoding="utf-8").replace("</head>", _INSTALLABLE)
    app.add_route("/t/{seat}/", lambda _: Response(page, media_type="text/html"), ["GET"])
    add_file(app, "/", FRONT / "index.html")
    for file in FRONT.glob("*.*"):
        add_file(app, f"/front/{file.name}", file)
    examples = [_example(name) for name in example_names()]
    app.add_route("/front/host", lambda _: json_response({"open": club.is_open, "examples": examples}), ["GET"])
    return app


def _example(name: str) -> dict[str, object]:
    """What the front page says of a bundled table."""
    keys = parse(read_text(EXAMPLES / f"{name}.toml"), name)
    return {"id": name, "name": keys.get("name", name), "is_board": "board" in keys, "units": len(keys.get("unit", []))}
