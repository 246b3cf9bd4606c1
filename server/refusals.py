"""The errors that only a server has, and how any error of ours becomes a response."""

import json
from typing import Any

from fastapi import Response

from crestline.terrain_models.errors import CrestlineError

_POINT = 3
"""The most numbers in a point. A list of longer lists is a grid."""

_dump = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode


class RequestError(CrestlineError):
    """A request is turned away, with an HTTP status of its own."""

    def __init__(self, message: str, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


def json_response(content: Any, status: int = 200) -> Response:
    return Response(_encoded(content), status, media_type="application/json")


def _encoded(content: Any) -> str:
    """The encoder stops every other thread while it runs, so a result's grids go through it a row at a time."""
    if not isinstance(content, dict) or not any(map(_is_grid, content.values())):
        return _dump(content)
    values = (f"[{','.join(map(_dump, value))}]" if _is_grid(value) else _dump(value) for value in content.values())
    return "{" + ",".join(f"{_dump(key)}:{text}" for key, text in zip(content, values, strict=True)) + "}"


def _is_grid(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 1 and isinstance(value[0], list) and len(value[0]) > _POINT


def refusal(error: CrestlineError) -> Response:
    """The library's message and the name of its class. Bad input is a 422 unless the error says otherwise."""
    response = json_response({"error": str(error), "kind": type(error).__name__}, getattr(error, "status", 422))
    if response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
