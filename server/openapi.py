"""The OpenAPI description of the public routes."""

import inspect
from functools import cache
from importlib.metadata import version
from typing import Any

from pydantic import BaseModel, TypeAdapter

from crestline.rules.core.questions import ANSWERS
from crestline.server.schemas.documents import TABLE_FORM, Generator
from crestline.server.schemas.signatures import answer_form, public_questions, request_form

PREFIX = "/api/v1"

_TABLE = {"$ref": "#/components/schemas/Table", "description": "Ask about this table, not the one that is served."}


class Error(BaseModel):
    """`error` names the place and the remedy, and `kind` is the class of the error."""

    error: str
    kind: str


@cache
def openapi() -> dict[str, Any]:
    forms = {"table": TABLE_FORM, "error": Error}
    for question in public_questions():
        forms |= {f"ask {question}": request_form(question), f"answer {question}": answer_form(question)}
    keyed, shared = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(form)) for key, form in forms.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=Generator,
    )
    schemas = {key: schema for (key, _), schema in keyed.items()}
    components = shared["$defs"] | {"Table": schemas["table"]}
    for question in public_questions():
        request = schemas[f"ask {question}"]
        for choice in request.get("anyOf", [request]):
            body = components[choice["$ref"].rpartition("/")[2]]
            body["properties"]["table"] = _TABLE
            body["additionalProperties"] = False
    return {
        "openapi": "3.1.0",
        "info": {"title": "Crestline", "version": version("crestline")},
        "paths": {f"{PREFIX}/{question}": {"post": _operation(question, schemas)} for question in public_questions()},
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{}, {"token": []}],
    }


def _operation(question: str, schemas: dict[str, Any]) -> dict[str, Any]:
    def content(key: str) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": schemas[key]}}}

    description = inspect.getdoc(next(iter(ANSWERS[question].values()))) or question
    return {
        "operationId": question,
        "summary": description.partition("\n")[0],
        "description": description,
        "requestBody": {"required": True, **content(f"ask {question}")},
        "responses": {
            "200": {"description": "The answer, whatever it is.", **content(f"answer {question}")},
            "4XX": {"description": "Bad input, or a request that is refused.", **content("error")},
        },
    }
