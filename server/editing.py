"""An edit of the served table. It may keep the files that the table was opened with, and may name no other."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from crestline.rules.core.loading import TABLE_CLASSES
from crestline.terrain_models.document.documents import clean_document, files_named
from crestline.terrain_models.document.spelling import meant
from crestline.terrain_models.errors import TableError, shown
from crestline.terrain_models.table.internals import document_of, origin_of, schema_for
from crestline.terrain_models.table.table import Table


def edited(table: Table, document: Mapping[str, Any], opened: Table) -> Table:
    """The table that a stranger's document describes. It shares the terrain of `table` if that is unchanged.

    Files are judged against `opened`, and not against `table`, so that undoing can bring a deleted model back.
    """
    kind = kind_of(document)
    with origin_of(table).blamed():
        clean = cleaned(document, document_of(table) if type(table) is kind else {})
        for name in sorted(files_named(clean) - files_named(document_of(opened))):
            raise TableError(f"an edit may not name a new file, such as {shown(name)}. Add it to the file by hand.")
    earlier = next((each for each in (table, opened) if type(each) is kind), None)
    if earlier is None:  # A table has become a board, or the reverse, so the file's comments no longer apply.
        return kind(clean, replace(origin_of(opened), text=None))
    unchanged = {key: value for key, value in document_of(earlier).items() if clean.get(key) == value}
    return kind(clean | unchanged, origin_of(earlier), earlier)


def cleaned(document: Mapping[str, Any], earlier: dict[str, Any]) -> dict[str, Any]:
    """A document in the form in which it can be judged, with nothing yet built from it."""
    return clean_document(document, schema_for(kind_of(document), document), earlier)


def kind_of(document: Mapping[str, Any]) -> type[Table]:
    marks = (meant(key, TABLE_CLASSES) for key in document)
    return next((TABLE_CLASSES[mark] for mark in marks if mark), Table)
