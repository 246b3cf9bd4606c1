"""Tables and results as pictures in Jupyter."""

from crestline.rules.core.results import Result, was_asked
from crestline.terrain_models.table.table import Table
from crestline.viewer.drawing import picture_bytes


def show_in_notebooks() -> None:
    """Give the lower layers' classes the method that Jupyter looks for, since they may not import the viewer."""
    for kind in (Result, Table):
        kind._repr_png_ = _repr_png_  # type: ignore[union-attr]


def _repr_png_(subject: Result | Table) -> bytes | None:
    """None, which leaves Jupyter with the text, for a part of an answer that was never asked for itself."""
    return picture_bytes(subject, dpi=100) if isinstance(subject, Table) or was_asked(subject) else None
