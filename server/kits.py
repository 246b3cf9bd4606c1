"""Reads and writes a kit's file for the page. The kit itself is kept in the browser, and the table is not touched."""

import json
from typing import Annotated, Any

from pydantic import Base64Bytes, Field

from crestline.rules.core.rulesets import find_rules
from crestline.server.refusals import RequestError
from crestline.terrain_models.document.reading import decode, parse
from crestline.terrain_models.document.serialise import toml_text
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.errors import TableError
from crestline.terrain_models.table.internals import document_of
from crestline.terrain_models.table.origin import Origin
from crestline.terrain_models.table.table import Table
from crestline.viewer.web.data.kit import pieces_data
from crestline.viewer.web.data.shapes import Data

KIT_BYTES = 500_000
"""Room for hundreds of pieces, and well within what a browser will store."""


class KitFile(Model):
    """`name` is only for errors. Nothing is opened by it."""

    name: Annotated[str, Field(max_length=255)]
    content: Base64Bytes


class KitDocument(Model):
    document: dict[str, Any]


def read_kit(file: KitFile) -> Data:
    _check_size(len(file.content), file.name)
    text = decode(file.content, file.name)
    document = parse(text, file.name)
    if "board" in document:
        raise TableError(
            f"{file.name}: this is a hex board. A kit is a free table, whose named features are its pieces."
        )
    return {"pieces": pieces_data(Table(document, Origin(file.name, None, find_rules, text)))}


def write_kit(asked: KitDocument) -> Data:
    """The kit is built before it is written, so that a file which is handed out will load."""
    _check_size(len(json.dumps(asked.document)), "Your kit")
    kit = Table(asked.document, Origin("Your kit", None, find_rules))
    return {"text": toml_text(document_of(kit))}


def _check_size(size: int, label: str) -> None:
    if size > KIT_BYTES:
        raise RequestError(f"{label}: a kit may be {KIT_BYTES // 1000} kB at most. Divide it into smaller ones.", 413)
