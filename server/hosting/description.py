"""A host's OpenAPI description: every question, and the routes that only a host has."""

import copy
from collections.abc import Sequence
from functools import cache
from typing import Any

from crestline.server.hosting.routes import FirstMove, NamedChange, NewTable, NewToken
from crestline.server.openapi import PREFIX, openapi
from crestline.terrain_models.document.values import Model

_TABLE = {"application/json": {"schema": {"$ref": "#/components/schemas/Table"}}}
_OBJECT = {"application/json": {"schema": {"type": "object"}}}

_ROUTES: Sequence[tuple[str, str, str, type[Model] | None, dict[str, Any]]] = (
    ("post", "tables", "Start a table. Gives the tokens, `umpire` and `sides`, and their `links`.", NewTable, _OBJECT),
    ("get", "table", "The table's keys, as this token may see them.", None, _TABLE),
    ("delete", "table", "Delete the table, for everyone. Only the umpire may.", None, _OBJECT),
    ("get", "table.toml", "The table's file, as this token may see it.", None, {"application/octet-stream": {}}),
    ("post", "change", "Change some keys of one unit or feature.", NamedChange, _TABLE),
    ("post", "after", "Make the first move of a `move` or `route`. A hidden unit stops it.", FirstMove, _TABLE),
    ("post", "tokens", "Give a side, or the umpire, a new `token` and `link`. Only the umpire may.", NewToken, _OBJECT),
)


@cache
def host_openapi() -> dict[str, Any]:
    description = copy.deepcopy(openapi())
    refused = description["paths"][f"{PREFIX}/sight"]["post"]["responses"]["4XX"]
    for method, name, summary, body, content in _ROUTES:
        operation = {
            "operationId": f"{method}_{name.replace('.', '_')}",
            "summary": summary,
            "responses": {"200": {"description": "It is done.", "content": content}, "4XX": refused},
        }
        if body is not None:
            form = {"application/json": {"schema": body.model_json_schema()}}
            operation["requestBody"] = {"required": True, "content": form}
        description["paths"].setdefault(f"{PREFIX}/{name}", {})[method] = operation
    return description
