"""Reads tournament layouts from files that were picked on the page. The served table is not touched."""

from crestline.rules.core.importing import import_layout, layout_names
from crestline.terrain_models.document.values import Model
from crestline.terrain_models.table.internals import document_of
from crestline.viewer.web.data.shapes import Data


class LayoutFiles(Model):
    """The text of each file, by its name. Nothing is opened by that name."""

    files: dict[str, str]
    layout: str | None = None

    def contents(self) -> dict[str, bytes]:
        return {name: text.encode() for name, text in self.files.items()}


def list_layouts(picked: LayoutFiles) -> Data:
    return {"layouts": list(layout_names(picked.contents()).items())}


def read_layout(picked: LayoutFiles) -> Data:
    """The page then sends the document as an edit, which can be undone like any other."""
    imported = import_layout(picked.contents(), picked.layout)
    return {"document": document_of(imported.table), "text": imported.text}
