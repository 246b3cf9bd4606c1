"""The published schemas: `table` for the table file, and one for the result of each question."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from crestline.server.schemas.signatures import answer_form, public_questions
from crestline.terrain_models.boards.schema import BoardFile, JoinedBoardFile
from crestline.terrain_models.document.schema import TableFile
from crestline.terrain_models.errors import QuestionError, nearest

TABLE_FORM: Any = TableFile | BoardFile | JoinedBoardFile

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_BOUNDS = {"gt": "exclusiveMinimum", "ge": "minimum", "lt": "exclusiveMaximum", "le": "maximum"}


class Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """A title would only repeat the key."""
        return False

    def generate_inner(self, schema: Any) -> dict[str, Any]:
        """Pydantic keeps its own names for bounds that follow a validator, as those of lengths do."""
        return {_BOUNDS.get(key, key): value for key, value in super().generate_inner(schema).items()}


def schema_names() -> list[str]:
    return ["table", *public_questions()]


def schema_text(name: str) -> str:
    """A schema as its file holds it. A command's name, such as `dead-ground`, serves for its question's."""
    key = name.lower().replace("-", "_")
    if key not in schema_names():
        raise QuestionError(f"There is no schema {name!r}. {nearest(name, schema_names())}")
    title = "A Crestline table file" if key == "table" else f"The result of Crestline's {key}"
    schema = TypeAdapter(TABLE_FORM if key == "table" else answer_form(key)).json_schema(schema_generator=Generator)
    return json.dumps({"$schema": _DIALECT, "title": title} | schema | {"title": title}, indent=1) + "\n"
